/* The contenders of the index cases. Each follows a crowd of moving circles from frame to frame. */
#ifndef CROWDS_H
#define CROWDS_H

#include <collision.h>

#ifdef __cplusplus
extern "C" {
#endif

enum {
    PAIRS_PER_CIRCLE = 4 /* the room in a list of pairs; the crowds need less than one */
};

typedef struct finder {
    const char *name;
    int frames_to_settle; /* until a frame costs what it does in the long run */
    /* `circles` stays where it is, and changes between frames. */
    void *(*create)(const col_circle *circles, size_t count, float setting);
    /* Catches up with the circles, lists the pairs that overlap, and returns how many. */
    size_t (*find)(void *state, col_pair *hits);
    void (*destroy)(void *state);
} finder;

extern const finder our_finder, chipmunk_finder, box2d_finder;

/* The peers' narrow phase. It is inline, and in doubles so that rounding changes no hit. */
static inline bool circles_overlap(const col_circle *a, const col_circle *b)
{
    const double dx = (double)a->center.x - b->center.x;
    const double dy = (double)a->center.y - b->center.y;
    const double reach = (double)a->radius + b->radius;
    return dx * dx + dy * dy < reach * reach;
}

#ifdef __cplusplus
}
#endif

#endif
