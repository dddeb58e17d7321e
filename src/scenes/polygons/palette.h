/* The row of buttons along the foot of the sandbox. It stays put as the view moves. */
#ifndef SCENES_POLYGONS_PALETTE_H
#define SCENES_POLYGONS_PALETTE_H

#include "canvas/stage.h"
#include "notation/shape_list.h"

/* A button for each shape, and then two that act. */
typedef enum palette_button {
    PALETTE_NONE = -1,
    PALETTE_FIRST_SHAPE,
    PALETTE_FIT = 8,
    PALETTE_CLEAR,
    PALETTE_END
} palette_button;

/* Adds the shape of each button: centred on the origin, and sized for a view 800 wide. */
bool palette_shapes(shape_list *shapes);

palette_button palette_button_at(col_box view, col_vec place);

/* Keeps labels off the palette, which is drawn last. */
void palette_reserve(stage *s);
void palette_draw(stage *s, const shape_list *shapes, palette_button hovered);

color color_of_kind(col_kind kind);

#endif
