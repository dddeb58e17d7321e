/* What the lab draws on the stage: the map with its legend, and the formula's diagram. */
#ifndef LAB_MARKS_H
#define LAB_MARKS_H

#include "lab/lab.h"

/* Before and after the scene draws its shapes. */
void lab_draw_under(const lab *l, stage *s);
void lab_draw_over(const lab *l, stage *s);

#endif
