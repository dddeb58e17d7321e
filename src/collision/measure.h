/* Distance and depth, by the general routines. */
#ifndef COLLISION_MEASURE_H
#define COLLISION_MEASURE_H

#include "outline.h"

/* A col_contact before it is rounded to floats. */
typedef struct separation {
    double distance;
    dvec normal; /* from b toward a */
    dvec point_a, point_b;
} separation;

/* The nearest that a vertex of one core comes to an edge of the other. */
typedef struct approach {
    col_vec vertex;
    col_segment edge;
    bool vertex_is_of_a;
    double distance;
    dvec normal; /* from the edge toward the vertex; the edge's own if the distance is zero */
} approach;

approach col_priv_approach(col_vec vertex, col_segment edge, bool vertex_is_of_a);

/* Whether the distance is so near the sum of the radii that subtracting them would lose digits. */
static inline bool is_close_call(const approach *nearest, radii reach)
{
    return fabs(nearest->distance - radii_sum(reach)) < 0x1p-10 * radii_sum(reach);
}

/* The separation of two shapes whose cores come that near. A negative distance is their depth. */
separation col_priv_separation(const approach *nearest, radii reach);

/* For convex outlines, the distance has exactly the sign of the relation. */
separation col_priv_separate_convex(const outline *a, const outline *b);
separation col_priv_separate_concave(const outline *a, const outline *b, col_relation relation);

col_contact col_priv_measure_outlines(const outline *a, const outline *b);

/* col_measure without its shortcuts. */
col_contact col_priv_measure(const col_shape *a, const col_shape *b);

#endif
