/* Text files as editors save them, turned into one form: UTF-8 with \n line ends. */
#ifndef NOTATION_TEXT_H
#define NOTATION_TEXT_H

#include "notation/problem.h"

#include <stddef.h>

/* Reads a whole file, or standard input for "-". The caller frees the text; NULL on failure. */
char *text_read_file(const char *path, size_t max_bytes, problem *trouble);

/* The same for bytes in memory. It takes UTF-8 and UTF-16, with or without a byte-order mark, and
 * LF, CRLF or CR line ends. A byte that is not UTF-8 is read as Latin-1. */
char *text_decode(const void *bytes, size_t size, problem *trouble);

/* How many bytes the UTF-8 character at `text` takes, or 0 if it is not valid UTF-8. */
size_t text_character_size(const char *text, size_t available);

#endif
