/* Words and brackets in C source. This is not a C parser. */
#ifndef LAB_C_TEXT_H
#define LAB_C_TEXT_H

#include <stdbool.h>
#include <stddef.h>

/* Puts spaces in place of comments, strings and preprocessor lines. Line ends stay. */
void blank_non_code(char *text);

bool is_word_letter(char c);

/* The length of the name or number that begins at `text`, or 0. */
size_t word_length(const char *text);

bool word_is(const char *text, const char *word);

const char *skip_spaces(const char *text);
const char *next_word(const char *text);

/* The bracket that closes the one at `open`, or the text's end. */
const char *closing_bracket(const char *open);

#endif
