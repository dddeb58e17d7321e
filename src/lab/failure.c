/* Picks, from the places where the error map found the formula wrong, one that shows it well. */
#include "grader/clock.h"
#include "lab/lab.h"

enum {
    SEARCH_SLICE_MS = 10,
    TRIES = 8
};

static col_shape mover_at(const lab *l, failure place, col_box view)
{
    /* Whole numbers read best, where the failing square is wide enough to hold one. */
    col_shape mover = centered_at(&l->duo->mover, place.center);
    const col_vec corner = mover.kind == COL_BOX ? mover.box.min : place.center;
    move_within(&mover, place.side >= 1 ? vec_sub(vec_rounded(corner), corner) : (col_vec){0, 0},
                view);
    return mover;
}

/* A failure is clear when the gap or depth is plain to see, the formula is wrong all round it, and
 * it is far from those shown before. */
static float clarity(lab *l, failure place, const col_shape *mover)
{
    const col_vec center = shape_center(mover);
    if (vec_length(vec_sub(center, place.center)) > place.side)
        return 0; /* the stage's edge is in the way */
    const float size = vec_length(box_size(col_bounds(mover)));
    const float span = size + vec_length(box_size(col_bounds(&l->duo->target)));
    float novelty = 1;
    for (unsigned i = 0; i < l->visit_count && i < LAB_REMEMBERED_FAILURES; i++)
        novelty = fminf(novelty, vec_length(vec_sub(center, l->visited[i])) / span);
    const float error = fminf(fabsf(col_measure(mover, &l->duo->target).distance) / size, 0.5F);
    const float width = fminf(place.side / span, 0.01F);
    return error * sqrtf(width * novelty) * chance_float(&l->chance, 0.8F, 1);
}

static bool pick_failure(lab *l, const map_result *map, col_shape *picked)
{
    float best = 0;
    for (size_t i = 0; i < map->failure_count; i++) {
        const col_shape mover = mover_at(l, map->failures[i], map->job.view);
        const float score = clarity(l, map->failures[i], &mover);
        if (score > best) {
            best = score;
            *picked = mover;
        }
    }
    return best > 0;
}

/* The map asked only at a square's corners, so the formula is asked again at the very place. */
static search confirm_failure(lab *l, const map_result *map)
{
    col_shape mover;
    for (int tries = 0; tries < TRIES && pick_failure(l, map, &mover); tries++) {
        l->visited[l->visit_count++ % LAB_REMEMBERED_FAILURES] = shape_center(&mover);
        const answer *reply = lab_ask(l, &mover, &l->duo->target);
        if (reply->error[0])
            return SEARCH_FAILED;
        const outcome kind = outcome_of(col_relate(&mover, &l->duo->target), reply->says);
        if (kind == OUTCOME_FALSE_HIT || kind == OUTCOME_MISS) {
            l->duo->mover = mover;
            l->duo->grip = GRIP_NONE;
            return SEARCH_FOUND;
        }
    }
    return SEARCH_NONE;
}

search lab_find_failure(lab *l)
{
    const map_job job = lab_map_job(l);
    error_map_work(l->map, &job, l->patient ? INT64_MAX : clock_now_ms() + SEARCH_SLICE_MS);
    if (!error_map_is_current(l->map, &job))
        return SEARCH_BUSY;
    const map_result *map = error_map_latest(l->map, &job);
    if (map->error[0])
        return SEARCH_FAILED;

    /* The function has just answered a whole map, so it is safe to wait for it. */
    const bool was_patient = l->patient;
    l->patient = true;
    const search result = confirm_failure(l, map);
    l->patient = was_patient;
    return result;
}
