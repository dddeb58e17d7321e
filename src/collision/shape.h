/* The check that every query makes of its shapes. */
#ifndef COLLISION_SHAPE_H
#define COLLISION_SHAPE_H

#include "collision.h"

/* As col_check, in constant time: it does not look for a polygon that crosses itself. */
col_problem col_priv_quick_check(const col_shape *shape);

#endif
