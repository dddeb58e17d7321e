/* Saving that can lose nothing. */
#ifndef NOTATION_NEW_FILE_H
#define NOTATION_NEW_FILE_H

#include "notation/problem.h"

#include <stddef.h>

/* Saves the bytes as STEM-1.EXTENSION, or with the next number that is free, and gives that name.
 * The stem may begin with a folder; the extension has no dot, as in "png".
 * The file appears whole or not at all, and no other file is touched. */
bool new_file_save(const char *stem, const char *extension, const void *bytes, size_t size,
                   char *name, size_t name_size, problem *trouble);

#endif
