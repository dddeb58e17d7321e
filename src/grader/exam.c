/* Every small case in whole numbers finds the slips of logic. Random cases at several scales find
 * those that need a fraction, a sign, a long thin box or a large number. */
#include "grader/exam.h"

#include <math.h>
#include <stdlib.h>

enum {
    CASES_PER_LAYOUT = 400 /* at each scale */
};

/* Every number is a multiple of the step, a power of two, so floats hold it and its sums exactly.
 */
typedef struct scale {
    double step, largest_size, lowest_place, highest_place;
} scale;

static const scale scales[] = {
    {1, 12, -16, 16},             /* on graph paper */
    {1, 400, 0, 4000},            /* pixels on a screen */
    {1, 100, -4000, 4000},        /* a scrolling world */
    {1.0 / 4, 6, -4, 8},          /* easy fractions */
    {1.0 / 16, 400, -1000, 4000}, /* between pixels */
    {1.0 / 4096, 1, -1, 1},       /* metres, or a screen from -1 to 1 */
};

typedef enum layout {
    LAYOUT_ANYWHERE,
    LAYOUT_NEARBY,
    LAYOUT_NEAR_CONTACT,
    LAYOUT_ONE_INSIDE,
    LAYOUT_SAME_CENTER,
    LAYOUT_LONG_AND_THIN,
    LAYOUT_COUNT
} layout;

/* The small cases: every place from 0, and every size from 1, up to these. */
typedef struct grid {
    int last_place, last_radius, last_side;
} grid;

static const grid grids[PAIR_COUNT] = {
    [PAIR_CIRCLE_CIRCLE] = {.last_place = 6, .last_radius = 3},
    [PAIR_CIRCLE_BOX] = {.last_place = 5, .last_radius = 4, .last_side = 3},
    [PAIR_BOX_BOX] = {.last_place = 4, .last_side = 3},
};

static figure_pair blank_figures(formula_pair pair)
{
    return figures_of(pair, &(formula_arguments){0});
}

/* ---- The small cases ---- */

static int grid_size(const grid *limits, const figure *shape)
{
    int places = limits->last_place + 1;
    return places * places *
           (shape->is_circle ? limits->last_radius : limits->last_side * limits->last_side);
}

/* Reads `number` as an odometer, one wheel at a time. */
static int take_wheel(int *number, int positions)
{
    int position = *number % positions;
    *number /= positions;
    return position;
}

static void place_on_grid(figure *shape, const grid *limits, int *number)
{
    shape->x = take_wheel(number, limits->last_place + 1);
    shape->y = take_wheel(number, limits->last_place + 1);
    shape->w = 1 + take_wheel(number, shape->is_circle ? limits->last_radius : limits->last_side);
    shape->h = shape->is_circle ? shape->w : 1 + take_wheel(number, limits->last_side);
}

/* ---- The random cases ---- */

typedef struct dealer {
    uint64_t state; /* of Marsaglia's xorshift generator */
    const scale *scale;
} dealer;

static double between(dealer *deal, double low, double high)
{
    deal->state ^= deal->state << 13;
    deal->state ^= deal->state >> 7;
    deal->state ^= deal->state << 17;
    return low + (high - low) * ((double)(deal->state >> 11) * 0x1p-53);
}

static double snapped(const dealer *deal, double value)
{
    return floor(value / deal->scale->step + 0.5) * deal->scale->step;
}

/* The limits are shares of the scale's largest size. */
static void deal_figure(dealer *deal, figure *shape, double widest, double tallest)
{
    const scale *at = deal->scale;
    shape->x = snapped(deal, between(deal, at->lowest_place, at->highest_place));
    shape->y = snapped(deal, between(deal, at->lowest_place, at->highest_place));
    shape->w = at->step + snapped(deal, between(deal, 0, widest * at->largest_size));
    shape->h = at->step + snapped(deal, between(deal, 0, tallest * at->largest_size));
    if (shape->is_circle)
        shape->h = shape->w;
}

static void move_first(const dealer *deal, figure_pair *shapes, double dx, double dy)
{
    shapes->a.x = snapped(deal, shapes->a.x + dx);
    shapes->a.y = snapped(deal, shapes->a.y + dy);
}

