#include "grader/diagnosis.h"

#include "grader/mistakes.h"

#include <math.h>
#include <stdio.h>

typedef struct evidence {
    const exam *paper;
    const bool *answers;
    bool on_ints; /* suppose that the function cuts the fractions off its arguments first */
} evidence;

/* A model, as in mistakes.h, that `details` picks from a family. */
typedef double model(const void *details, formula_pair pair, const formula_arguments *input);

static formula_arguments input_as_seen(const evidence *seen, const trial *test)
{
    formula_arguments input = test->input;
    for (int i = 0; seen->on_ints && i < FORMULA_MAX_ARGUMENTS; i++)
        input.values[i] = trunc(input.values[i]);
    return input;
}

/* A model must agree with every answer on which it has a clear view. Its ties could excuse any
 * answer, so it must also foretell a wrong one, or else its ties must all fall the same way. */
static bool fits(const evidence *seen, model *gap_of, const void *details)
{
    bool foretells_fault = false;
    bool tie_gave[2] = {false, false};
    for (size_t i = 0; i < seen->paper->count; i++) {
        const trial *test = &seen->paper->trials[i];
        const formula_arguments input = input_as_seen(seen, test);
        const bool answer = seen->answers[i];
        double gap = gap_of(details, seen->paper->pair, &input);
        if (fabs(gap) <= test->rounding)
            tie_gave[answer] |= gap == 0;
        else if (answer != (gap < 0))
            return false;
        else if (test->is_whole || !seen->on_ints)
            foretells_fault |= trial_refutes(test, answer);
    }
    return foretells_fault || tie_gave[false] != tie_gave[true];
}

/* ---- A mistake from the list ---- */

static double listed_gap(const void *details, formula_pair pair, const formula_arguments *input)
{
    figure_pair shapes = figures_of(pair, input);
    return ((const mistake *)details)->gap(shapes.a, shapes.b);
}

static bool find_listed_mistake(const evidence *seen, diagnosis *found)
{
    for (const mistake *known = known_mistakes; known->gap; known++) {
        if ((known->pairs >> seen->paper->pair & 1U) && fits(seen, listed_gap, known)) {
            found->id = known->id;
            snprintf(found->advice, sizeof found->advice, "%s", known->advice);
            return true;
        }
    }
    return false;
}

/* ---- One argument typed for another ---- */

static const char *const argument_names[PAIR_COUNT][FORMULA_MAX_ARGUMENTS] = {
    {"x1", "y1", "r1", "x2", "y2", "r2"},
    {"cx", "cy", "r", "x", "y", "w", "h"},
    {"x1", "y1", "w1", "h1", "x2", "y2", "w2", "h2"},
};

/* Places in the arguments. Typing one for itself stands for the wrong sign. */
typedef struct typo {
    int meant, typed;
} typo;

static formula_arguments with_typo(const formula_arguments *input, typo slip)
{
    formula_arguments result = *input;
    result.values[slip.meant] = (slip.typed == slip.meant ? -1 : 1) * input->values[slip.typed];
    return result;
}

static double typo_gap(const void *details, formula_pair pair, const formula_arguments *input)
{
    formula_arguments mistyped = with_typo(input, *(const typo *)details);
    figure_pair shapes = figures_of(pair, &mistyped);
    return right_gap(shapes.a, shapes.b);
}

static void describe_typo(formula_pair pair, typo slip, const char *where, diagnosis *found)
{
    const char *meant = argument_names[pair][slip.meant];
    const char *typed = argument_names[pair][slip.typed];
    const char *title = "A mixed-up name";
    found->id = "wrong-variable";
    if (typed[0] == 'w' && meant[0] == 'h') {
        title = "Width for height";
        found->id = "width-for-height";
    } else if (typed[0] == 'h' && meant[0] == 'w') {
        title = "Height for width";
        found->id = "height-for-width";
    }
    if (slip.typed != slip.meant) {
        snprintf(found->advice, sizeof found->advice, "%s: it uses %s where %s belongs%s.", title,
                 typed, meant, where);
        return;
    }
    found->id = "wrong-sign";
    if (pair == PAIR_CIRCLE_CIRCLE) /* the answers cannot tell x1 + x2 from -x1 - x2 */
        snprintf(found->advice, sizeof found->advice, "A + and a - are mixed up between %s and %s.",
                 argument_names[pair][slip.meant % 3], argument_names[pair][slip.meant % 3 + 3]);
    else
        snprintf(found->advice, sizeof found->advice, "A + and a - are mixed up at %s%s.", meant,
                 where);
}

