/* Do two boxes overlap? Each has a top left corner x, y, a width w and a height h.
 *
 * This first try has a mistake. Copy the file, then find the mistake and mend it:
 *     collision-lab grade boxes.c
 *     collision-lab --formula boxes.c     (save, and the window follows)
 */
#include <stdbool.h>

/* In the window, SHOW(name) puts a value on the panel. Elsewhere it does nothing. */
#ifndef SHOW
#define SHOW(name)
#endif

bool box_box(double x1, double y1, double w1, double h1, double x2, double y2, double w2, double h2)
{
    bool meet_on_x = x1 < x2 + w2 && x2 < x1 + w1;
    SHOW(meet_on_x);
    bool meet_on_y = y1 < y2 + h2 && y2 < y1 + h1;
    SHOW(meet_on_y);
    return meet_on_x || meet_on_y;
}
