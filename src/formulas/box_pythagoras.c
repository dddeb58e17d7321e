/* Treats each box as the circle inside it, for simplicity. It misses the corners; edges.c does not.
 * The SHOW lines only feed the panel: leave them out of your own game. */
#include <math.h>
#include <stdbool.h>

bool box_box(double x1, double y1, double w1, double h1, double x2, double y2, double w2, double h2)
{
    double dx = (x2 + w2 / 2) - (x1 + w1 / 2);
    SHOW(dx);
    double dy = (y2 + h2 / 2) - (y1 + h1 / 2);
    SHOW(dy);
    double distance = sqrt(dx * dx + dy * dy);
    SHOW(distance);
    return distance < w1 / 2 + w2 / 2;
}
