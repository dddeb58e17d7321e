/* A quick way for boxes and for convex polygons of a few vertices. */
#ifndef COLLISION_SMALL_CONVEX_H
#define COLLISION_SMALL_CONVEX_H

#include "collision.h"

/* Both polygons must have the trait POLYGON_SMALL_CONVEX. If they are too near contact for floats
 * to tell, the general routine answers. */
col_relation col_priv_relate_small(const col_polygon *a, const col_polygon *b);
col_contact col_priv_measure_small(const col_polygon *a, const col_polygon *b);

#endif
