/* Text on its way in, and on its way out as JSON. */
#include "notation/json.h"
#include "notation/text.h"
#include "testing.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define BYTES(literal) literal, sizeof(literal) - 1

static void assert_decodes(const char *bytes, size_t size, const char *expected)
{
    problem trouble;
    char *text = text_decode(bytes, size, &trouble);
    assert_non_null(text);
    assert_string_equal(text, expected);
    free(text);
}

static void every_encoding_becomes_utf8(void **state)
{
    (void)state;
    assert_decodes(BYTES(""), "");
    assert_decodes(BYTES("é€\U0001F355"), "é€\U0001F355");
    assert_decodes(BYTES("\xEF\xBB\xBFx"), "x");
    assert_decodes(BYTES("caf\xE9"), "café");
    assert_decodes(BYTES("\xFF\xFEx\0\xAC\x20\x3C\xD8\x55\xDF"), "x€\U0001F355");
    assert_decodes(BYTES("\xFE\xFF\0x\x20\xAC\xD8\x3C\xDF\x55"), "x€\U0001F355");
    assert_decodes(BYTES("x\0y\0"), "xy");
    assert_decodes(BYTES("\0x\0y"), "xy");
    assert_decodes(BYTES("x\0\x3C\xD8y\0z"), "x\uFFFDy\uFFFD");
}

static void every_line_end_becomes_one_newline(void **state)
{
    (void)state;
    assert_decodes(BYTES("a\r\nb\rc\n\r\r\n"), "a\nb\nc\n\n\n");
    assert_decodes(BYTES("x\0\r\0\n\0y\0"), "x\ny");
}

static void assert_unreadable(const char *path, const char *cause)
{
    problem trouble;
    assert_null(text_read_file(path, 10000, &trouble));
    assert_non_null(strstr(trouble.cause, cause));
}

static void what_is_no_text_file_is_refused(void **state)
{
    (void)state;
    problem trouble;
    assert_null(text_decode(BYTES("\x89PNG\r\n\x1A\n\0\0"), &trouble));
    assert_non_null(strstr(trouble.cause, "not text"));
    assert_unreadable("no such file", "cannot open");
    assert_unreadable(".", "directory");
    assert_unreadable("/dev/zero", "limit of 10000 bytes");
}

static void json_is_valid_whatever_it_is_given(void **state)
{
    (void)state;
    char json[256] = "";
    FILE *out = fmemopen(json, sizeof json, "w");
    json_write_string(out, "é\"\\\n\t%s \xC0\x80 \xED\xA0\x80 \xE2\x82");
    const double numbers[] = {-0.0, 0.1F, 4.3, NAN, INFINITY};
    for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++) {
        putc(' ', out);
        json_write_number(out, numbers[i]);
    }
    fclose(out);
    assert_string_equal(json, "\"é\\\"\\\\\\n\\u0009%s \\ufffd\\ufffd \\ufffd\\ufffd\\ufffd "
                              "\\ufffd\\ufffd\" 0 0.1 4.3 null null");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_encoding_becomes_utf8),
        cmocka_unit_test(every_line_end_becomes_one_newline),
        cmocka_unit_test(what_is_no_text_file_is_refused),
        cmocka_unit_test(json_is_valid_whatever_it_is_given),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
