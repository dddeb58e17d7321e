/* What a worker needs from a learner's file, beyond learner.h. */
#ifndef GRADER_LEARNER_PRIVATE_H
#define GRADER_LEARNER_PRIVATE_H

#include "grader/learner.h"
#include "grader/workspace.h"

/* The last good version's file in the workspace. */
#define LEARNER_PROGRAM "formula"

const workspace *learner_workspace(const learner *file);

#endif
