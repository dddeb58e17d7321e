/* Text on a canvas. The platform supplies the letters through a typesetter. */
#ifndef CANVAS_TEXT_H
#define CANVAS_TEXT_H

#include "canvas/canvas.h"

typedef enum typeface {
    FACE_SANS,
    FACE_BOLD,
    FACE_MONO,
    FACE_COUNT
} typeface;

typedef enum alignment {
    ALIGN_LEFT,
    ALIGN_CENTER,
    ALIGN_RIGHT
} alignment;

typedef struct text_style {
    typeface face;
    float size; /* in pixels */
    color ink;
    alignment align;
} text_style;

/* Text is UTF-8 and never empty. `draw` starts at x, whatever the style's alignment. */
typedef struct typesetter {
    void *context;
    int (*width)(void *context, text_style style, const char *text);
    void (*draw)(void *context, const canvas *c, text_style style, int x, int baseline,
                 const char *text);
} typesetter;

float text_width(const canvas *c, text_style style, const char *text);

/* One line, with the middle of its capitals at y. */
void text_draw(const canvas *c, text_style style, float x, float y, const char *text);

/* The same, cut short with an ellipsis if it is wider than `room`. */
void text_draw_within(const canvas *c, text_style style, float x, float y, float room,
                      const char *text);

/* A paragraph, broken at spaces and line ends. Lines that do not fit in `box` are left out. */
void text_draw_wrapped(const canvas *c, text_style style, area box, const char *text);
float text_wrapped_height(const canvas *c, text_style style, float width, const char *text);

float text_line_height(text_style style);

/* From the middle of a capital down to the baseline. */
float text_baseline_drop(text_style style);

#endif
