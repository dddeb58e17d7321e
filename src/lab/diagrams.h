/* Draws on the stage what a formula looks at. */
#ifndef LAB_DIAGRAMS_H
#define LAB_DIAGRAMS_H

#include "scenes/duo.h"

void diagrams_draw(stage *s, const duo *d, diagram wanted);

#endif
