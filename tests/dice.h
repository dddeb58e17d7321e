/* Seeded chance for tests and benchmarks: the same numbers on every machine. */
#ifndef DICE_H
#define DICE_H

#include <stdint.h>

typedef struct dice {
    uint64_t state; /* any seed will do */
} dice;

/* The top half of Knuth's 64-bit linear congruential generator. */
static inline uint32_t dice_bits(dice *d)
{
    d->state = d->state * 6364136223846793005U + 1442695040888963407U;
    return (uint32_t)(d->state >> 32);
}

/* From low to high, both included. */
static inline int dice_int(dice *d, int low, int high)
{
    return low + (int)(((uint64_t)dice_bits(d) * (uint64_t)(high - low + 1)) >> 32);
}

static inline float dice_float(dice *d, float low, float high)
{
    return (float)(low + ((double)high - low) * (dice_bits(d) * 0x1p-32));
}

#endif
