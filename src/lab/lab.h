/* Studies a formula in any scene of two shapes: which one, what it says, and where it fails. */
#ifndef LAB_LAB_H
#define LAB_LAB_H

#include "lab/error_map.h"
#include "lab/listing.h"
#include "scenes/chance.h"
#include "scenes/duo.h"

enum {
    LAB_REMEMBERED_FAILURES = 16
};

typedef struct lab {
    learner *learner; /* or NULL */
    const char *learner_name;
    int64_t next_refresh_ms;

    /* The scene on the stage. `duo` is NULL if it is not one of two shapes. */
    int scene_number;
    duo *duo;
    int picture_width, picture_height;
    int choices[SCENE_END]; /* of each scene, as a place among its formulas */

    /* A script needs every answer, however long it takes. A person needs the window to go on. */
    bool patient;

    caller caller;
    subject asked, answered;
    formula_arguments question;
    bool waiting;
    answer answer;

    subject listed;
    listing listing;

    bool map_shown;
    bool seeking; /* for a failure */
    worker *map_worker;
    error_map *map;

    chance chance;
    col_vec visited[LAB_REMEMBERED_FAILURES];
    unsigned visit_count;
} lab;

/* It borrows the learner's file, which may be NULL. NULL without the memory. */
lab *lab_create(learner *file, const char *file_name, uint64_t seed);
void lab_destroy(lab *l);

void lab_show_scene(lab *l, int number, void *state);

/* The formulas that fit the scene: the learner's first, then the scene's own. */
int lab_formula_count(const lab *l);
int lab_formula_index(const lab *l);
subject lab_formula_at(const lab *l, int index);
subject lab_formula(const lab *l);
const char *lab_formula_id(const lab *l);
void lab_next_formula(lab *l);

/* What the chosen formula says of two shapes. Unless the lab is patient, a learner's function that
 * is slow to answer gives its previous answer. */
const answer *lab_ask(lab *l, const col_shape *mover, const col_shape *target);
judge lab_judge(lab *l);

map_job lab_map_job(const lab *l);

/* Looks for a new save of the learner's file. Returns whether one has just compiled or failed. */
bool lab_reload(lab *l);

/* A slice of background work, for each frame. Returns whether there is something new to draw. */
bool lab_work(lab *l);

typedef enum search {
    SEARCH_BUSY,
    SEARCH_FOUND,
    SEARCH_NONE,
    SEARCH_FAILED /* the formula crashed or hung */
} search;

/* Puts the mover where the formula is clearly wrong. While `seeking`, call it again. */
search lab_find_failure(lab *l);

/* After SEARCH_FAILED: why. */
const char *lab_search_error(const lab *l);

/* Adds "mover", "target", "relation", "distance", "formula" and "map" to a report. */
void lab_report(lab *l, FILE *out);

#endif
