/* Text files as editors save them, turned into one form: UTF-8 with \n line ends. */
#ifndef NOTATION_TEXT_H
#define NOTATION_TEXT_H

#include "notation/problem.h"

#include <stddef.h>

/* Reads a whole file, or standard input for "-". The caller frees the text; NULL on failure. */
char *text_read_file(const char *path, size_t max_bytes, problem *trouble);

/* The same for bytes in memory. */
char *text_decode(const void *bytes, size_t size, problem *trouble);

typedef enum text_encoding {
    TEXT_UTF8, /* a byte that is not UTF-8 is read as Latin-1 */
    TEXT_UTF16_LITTLE_ENDIAN,
    TEXT_UTF16_BIG_ENDIAN
} text_encoding;

/* Judges by the first two bytes. */
text_encoding text_encoding_of(const unsigned char *bytes, size_t size);

/* Drops byte-order marks and turns CRLF and CR into \n. The caller frees the text. */
char *text_decode_as(const void *bytes, size_t size, text_encoding encoding, problem *trouble);

/* How many bytes the UTF-8 character at `text` takes, or 0 if it is not valid UTF-8. */
size_t text_character_size(const char *text, size_t available);

#endif
