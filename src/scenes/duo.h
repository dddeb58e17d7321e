/* A mover and a target, each a circle or a box, and what the user can do with them. */
#ifndef SCENES_DUO_H
#define SCENES_DUO_H

#include "scenes/scene.h"

typedef enum grip {
    GRIP_NONE,
    GRIP_MOVER,
    GRIP_TARGET
} grip;

typedef struct duo {
    col_shape mover, target;
    grip grip;
    col_vec grip_offset; /* from the pointer to the centre of the shape in its grip */
} duo;

/* Following the pointer, dragging, resizing and nudging. */
void duo_handle(duo *d, const scene *s, const event *e, const input *in);

/* The library's answer; in tutorial mode, the chosen formula's. */
col_relation duo_relation(const duo *d, const input *in);

/* Moves a circle or a box, keeping a box whole and a circle's centre inside `room`. */
void move_within(col_shape *shape, col_vec by, col_box room);

/* A copy of a circle or a box with its centre at `center`. */
col_shape centered_at(const col_shape *shape, col_vec center);

#endif
