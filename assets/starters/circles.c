/* Do two circles overlap? Each has a centre x, y and a radius r.
 *
 * This first try has a mistake. Copy the file, then find the mistake and mend it:
 *     collision-lab grade circles.c
 *     collision-lab --formula circles.c     (save, and the window follows)
 */
#include <stdbool.h>

/* In the window, SHOW(name) puts a value on the panel. Elsewhere it does nothing. */
#ifndef SHOW
#define SHOW(name)
#endif

bool circle_circle(double x1, double y1, double r1, double x2, double y2, double r2)
{
    double dx = x2 - x1;
    SHOW(dx);
    double dy = y2 - y1;
    SHOW(dy);
    double distance_squared = dx * dx + dy * dy;
    SHOW(distance_squared);
    double reach_squared = r1 * r1 + r2 * r2;
    SHOW(reach_squared);
    return distance_squared < reach_squared;
}
