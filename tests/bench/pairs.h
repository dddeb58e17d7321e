/* The workload of the six pair cases, and the contenders that run it. */
#ifndef PAIRS_H
#define PAIRS_H

#include <collision.h>

#ifdef __cplusplus
extern "C" {
#endif

enum {
    PAIR_COUNT = 4096,
    FIGURE_COUNT = 2 * PAIR_COUNT, /* pair i is the figures 2i and 2i + 1 */
    CORNERS = 8
};

/* One place and size, as each kind of shape. */
typedef struct figure {
    col_circle circle;
    col_box box;
    col_vec outline[CORNERS];
} figure;

/* Copies the figures into the contender's own types, then tests every pair and notes the hits.
 * Returns the time of the tests alone. */
typedef double pair_pass(const figure *figures, bool *hits);

pair_pass ours_circle_circle, ours_circle_box, ours_box_box, ours_polygon;
pair_pass ours_circle_contact, ours_polygon_contact;
pair_pass plain_circle_circle, plain_circle_box, sdl_box_box, chipmunk_box_box;
pair_pass box2d_box_box, box2d_polygon, box2d_circle_contact, box2d_polygon_contact;

#ifdef __cplusplus
}
#endif

#endif
