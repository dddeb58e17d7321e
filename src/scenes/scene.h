/* A scene is a set of callbacks over plain state. docs/architecture.md shows how to add one. */
#ifndef SCENES_SCENE_H
#define SCENES_SCENE_H

#include "canvas/stage.h"
#include "formulas/builtin.h"
#include "notation/shape_list.h"
#include "scenes/desk.h"
#include "scenes/input.h"
#include "scenes/notes.h"
#include "scenes/view.h"

#include <stdio.h>

/* What the command line asks of the scenes. It outlives them. */
typedef struct setup {
    uint64_t seed;
    size_t ball_count;
    const sprite *sprite;     /* or NULL */
    const shape_list *shapes; /* or NULL */
    const col_shape *pair;    /* the mover and target of --case, or NULL */
} setup;

typedef struct hint {
    const char *keys, *action;
} hint;

enum {
    SCENE_MAX_HINTS = 12,
    SCENE_MAX_FORMULAS = 4
};

typedef struct scene {
    const char *id;   /* for --scene and reports */
    const char *name; /* on its tab */
    const char *title, *purpose;
    col_vec size; /* of the stage, 4:3 */
    color background;
    hint hints[SCENE_MAX_HINTS];
    bool has_tutorial; /* though it lists no formulas */

    /* Listing formulas makes this a scene of two shapes, whose state begins with a `duo`. It then
     * gets dragging, resizing, the formula panel and the error map. */
    builtin_id formulas[SCENE_MAX_FORMULAS];
    diagram diagrams;           /* drawn whichever formula is chosen */
    bool mover_follows_pointer; /* unless paused */

    size_t state_size; /* the state starts as zeros */

    /* Required. `start` returns false, with nothing to stop, if there is not the memory. */
    bool (*start)(void *state, const setup *setup);
    void (*draw)(const void *state, stage *stage, const input *in);

    /* One tick; returns whether anything changed. While paused, only S calls it. */
    bool (*step)(void *state, const input *in);
    /* Called at once, also while paused. Returning true keeps a key from its usual job. */
    bool (*handle)(void *state, const event *e, const input *in, desk *desk);
    /* Whether a shape shows its contact colour. Two shapes default to duo_relation. */
    bool (*contact)(const void *state, const input *in);
    void (*explain)(const void *state, const input *in, notes *notes);
    /* Adds keys to a report, with the functions of scenes/report.h. */
    void (*report)(const void *state, FILE *out);
    /* The part of the scene on the stage, if it is not from (0, 0) to `size`. */
    col_box (*view)(const void *state);
    /* Whether quitting would lose work, and how to keep it. */
    bool (*unsaved)(const void *state);
    bool (*save)(void *state, desk *desk);
    void (*stop)(void *state);
} scene;

/* Every scene, in the order of its number. X(NAME) stands for the `scene` called NAME_scene. */
#define EACH_SCENE(X)                                       \
    X(case) /* number 0, which is there only with --case */ \
    X(circles) X(boxes) X(bounce) X(distance) X(pizza) X(polygons) X(maze) X(pixels) X(swarm)

#define SCENE_NUMBER(name) SCENE_##name,
enum {
    EACH_SCENE(SCENE_NUMBER) SCENE_END,
    SCENE_FIRST = 1
};

const scene *scene_numbered(int number);

/* The number of the scene with this number or id, or -1. */
int scene_find(const char *name);

static inline bool scene_is_duo(const scene *s)
{
    return s->formulas[0] != FORMULA_NONE;
}

static inline col_box scene_view(const scene *s, const void *state)
{
    return s->view ? s->view(state) : (col_box){{0, 0}, s->size};
}

#endif
