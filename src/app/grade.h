/* `collision-lab grade`: compares learners' functions with the library. */
#ifndef APP_GRADE_H
#define APP_GRADE_H

#include "notation/exit_status.h"

/* Takes the arguments after the word `grade`. */
exit_status grade_command(int argc, char **argv);

#endif