/* At a spread of 1 the centres are at most so far apart that the bounding boxes still meet. */
static void bring_together(dealer *deal, figure_pair *shapes, double spread)
{
    const figure *a = &shapes->a;
    const figure *b = &shapes->b;
    double reach_x = spread * (a->w / (a->is_circle ? 1 : 2) + b->w / (b->is_circle ? 1 : 2));
    double reach_y = spread * (a->h / (a->is_circle ? 1 : 2) + b->h / (b->is_circle ? 1 : 2));
    double dx = figure_center_x(b) - figure_center_x(a) + between(deal, -reach_x, reach_x);
    double dy = figure_center_y(b) - figure_center_y(a) + between(deal, -reach_y, reach_y);
    move_first(deal, shapes, dx, dy);
}

static void bring_near_contact(dealer *deal, figure_pair *shapes)
{
    col_shape a = figure_shape(&shapes->a);
    col_shape b = figure_shape(&shapes->b);
    col_contact contact = col_measure(&a, &b);
    double push = between(deal, -2, 2) * deal->scale->step - contact.distance;
    move_first(deal, shapes, push * contact.normal.x, push * contact.normal.y);
}

static figure_pair deal_case(dealer *deal, formula_pair pair, layout kind)
{
    static const double spreads[LAYOUT_COUNT] = {[LAYOUT_NEARBY] = 1.5,
                                                 [LAYOUT_NEAR_CONTACT] = 1.2,
                                                 [LAYOUT_ONE_INSIDE] = 0.5,
                                                 [LAYOUT_LONG_AND_THIN] = 1.1};
    figure_pair shapes = blank_figures(pair);
    bool swap = between(deal, 0, 1) < 0.5;
    bool thin = kind == LAYOUT_LONG_AND_THIN;
    double small = kind == LAYOUT_ONE_INSIDE ? 0.1 : 1;
    deal_figure(deal, swap ? &shapes.a : &shapes.b, thin ? 2 : 1, thin ? 0.05 : 1);
    deal_figure(deal, swap ? &shapes.b : &shapes.a, thin ? 0.05 : small, thin ? 2 : small);
    if (kind != LAYOUT_ANYWHERE)
        bring_together(deal, &shapes, spreads[kind]);
    if (kind == LAYOUT_NEAR_CONTACT)
        bring_near_contact(deal, &shapes);
    return shapes;
}

/* ---- The whole exam ---- */

/* Ties are broken by the numbers, so that every qsort gives the same order. */
static int simpler_first(const void *first, const void *second)
{
    const trial *a = first;
    const trial *b = second;
    if (a->complexity != b->complexity)
        return a->complexity < b->complexity ? -1 : 1;
    for (int i = 0; i < FORMULA_MAX_ARGUMENTS; i++)
        if (a->input.values[i] != b->input.values[i])
            return a->input.values[i] < b->input.values[i] ? -1 : 1;
    return 0;
}

/* Also drops the cases that chance dealt twice. */
static void put_in_order(exam *paper)
{
    qsort(paper->trials, paper->count, sizeof(trial), simpler_first);
    size_t kept = 0;
    for (size_t i = 0; i < paper->count; i++) {
        if (kept == 0 || simpler_first(&paper->trials[kept - 1], &paper->trials[i]) != 0) {
            paper->whole_count += paper->trials[i].is_whole;
            paper->trials[kept++] = paper->trials[i];
        }
    }
    paper->count = kept;
}

bool exam_set(exam *paper, formula_pair pair, bool whole_only)
{
    const size_t scale_count = sizeof scales / sizeof *scales;
    const int per_scale = LAYOUT_COUNT * CASES_PER_LAYOUT;
    const grid *limits = &grids[pair];
    figure_pair shapes = blank_figures(pair);
    int small_count = grid_size(limits, &shapes.a) * grid_size(limits, &shapes.b);

    *paper = (exam){.pair = pair, .whole_only = whole_only};
    paper->trials = calloc((size_t)small_count + scale_count * (size_t)per_scale, sizeof(trial));
    if (!paper->trials)
        return false;
    for (int i = 0; i < small_count; i++) {
        int number = i;
        place_on_grid(&shapes.a, limits, &number);
        place_on_grid(&shapes.b, limits, &number);
        paper->trials[paper->count++] = trial_of(&shapes);
    }
    dealer deal = {.state = 0x0123456789ABCDEF};
    for (deal.scale = scales; deal.scale < scales + scale_count; deal.scale++) {
        for (int i = 0; i < per_scale; i++) {
            shapes = deal_case(&deal, pair, (layout)(i % LAYOUT_COUNT));
            paper->trials[paper->count++] = trial_of(&shapes);
        }
    }
    put_in_order(paper);
    if (whole_only)
        paper->count = paper->whole_count;
    return true;
}

void exam_free(exam *paper)
{
    free(paper->trials);
    *paper = (exam){0};
}
