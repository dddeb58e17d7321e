#include "notation/box_side.h"
#include "notation/shape_text.h"
#include "notation/text.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAX_FIXED_NUMBERS = 5
};

typedef struct shape_form {
    col_kind kind;
    const char *names[3]; /* the proper one first */
    size_t count;         /* of numbers; a polygon has any count */
    const char *numbers;
} shape_form;

static const shape_form forms[] = {
    {COL_POINT, {"point"}, 2, "x y"},
    {COL_SEGMENT, {"segment", "line"}, 4, "x1 y1 x2 y2"},
    {COL_CIRCLE, {"circle"}, 3, "x y radius"},
    {COL_BOX, {"box", "rect", "rectangle"}, 4, "x y width height"},
    {COL_CAPSULE, {"capsule"}, 5, "x1 y1 x2 y2 radius"},
    {COL_POLYGON, {"polygon", "poly"}, 0, "x1 y1 x2 y2 x3 y3 ..."},
};

static const char use_points[] = "; write decimals with a point, as in 1.5";
static const char no_memory[] = "there is not enough memory for the shapes";

static const shape_form *form_named(span name)
{
    for (const shape_form *form = forms; form < forms + sizeof forms / sizeof *forms; form++)
        for (size_t i = 0; i < sizeof form->names / sizeof *form->names && form->names[i]; i++)
            if (span_is(name, form->names[i]))
                return form;
    return NULL;
}

/* Whether the word that ends where `rest` begins goes on as 1,5 does. */
static bool comma_follows(span rest)
{
    return rest.length > 1 && rest.start[0] == ',' && rest.start[1] >= '0' && rest.start[1] <= '9';
}

static const char *comma_advice(span numbers)
{
    while (span_take_word(&numbers).length > 0)
        if (comma_follows(numbers))
            return use_points;
    return "";
}

/* A polygon takes any count of numbers, so decimal commas could pass unseen. `0,0 4,0` and
 * `0 0,4 0` are both vertices, but pairs that fall now within and now across vertices are not. */
static bool has_decimal_commas(span numbers)
{
    bool pair_ends_on[2] = {false, false}; /* an x, a y */
    size_t joined = 0;
    for (size_t i = 0; span_take_word(&numbers).length > 0; i++) {
        bool goes_on = comma_follows(numbers);
        if (!goes_on && joined == 1)
            pair_ends_on[i % 2] = true;
        joined = goes_on ? joined + 1 : 0;
    }
    return pair_ends_on[0] && pair_ends_on[1];
}

static bool refuse_number(span word, problem *trouble)
{
    char excerpt[EXCERPT_SIZE];
    const char *advice = form_named(word) ? "put | or a new line between shapes"
                                          : "write plain numbers, as in 12, -0.5 or 1e3";
    return problem_set(trouble, 0, "'%s' is not a number; %s", span_excerpt(word, excerpt), advice);
}

/* Checks that every word is a number, and that there are as many as `what` needs. */
static bool read_decimals(span text, const char *what, const char *names, decimal *numbers,
                          size_t needed, problem *trouble)
{
    span rest = text;
    size_t count = 0;
    decimal extra;
    for (span word = span_take_word(&rest); word.length > 0; word = span_take_word(&rest), count++)
        if (!decimal_read(word.start, word.length, count < needed ? &numbers[count] : &extra))
            return refuse_number(word, trouble);
    if (count != needed)
        return problem_set(trouble, 0, "a %s needs %zu numbers (%s) but has %zu%s", what, needed,
                           names, count, count > needed ? comma_advice(text) : "");
    return true;
}

static bool refuse_range(const char *what, problem *trouble)
{
    return problem_set(trouble, 0, "this %s is too large: floats reach from -3.4e38 to 3.4e38",
                       what);
}

static bool add_checked(const col_shape *shape, const char *name, shape_list *list,
                        problem *trouble)
{
    col_problem fault = col_check(shape);
    if (fault == COL_PROBLEM_NOT_FINITE)
        return refuse_range(name, trouble);
    if (fault != COL_PROBLEM_NONE)
        return problem_set(trouble, 0, "this %s is not valid: %s%s", name, col_problem_text(fault),
                           fault == COL_PROBLEM_SELF_INTERSECTING
                               ? "; list the vertices in order round the outline"
                               : "");
    if (list->count >= SHAPES_MAX_COUNT)
        return problem_set(trouble, 0, "there are more shapes than the limit of %d",
                           SHAPES_MAX_COUNT);
    return shape_list_add(list, shape) || problem_set(trouble, 0, no_memory);
}

static col_shape make_box(float x, float y, const decimal *width, const decimal *height)
{
    col_shape box = col_make_box(x, y, decimal_to_float(width), decimal_to_float(height));
    if (isfinite(x) && isfinite(y) && !width->negative && !height->negative)
        box.box = (col_box){{x, y}, {box_side_end(x, width), box_side_end(y, height)}};
    return box;
}

