/* Our index, used as a game would: bounds, build, pairs, then the exact test on each pair. */
#include <stdlib.h>

#include "bench.h"
#include "crowds.h"

typedef struct our_state {
    const col_circle *circles;
    size_t count;
    col_box *boxes;
    col_index *index;
} our_state;

static void *create(const col_circle *circles, size_t count, float setting)
{
    (void)setting; /* there is nothing to tune */
    our_state *s = needed(malloc(sizeof *s));
    *s = (our_state){circles, count, needed(calloc(count, sizeof(col_box))),
                     needed(col_index_create(count))};
    return s;
}

static size_t find(void *state, col_pair *hits)
{
    const our_state s = *(our_state *)state;
    for (size_t i = 0; i < s.count; i++) {
        const col_vec c = s.circles[i].center;
        const float r = s.circles[i].radius;
        s.boxes[i] = (col_box){{c.x - r, c.y - r}, {c.x + r, c.y + r}};
    }
    col_index_build(s.index, s.boxes, s.count);
    const size_t room = s.count * PAIRS_PER_CIRCLE;
    const size_t near = col_index_pairs(s.index, hits, room);

    size_t count = 0;
    for (size_t i = 0; i < near && i < room; i++) {
        const col_pair pair = hits[i];
        hits[count] = pair;
        count += col_circle_circle(s.circles[pair.a], s.circles[pair.b]);
    }
    return count;
}

static void destroy(void *state)
{
    our_state *s = state;
    col_index_destroy(s->index);
    free(s->boxes);
    free(s);
}

const finder our_finder = {"col_index", 2, create, find, destroy};
