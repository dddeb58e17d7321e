#include "notation/problem.h"

#include <stdarg.h>
#include <stdio.h>

bool problem_set(problem *trouble, int line, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(trouble->cause, sizeof trouble->cause, format, arguments);
    va_end(arguments);
    trouble->line = line;
    return false;
}

void problem_print(const problem *trouble, const char *file)
{
    if (trouble->line > 0)
        fprintf(stderr, "%s:%d: %s\n", file, trouble->line, trouble->cause);
    else
        fprintf(stderr, "%s: %s\n", file, trouble->cause);
}
