#include "notation/text.h"

#include <errno.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    BYTE_ORDER_MARK = 0xFEFF,
    REPLACEMENT_CHARACTER = 0xFFFD
};

typedef struct source {
    const unsigned char *next, *end;
    text_encoding encoding;
} source;

size_t text_character_size(const char *text, size_t available)
{
    const unsigned char *bytes = (const unsigned char *)text;
    unsigned lead = bytes[0];
    if (lead < 0x80)
        return 1;
    size_t size = 2 + (size_t)(lead >= 0xE0) + (size_t)(lead >= 0xF0);
    if (lead < 0xC2 || lead > 0xF4 || size > available)
        return 0;
    for (size_t i = 1; i < size; i++)
        if ((bytes[i] & 0xC0) != 0x80)
            return 0;
    bool overlong = (lead == 0xE0 && bytes[1] < 0xA0) || (lead == 0xF0 && bytes[1] < 0x90);
    bool surrogate = lead == 0xED && bytes[1] >= 0xA0;
    bool past_unicode = lead == 0xF4 && bytes[1] >= 0x90;
    return overlong || surrogate || past_unicode ? 0 : size;
}

/* Without a mark, UTF-16 shows by the zero half of its first character. */
text_encoding text_encoding_of(const unsigned char *bytes, size_t size)
{
    if (size < 2)
        return TEXT_UTF8;
    if ((bytes[0] == 0xFF && bytes[1] == 0xFE) || (bytes[0] != 0 && bytes[1] == 0))
        return TEXT_UTF16_LITTLE_ENDIAN;
    if ((bytes[0] == 0xFE && bytes[1] == 0xFF) || (bytes[0] == 0 && bytes[1] != 0))
        return TEXT_UTF16_BIG_ENDIAN;
    return TEXT_UTF8;
}

static uint32_t take_utf8(source *from)
{
    size_t size = text_character_size((const char *)from->next, (size_t)(from->end - from->next));
    uint32_t code = *from->next++;
    if (size > 1)
        code &= 0x7FU >> size;
    for (size_t i = 1; i < size; i++)
        code = code << 6 | (*from->next++ & 0x3FU);
    return code;
}

static uint32_t peek_utf16_unit(const source *from)
{
    if (from->end - from->next < 2)
        return REPLACEMENT_CHARACTER;
    uint32_t first = from->next[0];
    uint32_t second = from->next[1];
    return from->encoding == TEXT_UTF16_BIG_ENDIAN ? first << 8 | second : second << 8 | first;
}

static uint32_t take_utf16(source *from)
{
    uint32_t high = peek_utf16_unit(from);
    from->next = from->end - from->next < 2 ? from->end : from->next + 2;
    if (high < 0xD800 || high > 0xDFFF)
        return high;
    uint32_t low = peek_utf16_unit(from);
    if (high >= 0xDC00 || low < 0xDC00 || low > 0xDFFF)
        return REPLACEMENT_CHARACTER;
    from->next += 2;
    return 0x10000 + ((high - 0xD800) << 10) + (low - 0xDC00);
}

static char *put_utf8(char *out, uint32_t code)
{
    static const unsigned char lead_bits[] = {0x00, 0xC0, 0xE0, 0xF0};
    int following = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    *out++ = (char)(lead_bits[following] | code >> (6 * following));
    while (following-- > 0)
        *out++ = (char)(0x80 | (code >> (6 * following) & 0x3F));
    return out;
}

char *text_decode_as(const void *bytes, size_t size, text_encoding encoding, problem *trouble)
{
    /* A byte grows to two at most, or to three as the odd last byte of UTF-16. */
    char *text = malloc(2 * size + 2);
    if (!text) {
        problem_set(trouble, 0, "there is not enough memory to read it");
        return NULL;
    }
    source from = {bytes, (const unsigned char *)bytes + size, encoding};
    char *out = text;
    uint32_t previous = 0;
    while (from.next < from.end) {
        uint32_t code = from.encoding == TEXT_UTF8 ? take_utf8(&from) : take_utf16(&from);
        if (code == 0) {
            problem_set(trouble, 0, "this is not text; save it as plain text, in UTF-8 or UTF-16");
            free(text);
            return NULL;
        }
        if (code != BYTE_ORDER_MARK && !(code == '\n' && previous == '\r'))
            out = put_utf8(out, code == '\r' ? '\n' : code);
        previous = code;
    }
    *out = '\0';
    return text;
}

char *text_decode(const void *bytes, size_t size, problem *trouble)
{
    return text_decode_as(bytes, size, text_encoding_of(bytes, size), trouble);
}

static void refuse_size(size_t max_bytes, problem *trouble)
{
    const size_t megabyte = (size_t)1 << 20;
    if (max_bytes % megabyte == 0)
        problem_set(trouble, 0, "it is larger than the limit of %zu MB", max_bytes / megabyte);
    else
        problem_set(trouble, 0, "it is larger than the limit of %zu bytes", max_bytes);
}

/* Stops one byte past the limit, so an endless stream is refused too. */
static char *read_stream(FILE *file, size_t max_bytes, problem *trouble)
{
    unsigned char *bytes = NULL;
    size_t size = 0;
    size_t capacity = 0;
    while (size == capacity && size <= max_bytes) {
        capacity = 2 * capacity + 4096 > max_bytes ? max_bytes + 1 : 2 * capacity + 4096;
        unsigned char *grown = realloc(bytes, capacity);
        if (!grown)
            break;
        bytes = grown;
        size += fread(bytes + size, 1, capacity - size, file);
    }
    char *text = NULL;
    if (size > max_bytes)
        refuse_size(max_bytes, trouble);
    else if (!bytes || !feof(file))
        problem_set(trouble, 0, "cannot read it: %s", strerror(errno));
    else
        text = text_decode(bytes, size, trouble);
    free(bytes);
    return text;
}

char *text_read_file(const char *path, size_t max_bytes, problem *trouble)
{
    if (strcmp(path, "-") == 0)
        return read_stream(stdin, max_bytes, trouble);
    FILE *file = fopen(path, "rb");
    if (!file) {
        problem_set(trouble, 0, "cannot open it: %s", strerror(errno));
        return NULL;
    }
    char *text = read_stream(file, max_bytes, trouble);
    fclose(file);
    return text;
}
