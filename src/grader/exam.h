/* The cases on which a function is graded: the same every time, and the simplest first. */
#ifndef GRADER_EXAM_H
#define GRADER_EXAM_H

#include "grader/trial.h"

typedef struct exam {
    formula_pair pair;
    bool whole_only;
    trial *trials;
    size_t count;
    size_t whole_count; /* the cases in whole numbers, which come first */
} exam;

/* False without the memory. */
bool exam_set(exam *paper, formula_pair pair, bool whole_only);
void exam_free(exam *paper);

#endif
