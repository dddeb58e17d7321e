#include "formulas/builtin.h"

#include "formulas/show.h"

#include <stdio.h>

/* The build renames each file's function to NAME_test, and keeps its text as NAME_c. */
circle_circle_test pythagoras_test, manhattan_test;
circle_box_test bounding_box_test, nearest_point_test;
box_box_test edges_test, endpoints_test, box_pythagoras_test, box_manhattan_test;
extern const unsigned char pythagoras_c[], manhattan_c[], bounding_box_c[], nearest_point_c[],
    edges_c[], endpoints_c[], box_pythagoras_c[], box_manhattan_c[];

#define COMPILED_FROM(name) .function = (void (*)(void))name##_test, .source = name##_c

static const builtin formulas[FORMULA_END] = {
    [FORMULA_PYTHAGORAS] =
        {
            .id = "pythagoras",
            .pair = PAIR_CIRCLE_CIRCLE,
            COMPILED_FROM(pythagoras),
            .diagrams = DIAGRAM_TRIANGLE,
            .standing = STANDING_RIGHT,
            .idea = "Circles overlap just when their centres are closer than the sum of the radii.",
        },
    [FORMULA_MANHATTAN] =
        {
            .id = "manhattan",
            .pair = PAIR_CIRCLE_CIRCLE,
            COMPILED_FROM(manhattan),
            .diagrams = DIAGRAM_LEGS | DIAGRAM_DIAMOND,
            .standing = STANDING_SHORTCUT,
            .idea =
                "It saves a square root on purpose, and so tests a diamond in place of a circle.",
            .fault = "Across and then down is longer than the straight way.",
        },
    [FORMULA_EDGES] =
        {
            .id = "edges",
            .pair = PAIR_BOX_BOX,
            COMPILED_FROM(edges),
            .diagrams = DIAGRAM_EDGES,
            .standing = STANDING_RIGHT,
            .idea =
                "Boxes overlap unless one is wholly left of, right of, above or below the other.",
        },
    [FORMULA_ENDPOINTS] =
        {
            .id = "endpoints",
            .pair = PAIR_BOX_BOX,
            COMPILED_FROM(endpoints),
            .diagrams = DIAGRAM_RANGES,
            .standing = STANDING_MISTAKE,
            .idea = "It works only while the moving box is no larger than the other one.",
            .fault = "The mover reaches past both sides, so neither edge is in range.",
        },
    [FORMULA_BOX_PYTHAGORAS] =
        {
            .id = "box-pythagoras",
            .pair = PAIR_BOX_BOX,
            COMPILED_FROM(box_pythagoras),
            .diagrams = DIAGRAM_TRIANGLE | DIAGRAM_RING,
            .standing = STANDING_SHORTCUT,
            .idea =
                "It treats squares as circles on purpose: simple, and forgiving at the corners.",
            .fault = "It treats each box as a circle, which has no corners.",
        },
    [FORMULA_BOX_MANHATTAN] =
        {
            .id = "box-manhattan",
            .pair = PAIR_BOX_BOX,
            COMPILED_FROM(box_manhattan),
            .diagrams = DIAGRAM_LEGS | DIAGRAM_DIAMOND,
            .standing = STANDING_SHORTCUT,
            .idea = "It treats squares as diamonds on purpose, to save a square root.",
            .fault = "It treats each box as a diamond, which has half its area.",
        },
    [FORMULA_BOUNDING_BOX] =
        {
            .id = "bounding-box",
            .pair = PAIR_CIRCLE_BOX,
            COMPILED_FROM(bounding_box),
            .diagrams = DIAGRAM_BOUNDING_BOX,
            .standing = STANDING_SHORTCUT,
            .idea = "It treats the ball as a square on purpose: simple, but early at the corners.",
            .fault = "Only the empty corner of the ball's square is in the box.",
        },
    [FORMULA_NEAREST_POINT] =
        {
            .id = "nearest-point",
            .pair = PAIR_CIRCLE_BOX,
            COMPILED_FROM(nearest_point),
            .diagrams = DIAGRAM_NEAREST_POINT,
            .standing = STANDING_RIGHT,
            .idea = "A circle overlaps a box just when the box's nearest point is inside it.",
        },
};

const builtin *builtin_formula(builtin_id id)
{
    return &formulas[id];
}

/* A formula's signature has no room for a trace, so SHOW finds it here during a call. */
// NOLINTNEXTLINE(cppcoreguidelines-avoid-non-const-global-variables)
static _Thread_local formula_trace *recorder;

void builtin_show(const char *name, double value, bool is_bool, int line)
{
    formula_trace *trace = recorder;
    if (!trace || trace->count == FORMULA_MAX_SHOWN)
        return;
    shown_value *shown = &trace->shown[trace->count++];
    *shown = (shown_value){.value = value, .is_bool = is_bool, .line = line};
    snprintf(shown->name, sizeof shown->name, "%s", name);
}

static bool call(const builtin *formula, const double *v)
{
    if (formula->pair == PAIR_CIRCLE_CIRCLE)
        return ((circle_circle_test *)formula->function)(v[0], v[1], v[2], v[3], v[4], v[5]);
    if (formula->pair == PAIR_CIRCLE_BOX)
        return ((circle_box_test *)formula->function)(v[0], v[1], v[2], v[3], v[4], v[5], v[6]);
    return ((box_box_test *)formula->function)(v[0], v[1], v[2], v[3], v[4], v[5], v[6], v[7]);
}

bool builtin_says(const builtin *formula, const formula_arguments *arguments, formula_trace *trace)
{
    if (trace)
        trace->count = 0;
    recorder = trace;
    const bool says = call(formula, arguments->values);
    recorder = NULL;
    return says;
}
