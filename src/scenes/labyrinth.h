/* The walls of a random maze: a grid of cells with just one way between any two. */
#ifndef SCENES_LABYRINTH_H
#define SCENES_LABYRINTH_H

#include "scenes/chance.h"

#include <collision.h>

enum {
    LABYRINTH_COLUMNS = 10,
    LABYRINTH_ROWS = 7,
    LABYRINTH_CELL = 76,
    LABYRINTH_THICKNESS = 4,
    /* Every side of every cell, less one opening for each cell after the first. */
    LABYRINTH_WALLS = (LABYRINTH_COLUMNS + 1) * (LABYRINTH_ROWS + 1)
};

/* One box for each side of a cell, so a long wall has seams, as a tile map's has. */
void labyrinth_build(col_shape walls[LABYRINTH_WALLS], chance *chance);

col_vec labyrinth_cell_center(int column, int row);

#endif
