/* Treats each box as the diamond inside it, to save a square root. On equal squares it misses half
 * of all contacts; edges.c misses none.
 * The SHOW lines only feed the panel: leave them out of your own game. */
#include <math.h>
#include <stdbool.h>

bool box_box(double x1, double y1, double w1, double h1, double x2, double y2, double w2, double h2)
{
    double dx = (x2 + w2 / 2) - (x1 + w1 / 2);
    SHOW(dx);
    double dy = (y2 + h2 / 2) - (y1 + h1 / 2);
    SHOW(dy);
    double distance = fabs(dx) + fabs(dy);
    SHOW(distance);
    return distance < w1 / 2 + w2 / 2;
}
