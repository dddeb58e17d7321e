#include "lab/panel.h"

color color_of_tone(tone t)
{
    static const color colors[] = {[TONE_PLAIN] = COLOR_TITLE,
                                   [TONE_GOOD] = COLOR_GOOD,
                                   [TONE_HIT] = COLOR_HIT,
                                   [TONE_WARNING] = COLOR_WARNING};
    return colors[t];
}

/* Cuts a strip off the bottom of `room`, and a gap above it. */
static area take_bottom(area *room, float height, float gap)
{
    const area strip = {room->x, room->y + room->height - roundf(height), room->width,
                        roundf(height)};
    room->height -= strip.height + roundf(gap);
    return strip;
}

static void draw_heading(const canvas *c, area *room, const panel *p)
{
    const text_style purpose = {FACE_SANS, 15 * p->ui, COLOR_QUIET, ALIGN_LEFT};
    text_draw_within(c, (text_style){FACE_BOLD, 24 * p->ui, COLOR_TITLE, ALIGN_LEFT}, room->x,
                     room->y + 15 * p->ui, room->width, p->scene->title);
    const area words = {room->x, room->y + 35 * p->ui, room->width,
                        text_wrapped_height(c, purpose, room->width, p->scene->purpose)};
    text_draw_wrapped(c, purpose, words, p->scene->purpose);
    const float used = roundf(45 * p->ui + words.height);
    room->y += used;
    room->height -= used;
}

static void draw_remark(const canvas *c, area *room, const panel *p)
{
    const remark *r = &p->notes->remark;
    const float ui = p->ui;
    const text_style prose = {FACE_SANS, 14 * ui, COLOR_TEXT, ALIGN_LEFT};
    const text_style code = {FACE_MONO, fmaxf(12 * ui, p->least_text_size), COLOR_TEXT, ALIGN_LEFT};
    const text_style body = r->is_code ? code : prose;
    const float width = room->width - 32 * ui;
    /* Room for three lines is kept even for one, so that the card above never changes size. */
    const float height =
        clamped(text_wrapped_height(c, body, width, r->text), 3 * text_line_height(prose),
                fminf(room->height - 136 * ui, 9 * text_line_height(body)));
    const area box = take_bottom(room, height + 42 * ui, 10 * ui);
    const bool warning = r->tone == TONE_WARNING;
    canvas_fill_box(c, box, 10 * ui, warning ? 0xff3a2a08U : COLOR_CARD);
    if (warning)
        canvas_stroke_box(c, area_grown(box, -0.5F * ui), 10 * ui, ui, COLOR_WARNING);
    text_draw_within(c, (text_style){FACE_BOLD, 15 * ui, color_of_tone(r->tone), ALIGN_LEFT},
                     box.x + 16 * ui, box.y + 20 * ui, width, r->headline);
    text_draw_wrapped(c, body, (area){box.x + 16 * ui, box.y + 33 * ui, width, height}, r->text);
}

static void draw_verdicts(const canvas *c, area *room, const panel *p)
{
    const float ui = p->ui;
    const float gap = roundf(10 * ui);
    const area strip = take_bottom(room, 84 * ui, gap);
    const float stride = (strip.width + gap) / (float)p->notes->verdict_count;
    for (int i = 0; i < p->notes->verdict_count; i++) {
        const verdict *v = &p->notes->verdicts[i];
        const area box = {roundf(strip.x + (float)i * stride), strip.y, roundf(stride - gap),
                          strip.height};
        const text_style small = {FACE_SANS, 14 * ui, COLOR_QUIET, ALIGN_LEFT};
        const float x = box.x + 16 * ui;
        const float width = box.width - 22 * ui;
        canvas_fill_box(c, box, 10 * ui, COLOR_CARD);
        text_draw_within(c, small, x, box.y + 18 * ui, width, v->caption);
        text_draw_within(c, (text_style){FACE_BOLD, 23 * ui, color_of_tone(v->tone), ALIGN_LEFT}, x,
                         box.y + 43 * ui, width, v->word);
        text_draw_within(c, small, x, box.y + 68 * ui, width, v->detail);
    }
}

