/* Names the likely mistake in a wrong function, from its answers alone. */
#ifndef GRADER_DIAGNOSIS_H
#define GRADER_DIAGNOSIS_H

#include "grader/exam.h"

typedef struct diagnosis {
    const char *id; /* NULL when no known mistake fits */
    char advice[256];
} diagnosis;

/* A mistake fits only if it accounts for the answers to the whole exam, right and wrong. */
diagnosis diagnose(const exam *paper, const bool *answers);

#endif
