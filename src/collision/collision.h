/* collision: exact 2D collision detection. C11, usable from C++, needs only libm.
 *
 * One rule holds for every pair of shapes:
 *   overlapping  a point of one is strictly inside the other, or two segments cross properly;
 *   touching     they share a point and do not overlap;
 *   apart        they share no point.
 * The relation is exact: it equals rational arithmetic on the stored floats, with no epsilon.
 * Distances, normals and fractions are rounded but finite, and never contradict the relation.
 *
 * Nothing keeps global state, and only col_index_create allocates. */
#ifndef COLLISION_H
#define COLLISION_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#if defined(__GNUC__)
#define COL_API __attribute__((visibility("default")))
#else
#define COL_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* ---- Shapes ---- */

typedef struct col_vec {
    float x, y;
} col_vec;

typedef struct col_segment {
    col_vec a, b;
} col_segment;

typedef struct col_circle {
    col_vec center;
    float radius;
} col_circle;

/* Axis-aligned, with min <= max on both axes. */
typedef struct col_box {
    col_vec min, max;
} col_box;

/* Every point within `radius` of the segment from a to b. */
typedef struct col_capsule {
    col_vec a, b;
    float radius;
} col_capsule;

/* A simple outline: convex or concave, either winding, repeated and collinear vertices allowed.
 * If they are all on one line, it is a segment.
 * It borrows its vertices. Make it with col_make_polygon, and again after changing them. */
typedef struct col_polygon {
    const col_vec *vertices;
    size_t count;
    col_box bounds;  /* cached by col_make_polygon */
    uint32_t traits; /* private: what col_make_polygon found out */
} col_polygon;

/* The union of a grid's solid cells. It borrows its cells. */
typedef struct col_mask {
    const uint8_t *cells; /* row after row, a byte a cell; not zero is solid */
    uint32_t columns, rows;
    col_vec origin; /* the corner of cell (0, 0) with the least x and y */
    float cell_size;
} col_mask;

/* Zero is no kind, so a zeroed shape is invalid. Later releases may add kinds. */
typedef enum col_kind {
    COL_POINT = 1,
    COL_SEGMENT,
    COL_CIRCLE,
    COL_BOX,
    COL_CAPSULE,
    COL_POLYGON,
    COL_MASK
} col_kind;

typedef struct col_shape {
    col_kind kind; /* which member below holds the shape */
    union {
        col_vec point;
        col_segment segment;
        col_circle circle;
        col_box box;
        col_capsule capsule;
        col_polygon polygon;
        col_mask mask;
        uint64_t reserved[7]; /* keeps the size fixed when kinds are added */
    };
} col_shape;

/* Bad arguments make an invalid shape; nothing is clamped. Zero lengths and radii are valid. */
COL_API col_shape col_make_point(float x, float y);
COL_API col_shape col_make_segment(float x1, float y1, float x2, float y2);
COL_API col_shape col_make_circle(float x, float y, float radius);
COL_API col_shape col_make_box(float x, float y, float width, float height);
COL_API col_shape col_make_capsule(float x1, float y1, float x2, float y2, float radius);
COL_API col_shape col_make_polygon(const col_vec *vertices, size_t count);
COL_API col_shape col_make_mask(const uint8_t *cells, uint32_t columns, uint32_t rows,
                                col_vec origin, float cell_size);

/* A copy moved by `by`, each coordinate rounded once. A polygon's new vertices go to `storage`,
 * which holds `count` of them and may be the old array. Other kinds ignore it: pass NULL. */
COL_API col_shape col_moved(const col_shape *shape, col_vec by, col_vec *storage);

/* The smallest box of floats that holds the shape, cut off at FLT_MAX. A mask's is its whole grid.
 * An invalid shape gives an invalid box. */
COL_API col_box col_bounds(const col_shape *shape);

/* False for a concave polygon, a mask and an invalid shape. */
COL_API bool col_is_convex(const col_shape *shape);

typedef enum col_problem {
    COL_PROBLEM_NONE,
    COL_PROBLEM_NULL,
    COL_PROBLEM_UNKNOWN_KIND,
    COL_PROBLEM_NOT_FINITE,
    COL_PROBLEM_NEGATIVE_SIZE,
    COL_PROBLEM_TOO_FEW_VERTICES,
    COL_PROBLEM_SELF_INTERSECTING
} col_problem;

/* Why a shape is invalid. Only this looks for a polygon that crosses itself. */
COL_API col_problem col_check(const col_shape *shape);

