/* A formula's arguments with names, so that one piece of code can serve all three pairs. */
#ifndef GRADER_FIGURE_H
#define GRADER_FIGURE_H

#include "formulas/formula.h"

/* A box by its corner, width and height, or a circle by its centre, with its radius in w and h. */
typedef struct figure {
    bool is_circle;
    double x, y, w, h;
} figure;

typedef struct figure_pair {
    figure a, b; /* the mover and the target */
} figure_pair;

figure_pair figures_of(formula_pair pair, const formula_arguments *input);

/* A circle's radius is taken from its w. */
formula_arguments figure_arguments(const figure_pair *shapes);

col_shape figure_shape(const figure *shape);

static inline double figure_center_x(const figure *shape)
{
    return shape->is_circle ? shape->x : shape->x + shape->w / 2;
}

static inline double figure_center_y(const figure *shape)
{
    return shape->is_circle ? shape->y : shape->y + shape->h / 2;
}

#endif
