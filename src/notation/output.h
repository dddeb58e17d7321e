/* Standard output for commands that must notice when it fails. */
#ifndef NOTATION_OUTPUT_H
#define NOTATION_OUTPUT_H

#include <stdbool.h>

/* False if anything could not be written. It says why on standard error, except for a closed
 * pipe: a reader such as `head` has simply seen enough. */
bool output_flush(void);

#endif
