#include "any_float.h"
#include "notation/number.h"
#include "testing.h"

#include <float.h>
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>

static void reads_numbers_as_people_type_them(void **state)
{
    (void)state;
    static const struct {
        const char *text;
        float value;
    } cases[] = {
        {"12", 12},           {"-.5", -0.5F},        {"+3.", 3},
        {"007", 7},           {"1.5f", 1.5F},        {"1E3F", 1000},
        {"25e-2", 0.25F},     {"\u22122", -2},       {"0.1", 0.1F},
        {"1e-45", 0x1p-149F}, {"1e-99999999999", 0}, {"3.4028235e38", FLT_MAX},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        float value = NAN;
        assert_true(number_read(cases[i].text, &value));
        assert_true(value == cases[i].value);
    }
}

static void refuses_what_is_not_a_finite_number(void **state)
{
    (void)state;
    static const char *const texts[] = {"",    "-",   ".",    "1,5", "1.2.3", "1e",   "e5", "nan",
                                        "inf", "1 2", "12px", "--1", "0x10",  "4e38", "f"};
    for (size_t i = 0; i < sizeof texts / sizeof *texts; i++) {
        float value = 7;
        assert_false(number_read(texts[i], &value));
        assert_true(value == 7);
    }
}

static void a_far_digit_breaks_a_tie(void **state)
{
    (void)state;
    char text[1024];
    float value = 0;
    snprintf(text, sizeof text, "16777217.%0900d", 0);
    assert_true(number_read(text, &value) && value == 16777216.0F);
    snprintf(text, sizeof text, "16777217.%0900d", 1);
    assert_true(number_read(text, &value) && value == 16777218.0F);
}

static void writes_the_usual_forms(void **state)
{
    (void)state;
    char text[NUMBER_TEXT_SIZE];
    assert_string_equal(number_write(100000, text), "100000");
    assert_string_equal(number_write(-0.1F, text), "-0.1");
    assert_string_equal(number_write(-0.0F, text), "-0");
    assert_string_equal(number_write(12.25F, text), "12.25");
    assert_string_equal(number_write(0.00025F, text), "0.00025");
    assert_string_equal(number_write(1.5e-20F, text), "1.5e-20");
    assert_string_equal(number_write(1e10F, text), "10000000000");
    assert_string_equal(number_write(FLT_MAX, text), "3.4028235e38");
    assert_string_equal(number_write(0x1p-149F, text), "1e-45");
    assert_string_equal(number_write(-INFINITY, text), "-inf");
    assert_string_equal(number_write_double(4.3, text), "4.3");
    assert_string_equal(number_write_double(0.1 + 0.2, text), "0.30000000000000004");
    assert_string_equal(number_write_double(-DBL_MAX, text), "-1.7976931348623157e308");
}

static int significant_digits(const char *text)
{
    int count = 0;
    int through_last_nonzero = 0;
    for (; *text && *text != 'e'; text++) {
        count += (*text > '0' && *text <= '9') || (*text == '0' && count > 0);
        if (*text > '0' && *text <= '9')
            through_last_nonzero = count;
    }
    return through_last_nonzero;
}

/* Tries the decimals of so many digits on both sides of the value, with the C library alone. */
static bool reads_back_with(float value, int digits)
{
    double unit = pow(10, floor(log10(fabs((double)value))) - digits + 1);
    for (int step = -1; step <= 1; step++) {
        char text[64];
        snprintf(text, sizeof text, "%.*e", digits - 1, value + step * unit);
        if (strtof(text, NULL) == value)
            return true;
    }
    return false;
}

static void assert_exact_and_shortest(float value)
{
    char text[NUMBER_TEXT_SIZE];
    float back = NAN;
    assert_true(number_read(number_write(value, text), &back) && back == value);
    assert_true(strtof(text, NULL) == value);
    int digits = significant_digits(text);
    bool is_plain_whole_number = fabsf(value) < 1e9F && value == truncf(value);
    if (digits > 1 && !is_plain_whole_number && reads_back_with(value, digits - 1))
        fail_msg("%s is not the shortest", text);
}

static void every_float_reads_back_from_its_shortest_text(void **state)
{
    (void)state;
    for (int exponent = -149; exponent < 128; exponent++)
        assert_exact_and_shortest(ldexpf(1, exponent));
    dice d = {1};
    for (int i = 0; i < 20000; i++)
        assert_exact_and_shortest(any_finite_float(&d));
}

static void a_locale_with_decimal_commas_changes_nothing(void **state)
{
    if (!setlocale(LC_NUMERIC, "de_DE.UTF-8") && !setlocale(LC_NUMERIC, "fr_FR.UTF-8"))
        skip();
    reads_numbers_as_people_type_them(state);
    refuses_what_is_not_a_finite_number(state);
    writes_the_usual_forms(state);
    setlocale(LC_NUMERIC, "C");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(reads_numbers_as_people_type_them),
        cmocka_unit_test(refuses_what_is_not_a_finite_number),
        cmocka_unit_test(a_far_digit_breaks_a_tie),
        cmocka_unit_test(writes_the_usual_forms),
        cmocka_unit_test(every_float_reads_back_from_its_shortest_text),
        cmocka_unit_test(a_locale_with_decimal_commas_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
