/* What the lab shows and says: on the stage, and in the panel. */
#ifndef LAB_EXPLAIN_H
#define LAB_EXPLAIN_H

#include "lab/formula_card.h"
#include "lab/lab.h"

/* Adds the two verdicts, and a remark unless the scene has a more pressing one. */
formula_card lab_explain(lab *l, notes *n);

/* Before and after the scene draws its shapes. */
void lab_draw_under(const lab *l, stage *s);
void lab_draw_over(const lab *l, stage *s);

/* A share in percent, as the legend and reports give it: to one decimal, or two if it is tiny. */
double share_rounded(double share);

#endif
