/* The entry points for pairs. Each tries a shortcut for the commonest kinds; when there is none, or
 * it is not sure, the general routine answers. */
#include "measure.h"
#include "polygon.h"
#include "relate.h"
#include "small_convex.h"

static bool are_kinds(const col_shape *a, const col_shape *b, col_kind of_a, col_kind of_b)
{
    return a->kind == of_a && b->kind == of_b;
}

/* A shape as a small convex polygon, with room for the corners of a box. */
typedef struct small_view {
    const col_polygon *polygon;
    col_polygon of_box;
    col_vec corners[4];
} small_view;

static inline bool view_as_small(const col_shape *shape, small_view *view)
{
    if (shape->kind == COL_POLYGON) {
        view->polygon = &shape->polygon;
        return is_small_convex(view->polygon);
    }
    if (shape->kind != COL_BOX)
        return false;
    const col_box box = shape->box;
    view->corners[0] = box.min;
    view->corners[1] = (col_vec){box.max.x, box.min.y};
    view->corners[2] = box.max;
    view->corners[3] = (col_vec){box.min.x, box.max.y};
    view->of_box = (col_polygon){view->corners, 4, box, POLYGON_USABLE | POLYGON_CONVEX};
    view->polygon = &view->of_box;
    return box.max.x - box.min.x >= MODEST_LEAST && box.max.y - box.min.y >= MODEST_LEAST &&
           box_magnitude(box) <= MODEST_MOST;
}

col_relation col_relate(const col_shape *a, const col_shape *b)
{
    small_view view_a;
    small_view view_b;
    if (a == NULL || b == NULL || !view_as_small(a, &view_a) || !view_as_small(b, &view_b))
        return col_priv_relate(a, b);
    if (!are_kinds(a, b, COL_BOX, COL_BOX))
        return col_priv_relate_small(view_a.polygon, view_b.polygon);
    if (!boxes_meet(a->box, b->box))
        return COL_APART;
    return col_box_box(a->box, b->box) ? COL_OVERLAPPING : COL_TOUCHING;
}

bool col_overlaps(const col_shape *a, const col_shape *b)
{
    if (a == NULL || b == NULL)
        return false;
    if (are_kinds(a, b, COL_CIRCLE, COL_CIRCLE))
        return col_circle_circle(a->circle, b->circle);
    if (are_kinds(a, b, COL_CIRCLE, COL_BOX))
        return col_circle_box(a->circle, b->box);
    if (are_kinds(a, b, COL_BOX, COL_CIRCLE))
        return col_circle_box(b->circle, a->box);
    if (are_kinds(a, b, COL_BOX, COL_BOX))
        return col_box_box(a->box, b->box);
    return col_relate(a, b) == COL_OVERLAPPING;
}

static NOT_INLINED col_contact measure_other_kinds(const col_shape *a, const col_shape *b)
{
    small_view view_a;
    small_view view_b;
    if (a != NULL && b != NULL && view_as_small(a, &view_a) && view_as_small(b, &view_b))
        return col_priv_measure_small(view_a.polygon, view_b.polygon);
    return col_priv_measure(a, b);
}

col_contact col_measure(const col_shape *a, const col_shape *b)
{
    if (a == NULL || b == NULL || !are_kinds(a, b, COL_CIRCLE, COL_CIRCLE))
        return measure_other_kinds(a, b);

    const col_circle of_a = a->circle;
    const col_circle of_b = b->circle;
    const col_vec between = {of_a.center.x - of_b.center.x, of_a.center.y - of_b.center.y};
    const float length = sqrtf(between.x * between.x + between.y * between.y);
    const float reach = of_a.radius + of_b.radius;
    const float distance = length - reach;

    /* Numbers that are not finite fail these tests too. */
    const bool is_sure = length >= MODEST_LEAST && length + reach <= MODEST_MOST &&
                         fabsf(distance) > 0x1p-12F * length &&
                         lesser_float(of_a.radius, of_b.radius) >= 0;
    if (!is_sure)
        return col_priv_measure(a, b);

    const col_vec normal = {between.x / length, between.y / length};
    return (col_contact){
        .relation = distance < 0 ? COL_OVERLAPPING : COL_APART,
        .distance = distance,
        .normal = normal,
        .point_a = {of_a.center.x - normal.x * of_a.radius, of_a.center.y - normal.y * of_a.radius},
        .point_b = {of_b.center.x + normal.x * of_b.radius,
                    of_b.center.y + normal.y * of_b.radius}};
}
