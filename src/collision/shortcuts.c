/* The entry points for pairs. */
#include "measure.h"
#include "relate.h"

col_relation col_relate(const col_shape *a, const col_shape *b)
{
    return col_priv_relate(a, b);
}

bool col_overlaps(const col_shape *a, const col_shape *b)
{
    return col_relate(a, b) == COL_OVERLAPPING;
}

bool col_circle_circle(col_circle a, col_circle b)
{
    return col_overlaps(&(col_shape){.kind = COL_CIRCLE, .circle = a},
                        &(col_shape){.kind = COL_CIRCLE, .circle = b});
}

bool col_circle_box(col_circle circle, col_box box)
{
    return col_overlaps(&(col_shape){.kind = COL_CIRCLE, .circle = circle},
                        &(col_shape){.kind = COL_BOX, .box = box});
}

bool col_box_box(col_box a, col_box b)
{
    return col_overlaps(&(col_shape){.kind = COL_BOX, .box = a},
                        &(col_shape){.kind = COL_BOX, .box = b});
}

col_contact col_measure(const col_shape *a, const col_shape *b)
{
    return col_priv_measure(a, b);
}
