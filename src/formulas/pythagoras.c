/* Two circles overlap when their centres are closer than the sum of their radii. This is right.
 * The SHOW lines only feed the panel: leave them out of your own game. */
#include <math.h>
#include <stdbool.h>

bool circle_circle(double x1, double y1, double r1, double x2, double y2, double r2)
{
    double dx = x2 - x1;
    SHOW(dx);
    double dy = y2 - y1;
    SHOW(dy);
    double distance = sqrt(dx * dx + dy * dy);
    SHOW(distance);
    return distance < r1 + r2;
}
