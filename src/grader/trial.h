/* One input for a learner's function, with the library's answer to it. */
#ifndef GRADER_TRIAL_H
#define GRADER_TRIAL_H

#include "grader/figure.h"

typedef struct trial {
    formula_arguments input;
    double rounding;   /* how far honest float arithmetic may stray at these magnitudes */
    double complexity; /* less is easier to work through by hand */
    float distance;    /* the gap, or minus the depth */
    col_relation relation;
    bool is_whole; /* every number in it is */
} trial;

/* The numbers, and the far edges of boxes, must be ones that a float holds exactly. */
trial trial_of(const figure_pair *shapes);

/* Either answer is right when the shapes touch, or come within rounding of it. */
bool trial_refutes(const trial *test, bool answer);

#endif
