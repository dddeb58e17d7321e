#include "out_of_line.h"

bool plain_circles_overlap(col_circle a, col_circle b)
{
    const float dx = a.center.x - b.center.x;
    const float dy = a.center.y - b.center.y;
    const float reach = a.radius + b.radius;
    return dx * dx + dy * dy < reach * reach;
}

/* Written so that it compiles to a minimum and a maximum, with no branch. */
static float clamped(float value, float low, float high)
{
    const float raised = value > low ? value : low;
    return raised < high ? raised : high;
}

bool plain_circle_overlaps_box(col_circle circle, col_box box)
{
    const float dx = circle.center.x - clamped(circle.center.x, box.min.x, box.max.x);
    const float dy = circle.center.y - clamped(circle.center.y, box.min.y, box.max.y);
    return dx * dx + dy * dy < circle.radius * circle.radius;
}

bool box2d_boxes_overlap(const b2AABB &a, const b2AABB &b)
{
    return b2TestOverlap(a, b);
}

bool chipmunk_boxes_overlap(const cpBB &a, const cpBB &b)
{
    return cpBBIntersects(a, b);
}
