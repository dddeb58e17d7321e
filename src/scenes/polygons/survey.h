/* Which shapes of a list overlap or touch another, kept up to date as the list changes. */
#ifndef SCENES_POLYGONS_SURVEY_H
#define SCENES_POLYGONS_SURVEY_H

#include "notation/shape_list.h"

#define NO_SHAPE SIZE_MAX

typedef struct doubt {
    uint32_t shape;
    col_relation was;
} doubt;

typedef struct survey {
    size_t capacity;
    col_box *bounds;
    col_relation *relations; /* each shape's closest relation with any other */
    col_index *index;
    uint32_t *neighbours; /* working space */
    doubt *doubts;        /* shapes to judge again after a change */
    size_t doubt_count;
} survey;

/* Makes room for this many shapes; survey_all must follow. False, and unchanged, without memory. */
bool survey_reserve(survey *s, size_t count);
void survey_free(survey *s);

void survey_all(survey *s, const shape_list *list);

/* Either side of changing one shape. They look again only where it was and where it is. */
void survey_before_change(survey *s, const shape_list *list, size_t shape);
void survey_after_change(survey *s, const shape_list *list, size_t shape);

/* The shape nearest to, or deepest in, shape `of`; NO_SHAPE if it is alone. */
size_t survey_nearest(const survey *s, const shape_list *list, size_t of);

/* The smallest shape within `reach` of a place, so that one inside another can be picked. */
size_t survey_pick(const survey *s, const shape_list *list, col_vec place, float reach);

size_t survey_count(const survey *s, const shape_list *list, col_relation relation);

#endif
