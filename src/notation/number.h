/* Numbers to and from text, with a decimal point whatever the locale. */
#ifndef NOTATION_NUMBER_H
#define NOTATION_NUMBER_H

#include <stdbool.h>

enum {
    NUMBER_TEXT_SIZE = 32
};

/* False unless the whole text is one number that a float can hold, such as 12, -.5, 1e3 or 1.5f. */
bool number_read(const char *text, float *value);

/* The shortest text that reads back to the same float, or nan, inf or -inf. Returns `text`. */
const char *number_write(float value, char text[NUMBER_TEXT_SIZE]);

/* The same for a double. One that a float can hold is written as that float. */
const char *number_write_double(double value, char text[NUMBER_TEXT_SIZE]);

#endif
