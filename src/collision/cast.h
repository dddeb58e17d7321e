/* What col_sweep and col_slide ask of their arguments. */
#ifndef COLLISION_CAST_H
#define COLLISION_CAST_H

#include "collision.h"

/* If the status is about a target, sets `culprit` to its index. */
col_status col_priv_check_move(const col_shape *mover, col_vec move, const col_shape *targets,
                               size_t count, size_t *culprit);

#endif
