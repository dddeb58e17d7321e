/* Finds the point of the box nearest to the circle's centre, and asks whether it is in the circle.
 * This is right. hypot(a, b) is sqrt(a * a + b * b).
 * The SHOW lines only feed the panel: leave them out of your own game. */
#include <math.h>
#include <stdbool.h>

bool circle_box(double cx, double cy, double r, double x, double y, double w, double h)
{
    double nx = fmax(x, fmin(cx, x + w));
    SHOW(nx);
    double ny = fmax(y, fmin(cy, y + h));
    SHOW(ny);
    double distance = hypot(cx - nx, cy - ny);
    SHOW(distance);
    return distance < r;
}
