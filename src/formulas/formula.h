/* The three functions that a formula may define, and their arguments as data. */
#ifndef FORMULAS_FORMULA_H
#define FORMULAS_FORMULA_H

#include <collision.h>

typedef enum formula_pair {
    PAIR_CIRCLE_CIRCLE,
    PAIR_CIRCLE_BOX,
    PAIR_BOX_BOX,
    PAIR_COUNT
} formula_pair;

enum {
    FORMULA_MAX_ARGUMENTS = 8,
    FORMULA_MAX_SHOWN = 32,
    FORMULA_NAME_SIZE = 48
};

/* The mover's numbers and then the target's: x y r for a circle, x y w h for a box. */
typedef struct formula_arguments {
    double values[FORMULA_MAX_ARGUMENTS];
} formula_arguments;

/* What one `SHOW(name);` saw. */
typedef struct shown_value {
    char name[FORMULA_NAME_SIZE];
    double value;
    bool is_bool;
    int line; /* of the SHOW, from 1 */
} shown_value;

/* The SHOW lines that one call passed, in order, each with its last value. */
typedef struct formula_trace {
    shown_value shown[FORMULA_MAX_SHOWN];
    int count;
} formula_trace;

/* "circle_circle", "circle_box" or "box_box". */
const char *formula_function_name(formula_pair pair);

int formula_argument_count(formula_pair pair);

/* PAIR_COUNT if no formula takes these kinds in this order. */
formula_pair formula_pair_of(const col_shape *mover, const col_shape *target);

formula_arguments formula_arguments_of(const col_shape *mover, const col_shape *target);

#endif
