/* Plain geometry in doubles, so that scenes are not checked by the library that they use. */
#ifndef TRUTH_H
#define TRUTH_H

#include <collision.h>

#include <math.h>

static inline double distance_to_box(double x, double y, col_box box)
{
    return hypot(fmax(fmax(box.min.x - x, x - box.max.x), 0),
                 fmax(fmax(box.min.y - y, y - box.max.y), 0));
}

static inline bool is_clear_of(col_circle ball, col_box box)
{
    return distance_to_box(ball.center.x, ball.center.y, box) >= ball.radius;
}

#endif
