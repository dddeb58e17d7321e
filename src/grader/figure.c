#include "grader/figure.h"

static figure figure_from(bool is_circle, const double *n)
{
    return (figure){is_circle, n[0], n[1], n[2], is_circle ? n[2] : n[3]};
}

figure_pair figures_of(formula_pair pair, const formula_arguments *input)
{
    figure a = figure_from(pair != PAIR_BOX_BOX, input->values);
    figure b = figure_from(pair == PAIR_CIRCLE_CIRCLE, input->values + (a.is_circle ? 3 : 4));
    return (figure_pair){a, b};
}

static double *append_numbers(double *next, const figure *shape)
{
    *next++ = shape->x;
    *next++ = shape->y;
    *next++ = shape->w;
    if (!shape->is_circle)
        *next++ = shape->h;
    return next;
}

formula_arguments figure_arguments(const figure_pair *shapes)
{
    formula_arguments input = {0};
    append_numbers(append_numbers(input.values, &shapes->a), &shapes->b);
    return input;
}

col_shape figure_shape(const figure *shape)
{
    float x = (float)shape->x;
    float y = (float)shape->y;
    return shape->is_circle ? col_make_circle(x, y, (float)shape->w)
                            : col_make_box(x, y, (float)shape->w, (float)shape->h);
}
