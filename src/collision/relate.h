/* The exact relation of two valid shapes, by the general routines. */
#ifndef COLLISION_RELATE_H
#define COLLISION_RELATE_H

#include "outline.h"

col_relation col_priv_relate_outlines(const outline *a, const outline *b);
col_relation col_priv_relate_mask(const col_mask *mask, const outline *core);
col_relation col_priv_relate_masks(const col_mask *a, const col_mask *b);

/* col_relate without its shortcuts. */
col_relation col_priv_relate(const col_shape *a, const col_shape *b);

/* Whether the core surrounds a point that is not on its edges. */
bool col_priv_surrounds(const outline *core, col_vec p);

#endif