static bool find_typo(const evidence *seen, diagnosis *found)
{
    const int count = formula_argument_count(seen->paper->pair);
    for (int i = 0; i < count * count; i++) {
        typo slip = {i / count, i % count};
        if (fits(seen, typo_gap, &slip)) {
            describe_typo(seen->paper->pair, slip, "", found);
            return true;
        }
    }
    return false;
}

/* ---- A slip in just one of the four comparisons of two boxes ---- */

enum {
    EDGE_TEST_COUNT = 4
};

/* Places in the arguments of the test `near < start + size`. */
static const int edge_tests[EDGE_TEST_COUNT][3] = {{0, 4, 6}, {4, 0, 2}, {1, 5, 7}, {5, 1, 3}};

typedef enum edge_fault {
    EDGE_MISTYPED,
    EDGE_MISSING,
    EDGE_REVERSED,
    EDGE_WITHOUT_SIZE
} edge_fault;

typedef struct edge_slip {
    int test;
    edge_fault fault;
    typo typo;
} edge_slip;

static double edge_gap(const formula_arguments *input, int test)
{
    const int *at = edge_tests[test];
    return input->values[at[0]] - (input->values[at[1]] + input->values[at[2]]);
}

static double faulty_edge_gap(const formula_arguments *input, const edge_slip *slip)
{
    formula_arguments mistyped = with_typo(input, slip->typo);
    switch (slip->fault) {
    case EDGE_MISTYPED:
        return edge_gap(&mistyped, slip->test);
    case EDGE_REVERSED:
        return -edge_gap(input, slip->test);
    case EDGE_WITHOUT_SIZE:
        return edge_gap(input, slip->test) + input->values[edge_tests[slip->test][2]];
    default:
        return -INFINITY;
    }
}

static double edge_slip_gap(const void *details, formula_pair pair, const formula_arguments *input)
{
    (void)pair;
    const edge_slip *slip = details;
    double gap = faulty_edge_gap(input, slip);
    for (int test = 0; test < EDGE_TEST_COUNT; test++)
        if (test != slip->test)
            gap = fmax(gap, edge_gap(input, test));
    return gap;
}

static void describe_edge_slip(const edge_slip *slip, diagnosis *found)
{
    static const char *const words[][2] = {
        [EDGE_MISSING] = {"missing-comparison", "A comparison is missing"},
        [EDGE_REVERSED] = {"reversed-comparison", "A comparison faces the wrong way"},
        [EDGE_WITHOUT_SIZE] = {"missing-size", "A comparison leaves out the box's size"},
    };
    const char *const *names = argument_names[PAIR_BOX_BOX];
    const int *at = edge_tests[slip->test];
    char need[64];
    snprintf(need, sizeof need, "; an overlap needs %s < %s + %s", names[at[0]], names[at[1]],
             names[at[2]]);
    if (slip->fault == EDGE_MISTYPED) {
        describe_typo(PAIR_BOX_BOX, slip->typo, need, found);
    } else {
        found->id = words[slip->fault][0];
        snprintf(found->advice, sizeof found->advice, "%s%s.", words[slip->fault][1], need);
    }
}

static bool try_edge_slip(const evidence *seen, edge_slip slip, diagnosis *found)
{
    bool is_match = fits(seen, edge_slip_gap, &slip);
    if (is_match)
        describe_edge_slip(&slip, found);
    return is_match;
}

static bool find_edge_slip(const evidence *seen, diagnosis *found)
{
    for (int test = 0; test < EDGE_TEST_COUNT; test++)
        for (edge_fault fault = EDGE_MISSING; fault <= EDGE_WITHOUT_SIZE; fault++)
            if (try_edge_slip(seen, (edge_slip){.test = test, .fault = fault}, found))
                return true;
    for (int test = 0; test < EDGE_TEST_COUNT; test++) {
        for (int i = 0; i < 3 * FORMULA_MAX_ARGUMENTS; i++) {
            typo slip = {edge_tests[test][i % 3], i / 3};
            if (try_edge_slip(seen, (edge_slip){test, EDGE_MISTYPED, slip}, found))
                return true;
        }
    }
    return false;
}

static bool find_mistake(const evidence *seen, diagnosis *found)
{
    return find_listed_mistake(seen, found) ||
           (seen->paper->pair == PAIR_BOX_BOX && find_edge_slip(seen, found)) ||
           find_typo(seen, found);
}

diagnosis diagnose(const exam *paper, const bool *answers)
{
    diagnosis found = {0};
    if (!find_mistake(&(evidence){paper, answers, .on_ints = false}, &found))
        find_mistake(&(evidence){paper, answers, .on_ints = true}, &found);
    return found;
}
