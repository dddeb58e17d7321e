/* A box is written with a width and a height, but stored as corners.
 *
 * A size is read as a float and added to the start, as col_make_box does it. For some corners no
 * float gives the right sum: none takes -100 to 0.1. Such a size is written in full, with more
 * digits than any float or double needs, and a size that long is added without rounding it. */
#ifndef NOTATION_BOX_SIDE_H
#define NOTATION_BOX_SIDE_H

#include "notation/decimal.h"

/* Where a side ends that begins at the finite `start`. Infinite if that is too far. */
float box_side_end(float start, const decimal *size);

/* A short size that box_side_end turns back into `end`. Both must be finite. */
decimal box_side_size(float start, float end);

#endif
