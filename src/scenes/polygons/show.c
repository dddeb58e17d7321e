/* Draws the sandbox, and explains the selected shape and its nearest neighbour. */
#include "notation/shape_text.h"
#include "scenes/polygons/polygons.h"
#include "scenes/polygons/transform.h"

#include <stdlib.h>

/* A convex shape's shadow on an axis runs between the shadows of these two points. */
typedef struct shadow {
    col_vec first, last;
} shadow;

static shadow shadow_on(const col_shape *shape, col_vec axis)
{
    return (shadow){shape_farthest(shape, vec_scaled(axis, -1)), shape_farthest(shape, axis)};
}

/* The shape's size on the stage in pixels, or a negative number if it is off the stage. */
static float size_on_stage(const stage *stage, col_box bounds)
{
    const area pixels = stage_area(stage, bounds);
    const pixel_rect reach = canvas_reach(&stage->canvas, area_grown(pixels, 6 * stage->ui));
    if (reach.left == reach.right || reach.top == reach.bottom)
        return -1;
    return pixels.width > pixels.height ? pixels.width : pixels.height;
}

/* Every outline is drawn over every fill, so that a shape inside another still shows. */
static void draw_shapes(const sandbox *s, const stage *whole)
{
    /* In a crowd, thin lines and small dots hide less. */
    stage thin = *whole;
    thin.ui *= s->list.count > 500 ? 0.5F : 1;
    const float least_outlined = s->list.count > 500 ? 12 : 0;
    for (size_t i = 0; i < s->list.count; i++) {
        const col_shape *shape = &s->list.shapes[i];
        const bool red = s->survey.relations[i] == COL_OVERLAPPING;
        const color fill = red ? COLOR_CONTACT : color_of_kind(shape->kind);
        const float size = size_on_stage(&thin, s->survey.bounds[i]);
        if (size >= 2 || (size >= 0 && least_outlined == 0))
            stage_fill(&thin, shape, fill);
        else if (size >= 0)
            canvas_fill_circle(&thin.canvas, stage_pixel(&thin, s->survey.bounds[i].min), 0.9F,
                               fill);
    }
    for (size_t i = 0; i < s->list.count; i++) {
        if (size_on_stage(&thin, s->survey.bounds[i]) >= least_outlined)
            stage_rim(&thin, &s->list.shapes[i], color_of_kind(s->list.shapes[i].kind),
                      s->survey.relations[i]);
    }
}

static col_vec dropped_on(col_vec origin, col_vec axis, col_vec point)
{
    return vec_add(origin, vec_scaled(axis, vec_dot(vec_sub(point, origin), axis)));
}

static void draw_shadow(const stage *stage, shadow s, col_vec origin, col_vec axis, color ink)
{
    const col_vec first = dropped_on(origin, axis, s.first);
    const col_vec last = dropped_on(origin, axis, s.last);
    const color faint = color_faded(ink, 0.5F);
    canvas_dashed_line(&stage->canvas, stage_pixel(stage, s.first), stage_pixel(stage, first),
                       stage->ui, faint);
    canvas_dashed_line(&stage->canvas, stage_pixel(stage, s.last), stage_pixel(stage, last),
                       stage->ui, faint);
    canvas_line(&stage->canvas, stage_pixel(stage, first), stage_pixel(stage, last), 5 * stage->ui,
                ink);
}

/* The axis runs along the normal. It is drawn beside the pair, toward the middle of the view. */
static void draw_axis(stage *stage, const col_shape *a, const col_shape *b, const col_contact *c)
{
    const float pixel = stage->ui / (float)stage->scale;
    col_vec side = vec_turned(c->normal);
    if (vec_dot(vec_sub(box_center(stage->view), c->point_a), side) < 0)
        side = vec_scaled(side, -1);
    const float clearance = fmaxf(vec_dot(vec_sub(shape_farthest(a, side), c->point_a), side),
                                  vec_dot(vec_sub(shape_farthest(b, side), c->point_a), side));
    const col_vec origin = vec_add(c->point_a, vec_scaled(side, clearance + 26 * pixel));
    const col_vec along = vec_scaled(c->normal, 2 * box_size(stage->view).x);
    canvas_line(&stage->canvas, stage_pixel(stage, vec_sub(origin, along)),
                stage_pixel(stage, vec_add(origin, along)), stage->ui,
                color_faded(COLOR_FAINT_INK, 0.6F));

    const col_vec apart = vec_scaled(side, 3.5F * pixel);
    draw_shadow(stage, shadow_on(a, c->normal), vec_sub(origin, apart), c->normal,
                COLOR_MOVER_MARK);
    draw_shadow(stage, shadow_on(b, c->normal), vec_add(origin, apart), c->normal,
                COLOR_TARGET_MARK);
    stage_label(stage, vec_add(origin, vec_scaled(apart, 2)), side, COLOR_INK, "%s",
                c->relation == COL_OVERLAPPING ? "axis of least overlap" : "separating axis");
}

static void draw_pair(stage *stage, const col_shape *a, const col_shape *b)
{
    const col_contact c = col_measure(a, b);
    if (col_is_convex(a) && col_is_convex(b))
        draw_axis(stage, a, b, &c);
    if (c.relation == COL_OVERLAPPING)
        stage_arrow(stage, c.point_a, vec_sub(c.point_a, vec_scaled(c.normal, c.distance)),
                    COLOR_INK);
    else
        stage_line(stage, c.point_a, c.point_b, COLOR_INK);
    stage_dot(stage, c.point_a, COLOR_MOVER_MARK, COLOR_PAPER);
    if (c.relation != COL_OVERLAPPING)
        stage_dot(stage, c.point_b, COLOR_TARGET_MARK, COLOR_PAPER);
    for (int i = 0; i < 2; i++) {
        const col_vec end = i == 0 ? c.point_a : c.point_b;
        stage_reserve(stage, area_grown(stage_area(stage, (col_box){end, end}), 8 * stage->ui));
    }
    stage_label(stage, vec_midpoint(c.point_a, c.point_b), vec_turned(c.normal), COLOR_INK,
                "%s %.4g", c.relation == COL_OVERLAPPING ? "depth" : "gap", fabsf(c.distance));
}

