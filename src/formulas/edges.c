/* Two boxes overlap unless the first is wholly to one side of the second. This is right.
 * The SHOW lines only feed the panel: leave them out of your own game. */
#include <stdbool.h>

bool box_box(double x1, double y1, double w1, double h1, double x2, double y2, double w2, double h2)
{
    bool left = x1 + w1 <= x2;
    SHOW(left);
    bool right = x1 >= x2 + w2;
    SHOW(right);
    bool above = y1 + h1 <= y2;
    SHOW(above);
    bool below = y1 >= y2 + h2;
    SHOW(below);
    return !(left || right || above || below);
}
