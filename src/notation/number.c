#include "notation/number.h"

#include "notation/decimal.h"

#include <float.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

bool number_read(const char *text, float *value)
{
    decimal number;
    if (!decimal_read(text, strlen(text), &number))
        return false;
    float nearest = decimal_to_float(&number);
    if (isfinite(nearest))
        *value = nearest;
    return isfinite(nearest);
}

static decimal shortest_decimal(float value)
{
    int exponent = 0;
    bool is_power_of_two = fabsf(frexpf(value, &exponent)) == 0.5F;
    /* Up to FLT_DIG digits survive a normal float, so a shorter text shows as zeros at the end. */
    for (int digits = isnormal(value) ? FLT_DIG : 1; digits < FLT_DECIMAL_DIG; digits++) {
        decimal number = decimal_rounded(value, digits);
        if (decimal_to_float(&number) == value)
            return number;
        if (is_power_of_two) { /* floats lie twice as far apart above it, so more fits there */
            number = decimal_rounded(value * (1 + FLT_EPSILON / 8.0), digits);
            if (decimal_to_float(&number) == value)
                return number;
        }
    }
    return decimal_rounded(value, FLT_DECIMAL_DIG);
}

const char *number_write(float value, char text[NUMBER_TEXT_SIZE])
{
    if (isnan(value)) {
        snprintf(text, NUMBER_TEXT_SIZE, "nan");
    } else if (isinf(value) || (fabsf(value) < 1e9F && value == truncf(value))) {
        snprintf(text, NUMBER_TEXT_SIZE, "%.0f", value);
    } else {
        decimal number = shortest_decimal(value);
        decimal_write(&number, text, NUMBER_TEXT_SIZE);
    }
    return text;
}

const char *number_write_double(double value, char text[NUMBER_TEXT_SIZE])
{
    if (!isfinite(value) || (fabs(value) <= FLT_MAX && (float)value == value))
        return number_write((float)value, text);
    int digits = DBL_DIG;
    decimal number = decimal_rounded(value, digits);
    while (digits < DBL_DECIMAL_DIG && decimal_to_double(&number) != value)
        number = decimal_rounded(value, ++digits);
    decimal_write(&number, text, NUMBER_TEXT_SIZE);
    return text;
}