static void draw_highlight(const sandbox *s, const stage *stage, size_t shape, color ink)
{
    const bool touching = s->survey.relations[shape] == COL_TOUCHING;
    stage_outline(stage, &s->list.shapes[shape], touching ? 6 : 5,
                  touching ? COLOR_TOUCH : COLOR_PAPER);
    stage_outline(stage, &s->list.shapes[shape], touching ? 1.5F : 3, ink);
    /* A point or a segment is so thin that the outline would hide its red. */
    if (s->list.shapes[shape].kind <= COL_SEGMENT && s->survey.relations[shape] == COL_OVERLAPPING)
        stage_fill(stage, &s->list.shapes[shape], COLOR_CONTACT);
}

void polygons_draw(const void *state, stage *stage, const input *in)
{
    const polygons *scene = state;
    const sandbox *s = &scene->sandbox;
    draw_shapes(s, stage);
    if (s->nearest != NO_SHAPE)
        draw_highlight(s, stage, s->nearest, COLOR_TARGET_MARK);
    if (s->selected != NO_SHAPE)
        draw_highlight(s, stage, s->selected, COLOR_MOVER_MARK);
    palette_reserve(stage);
    if (s->nearest != NO_SHAPE)
        draw_pair(stage, &s->list.shapes[s->selected], &s->list.shapes[s->nearest]);
    palette_draw(stage, &scene->palette, palette_button_at(scene->view, in->pointer));
}

static void note_shape(notes *notes, const char *label, const col_shape *shape)
{
    if (shape->kind == COL_POLYGON) {
        note_fact(notes, label, "%s polygon of %zu", col_is_convex(shape) ? "convex" : "concave",
                  shape->polygon.count);
        return;
    }
    char *text = shape_to_text(shape);
    note_fact(notes, label, "%s", text ? text : "");
    free(text);
}

static void note_shadow(notes *notes, const char *label, const col_shape *shape, col_vec axis)
{
    const shadow s = shadow_on(shape, axis);
    note_fact(notes, label, "%.5g to %.5g", vec_dot(s.first, axis) + 0, vec_dot(s.last, axis) + 0);
}

static void remark_on(notes *notes, col_relation relation, bool convex)
{
    if (relation == COL_TOUCHING)
        note_remark(notes, TONE_WARNING, "They only touch",
                    "They share a point, and neither reaches inside the other. Here a test with < "
                    "and one with <= disagree.");
    else if (!convex)
        note_remark(notes, TONE_PLAIN, "A concave shape has no such axis",
                    "A shape can sit in its hollow, where their shadows overlap on every axis. "
                    "So the library tests the outlines themselves.");
    else if (relation == COL_APART)
        note_remark(notes, TONE_PLAIN, "One gap is enough",
                    "Their shadows on this axis do not meet, so neither do the shapes. Convex "
                    "shapes that are apart always have such an axis.");
    else
        note_remark(notes, TONE_PLAIN, "No axis separates them",
                    "Their shadows overlap on every axis, and least on this one. Moving the "
                    "selected shape along the arrow is the shortest way out.");
}

void polygons_explain(const void *state, const input *in, notes *notes)
{
    (void)in;
    const sandbox *s = &((const polygons *)state)->sandbox;
    const size_t overlapping = survey_count_overlapping(&s->survey, &s->list);
    snprintf(notes->score, sizeof notes->score, "%zu of %zu overlap%s", overlapping, s->list.count,
             s->unsaved ? " · unsaved" : "");
    notes->heading = "The selected shape and its nearest";
    if (s->selected != NO_SHAPE)
        note_shape(notes, "Selected", &s->list.shapes[s->selected]);
    if (s->nearest == NO_SHAPE) {
        note_verdict(notes, "The shapes are", overlapping ? "Overlapping" : "Apart",
                     overlapping ? TONE_HIT : TONE_PLAIN);
        note_remark(notes, TONE_PLAIN, s->list.count < 2 ? "Add a shape" : "Select a shape",
                    "Click a shape to measure it, or the palette to add one. With none selected, "
                    "the wheel zooms and Ctrl+C copies all.");
        return;
    }
    const col_shape *a = &s->list.shapes[s->selected];
    const col_shape *b = &s->list.shapes[s->nearest];
    const col_contact c = col_measure(a, b);
    const bool convex = col_is_convex(a) && col_is_convex(b);
    note_shape(notes, "Nearest", b);
    note_fact(notes, "Normal", "%6.3f, %6.3f", c.normal.x + 0, c.normal.y + 0);
    note_fact(notes, "Point of selected", "%.5g, %.5g", c.point_a.x, c.point_a.y);
    note_fact(notes, "Point of nearest", "%.5g, %.5g", c.point_b.x, c.point_b.y);
    if (convex) {
        note_shadow(notes, "Shadow of selected", a, c.normal);
        note_shadow(notes, "Shadow of nearest", b, c.normal);
    }
    note_contact(notes, "The two are", &c, "");
    remark_on(notes, c.relation, convex);
}
