/* The mistakes that beginners make, each as a model that makes it on purpose.
 *
 * A model gives a gap in place of a yes or no: below zero it reports a hit, above zero a miss. At
 * zero either will do, so one model serves for both `<` and `<=`. */
#ifndef GRADER_MISTAKES_H
#define GRADER_MISTAKES_H

#include "grader/figure.h"

typedef struct mistake {
    unsigned pairs; /* a bit for each formula_pair in which it can be made */
    double (*gap)(figure a, figure b);
    const char *id;
    const char *advice;
} mistake;

/* The list ends with an entry that has no model. */
extern const mistake known_mistakes[];

/* The model that makes no mistake. */
double right_gap(figure a, figure b);

#endif
