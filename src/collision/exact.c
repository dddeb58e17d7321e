#include "exact.h"

#include <float.h>
#include <math.h>

#define DIGIT_BITS 24
#define BASE ((int64_t)1 << DIGIT_BITS)

/* Carries between columns, as in long addition, and drops the zeros at both ends. */
static exact carried(const int64_t *columns, int count, int scale)
{
    exact number;
    number.scale = scale;
    number.count = 0;
    int64_t carry = 0;
    for (int i = 0; i < count || carry != 0; i++) {
        const int64_t total = carry + (i < count ? columns[i] : 0);
        const int64_t digit = ((total + BASE / 2) & (BASE - 1)) - BASE / 2;
        carry = (total - digit) / BASE;
        if (digit == 0 && number.count == 0)
            number.scale++;
        else
            number.digits[number.count++] = (int32_t)digit;
    }
    while (number.count > 0 && number.digits[number.count - 1] == 0)
        number.count--;
    return number;
}

exact col_priv_exact(double value)
{
    int exponent = 0;
    const int64_t whole = (int64_t)(frexp(value, &exponent) * 0x1p53);
    exponent -= DBL_MANT_DIG;

    const int spare_bits = (exponent % DIGIT_BITS + DIGIT_BITS) % DIGIT_BITS;
    const int64_t factor = (int64_t)1 << spare_bits;
    const int64_t columns[] = {whole % BASE * factor, whole / BASE * factor};
    return carried(columns, 2, (exponent - spare_bits) / DIGIT_BITS);
}

static int64_t digit_at(const exact *number, int place)
{
    const int i = place - number->scale;
    return i >= 0 && i < number->count ? number->digits[i] : 0;
}

exact col_priv_exact_add(exact a, exact b)
{
    if (a.count == 0)
        return b;
    if (b.count == 0)
        return a;

    const int first = a.scale < b.scale ? a.scale : b.scale;
    const int end = a.scale + a.count > b.scale + b.count ? a.scale + a.count : b.scale + b.count;
    int64_t columns[EXACT_MAX_DIGITS];
    int count = 0;
    for (int place = first; place < end; place++)
        columns[count++] = digit_at(&a, place) + digit_at(&b, place);
    return carried(columns, count, first);
}

exact col_priv_exact_subtract(exact a, exact b)
{
    for (int i = 0; i < b.count; i++)
        b.digits[i] = -b.digits[i];
    return col_priv_exact_add(a, b);
}

exact col_priv_exact_multiply(exact a, exact b)
{
    int64_t columns[EXACT_MAX_DIGITS];
    int count = 0;
    for (; count < a.count + b.count - 1; count++) {
        columns[count] = 0;
        for (int i = 0; i < a.count; i++)
            columns[count] += a.digits[i] * digit_at(&b, b.scale + count - i);
    }
    return carried(columns, count, a.scale + b.scale);
}

double col_priv_exact_rounded(exact number)
{
    /* Four digits hold more bits than a double does. */
    const int lowest = number.count > 4 ? number.count - 4 : 0;
    double value = 0;
    for (int i = number.count - 1; i >= lowest; i--)
        value = value * (double)BASE + number.digits[i];
    return ldexp(value, (number.scale + lowest) * DIGIT_BITS);
}
