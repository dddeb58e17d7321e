/* The six pair cases: makes the figures and races the contenders over them. */
#include "pairs.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "bench.h"
#include "dice.h"

enum {
    MOST_PEERS = 3
};

typedef struct pair_race {
    /* How far apart the centres may be on each axis, in sums of the sizes, for half to be hits. */
    float spread;
    int passes;
    pair_pass *ours;
    struct {
        const char *name;
        pair_pass *pass;
    } peers[MOST_PEERS];
} pair_race;

static figure figure_at(dice *d, col_vec center, float size)
{
    figure made = {
        .circle = {center, size},
        .box = {{center.x - size, center.y - size}, {center.x + size, center.y + size}},
    };
    /* Corners at uneven steps round a circle make a convex outline with no parallel sides. */
    const float turn = dice_float(d, 0, CORNERS);
    for (int i = 0; i < CORNERS; i++) {
        const float angle = (turn + (float)i + dice_float(d, -0.3F, 0.3F)) * 6.2831853F / CORNERS;
        made.outline[i] = (col_vec){center.x + size * cosf(angle), center.y + size * sinf(angle)};
    }
    return made;
}

static void make_pair(dice *d, float spread, figure pair[2])
{
    const float size_a = dice_float(d, 2, 6);
    const float size_b = dice_float(d, 2, 6);
    const float reach = spread * (size_a + size_b);
    col_vec center;
    center.x = dice_float(d, 40, 976);
    center.y = dice_float(d, 40, 976);
    pair[0] = figure_at(d, center, size_a);
    center.x += dice_float(d, -reach, reach);
    center.y += dice_float(d, -reach, reach);
    pair[1] = figure_at(d, center, size_b);
}

/* In a fixed order, the processor would learn the answers by heart. */
static void shuffle_pairs(dice *d, figure *figures)
{
    for (size_t i = PAIR_COUNT - 1; i > 0; i--) {
        const size_t other = (size_t)dice_int(d, 0, (int)i);
        figure held[2];
        memcpy(held, &figures[2 * i], sizeof held);
        memmove(&figures[2 * i], &figures[2 * other], sizeof held);
        memcpy(&figures[2 * other], held, sizeof held);
    }
}

static outcome run(pair_race race)
{
    dice d = {1};
    figure *figures = needed(calloc(FIGURE_COUNT, sizeof *figures));
    for (size_t i = 0; i < PAIR_COUNT; i++)
        make_pair(&d, race.spread, &figures[2 * i]);

    outcome result = outcome_begin();
    bool our_hits[PAIR_COUNT] = {false};
    bool peer_hits[PAIR_COUNT];
    for (int pass = 0; pass < race.passes; pass++) {
        shuffle_pairs(&d, figures);
        outcome_add_ours(&result, race.ours(figures, our_hits) / PAIR_COUNT);
        for (size_t i = 0; i < MOST_PEERS && race.peers[i].pass; i++) {
            const double time = race.peers[i].pass(figures, peer_hits) / PAIR_COUNT;
            outcome_add_peer(&result, time, race.peers[i].name, 0);
            result.same_hits &= memcmp(our_hits, peer_hits, sizeof our_hits) == 0;
        }
    }
    for (size_t i = 0; i < PAIR_COUNT; i++)
        result.hits += our_hits[i];
    free(figures);
    return result;
}

outcome case_circle_circle(void)
{
    return run(
        (pair_race){1.25F, 3000, ours_circle_circle, {{"plain formula", plain_circle_circle}}});
}

outcome case_circle_box(void)
{
    return run((pair_race){1.37F, 3000, ours_circle_box, {{"plain formula", plain_circle_box}}});
}

outcome case_box_box(void)
{
    return run((pair_race){1.41F,
                           3000,
                           ours_box_box,
                           {{"SDL_HasIntersectionF", sdl_box_box},
                            {"b2TestOverlap", box2d_box_box},
                            {"cpBBIntersects", chipmunk_box_box}}});
}

outcome case_polygon(void)
{
    return run((pair_race){1.18F, 300, ours_polygon, {{"b2TestOverlap", box2d_polygon}}});
}

outcome case_circle_contact(void)
{
    return run((pair_race){
        1.25F, 2000, ours_circle_contact, {{"b2CollideCircles", box2d_circle_contact}}});
}

outcome case_polygon_contact(void)
{
    return run((pair_race){
        1.18F, 300, ours_polygon_contact, {{"b2CollidePolygons", box2d_polygon_contact}}});
}