static col_shape make_shape(const shape_form *form, const decimal *numbers)
{
    float n[MAX_FIXED_NUMBERS] = {0};
    for (size_t i = 0; i < form->count; i++)
        n[i] = decimal_to_float(&numbers[i]);
    switch (form->kind) {
    case COL_POINT:
        return col_make_point(n[0], n[1]);
    case COL_SEGMENT:
        return col_make_segment(n[0], n[1], n[2], n[3]);
    case COL_CIRCLE:
        return col_make_circle(n[0], n[1], n[2]);
    case COL_BOX:
        return make_box(n[0], n[1], &numbers[2], &numbers[3]);
    default:
        return col_make_capsule(n[0], n[1], n[2], n[3], n[4]);
    }
}

static bool read_fixed_shape(const shape_form *form, span text, shape_list *list, problem *trouble)
{
    decimal numbers[MAX_FIXED_NUMBERS] = {0};
    if (!read_decimals(text, form->names[0], form->numbers, numbers, form->count, trouble))
        return false;
    col_shape shape = make_shape(form, numbers);
    return add_checked(&shape, form->names[0], list, trouble);
}

static bool read_vertices(span text, col_vec *vertices, size_t number_count, problem *trouble)
{
    for (size_t i = 0; i < number_count; i++) {
        span word = span_take_word(&text);
        decimal number;
        if (!decimal_read(word.start, word.length, &number))
            return refuse_number(word, trouble);
        *(i % 2 == 0 ? &vertices[i / 2].x : &vertices[i / 2].y) = decimal_to_float(&number);
    }
    return true;
}

static bool check_vertex_count(const shape_form *form, span text, size_t count, problem *trouble)
{
    if (count < 6 || count % 2 != 0)
        return problem_set(trouble, 0,
                           "a polygon needs 3 or more pairs of numbers (%s) on one line but has "
                           "%zu number%s%s",
                           form->numbers, count, count == 1 ? "" : "s",
                           count > 6 ? comma_advice(text) : "");
    if (has_decimal_commas(text))
        return problem_set(trouble, 0, "the commas in this polygon look like decimal commas%s",
                           use_points);
    return true;
}

static bool read_polygon(const shape_form *form, span text, shape_list *list, problem *trouble)
{
    size_t count = span_count_words(text);
    if (count / 2 > SHAPES_MAX_VERTICES)
        return problem_set(trouble, 0, "this polygon has %zu vertices; the limit is %d", count / 2,
                           SHAPES_MAX_VERTICES);
    col_vec *vertices = malloc((count / 2 + 1) * sizeof *vertices);
    if (!vertices)
        return problem_set(trouble, 0, no_memory);
    bool read = read_vertices(text, vertices, count, trouble) &&
                check_vertex_count(form, text, count, trouble);
    if (read) {
        col_shape polygon = col_make_polygon(vertices, count / 2);
        read = add_checked(&polygon, form->names[0], list, trouble);
    }
    free(vertices);
    return read;
}

bool shape_read(span text, shape_list *list, problem *trouble)
{
    static const char kinds[] = "begin with point, segment, circle, box, capsule or polygon";
    span name = span_take_word(&text);
    if (name.length == 0)
        return problem_set(trouble, 0, "the shape is missing; %s", kinds);
    const shape_form *form = form_named(name);
    char excerpt[EXCERPT_SIZE];
    if (!form)
        return problem_set(trouble, 0, "'%s' is not a shape; %s", span_excerpt(name, excerpt),
                           kinds);
    return form->kind == COL_POLYGON ? read_polygon(form, text, list, trouble)
                                     : read_fixed_shape(form, text, list, trouble);
}

bool move_read(span text, col_vec *move, problem *trouble)
{
    decimal numbers[2];
    if (!read_decimals(text, "move", "dx dy", numbers, 2, trouble))
        return false;
    *move = (col_vec){decimal_to_float(&numbers[0]), decimal_to_float(&numbers[1])};
    return (isfinite(move->x) && isfinite(move->y)) || refuse_range("move", trouble);
}

static bool read_line(span line, shape_list *list, problem *trouble)
{
    if (line.length > SHAPES_MAX_LINE_BYTES)
        return problem_set(trouble, 0, "this line is longer than the limit of %d MB",
                           SHAPES_MAX_LINE_BYTES >> 20);
    for (span rest = span_without_comment(line); rest.length > 0;) {
        span text = span_take_until(&rest, '|');
        span words = text;
        if (span_take_word(&words).length > 0 && !shape_read(text, list, trouble))
            return false;
    }
    return true;
}

bool shapes_read(const char *text, shape_list *list, problem *trouble)
{
    if (strlen(text) > SHAPES_MAX_FILE_BYTES)
        return problem_set(trouble, 0, "it is larger than the limit of %d MB",
                           SHAPES_MAX_FILE_BYTES >> 20);
    size_t count_before = list->count;
    for (int number = 1; *text; number++) {
        span line = {text, strcspn(text, "\r\n")};
        if (!read_line(line, list, trouble)) {
            trouble->line = number;
            shape_list_truncate(list, count_before);
            return false;
        }
        text += line.length;
        text += *text == '\r';
        text += *text == '\n';
    }
    return true;
}

bool shapes_read_file(const char *path, shape_list *list, problem *trouble)
{
    char *text = text_read_file(path, SHAPES_MAX_FILE_BYTES, trouble);
    bool read = text && shapes_read(text, list, trouble);
    free(text);
    return read;
}
