/* Ways to lay out boxes, each of which is the worst case of some kind of broad phase. In all of
 * them a box meets only a few others, however many there are. For tests and benchmarks. */
#ifndef LAYOUTS_H
#define LAYOUTS_H

#include <math.h>

#include <collision.h>

#include "dice.h"

typedef struct layout {
    const char *name;
    col_box (*box)(dice *d, size_t i, size_t count); /* box i of `count` */
} layout;

/* The side of a square that so many small boxes cover a third of. */
static inline float world_side(size_t count)
{
    return sqrtf(217 * (float)count);
}

static inline col_box box_within(dice *d, col_box corner_range, float width, float height)
{
    float x = dice_float(d, corner_range.min.x, corner_range.max.x);
    float y = dice_float(d, corner_range.min.y, corner_range.max.y);
    return (col_box){{x, y}, {x + width, y + height}};
}

static inline col_box small_box(dice *d, float x, float y, float range_x, float range_y)
{
    float size = dice_float(d, 4, 12);
    return box_within(d, (col_box){{x, y}, {x + range_x, y + range_y}}, size, size);
}

static inline col_box transposed(col_box box)
{
    return (col_box){{box.min.y, box.min.x}, {box.max.y, box.max.x}};
}

static inline col_box lay_even(dice *d, size_t i, size_t count)
{
    (void)i;
    return small_box(d, 0, 0, world_side(count), world_side(count));
}

static inline col_box lay_column(dice *d, size_t i, size_t count)
{
    (void)i;
    return small_box(d, 0, 0, 2, 14 * (float)count);
}

static inline col_box lay_row(dice *d, size_t i, size_t count)
{
    return transposed(lay_column(d, i, count));
}

static inline col_box lay_cross(dice *d, size_t i, size_t count)
{
    return i % 2 ? lay_column(d, i, count / 2) : lay_row(d, i, count / 2);
}

static inline col_box lay_outlier(dice *d, size_t i, size_t count)
{
    return i == count / 2 ? small_box(d, 1e30F, -1e30F, 0, 0) : lay_even(d, i, count);
}

static inline col_box lay_outliers(dice *d, size_t i, size_t count)
{
    float far = ldexpf(1, dice_int(d, 20, 120));
    return i % 100 == 0 ? small_box(d, -far, -far, 2 * far, 2 * far) : lay_even(d, i, count);
}

static inline col_box lay_clusters(dice *d, size_t i, size_t count)
{
    float side = world_side(count / 4);
    return small_box(d, i & 1 ? 1e6F : -1e6F, i & 2 ? 1e6F : -1e6F, side, side);
}

static inline col_box lay_few_huge(dice *d, size_t i, size_t count)
{
    float half = world_side(count) / 2;
    return i < 4 ? box_within(d, (col_box){{0, 0}, {half, half}}, half, half)
                 : lay_even(d, i, count);
}

/* Half of the boxes are like the other half, but 4,096 times smaller and all in one corner. */
static inline col_box lay_two_scales(dice *d, size_t i, size_t count)
{
    col_box box = lay_even(d, i, count / 2);
    float scale = i % 2 ? 1 : -0x1p-12F;
    col_vec a = {box.min.x * scale, box.min.y * scale};
    col_vec b = {box.max.x * scale, box.max.y * scale};
    return i % 2 ? (col_box){a, b} : (col_box){b, a};
}

static inline col_box lay_flat(dice *d, size_t i, size_t count)
{
    (void)i;
    float length = 2 * (float)count;
    return box_within(d, (col_box){{0, 0}, {length / 2, length}}, length, 1);
}

static inline col_box lay_upright(dice *d, size_t i, size_t count)
{
    return transposed(lay_flat(d, i, count));
}

static inline col_box lay_flat_and_upright(dice *d, size_t i, size_t count)
{
    if (i % 2)
        return lay_flat(d, i, count / 2);
    col_box box = lay_upright(d, i, count / 2);
    return (col_box){{-2 - box.max.x, box.min.y}, {-2 - box.min.x, box.max.y}};
}

static inline col_box lay_tiles(dice *d, size_t i, size_t count)
{
    (void)d;
    size_t columns = (size_t)sqrtf((float)count) + 1;
    size_t row = i / columns;
    col_vec corner = {(float)(i % columns), (float)row};
    return (col_box){corner, {corner.x + 1, corner.y + 1}};
}

static const layout layouts[] = {
    {"even", lay_even},
    {"tall column", lay_column},
    {"long row", lay_row},
    {"column and row", lay_cross},
    {"one far outlier", lay_outlier},
    {"1% far outliers", lay_outliers},
    {"distant clusters", lay_clusters},
    {"four huge", lay_few_huge},
    {"two scales", lay_two_scales},
    {"touching tiles", lay_tiles},
    {"long flat", lay_flat},
    {"long upright", lay_upright},
    {"flat beside upright", lay_flat_and_upright},
};

enum {
    LAYOUT_COUNT = sizeof layouts / sizeof *layouts
};

static inline void lay_out(const layout *how, col_box *boxes, size_t count)
{
    dice d = {count};
    for (size_t i = 0; i < count; i++)
        boxes[i] = how->box(&d, i, count);
}

#endif
