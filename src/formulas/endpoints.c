/* Looks, on each axis, for an edge of the first box in the range of the second. A first box that
 * reaches past the second on both sides has no edge there, and is missed. edges.c is right.
 * The SHOW lines only feed the panel: leave them out of your own game. */
#include <stdbool.h>

bool box_box(double x1, double y1, double w1, double h1, double x2, double y2, double w2, double h2)
{
    bool left = x1 >= x2 && x1 <= x2 + w2;
    SHOW(left);
    bool right = x1 + w1 >= x2 && x1 + w1 <= x2 + w2;
    SHOW(right);
    bool top = y1 >= y2 && y1 <= y2 + h2;
    SHOW(top);
    bool base = y1 + h1 >= y2 && y1 + h1 <= y2 + h2;
    SHOW(base);
    return (left || right) && (top || base);
}
