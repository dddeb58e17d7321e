/* What the build puts before each built-in formula, so that the formula needs no header of ours. */
#ifndef FORMULAS_SHOW_H
#define FORMULAS_SHOW_H

#include <stdbool.h>

typedef bool circle_circle_test(double, double, double, double, double, double);
typedef bool circle_box_test(double, double, double, double, double, double, double);
typedef bool box_box_test(double, double, double, double, double, double, double, double);

circle_circle_test circle_circle;
circle_box_test circle_box;
box_box_test box_box;

void builtin_show(const char *name, double value, bool is_bool, int line);

#define SHOW(name) \
    builtin_show(#name, (name), _Generic((name), bool : true, default : false), __LINE__)

#endif
