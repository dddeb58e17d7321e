/* Chipmunk's spatial hash, with twice as many buckets as circles. The setting is its cell size. */
#include <chipmunk/chipmunk.h>
#include <stdlib.h>

#include "bench.h"
#include "crowds.h"

typedef struct hash_state {
    const col_circle *circles;
    cpSpatialIndex *hash;
    col_pair *hits;
    size_t hit_count;
} hash_state;

static cpBB bounds_of(void *object)
{
    const col_circle *circle = object;
    return cpBBNewForCircle(cpv(circle->center.x, circle->center.y), circle->radius);
}

static void *create(const col_circle *circles, size_t count, float cell_size)
{
    hash_state *s = needed(calloc(1, sizeof *s));
    s->circles = circles;
    s->hash = cpSpaceHashNew(cell_size, 2 * (int)count, bounds_of, NULL);
    for (size_t i = 0; i < count; i++)
        cpSpatialIndexInsert(s->hash, (void *)&circles[i], i);
    return s;
}

static cpCollisionID test_pair(void *one, void *other, cpCollisionID id, void *state)
{
    hash_state *s = state;
    const col_circle *a = one;
    const col_circle *b = other;
    s->hits[s->hit_count] = (col_pair){(uint32_t)(a - s->circles), (uint32_t)(b - s->circles)};
    s->hit_count += circles_overlap(a, b);
    return id;
}

static size_t find(void *state, col_pair *hits)
{
    hash_state *s = state;
    s->hits = hits;
    s->hit_count = 0;
    cpSpatialIndexReindexQuery(s->hash, test_pair, s);
    return s->hit_count;
}

static void destroy(void *state)
{
    hash_state *s = state;
    cpSpatialIndexFree(s->hash);
    free(s);
}

const finder chipmunk_finder = {"cpSpaceHash, cell", 2, create, find, destroy};
