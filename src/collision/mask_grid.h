/* The lines between a mask's cells. They lie at origin + index * cell_size, which is seldom a
 * float, so they are kept in that form and compared exactly. */
#ifndef COLLISION_MASK_GRID_H
#define COLLISION_MASK_GRID_H

#include "collision.h"

typedef struct grid_line {
    float origin, cell_size;
    double index;
} grid_line;

/* The cells from `first` up to, but not including, `end`. Empty unless first < end. */
typedef struct cell_range {
    uint32_t first, end;
} cell_range;

/* The cells that an interval meets along one axis. */
typedef struct cell_span {
    cell_range touched; /* those that it shares a point with */
    cell_range entered; /* those that it has a point strictly inside */
} cell_span;

static inline grid_line column_line(const col_mask *mask, double index)
{
    return (grid_line){mask->origin.x, mask->cell_size, index};
}

static inline grid_line row_line(const col_mask *mask, double index)
{
    return (grid_line){mask->origin.y, mask->cell_size, index};
}

static inline grid_line line_at(float place)
{
    return (grid_line){place, 0, 0};
}

static inline const uint8_t *row_of(const col_mask *mask, uint32_t row)
{
    return mask->cells + (size_t)row * mask->columns;
}

/* to - from, with its sign exactly right. */
double col_priv_line_gap(grid_line from, grid_line to);

/* The least float at or beyond the line, or FLT_MAX if there is none. */
float col_priv_line_rounded_up(grid_line line);

/* Where the interval from `low` to `high` falls among the cells that end at the line `last`. */
cell_span col_priv_cell_span(grid_line last, grid_line low, grid_line high);

bool col_priv_any_solid(const col_mask *mask, cell_range columns, cell_range rows);

#endif
