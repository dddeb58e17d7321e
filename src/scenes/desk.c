#include "scenes/desk.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void desk_free(desk *d)
{
    free(d->own_clipboard);
    d->own_clipboard = NULL;
}

void desk_tell(desk *d, tone tone, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    vsnprintf(d->notice, sizeof d->notice, format, values);
    va_end(values);
    d->notice_tone = tone;
    d->notice_beats = 120 + 4 * (int)strlen(d->notice); /* time to read it */
    if (tone == TONE_WARNING)
        fprintf(stderr, "%s\n", d->notice);
}

void desk_complain(desk *d, const char *source, const problem *why)
{
    if (why->line > 0)
        desk_tell(d, TONE_WARNING, "%.300s:%d: %s", source, why->line, why->cause);
    else
        desk_tell(d, TONE_WARNING, "%.300s: %s", source, why->cause);
}

bool desk_age_notice(desk *d)
{
    return d->notice_beats > 0 && --d->notice_beats == 0;
}

void desk_copy(desk *d, const char *text)
{
    if (d->host.write_clipboard) {
        d->host.write_clipboard(text);
        return;
    }
    free(d->own_clipboard);
    d->own_clipboard = strdup(text);
}

char *desk_paste(const desk *d)
{
    if (d->host.read_clipboard)
        return d->host.read_clipboard();
    return d->own_clipboard ? strdup(d->own_clipboard) : NULL;
}
