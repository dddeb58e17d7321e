/* The three index cases: makes a moving crowd and races the finders over it. */
#include "crowds.h"

#include <math.h>
#include <stdlib.h>

#include "bench.h"
#include "dice.h"

enum {
    CONTENDERS = 3,
    FRAMES_PER_PASS = 16
};

typedef struct crowd_race {
    size_t count;
    bool mixed; /* every 100th radius is 50 times larger */
    int passes;
    float cell_size, margin; /* the peers' best, found by trying many */
} crowd_race;

/* Every contender has its own copy of the same crowd, so it can run several frames in a row with
 * its memory in the cache, as it would in a game. */
typedef struct contender {
    const finder *finder;
    float setting;
    void *state;

    dice d;
    size_t count;
    float side;
    col_circle *circles;
    col_vec *velocities;
} contender;

static col_vec any_velocity(dice *d)
{
    const float x = dice_float(d, -1, 1);
    return (col_vec){x, dice_float(d, -1, 1)};
}

static void make_crowd(contender *c, const crowd_race *race)
{
    c->d = (dice){1};
    c->count = race->count;
    c->circles = needed(calloc(c->count, sizeof *c->circles));
    c->velocities = needed(calloc(c->count, sizeof *c->velocities));
    double area = 0;
    for (size_t i = 0; i < c->count; i++) {
        const float radius = dice_float(&c->d, 2, 6) * (race->mixed && i % 100 == 0 ? 50.0F : 1.0F);
        c->circles[i].radius = radius;
        area += M_PI * radius * radius;
    }
    c->side = (float)sqrt(area / 0.25);
    for (size_t i = 0; i < c->count; i++) {
        c->circles[i].center.x = dice_float(&c->d, 0, c->side);
        c->circles[i].center.y = dice_float(&c->d, 0, c->side);
        c->velocities[i] = any_velocity(&c->d);
    }
}

static void move_within(float *place, float *speed, float side)
{
    if (*place + *speed < 0 || *place + *speed > side)
        *speed = -*speed;
    *place += *speed;
}

static void move_crowd(contender *c)
{
    for (size_t i = 0; i < c->count; i++) {
        if (dice_int(&c->d, 0, 9) == 0)
            c->velocities[i] = any_velocity(&c->d);
        move_within(&c->circles[i].center.x, &c->velocities[i].x, c->side);
        move_within(&c->circles[i].center.y, &c->velocities[i].y, c->side);
    }
}

/* The same for the same pairs, whatever their order. */
static uint64_t fingerprint(const col_pair *pairs, size_t count)
{
    uint64_t sum = count;
    for (size_t i = 0; i < count; i++) {
        dice a = {pairs[i].a};
        dice b = {pairs[i].b};
        sum += (uint64_t)dice_bits(&a) * dice_bits(&b);
    }
    return sum;
}

typedef struct pass_result {
    double time; /* the mean of its frames, for a tree does not do the same work in each */
    size_t hits; /* in the last frame */
    uint64_t fingerprint;
} pass_result;

static pass_result run_pass(contender *c, col_pair *hits)
{
    pass_result result = {0};
    for (int frame = 0; frame < FRAMES_PER_PASS; frame++) {
        move_crowd(c);
        const double start = clock_start();
        result.hits = c->finder->find(c->state, hits);
        result.time += clock_since(start) / FRAMES_PER_PASS;
        result.fingerprint += fingerprint(hits, result.hits);
    }
    return result;
}

static void start(contender *c, const crowd_race *race, col_pair *hits)
{
    make_crowd(c, race);
    c->state = needed(c->finder->create(c->circles, c->count, c->setting));
    for (int frames_left = box2d_finder.frames_to_settle; frames_left > 0; frames_left--) {
        move_crowd(c);
        if (frames_left <= c->finder->frames_to_settle)
            c->finder->find(c->state, hits);
    }
}

static outcome run(crowd_race race)
{
    contender all[CONTENDERS] = {
        {.finder = &our_finder},
        {.finder = &chipmunk_finder, .setting = race.cell_size},
        {.finder = &box2d_finder, .setting = race.margin},
    };
    col_pair *hits = needed(calloc(race.count * PAIRS_PER_CIRCLE, sizeof *hits));
    for (size_t i = 0; i < CONTENDERS; i++)
        start(&all[i], &race, hits);

    outcome result = outcome_begin();
    for (int pass = 0; pass < race.passes; pass++) {
        const pass_result ours = run_pass(&all[0], hits);
        outcome_add_ours(&result, ours.time);
        result.hits = ours.hits;
        for (size_t i = 1; i < CONTENDERS; i++) {
            const pass_result peer = run_pass(&all[i], hits);
            outcome_add_peer(&result, peer.time, all[i].finder->name, all[i].setting);
            result.same_hits &= peer.fingerprint == ours.fingerprint;
        }
    }

    for (size_t i = 0; i < CONTENDERS; i++) {
        all[i].finder->destroy(all[i].state);
        free(all[i].circles);
        free(all[i].velocities);
    }
    free(hits);
    return result;
}

outcome case_index_10k(void)
{
    return run((crowd_race){.count = 10000, .passes = 50, .cell_size = 26, .margin = 14});
}

outcome case_index_100k(void)
{
    return run((crowd_race){.count = 100000, .passes = 6, .cell_size = 28, .margin = 18});
}

outcome case_index_mixed(void)
{
    return run(
        (crowd_race){.count = 10000, .mixed = true, .passes = 50, .cell_size = 100, .margin = 45});
}
