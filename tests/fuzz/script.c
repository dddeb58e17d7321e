/* Any bytes as a script: they are refused with a line and a cause, or every command is sound. */
#include "app/script.h"
#include "notation/text.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void require(bool condition)
{
    if (!condition)
        abort();
}

static bool is_sound(const command *c)
{
    switch (c->verb) {
    case VERB_KEY:
    case VERB_HOLD:
    case VERB_RELEASE:
        return c->stroke.key != KEY_NONE;
    case VERB_MOUSE:
        return isfinite(c->place.x) && isfinite(c->place.y);
    case VERB_PRESS:
    case VERB_LIFT:
        return c->button == BUTTON_LEFT || c->button == BUTTON_RIGHT;
    case VERB_WHEEL:
        return abs(c->count) <= SCRIPT_MAX_NOTCHES;
    case VERB_WAIT:
        return c->count >= 0 && c->count <= SCRIPT_MAX_WAIT;
    case VERB_SCREENSHOT:
        return c->path[0] != '\0' && !strchr(c->path, '\n');
    default:
        return c->verb == VERB_REPORT;
    }
}

static size_t count_lines(const char *text)
{
    size_t count = 1;
    for (; *text; text++)
        count += *text == '\n';
    return count;
}

static void read_and_check(const char *text)
{
    script s;
    problem why = {0};
    if (script_read(text, &s, &why))
        require(s.count <= count_lines(text));
    else
        require(s.count == 0 && why.cause[0] != '\0' && why.line >= 1 &&
                (size_t)why.line <= count_lines(text));
    for (size_t i = 0; i < s.count; i++)
        require(is_sound(&s.commands[i]));
    script_free(&s);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    problem why = {0};
    char *text = text_decode(data, size, &why);
    if (text)
        read_and_check(text);
    else
        require(why.cause[0] != '\0');
    free(text);
    return 0;
}
