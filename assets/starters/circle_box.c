/* Does a circle overlap a box? The circle has a centre cx, cy and a radius r. The box has a top
 * left corner x, y, a width w and a height h.
 *
 * This first try has a mistake. Copy the file, then find the mistake and mend it:
 *     collision-lab grade circle_box.c
 *     collision-lab --formula circle_box.c     (save, and the window follows)
 */
#include <math.h>
#include <stdbool.h>

/* In the window, SHOW(name) puts a value on the panel. Elsewhere it does nothing. */
#ifndef SHOW
#define SHOW(name)
#endif

bool circle_box(double cx, double cy, double r, double x, double y, double w, double h)
{
    double nearest_x = fmax(x, fmin(cx, x + w));
    SHOW(nearest_x);
    double nearest_y = fmax(y, fmin(cy, y + h));
    SHOW(nearest_y);
    double distance = fabs(cx - nearest_x) + fabs(cy - nearest_y);
    SHOW(distance);
    return distance < r;
}
