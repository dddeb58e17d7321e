#include "notation/box_side.h"

#include <float.h>
#include <math.h>

enum {
    UNROUNDED_DIGITS = DBL_DECIMAL_DIG + 1
};

float box_side_end(float start, const decimal *size)
{
    if (size->count < UNROUNDED_DIGITS || fabs(decimal_to_double(size)) > 4.0 * FLT_MAX)
        return start + decimal_to_float(size);
    decimal end = decimal_plus_float(size, start);
    return decimal_to_float(&end);
}

decimal box_side_size(float start, float end)
{
    for (int digits = 1; digits <= FLT_DECIMAL_DIG; digits++) {
        decimal size = decimal_rounded((double)end - start, digits);
        if (box_side_end(start, &size) == end)
            return size;
    }
    decimal exact_end = decimal_plus_float(&(decimal){0}, end);
    decimal size = decimal_plus_float(&exact_end, -start);
    for (; size.count < UNROUNDED_DIGITS; size.exponent--)
        size.digits[size.count++] = '0';
    return size;
}
