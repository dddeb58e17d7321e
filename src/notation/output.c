#include "notation/output.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>

void output_begin(void)
{
    signal(SIGPIPE, SIG_IGN);
}

bool output_flush(void)
{
    if (fflush(stdout) == 0 && !ferror(stdout))
        return true;
    if (errno != EPIPE)
        perror("collision-lab: cannot write the output");
    return false;
}
