/* Peers that exist only as inline code. They are compiled apart from the loops that time them, so
 * that every contender pays for one call. */
#ifndef OUT_OF_LINE_H
#define OUT_OF_LINE_H

#include <box2d/b2_collision.h>
#include <chipmunk/chipmunk.h>
#include <collision.h>

bool plain_circles_overlap(col_circle a, col_circle b);
bool plain_circle_overlaps_box(col_circle circle, col_box box);
bool box2d_boxes_overlap(const b2AABB &a, const b2AABB &b);
bool chipmunk_boxes_overlap(const cpBB &a, const cpBB &b);

#endif
