#include "scenes/labyrinth.h"

enum {
    CELLS = LABYRINTH_COLUMNS * LABYRINTH_ROWS,
    LEFT_MARGIN = 20,
    TOP_MARGIN = 52
};

typedef struct cell {
    bool visited, open_left, open_top;
} cell;

static col_vec corner_of(int column, int row)
{
    return (col_vec){(float)(LEFT_MARGIN + column * LABYRINTH_CELL),
                     (float)(TOP_MARGIN + row * LABYRINTH_CELL)};
}

col_vec labyrinth_cell_center(int column, int row)
{
    const col_vec corner = corner_of(column, row);
    return (col_vec){corner.x + LABYRINTH_CELL / 2.0F, corner.y + LABYRINTH_CELL / 2.0F};
}

static int unvisited_neighbours(const cell cells[CELLS], int at, int found[4])
{
    const int column = at % LABYRINTH_COLUMNS;
    const int around[4] = {column > 0 ? at - 1 : -1, column < LABYRINTH_COLUMNS - 1 ? at + 1 : -1,
                           at - LABYRINTH_COLUMNS, at + LABYRINTH_COLUMNS};
    int count = 0;
    for (int i = 0; i < 4; i++)
        if (around[i] >= 0 && around[i] < CELLS && !cells[around[i]].visited)
            found[count++] = around[i];
    return count;
}

/* Walks at random into cells not yet visited, and backs up from dead ends. */
static void carve(cell cells[CELLS], chance *chance)
{
    int path[CELLS] = {0};
    cells[0].visited = true;
    for (int length = 1; length > 0;) {
        const int at = path[length - 1];
        int choices[4];
        const int count = unvisited_neighbours(cells, at, choices);
        if (count == 0) {
            length--;
            continue;
        }
        const int next = choices[chance_int(chance, 0, count - 1)];
        cell *later = &cells[next > at ? next : at];
        if (next == at - 1 || next == at + 1)
            later->open_left = true;
        else
            later->open_top = true;
        cells[next].visited = true;
        path[length++] = next;
    }
}

static col_shape wall_from(col_vec corner, float across, float down)
{
    const float half = LABYRINTH_THICKNESS / 2.0F;
    return col_make_box(corner.x - half, corner.y - half, across + LABYRINTH_THICKNESS,
                        down + LABYRINTH_THICKNESS);
}

void labyrinth_build(col_shape walls[LABYRINTH_WALLS], chance *chance)
{
    cell cells[CELLS] = {0};
    carve(cells, chance);
    for (int row = 0; row <= LABYRINTH_ROWS; row++) {
        for (int column = 0; column <= LABYRINTH_COLUMNS; column++) {
            const bool inside = row < LABYRINTH_ROWS && column < LABYRINTH_COLUMNS;
            const cell here = inside ? cells[row * LABYRINTH_COLUMNS + column] : (cell){0};
            if (row < LABYRINTH_ROWS && !here.open_left)
                *walls++ = wall_from(corner_of(column, row), 0, LABYRINTH_CELL);
            if (column < LABYRINTH_COLUMNS && !here.open_top)
                *walls++ = wall_from(corner_of(column, row), LABYRINTH_CELL, 0);
        }
    }
}