static void draw_facts(const canvas *c, area box, const panel *p)
{
    const float ui = p->ui;
    const notes *n = p->notes;
    const area inner = area_grown(box, -16 * ui);
    const float step =
        fminf(38 * ui, (box.height - 52 * ui) / (float)(n->fact_count + (n->fact_count == 0)));
    const text_style label = {FACE_SANS, 15 * ui, COLOR_TEXT, ALIGN_LEFT};
    canvas_fill_box(c, box, 10 * ui, COLOR_CARD);
    text_draw_within(c, (text_style){FACE_BOLD, 15 * ui, COLOR_TITLE, ALIGN_LEFT}, inner.x,
                     box.y + 22 * ui, inner.width, n->heading ? n->heading : "");
    for (int i = 0; i < n->fact_count; i++) {
        const fact *f = &n->facts[i];
        const float top = roundf(box.y + 44 * ui + (float)i * step);
        const float room = inner.width - text_width(c, label, f->label) - 12 * ui;
        text_style value = {FACE_MONO, 15 * ui, COLOR_VALUE, ALIGN_RIGHT};
        if (text_width(c, value, f->value) > room)
            value.size = fmaxf(12 * ui, p->least_text_size);
        canvas_fill_box(c, (area){inner.x, top, inner.width, roundf(ui)}, 0, COLOR_KEY);
        text_draw(c, label, inner.x, top + step / 2, f->label);
        text_draw_within(c, value, inner.x + inner.width, top + step / 2, room, f->value);
    }
}

void panel_draw(const canvas *c, area box, const panel *p, int *scroll)
{
    /* Below the stage the panel is wide, and the card gets a column to itself. */
    const bool two_columns = box.width > 2 * box.height;
    const float column = roundf((box.width - 12 * p->ui) / 2);
    const area beside = {box.x + box.width - column, box.y, column, box.height};
    box.width = two_columns ? column : box.width;

    draw_heading(c, &box, p);
    if (p->notes->remark.headline)
        draw_remark(c, &box, p);
    if (p->notes->verdict_count > 0)
        draw_verdicts(c, &box, p);
    if (p->card)
        formula_card_draw(c, two_columns ? beside : box, p->ui, p->least_text_size, p->card,
                          scroll);
    else
        draw_facts(c, two_columns ? beside : box, p);
}

/* Draws a piece at the left of `line` if it fits whole, and takes its room. */
static void add_piece(const canvas *c, area *line, text_style style, const char *text, float gap)
{
    const float width = text_width(c, style, text);
    if (width > 0 && width <= line->width)
        text_draw(c, style, line->x, line->y + line->height / 2, text);
    line->x += width + gap;
    line->width -= width + gap;
}

void panel_draw_line(const canvas *c, area line, const panel *p)
{
    const notes *n = p->notes;
    const text_style quiet = {FACE_SANS, 15 * p->ui, COLOR_QUIET, ALIGN_LEFT};
    for (int i = 0; i < n->verdict_count; i++) {
        const verdict *v = &n->verdicts[i];
        char caption[80];
        snprintf(caption, sizeof caption, "%s:", p->card && i == 0 ? p->card->id : v->caption);
        add_piece(c, &line, quiet, caption, 6 * p->ui);
        add_piece(c, &line, (text_style){FACE_BOLD, quiet.size, color_of_tone(v->tone), ALIGN_LEFT},
                  v->word, 8 * p->ui);
        add_piece(c, &line, quiet, v->detail, 12 * p->ui);
    }
    if (n->remark.headline && n->remark.tone == TONE_WARNING)
        add_piece(c, &line, (text_style){FACE_BOLD, quiet.size, COLOR_WARNING, ALIGN_LEFT},
                  n->remark.headline, 0);
}
