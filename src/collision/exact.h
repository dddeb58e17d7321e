/* Numbers that add and multiply with no rounding: the last resort, when doubles cannot decide.
 * They are made of integers, so no compiler flag can change an answer. */
#ifndef COLLISION_EXACT_H
#define COLLISION_EXACT_H

#include <stdint.h>

/* A coordinate lies between 2^-150 and 2^162 (the far corner of the largest mask), which is at
 * most 15 digits. No formula multiplies more than four of them. */
#define EXACT_MAX_DIGITS 64

/* The sum of digits[i] * (2^24)^(scale + i). Each digit has a sign of its own and is at most half
 * the base, so the last one gives the sign of the whole. Zero has no digits. */
typedef struct exact {
    int scale;
    int count;
    int32_t digits[EXACT_MAX_DIGITS];
} exact;

/* `value` must be finite. */
exact col_priv_exact(double value);

exact col_priv_exact_add(exact a, exact b);
exact col_priv_exact_subtract(exact a, exact b);
exact col_priv_exact_multiply(exact a, exact b);

/* The value as a double, with the right sign; zero only if it is zero. */
double col_priv_exact_rounded(exact number);

#endif