/* The problem as a phrase in English, such as "a size is negative". */
COL_API const char *col_problem_text(col_problem problem);

/* ---- Do they collide? ---- */

typedef enum col_relation {
    COL_APART,
    COL_TOUCHING,
    COL_OVERLAPPING,
    COL_INVALID
} col_relation;

COL_API col_relation col_relate(const col_shape *a, const col_shape *b);

/* True for COL_OVERLAPPING only. */
COL_API bool col_overlaps(const col_shape *a, const col_shape *b);

/* The same answer as col_overlaps, faster. */
COL_API bool col_circle_circle(col_circle a, col_circle b);
COL_API bool col_circle_box(col_circle circle, col_box box);
COL_API bool col_box_box(col_box a, col_box b);

/* ---- How far apart, or how deep? ---- */

typedef enum col_status {
    COL_STATUS_OK,
    COL_STATUS_INVALID,     /* a shape or another argument is invalid */
    COL_STATUS_UNSUPPORTED, /* the query cannot handle a mask */
    COL_STATUS_FULL         /* more boxes than the index has room for */
} col_status;

typedef struct col_contact {
    col_status status;     /* unless OK, the numbers below are zero */
    col_relation relation; /* as col_relate gives it, for masks too */
    float distance;        /* the gap; zero when touching; minus the depth when overlapping */
    col_vec normal;        /* of unit length, from b toward a: the way for a to leave */
    col_vec point_a;       /* the nearest or deepest point of a */
    col_vec point_b;       /* the same of b */
} col_contact;

/* For convex shapes the depth is the shortest way out. With a concave one it is a way out that
 * ends in contact, and may not be the shortest. */
COL_API col_contact col_measure(const col_shape *a, const col_shape *b);

/* ---- What does a moving shape hit? ---- */

typedef struct col_hit {
    col_status status;
    bool hit;
    bool started_inside; /* it overlapped before moving, so the fraction is zero */
    float fraction;      /* the share of the move made before the hit; 1 without one */
    col_vec point;       /* where they meet */
    col_vec normal;      /* of unit length, from the target toward the mover */
    size_t index;        /* the target that was hit, or that the status is about */
} col_hit;

/* The first point that the ray from `origin` to `origin + move` shares with a target. */
COL_API col_hit col_raycast(col_vec origin, col_vec move, const col_shape *targets, size_t count);

/* The first hit of a moving shape. A point or segment hits at its first common point. A shape with
 * area hits when it would go on to overlap, so sliding along a surface, leaving it or just
 * reaching it is no hit. Starting overlapped is a hit at zero. */
COL_API col_hit col_sweep(const col_shape *mover, col_vec move, const col_shape *targets,
                          size_t count);

#define COL_SLIDE_MAX_WALLS 4

typedef struct col_slide_result {
    col_status status;
    bool started_inside; /* it overlapped a wall before moving, and was left where it was */
    col_vec move;        /* the move that the walls allow: pass it to col_moved */
    size_t wall_count;
    size_t walls[COL_SLIDE_MAX_WALLS]; /* the walls that it pressed, in the order met */
} col_slide_result;

/* Moves among walls and slides along them. From a clear start, it never ends overlapped.
 * It stops short of a wall by about a millionth of its own coordinates. */
COL_API col_slide_result col_slide(const col_shape *mover, col_vec move, const col_shape *walls,
                                   size_t count);

/* ---- Which of many are near each other? ---- */

/* A broad phase over bounding boxes: create it once and rebuild it every frame. */
typedef struct col_index col_index;

/* Two places in the array that the index was built from, with a < b. */
typedef struct col_pair {
    uint32_t a, b;
} col_pair;

/* An index with room for `capacity` boxes, or NULL if there is not the memory. */
COL_API col_index *col_index_create(size_t capacity);
COL_API void col_index_destroy(col_index *index);

/* Replaces the contents with a copy of `boxes`. Unless the status is OK, the index is empty. */
COL_API col_status col_index_build(col_index *index, const col_box *boxes, size_t count);

/* Lists each pair of boxes that overlap or touch, once; the same boxes give the same order.
 * Returns how many there are. If that is more than `capacity`, the rest were not written. */
COL_API size_t col_index_pairs(const col_index *index, col_pair *pairs, size_t capacity);

/* Lists the boxes that overlap or touch `area`, in the same manner. An invalid area, such as one
 * that is not finite, finds none: for no limit, use FLT_MAX. */
COL_API size_t col_index_query(const col_index *index, col_box area, uint32_t *found,
                               size_t capacity);

#ifdef __cplusplus
}
#endif

#endif
