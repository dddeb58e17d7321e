/* Seeded chance: the same seed gives the same numbers on every machine. */
#ifndef SCENES_CHANCE_H
#define SCENES_CHANCE_H

#include <stdint.h>

typedef struct chance {
    uint64_t state; /* any seed will do */
} chance;

/* The SplitMix64 generator, which makes neighbouring seeds unalike. */
static inline uint32_t chance_bits(chance *c)
{
    uint64_t bits = c->state += 0x9e3779b97f4a7c15U;
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebU;
    return (uint32_t)(bits >> 32);
}

/* From low to high, both included. */
static inline int chance_int(chance *c, int low, int high)
{
    return low + (int)(((uint64_t)chance_bits(c) * (uint64_t)(high - low + 1)) >> 32);
}

static inline float chance_float(chance *c, float low, float high)
{
    return (float)(low + ((double)high - low) * (chance_bits(c) * 0x1p-32));
}

#endif
