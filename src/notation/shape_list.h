/* A growing list of shapes that owns its polygons' vertices. A zeroed list is empty. */
#ifndef NOTATION_SHAPE_LIST_H
#define NOTATION_SHAPE_LIST_H

#include <collision.h>

typedef struct shape_list {
    col_shape *shapes;
    size_t count;
    size_t capacity;
} shape_list;

/* Both copy the shape, which may be one of the list's own. Without the memory they return false
 * and change nothing. A mask's cells stay borrowed. */
bool shape_list_add(shape_list *list, const col_shape *shape);
bool shape_list_replace(shape_list *list, size_t index, const col_shape *shape);

/* The other shapes keep their order. */
void shape_list_remove(shape_list *list, size_t index);

/* Keeps the first `count` shapes. */
void shape_list_truncate(shape_list *list, size_t count);

/* Leaves an empty list, ready for use. */
void shape_list_free(shape_list *list);

#endif
