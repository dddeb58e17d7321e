/* A pixel buffer, and smooth shapes on it. Every length here is in pixels.
 * An edge pixel's coverage comes from its distance to the shape, so no renderer can change it. */
#ifndef CANVAS_CANVAS_H
#define CANVAS_CANVAS_H

#include "canvas/color.h"

#include <collision.h>

typedef struct area {
    float x, y, width, height;
} area;

/* Whole pixels; `right` and `bottom` are just outside. */
typedef struct pixel_rect {
    int left, top, right, bottom;
} pixel_rect;

typedef struct canvas {
    color *pixels; /* row after row, opaque */
    int width, height;
    pixel_rect clip; /* nothing is drawn outside it */
    const struct typesetter *typesetter;
} canvas;

/* Gives a zeroed or used canvas this size. Without the memory, it stays as it was. */
bool canvas_resize(canvas *c, int width, int height);
void canvas_free(canvas *c);

/* The same pixels, with drawing kept inside `inside`. */
canvas canvas_clipped(const canvas *c, area inside);

/* The pixels inside the clip that `a` reaches. */
pixel_rect canvas_reach(const canvas *c, area a);

static inline color *canvas_row(const canvas *c, int y)
{
    return c->pixels + (size_t)y * (size_t)c->width;
}

/* A stroke is centred on the outline. */
void canvas_fill_box(const canvas *c, area box, float corner_radius, color fill);
void canvas_stroke_box(const canvas *c, area box, float corner_radius, float width, color ink);
void canvas_fill_circle(const canvas *c, col_vec center, float radius, color fill);
void canvas_stroke_circle(const canvas *c, col_vec center, float radius, float width, color ink);
void canvas_line(const canvas *c, col_vec from, col_vec to, float width, color ink);
void canvas_dashed_line(const canvas *c, col_vec from, col_vec to, float width, color ink);
void canvas_stroke_capsule(const canvas *c, col_capsule capsule, float width, color ink);

/* Fills whole pixels only: stroke the edges to make them smooth. */
void canvas_fill_polygon(const canvas *c, const col_vec *vertices, size_t count, color fill);

static inline area area_grown(area a, float margin)
{
    return (area){a.x - margin, a.y - margin, a.width + 2 * margin, a.height + 2 * margin};
}

static inline bool area_holds(area a, col_vec p)
{
    return p.x >= a.x && p.x < a.x + a.width && p.y >= a.y && p.y < a.y + a.height;
}

#endif
