/* A number as its decimal digits: the step between text and floats that no locale can touch. */
#ifndef NOTATION_DECIMAL_H
#define NOTATION_DECIMAL_H

#include <stdbool.h>
#include <stddef.h>

enum {
    DECIMAL_MAX_DIGITS = 200, /* any sum of two floats fits */
    DECIMAL_TEXT_SIZE = DECIMAL_MAX_DIGITS + 16
};

/* The digits as a whole number, times ten to the exponent. Zero has no digits. */
typedef struct decimal {
    bool negative;
    int count;
    int exponent;
    char digits[DECIMAL_MAX_DIGITS]; /* '0' to '9'; the first is not '0' */
} decimal;

/* False unless all `length` bytes are one number, such as 12, -.5, +1e-3 or 1.5f. */
bool decimal_read(const char *text, size_t length, decimal *number);

/* Writes every digit, with an exponent only for very large and very small numbers. */
void decimal_write(const decimal *number, char *text, size_t size);

/* A finite value rounded to so many significant digits, less any zeros at the end. */
decimal decimal_rounded(double value, int digits);

/* The nearest value, which is infinite if the number is too large. */
float decimal_to_float(const decimal *number);
double decimal_to_double(const decimal *number);

/* The exact sum of a finite float and a number within twice the range of floats. */
decimal decimal_plus_float(const decimal *number, float value);

#endif
