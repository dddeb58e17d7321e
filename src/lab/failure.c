/* Picks, from the places where the error map found the formula wrong, one that shows it well. */
#include "grader/clock.h"
#include "lab/lab.h"

enum {
    SEARCH_SLICE_MS = 10,
    TRIES = 8
};

/* The mover, with its numbers rounded to multiples of `grid` after a step of `lean` grids. */
static col_shape mover_near(const lab *l, col_vec center, float grid, col_vec lean)
{
    const col_shape *old = &l->duo->mover;
    const col_vec half =
        old->kind == COL_BOX ? vec_scaled(box_size(old->box), 0.5F) : (col_vec){0, 0};
    const col_vec in_grids = vec_add(vec_scaled(vec_sub(center, half), 1 / grid), lean);
    col_shape mover = centered_at(old, vec_add(vec_scaled(vec_rounded(in_grids), grid), half));
    move_within(&mover, (col_vec){0, 0}, lab_map_job(l).view);
    return mover;
}

static float distance_from_visited(const lab *l, col_vec center)
{
    float least = INFINITY;
    for (unsigned i = 0; i < l->visit_count && i < LAB_REMEMBERED_FAILURES; i++)
        least = fminf(least, vec_length(vec_sub(center, l->visited[i])));
    return least;
}

/* The gap or depth with the mover at this place; zero if the stage's edge is in the way. */
static float error_at(const map_job *job, failure place)
{
    col_shape mover = centered_at(&job->mover, place.center);
    move_within(&mover, (col_vec){0, 0}, job->view);
    if (vec_length(vec_sub(shape_center(&mover), place.center)) > place.side)
        return 0;
    return fminf(fabsf(col_measure(&mover, &job->target).distance),
                 vec_length(box_size(col_bounds(&mover))));
}

/* The smallest error is too slight to see, and the largest lies where the formula only just fails,
 * so the clearest is between them. It should also be a wide one, far from those shown before. */
static const failure *pick_failure(lab *l, const map_result *map)
{
    float largest = 0;
    for (size_t i = 0; i < map->failure_count; i++)
        largest = fmaxf(largest, error_at(&map->job, map->failures[i]));
    const float span = vec_length(box_size(col_bounds(&map->job.mover))) +
                       vec_length(box_size(col_bounds(&map->job.target)));

    const failure *picked = NULL;
    float best = 0;
    for (size_t i = 0; i < map->failure_count && largest > 0; i++) {
        const failure *place = &map->failures[i];
        const float share = error_at(&map->job, *place) / largest;
        const float width = fminf(place->side / span, 0.01F);
        const float novelty = fminf(distance_from_visited(l, place->center) / span, 1);
        const float score =
            fminf(share, 1.3F - share) * sqrtf(width * novelty) * chance_float(&l->chance, 0.8F, 1);
        if (score > best) {
            best = score;
            picked = place;
        }
    }
    return picked;
}

/* The map asked only at a square's corners, so the formula is asked again at the very place.
 * Whole numbers read best, so the four nearest are tried first. */
static search settle_on(lab *l, failure place)
{
    static const col_vec leans[] = {
        {-0.5F, -0.5F}, {0.5F, -0.5F}, {-0.5F, 0.5F}, {0.5F, 0.5F}, {0, 0}};
    for (int i = place.side >= 0.125F ? 0 : 4; i < 5; i++) {
        const col_shape mover = mover_near(l, place.center, i < 4 ? 1 : place.side / 2, leans[i]);
        const answer *reply = lab_ask(l, &mover, &l->duo->target);
        if (reply->error[0])
            return SEARCH_FAILED;
        const outcome kind = outcome_at(&mover, &l->duo->target, reply->says);
        if (outcome_is_error(kind) && distance_from_visited(l, shape_center(&mover)) > 0) {
            l->duo->mover = mover;
            l->duo->grip = GRIP_NONE;
            return SEARCH_FOUND;
        }
    }
    return SEARCH_NONE;
}

static search confirm_failure(lab *l, const map_result *map)
{
    search result = SEARCH_NONE;
    for (int tries = 0; tries < TRIES && result == SEARCH_NONE; tries++) {
        const failure *place = pick_failure(l, map);
        if (!place)
            break;
        result = settle_on(l, *place);
        l->visited[l->visit_count++ % LAB_REMEMBERED_FAILURES] =
            result == SEARCH_FOUND ? shape_center(&l->duo->mover) : place->center;
    }
    return result;
}

search lab_find_failure(lab *l)
{
    const map_job job = lab_map_job(l);
    error_map_work(l->map, &job, l->patient ? INT64_MAX : clock_now_ms() + SEARCH_SLICE_MS);
    l->seeking = !error_map_is_current(l->map, &job);
    if (l->seeking)
        return SEARCH_BUSY;
    const map_result *map = error_map_latest(l->map, &job);
    if (map->has_fatal_place &&
        col_box_box(box_around(map->fatal_place, col_bounds(&job.mover).max), job.view))
        l->duo->mover = centered_at(&l->duo->mover, map->fatal_place);
    if (map->error[0])
        return SEARCH_FAILED;

    /* The function has just answered a whole map, so it is safe to wait for it. */
    const bool was_patient = l->patient;
    l->patient = true;
    const search result = confirm_failure(l, map);
    l->patient = was_patient;
    return result;
}

const char *lab_search_error(const lab *l)
{
    const map_job job = lab_map_job(l);
    const map_result *map = error_map_latest(l->map, &job);
    return map && map->error[0] ? map->error : l->answer.error;
}
