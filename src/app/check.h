/* `collision-lab check`: the library's answer for a pair of shapes, with no display. */
#ifndef APP_CHECK_H
#define APP_CHECK_H

#include "notation/exit_status.h"

/* Takes the arguments after the word `check`. */
exit_status check_command(int argc, char **argv);

#endif
