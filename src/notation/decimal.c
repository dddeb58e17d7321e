#include "notation/decimal.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    HUGE_EXPONENT = 100000000, /* beyond any double, even after the longest run of digits */
    FLOAT_EXACT_DIGITS = 112,  /* the longest expansion that a float has */
    SUM_LOWEST_PLACE = -155    /* floats end at the 149th place after the point */
};

static bool is_digit(char c)
{
    return c >= '0' && c <= '9';
}

/* Word processors and web pages write a minus sign or an en dash for a hyphen. */
static const char *read_sign(const char *at, const char *end, bool *negative)
{
    if (end - at >= 3 && (memcmp(at, "\u2212", 3) == 0 || memcmp(at, "\u2013", 3) == 0)) {
        *negative = true;
        return at + 3;
    }
    *negative = at < end && *at == '-';
    return at < end && (*at == '-' || *at == '+') ? at + 1 : at;
}

static void append_digit(decimal *number, char digit)
{
    if (number->count == DECIMAL_MAX_DIGITS) {
        /* All that rounding needs from the digits that do not fit is whether they are zero. */
        if (digit != '0')
            number->digits[DECIMAL_MAX_DIGITS - 1] = '1';
        number->exponent++;
    } else if (number->count > 0 || digit != '0') {
        number->digits[number->count++] = digit;
    }
}

/* Returns where the exponent ends, or NULL if it has no digits. */
static const char *read_exponent(const char *at, const char *end, decimal *number)
{
    bool negative = false;
    const char *first = read_sign(at, end, &negative);
    int exponent = 0;
    for (at = first; at < end && is_digit(*at); at++)
        exponent = exponent < HUGE_EXPONENT ? exponent * 10 + (*at - '0') : exponent;
    number->exponent += negative ? -exponent : exponent;
    return at > first ? at : NULL;
}

bool decimal_read(const char *text, size_t length, decimal *number)
{
    const char *end = text + length;
    const char *at = read_sign(text, end, &number->negative);
    number->count = 0;
    number->exponent = 0;
    bool has_digits = false;
    bool past_point = false;
    for (; at < end && (is_digit(*at) || (*at == '.' && !past_point)); at++) {
        if (*at == '.') {
            past_point = true;
        } else {
            append_digit(number, *at);
            number->exponent -= past_point;
            has_digits = true;
        }
    }
    if (at < end && (*at == 'e' || *at == 'E'))
        at = read_exponent(at + 1, end, number);
    if (at && at < end && (*at == 'f' || *at == 'F'))
        at++;
    return has_digits && at == end;
}

void decimal_write(const decimal *number, char *text, size_t size)
{
    static const char zeros[] = "000000000000000";
    const char *sign = number->negative ? "-" : "";
    const char *digits = number->digits;
    int count = number->count;
    int whole = count + number->exponent; /* digits before the point */
    if (count == 0)
        snprintf(text, size, "%s0", sign);
    else if (whole > 15 || whole < -4)
        snprintf(text, size, "%s%c%s%.*se%d", sign, digits[0], count > 1 ? "." : "", count - 1,
                 digits + 1, whole - 1);
    else if (whole <= 0)
        snprintf(text, size, "%s0.%.*s%.*s", sign, -whole, zeros, count, digits);
    else if (whole >= count)
        snprintf(text, size, "%s%.*s%.*s", sign, count, digits, whole - count, zeros);
    else
        snprintf(text, size, "%s%.*s.%.*s", sign, whole, digits, count - whole, digits + whole);
}

static void drop_end_zeros(decimal *number)
{
    while (number->count > 0 && number->digits[number->count - 1] == '0') {
        number->count--;
        number->exponent++;
    }
}

decimal decimal_rounded(double value, int digits)
{
    char text[DECIMAL_TEXT_SIZE];
    snprintf(text, sizeof text, "%.*e", digits - 1, value);
    decimal number = {.negative = signbit(value), .exponent = 1 - digits};
    const char *at = text;
    for (; *at && *at != 'e'; at++)
        if (is_digit(*at)) /* skips the locale's decimal mark, whatever it is */
            append_digit(&number, *at);
    if (*at)
        read_exponent(at + 1, at + strlen(at), &number);
    drop_end_zeros(&number);
    return number;
}

/* As in 15e-1: with no decimal mark, strtod reads it alike in every locale. */
static const char *without_point(const decimal *number, char text[DECIMAL_TEXT_SIZE])
{
    snprintf(text, DECIMAL_TEXT_SIZE, "%c0%.*se%d", number->negative ? '-' : '+', number->count,
             number->digits, number->exponent);
    return text;
}

float decimal_to_float(const decimal *number)
{
    char text[DECIMAL_TEXT_SIZE];
    return strtof(without_point(number, text), NULL);
}

double decimal_to_double(const decimal *number)
{
    char text[DECIMAL_TEXT_SIZE];
    return strtod(without_point(number, text), NULL);
}

static int signed_digit(const decimal *number, int place)
{
    int index = number->count - 1 - (place - number->exponent);
    int digit = index >= 0 && index < number->count ? number->digits[index] - '0' : 0;
    return number->negative ? -digit : digit;
}

/* Adds sign * (a + b) as on paper, lowest place first. False if that is below zero. */
static bool add_columns(const decimal *a, const decimal *b, int sign, char sum[DECIMAL_MAX_DIGITS])
{
    int carry = 0;
    for (int i = 0; i < DECIMAL_MAX_DIGITS; i++) {
        int place = SUM_LOWEST_PLACE + i;
        int column = carry + sign * (signed_digit(a, place) + signed_digit(b, place));
        int digit = (column + 20) % 10;
        carry = (column - digit) / 10;
        sum[i] = (char)('0' + digit);
    }
    return carry >= 0;
}

decimal decimal_plus_float(const decimal *number, float value)
{
    decimal other = decimal_rounded(value, FLOAT_EXACT_DIGITS);
    char columns[DECIMAL_MAX_DIGITS];
    decimal sum = {.exponent = SUM_LOWEST_PLACE};
    sum.negative = !add_columns(number, &other, 1, columns);
    if (sum.negative)
        add_columns(number, &other, -1, columns);
    for (int i = DECIMAL_MAX_DIGITS - 1; i >= 0; i--)
        append_digit(&sum, columns[i]);
    drop_end_zeros(&sum);
    return sum;
}
