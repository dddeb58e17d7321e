/* Saves a square root by measuring across and then down. That way is longer than the straight one,
 * so circles that meet on a slant are missed. pythagoras.c is right.
 * The SHOW lines only feed the panel: leave them out of your own game. */
#include <math.h>
#include <stdbool.h>

bool circle_circle(double x1, double y1, double r1, double x2, double y2, double r2)
{
    double dx = x2 - x1;
    SHOW(dx);
    double dy = y2 - y1;
    SHOW(dy);
    double distance = fabs(dx) + fabs(dy);
    SHOW(distance);
    return distance < r1 + r2;
}
