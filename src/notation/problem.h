/* What went wrong and where, in words for the user. */
#ifndef NOTATION_PROBLEM_H
#define NOTATION_PROBLEM_H

#include <stdbool.h>

typedef struct problem {
    int line; /* from 1; 0 when it is about no one line */
    char cause[256];
} problem;

/* Always false, so that a function can fail with `return problem_set(...)`. */
bool problem_set(problem *trouble, int line, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

/* Prints `FILE:LINE: cause` on standard error, or `FILE: cause` when there is no line. */
void problem_print(const problem *trouble, const char *file);

#endif
