/* Floats of every magnitude, for round trips. */
#ifndef ANY_FLOAT_H
#define ANY_FLOAT_H

#include "dice.h"

#include <math.h>
#include <string.h>

static inline float any_finite_float(dice *d)
{
    float value = NAN;
    while (!isfinite(value)) {
        uint32_t bits = dice_bits(d);
        memcpy(&value, &bits, sizeof value);
    }
    return value;
}

#endif
