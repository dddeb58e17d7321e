#include "formulas/formula.h"

const char *formula_function_name(formula_pair pair)
{
    static const char *const names[PAIR_COUNT] = {"circle_circle", "circle_box", "box_box"};
    return names[pair];
}

int formula_argument_count(formula_pair pair)
{
    static const int counts[PAIR_COUNT] = {6, 7, 8};
    return counts[pair];
}

formula_pair formula_pair_of(const col_shape *mover, const col_shape *target)
{
    if (mover->kind == COL_CIRCLE && target->kind == COL_CIRCLE)
        return PAIR_CIRCLE_CIRCLE;
    if (mover->kind == COL_CIRCLE && target->kind == COL_BOX)
        return PAIR_CIRCLE_BOX;
    if (mover->kind == COL_BOX && target->kind == COL_BOX)
        return PAIR_BOX_BOX;
    return PAIR_COUNT;
}

static double *append_shape(double *next, const col_shape *shape)
{
    if (shape->kind == COL_CIRCLE) {
        *next++ = shape->circle.center.x;
        *next++ = shape->circle.center.y;
        *next++ = shape->circle.radius;
    } else {
        *next++ = shape->box.min.x;
        *next++ = shape->box.min.y;
        *next++ = (double)shape->box.max.x - shape->box.min.x;
        *next++ = (double)shape->box.max.y - shape->box.min.y;
    }
    return next;
}

formula_arguments formula_arguments_of(const col_shape *mover, const col_shape *target)
{
    formula_arguments arguments = {0};
    append_shape(append_shape(arguments.values, mover), target);
    return arguments;
}
