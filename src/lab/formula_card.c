#include "lab/formula_card.h"

#include "lab/c_text.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

enum {
    VALUES_INDENT = 2,
    LEAST_RESULT_COLUMNS = 5 /* "false" */
};

/* Sets the listing in a monospaced face. Without a canvas it only measures. */
typedef struct pen {
    const canvas *canvas;
    area box;
    float size, letter_width, step;
    int columns;
    float y;
    bool wrapped;
} pen;

static pen pen_of_size(const canvas *c, area box, int size, float line_spacing)
{
    const text_style style = {FACE_MONO, (float)size, COLOR_TEXT, ALIGN_LEFT};
    const float letter_width = fmaxf(text_width(c, style, "0000000000000000") / 16, 1);
    return (pen){.box = box,
                 .size = style.size,
                 .letter_width = letter_width,
                 .step = roundf(style.size * line_spacing),
                 .columns = (int)(box.width / letter_width)};
}

static void put(const pen *p, int column, const char *text, size_t length, color ink)
{
    if (!p->canvas || p->y + p->step > p->box.height + 1)
        return;
    char piece[LISTING_VALUES_SIZE];
    snprintf(piece, sizeof piece, "%.*s", (int)length, text);
    text_draw(p->canvas, (text_style){FACE_MONO, p->size, ink, ALIGN_LEFT},
              p->box.x + (float)column * p->letter_width, p->box.y + p->y + p->step / 2, piece);
}

/* How many bytes go on a line of `room` columns: up to a space if possible, and whole characters.
 */
static size_t wrap_point(const char *text, int room)
{
    const size_t most = room > 4 ? (size_t)room : 4;
    if (strlen(text) <= most)
        return strlen(text);
    for (size_t at = most; at > most / 3; at--)
        if (text[at] == ' ')
            return at;
    size_t at = most;
    while (at > 1 && ((unsigned char)text[at] & 0xc0) == 0x80)
        at--;
    return at;
}

/* Leaves the pen on the text's last line, and returns the column after it. */
static int set_text(pen *p, int indent, const char *text, color ink)
{
    for (int column = indent;; column = indent + 4) {
        const size_t length = wrap_point(text, p->columns - column);
        put(p, column, text, length, ink);
        text = skip_spaces(text + length);
        if (!*text)
            return column + (int)length;
        p->wrapped = true;
        p->y += p->step;
    }
}

static color result_ink(const char *result)
{
    if (strcmp(result, "true") == 0)
        return COLOR_GOOD;
    return strcmp(result, "false") == 0 ? COLOR_HIT : COLOR_TITLE;
}

static void set_row(pen *p, const listing_row *row)
{
    if (row->text[0]) {
        set_text(p, 0, row->text, COLOR_TEXT);
        p->y += p->step;
    }
    if (!row->values[0] && !row->result[0])
        return;
    const int indent = (int)strspn(row->text, " ") + VALUES_INDENT;
    const int end = set_text(p, indent, row->values, COLOR_VALUE);
    const int length = (int)strlen(row->result);
    if (length > 0 &&
        end + 1 + (length > LEAST_RESULT_COLUMNS ? length : LEAST_RESULT_COLUMNS) > p->columns) {
        p->wrapped = true;
        p->y += p->step;
    }
    put(p, p->columns - length, row->result, (size_t)length, result_ink(row->result));
    p->y += p->step;
}

/* Sets the rows from `first` on, with `gap` between them, and returns their height. */
static float set_rows(pen *p, const listing *l, int first, float gap)
{
    p->y = 0;
    for (int i = first; i < l->row_count; i++) {
        p->y += i > first ? gap : 0;
        set_row(p, &l->rows[i]);
    }
    return p->y;
}

static int size_of_at_least(float wanted, float least)
{
    return (int)lroundf(fmaxf(wanted, least));
}

/* Whole lines if they can be read; else tighter, wrapped lines; else those that must scroll. */
static pen fitted_pen(const canvas *c, area box, float ui, float least, const listing *l)
{
    for (int size = size_of_at_least(15 * ui, least); size >= size_of_at_least(12 * ui, least);
         size--) {
        pen p = pen_of_size(c, box, size, 1.36F);
        if (set_rows(&p, l, 0, 0) <= box.height && !p.wrapped)
            return p;
    }
    for (int size = size_of_at_least(13 * ui, least); size >= size_of_at_least(12 * ui, least);
         size--) {
        pen p = pen_of_size(c, box, size, 1.2F);
        if (set_rows(&p, l, 0, 0) <= box.height)
            return p;
    }
    return pen_of_size(c, box, size_of_at_least(13 * ui, least), 1.3F);
}

void formula_card_draw(const canvas *c, area box, float ui, float least_size,
                       const formula_card *card, int *scroll)
{
    const listing *l = card->listing;
    const area inner = {box.x + 16 * ui, box.y + 40 * ui, box.width - 32 * ui,
                        box.height - 48 * ui};
    pen p = fitted_pen(c, inner, ui, least_size, l);
    const float spare = inner.height - set_rows(&p, l, 0, 0);
    int last_scroll = 0;
    while (last_scroll < l->row_count - 1 && set_rows(&p, l, last_scroll, 0) > inner.height)
        last_scroll++;
    *scroll = *scroll < last_scroll ? (*scroll > 0 ? *scroll : 0) : last_scroll;

    char place[48];
    if (last_scroll > 0)
        snprintf(place, sizeof place, "↕ wheel · %d of %d", card->number, card->count);
    else
        snprintf(place, sizeof place, "formula %d of %d", card->number, card->count);
    const text_style aside = {FACE_SANS, 14 * ui, COLOR_QUIET, ALIGN_RIGHT};
    canvas_fill_box(c, box, 10 * ui, COLOR_CARD);
    text_draw(c, aside, inner.x + inner.width, box.y + 22 * ui, place);
    text_draw_within(c, (text_style){FACE_BOLD, 15 * ui, COLOR_TITLE, ALIGN_LEFT}, inner.x,
                     box.y + 22 * ui, inner.width - text_width(c, aside, place) - 12 * ui,
                     card->id);

    p.canvas = c;
    set_rows(&p, l, *scroll, fmaxf(0, fminf(floorf(spare / (float)(l->row_count + 1)), p.size)));
}
