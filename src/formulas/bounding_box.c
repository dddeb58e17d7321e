/* Treats the circle as the square round it, for simplicity. The square's corners are empty, so it
 * fires early near the box's corners. nearest_point.c is right.
 * The SHOW lines only feed the panel: leave them out of your own game. */
#include <stdbool.h>

bool circle_box(double cx, double cy, double r, double x, double y, double w, double h)
{
    bool left = cx + r > x;
    SHOW(left);
    bool right = cx - r < x + w;
    SHOW(right);
    bool top = cy + r > y;
    SHOW(top);
    bool bottom = cy - r < y + h;
    SHOW(bottom);
    return left && right && top && bottom;
}
