#include "lab/lab.h"

#include "grader/clock.h"

#include <stdlib.h>

enum {
    REFRESH_MS = 200,
    ANSWER_WAIT_MS = 4,
    MAP_SLICE_MS = 2 /* the clock counts whole milliseconds, so this is between 1 and 2 */
};

lab *lab_create(learner *file, const char *file_name, uint64_t seed)
{
    lab *l = calloc(1, sizeof *l);
    if (!l)
        return NULL;
    l->learner = file;
    l->learner_name = file_name;
    l->chance.state = seed;
    if (file) {
        l->caller.worker = worker_create(file);
        l->map_worker = worker_create(file);
    }
    l->map = error_map_create(l->map_worker);
    if (l->map && (!file || (l->caller.worker && l->map_worker)))
        return l;
    lab_destroy(l);
    return NULL;
}

void lab_destroy(lab *l)
{
    if (!l)
        return;
    error_map_destroy(l->map);
    worker_destroy(l->map_worker);
    worker_destroy(l->caller.worker);
    free(l);
}

void lab_show_scene(lab *l, int number, void *state)
{
    l->scene_number = number;
    l->duo = scene_is_duo(scene_numbered(number)) ? state : NULL;
    l->visit_count = 0;
    l->seeking = false;
}

static int list_formulas(const lab *l, subject fitting[SCENE_MAX_FORMULAS + 1])
{
    const formula_pair pair = formula_pair_of(&l->duo->mover, &l->duo->target);
    const builtin_id *ids = scene_numbered(l->scene_number)->formulas;
    int count = 0;
    if (l->learner && learner_defines(l->learner, pair))
        fitting[count++] = (subject){NULL, learner_version(l->learner), pair};
    for (int i = 0; i < SCENE_MAX_FORMULAS && ids[i] != FORMULA_NONE; i++)
        if (builtin_formula(ids[i])->pair == pair)
            fitting[count++] = (subject){builtin_formula(ids[i]), 0, pair};
    return count;
}

int lab_formula_count(const lab *l)
{
    subject fitting[SCENE_MAX_FORMULAS + 1];
    return list_formulas(l, fitting);
}

int lab_formula_index(const lab *l)
{
    const int choice = l->choices[l->scene_number];
    return choice < lab_formula_count(l) ? choice : 0;
}

subject lab_formula_at(const lab *l, int index)
{
    subject fitting[SCENE_MAX_FORMULAS + 1] = {0};
    list_formulas(l, fitting);
    return fitting[index];
}

subject lab_formula(const lab *l)
{
    return lab_formula_at(l, lab_formula_index(l));
}

const char *lab_formula_id(const lab *l)
{
    const builtin *chosen = lab_formula(l).builtin;
    return chosen ? chosen->id : l->learner_name;
}

void lab_next_formula(lab *l)
{
    l->choices[l->scene_number] = lab_formula_index(l) + 1;
}

static bool same_arguments(const formula_arguments *a, const formula_arguments *b)
{
    for (int i = 0; i < FORMULA_MAX_ARGUMENTS; i++)
        if (a->values[i] != b->values[i])
            return false;
    return true;
}

/* Returns whether an answer came. */
static bool collect_answer(lab *l, int wait_ms)
{
    if (!l->waiting)
        return false;
    call_state state = caller_poll(&l->caller, wait_ms);
    while (state == CALL_BUSY && l->patient)
        state = caller_poll(&l->caller, 100);
    if (state == CALL_BUSY)
        return false;
    l->waiting = false;
    l->answered = l->asked;
    l->answer.arguments = l->question;
    l->answer.trace = *caller_trace(&l->caller);
    l->answer.says = state == CALL_DONE && caller_answers(&l->caller)[0];
    snprintf(l->answer.error, sizeof l->answer.error, "%s", caller_error(&l->caller));
    return true;
}

const answer *lab_ask(lab *l, const col_shape *mover, const col_shape *target)
{
    const subject formula = lab_formula(l);
    const formula_arguments question = formula_arguments_of(mover, target);
    const bool same_formula = subject_equals(l->asked, formula);
    if (same_formula)
        collect_answer(l, 0);
    else
        l->answer = (answer){.arguments = question};
    if (same_formula && (l->waiting || same_arguments(&l->question, &question)))
        return &l->answer;
    l->asked = formula;
    l->question = question;
    l->waiting = true;
    caller_start(&l->caller, formula, &question, 1);
    collect_answer(l, ANSWER_WAIT_MS);
    return &l->answer;
}

static bool formula_says(void *context, const col_shape *mover, const col_shape *target)
{
    return lab_ask(context, mover, target)->says;
}

judge lab_judge(lab *l)
{
    return (judge){formula_says, l};
}

map_job lab_map_job(const lab *l)
{
    return (map_job){.formula = lab_formula(l),
                     .mover = centered_at(&l->duo->mover, (col_vec){0, 0}),
                     .target = l->duo->target,
                     .view = scene_view(scene_numbered(l->scene_number), l->duo),
                     .width = l->picture_width,
                     .height = l->picture_height};
}

bool lab_reload(lab *l)
{
    const int64_t now = clock_now_ms();
    if (!l->learner || (now < l->next_refresh_ms && !learner_is_compiling(l->learner)))
        return false;
    l->next_refresh_ms = now + REFRESH_MS;
    return learner_refresh(l->learner);
}

bool lab_work(lab *l)
{
    bool changed = collect_answer(l, 0);
    if (l->duo && l->map_shown) {
        const map_job job = lab_map_job(l);
        changed |=
            error_map_work(l->map, &job, l->patient ? INT64_MAX : clock_now_ms() + MAP_SLICE_MS);
    } else if (!l->seeking) {
        error_map_rest(l->map);
    }
    return changed;
}
