/* Reads a stream a line at a time, in the encodings of text.h. It never waits for more than the
 * line's end, so a program at the other end of a pipe can have its answer at once. */
#ifndef NOTATION_LINE_READER_H
#define NOTATION_LINE_READER_H

#include "notation/text.h"

#include <stdio.h>

/* Set the first two fields and leave the rest zero. */
typedef struct line_reader {
    FILE *file;
    size_t max_bytes; /* of a line, in whole megabytes */
    int number;       /* of the last line read, from 1 */

    text_encoding encoding;
    unsigned char opening[2]; /* read ahead to find the encoding */
    size_t opening_size, opening_used;
    bool after_carriage_return;
    bool in_refused_line;
} line_reader;

/* False at the end of the stream. Otherwise it gives the line, for the caller to free, or NULL
 * and the trouble with it. The next line can be read either way. */
bool line_reader_next(line_reader *reader, char **line, problem *trouble);

#endif
