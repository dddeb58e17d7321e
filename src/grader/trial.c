#include "grader/trial.h"

#include <float.h>
#include <math.h>

/* A formula makes a handful of roundings, each of half an epsilon at most; this is generous. */
static const double rounding_share = 16 * FLT_EPSILON;

static int binary_places(double value)
{
    int places = 0;
    for (; value != floor(value); places++)
        value *= 2;
    return places;
}

trial trial_of(const figure_pair *shapes)
{
    col_shape a = figure_shape(&shapes->a);
    col_shape b = figure_shape(&shapes->b);
    col_contact contact = col_measure(&a, &b);
    trial test = {.input = figure_arguments(shapes),
                  .distance = contact.distance,
                  .relation = contact.relation,
                  .is_whole = true};

    /* Any fraction counts for more than all signs, and a sign for more than all sizes. */
    for (int i = 0; i < FORMULA_MAX_ARGUMENTS; i++) {
        double value = test.input.values[i];
        int places = binary_places(value);
        test.complexity += 1e7 * places + 1e5 * (value < 0) + fabs(value);
        test.rounding = fmax(test.rounding, rounding_share * fabs(value));
        test.is_whole &= places == 0;
    }
    return test;
}

bool trial_refutes(const trial *test, bool answer)
{
    return fabsf(test->distance) > test->rounding && answer != (test->relation == COL_OVERLAPPING);
}
