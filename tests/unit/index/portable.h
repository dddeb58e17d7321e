/* A second copy of the index, built with COL_PORTABLE and under other names, so that one test can
 * compare the two. meson.build does the renaming. */
#ifndef PORTABLE_H
#define PORTABLE_H

#include <collision.h>

col_index *portable_index_create(size_t capacity);
void portable_index_destroy(col_index *index);
col_status portable_index_build(col_index *index, const col_box *boxes, size_t count);
size_t portable_index_pairs(const col_index *index, col_pair *pairs, size_t capacity);
size_t portable_index_query(const col_index *index, col_box area, uint32_t *found, size_t capacity);

#endif
