#include "scenes/polygons/survey.h"

#include "canvas/vec.h"

#include <stdlib.h>

void survey_free(survey *s)
{
    free(s->bounds);
    free(s->relations);
    free(s->doubtful);
    free(s->neighbours);
    col_index_destroy(s->index);
    *s = (survey){0};
}

bool survey_reserve(survey *s, size_t count)
{
    if (s->index && count <= s->capacity)
        return true;
    const size_t capacity = count + count / 4 + 16;
    survey larger = {capacity,
                     calloc(capacity, sizeof(col_box)),
                     calloc(capacity, sizeof(col_relation)),
                     col_index_create(capacity),
                     calloc(capacity, sizeof(uint32_t)),
                     calloc(capacity, sizeof(uint32_t))};
    if (!larger.bounds || !larger.relations || !larger.index || !larger.doubtful ||
        !larger.neighbours) {
        survey_free(&larger);
        return false;
    }
    survey_free(s);
    *s = larger;
    return true;
}

static void record(col_relation *known, col_relation found)
{
    if (found == COL_OVERLAPPING || (found == COL_TOUCHING && *known == COL_APART))
        *known = found;
}

/* Shapes known to overlap need no more tests, so a pile costs its size and not its pairs. */
static void judge_shape(survey *s, const shape_list *list, size_t shape)
{
    if (s->relations[shape] == COL_OVERLAPPING)
        return;
    const size_t count = col_index_query(s->index, s->bounds[shape], s->neighbours, s->capacity);
    for (size_t i = 0; i < count; i++) {
        const size_t other = s->neighbours[i];
        const bool settled =
            s->relations[shape] == COL_OVERLAPPING && s->relations[other] == COL_OVERLAPPING;
        if (other == shape || settled)
            continue;
        const col_relation found = col_relate(&list->shapes[shape], &list->shapes[other]);
        record(&s->relations[shape], found);
        record(&s->relations[other], found);
    }
}

void survey_all(survey *s, const shape_list *list)
{
    for (size_t i = 0; i < list->count; i++) {
        s->bounds[i] = col_bounds(&list->shapes[i]);
        s->relations[i] = COL_APART;
    }
    col_index_build(s->index, s->bounds, list->count);
    for (size_t i = 0; i < list->count; i++)
        judge_shape(s, list, i);
}

void survey_changed(survey *s, const shape_list *list, size_t changed)
{
    /* Only its old neighbours can have lost a contact; judging it again finds the new ones. */
    const size_t count = col_index_query(s->index, s->bounds[changed], s->doubtful, s->capacity);
    for (size_t i = 0; i < count; i++)
        s->relations[s->doubtful[i]] = COL_APART;
    s->bounds[changed] = col_bounds(&list->shapes[changed]);
    col_index_build(s->index, s->bounds, list->count);
    judge_shape(s, list, changed);
    for (size_t i = 0; i < count; i++)
        judge_shape(s, list, s->doubtful[i]);
}

size_t survey_nearest(const survey *s, const shape_list *list, size_t of)
{
    size_t nearest = NO_SHAPE;
    float least = INFINITY;
    col_box within_reach = {{0, 0}, {0, 0}};
    for (size_t i = 0; i < list->count; i++) {
        const col_box b = s->bounds[i];
        const bool out_of_reach = b.min.x > within_reach.max.x || b.max.x < within_reach.min.x ||
                                  b.min.y > within_reach.max.y || b.max.y < within_reach.min.y;
        if (i == of || (nearest != NO_SHAPE && out_of_reach))
            continue;
        const float distance = col_measure(&list->shapes[of], &list->shapes[i]).distance;
        if (distance < least) {
            const col_vec reach = {fmaxf(distance, 0), fmaxf(distance, 0)};
            within_reach =
                (col_box){vec_sub(s->bounds[of].min, reach), vec_add(s->bounds[of].max, reach)};
            least = distance;
            nearest = i;
        }
    }
    return nearest;
}

size_t survey_pick(const survey *s, const shape_list *list, col_vec place, float reach)
{
    const col_shape finger = col_make_circle(place.x, place.y, reach);
    const size_t count = col_index_query(s->index, col_bounds(&finger), s->neighbours, s->capacity);
    size_t picked = NO_SHAPE;
    float least = INFINITY;
    for (size_t i = 0; i < count; i++) {
        const size_t shape = s->neighbours[i];
        const float size = vec_length(box_size(s->bounds[shape]));
        const bool better = picked == NO_SHAPE || size < least || (size == least && shape > picked);
        if (better && col_overlaps(&finger, &list->shapes[shape])) {
            least = size;
            picked = shape;
        }
    }
    return picked;
}

size_t survey_count_overlapping(const survey *s, const shape_list *list)
{
    size_t count = 0;
    for (size_t i = 0; i < list->count; i++)
        count += s->relations[i] == COL_OVERLAPPING;
    return count;
}
