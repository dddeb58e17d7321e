/* What the pair queries add to the index's four-float vectors. Both paths do the same operations
 * in the same order, so they give the same bits. */
#ifndef COLLISION_LANES_H
#define COLLISION_LANES_H

#include "arithmetic.h"
#include "index/quad.h"

#include <string.h>

#if (defined(__SSE2__) || defined(_M_X64)) && !defined(COL_PORTABLE)

/* The lanes of a and b that are named: two of a, then two of b. */
#define QUAD_PICK(a, a0, a1, b, b0, b1) _mm_shuffle_ps(a, b, _MM_SHUFFLE(b1, b0, a1, a0))

/* p.x, p.y, q.x, q.y */
static inline quad quad_of_points(col_vec p, col_vec q)
{
    double low;
    double high;
    memcpy(&low, &p, sizeof low);
    memcpy(&high, &q, sizeof high);
    return _mm_castpd_ps(_mm_set_pd(high, low));
}

static inline float quad_first(quad q)
{
    return _mm_cvtss_f32(q);
}

static inline quad quad_plus(quad a, quad b)
{
    return _mm_add_ps(a, b);
}

static inline quad quad_over_root(quad a, quad b)
{
    return _mm_div_ps(a, _mm_sqrt_ps(b));
}

static inline quad_test quad_less(quad a, quad b)
{
    return _mm_cmplt_ps(a, b);
}

#else

#define QUAD_PICK(a, a0, a1, b, b0, b1) \
    ((quad){{(a).lane[a0], (a).lane[a1], (b).lane[b0], (b).lane[b1]}})

static inline quad quad_of_points(col_vec p, col_vec q)
{
    return (quad){{p.x, p.y, q.x, q.y}};
}

static inline float quad_first(quad q)
{
    return q.lane[0];
}

static inline quad quad_plus(quad a, quad b)
{
    for (int i = 0; i < 4; i++)
        a.lane[i] += b.lane[i];
    return a;
}

static inline quad quad_over_root(quad a, quad b)
{
    for (int i = 0; i < 4; i++)
        a.lane[i] /= sqrtf(b.lane[i]);
    return a;
}

static inline quad_test quad_less(quad a, quad b)
{
    quad_test test = 0;
    for (int i = 0; i < 4; i++)
        test |= (unsigned)(a.lane[i] < b.lane[i]) << i;
    return test;
}

#endif

#define QUAD_SPREAD(q, lane) QUAD_PICK(q, lane, lane, q, lane, lane)

static inline float quad_lane(const quad *q, size_t lane)
{
    float value;
    memcpy(&value, (const char *)q + lane * sizeof value, sizeof value);
    return value;
}

/* The greatest lane, in every lane. */
static inline quad quad_greatest(quad q)
{
    const quad pairs = quad_max(q, QUAD_PICK(q, 2, 3, q, 0, 1));
    return quad_max(pairs, QUAD_PICK(pairs, 1, 0, pairs, 3, 2));
}

/* `bits` must not be zero. */
static inline unsigned lowest_bit(unsigned bits)
{
#if defined(__GNUC__) && !defined(COL_PORTABLE)
    return (unsigned)__builtin_ctz(bits);
#else
    unsigned place = 0;
    while ((bits >> place & 1) == 0)
        place++;
    return place;
#endif
}

#endif
