#include "notation/line_reader.h"

#include <limits.h>
#include <stdlib.h>

static int next_byte(line_reader *reader)
{
    if (reader->opening_used < reader->opening_size)
        return reader->opening[reader->opening_used++];
    return getc(reader->file);
}

static size_t unit_size(const line_reader *reader)
{
    return reader->encoding == TEXT_UTF8 ? 1 : 2;
}

/* Reads a byte of UTF-8 or two of UTF-16 into `bytes`, and returns their value or EOF. */
static int next_unit(line_reader *reader, unsigned char *bytes)
{
    for (size_t i = 0; i < unit_size(reader); i++) {
        int byte = next_byte(reader);
        if (byte == EOF)
            return EOF;
        bytes[i] = (unsigned char)byte;
    }
    if (reader->encoding == TEXT_UTF8)
        return bytes[0];
    return reader->encoding == TEXT_UTF16_BIG_ENDIAN ? bytes[0] << 8 | bytes[1]
                                                     : bytes[1] << 8 | bytes[0];
}

/* The same, with \n for each kind of line end. */
static int next_character(line_reader *reader, unsigned char *bytes)
{
    int unit = next_unit(reader, bytes);
    if (unit == '\n' && reader->after_carriage_return)
        unit = next_unit(reader, bytes);
    reader->after_carriage_return = unit == '\r';
    return unit == '\r' ? '\n' : unit;
}

/* A long line is refused at the limit, and the rest of it is dropped only now. */
static void skip_refused_line(line_reader *reader)
{
    while (reader->in_refused_line) {
        unsigned char bytes[2];
        int character = next_character(reader, bytes);
        reader->in_refused_line = character != '\n' && character != EOF;
    }
}

bool line_reader_next(line_reader *reader, char **line, problem *trouble)
{
    if (reader->number == 0) {
        reader->opening_size = fread(reader->opening, 1, sizeof reader->opening, reader->file);
        reader->encoding = text_encoding_of(reader->opening, reader->opening_size);
    }
    skip_refused_line(reader);
    reader->number += reader->number < INT_MAX;

    unsigned char *bytes = NULL;
    size_t capacity = 0;
    size_t size = 0;
    int character = 0;
    for (; size <= reader->max_bytes; size += unit_size(reader)) {
        if (size == capacity) {
            unsigned char *grown = realloc(bytes, capacity = 2 * capacity + 256);
            if (!grown)
                break;
            bytes = grown;
        }
        character = next_character(reader, bytes + size);
        if (character == '\n' || character == EOF)
            break;
    }

    bool has_line = character != EOF || size > 0;
    reader->in_refused_line = character != '\n' && character != EOF;
    *line = NULL;
    if (size > reader->max_bytes)
        problem_set(trouble, 0, "this line is longer than the limit of %zu MB",
                    reader->max_bytes >> 20);
    else if (reader->in_refused_line)
        problem_set(trouble, 0, "there is not enough memory for this line");
    else if (has_line)
        *line = text_decode_as(bytes, size, reader->encoding, trouble);
    free(bytes);
    return has_line;
}
