#include "scenes/duo.h"

#include <stdlib.h>

col_relation duo_relation(const duo *d, const input *in)
{
    const col_relation truth = col_relate(&d->mover, &d->target);
    if (!in->tutorial)
        return truth;
    if (in->judge.formula_says(in->judge.context, &d->mover, &d->target))
        return COL_OVERLAPPING;
    return truth == COL_TOUCHING ? COL_TOUCHING : COL_APART;
}

void move_within(col_shape *shape, col_vec by, col_box room)
{
    const col_box kept =
        shape->kind == COL_BOX ? shape->box : (col_box){shape->circle.center, shape->circle.center};
    by.x = clamped(by.x, room.min.x - kept.min.x, room.max.x - kept.max.x);
    by.y = clamped(by.y, room.min.y - kept.min.y, room.max.y - kept.max.y);
    *shape = col_moved(shape, by, NULL);
}

col_shape centered_at(const col_shape *shape, col_vec center)
{
    if (shape->kind == COL_CIRCLE)
        return col_make_circle(center.x, center.y, shape->circle.radius);
    return box_shape(box_around(center, vec_scaled(box_size(shape->box), 0.5F)));
}

static void place_within(col_shape *shape, col_vec center, col_box room)
{
    *shape = centered_at(shape, (col_vec){clamped(center.x, room.min.x, room.max.x),
                                          clamped(center.y, room.min.y, room.max.y)});
    move_within(shape, (col_vec){0, 0}, room);
}

static bool is_under(const col_shape *shape, col_vec pointer)
{
    const col_shape point = col_make_point(pointer.x, pointer.y);
    return col_relate(&point, shape) != COL_APART;
}

static grip shape_under_pointer(const duo *d, const scene *s, const input *in)
{
    /* A mover that follows the pointer is always under it, and would hide the target. */
    const bool follows = s->mover_follows_pointer && !in->paused;
    if (!follows && is_under(&d->mover, in->pointer))
        return GRIP_MOVER;
    return is_under(&d->target, in->pointer) ? GRIP_TARGET : GRIP_NONE;
}

/* About 5% a notch, on the view's grid so that the panel's numbers stay tidy. */
static float notched(float half_size, bool grow, float grid)
{
    const float step = grid * fmaxf(1, roundf(half_size / grid * (grow ? 0.05F : 0.05F / 1.05F)));
    return grow ? half_size + step : half_size - step;
}

static void resize(col_shape *shape, int notches, col_box room)
{
    const bool grow = notches > 0;
    const float grid = view_grid(room);
    const float most = box_size(room).y * 0.4F;
    for (int left = abs(notches); left > 0; left--) {
        const col_vec old = shape->kind == COL_BOX
                                ? vec_scaled(box_size(shape->box), 0.5F)
                                : (col_vec){shape->circle.radius, shape->circle.radius};
        const col_vec half = {notched(old.x, grow, grid), notched(old.y, grow, grid)};
        if (grow ? fmaxf(half.x, half.y) > most : fminf(half.x, half.y) < 2 * grid)
            break;
        if (shape->kind == COL_BOX)
            shape->box = box_around(box_center(shape->box), half);
        else
            shape->circle.radius = half.x;
    }
    move_within(shape, (col_vec){0, 0}, room);
}

static col_shape *shape_in(duo *d, grip which)
{
    return which == GRIP_TARGET ? &d->target : &d->mover;
}

void duo_handle(duo *d, const scene *s, const event *e, const input *in)
{
    const col_box room = scene_view(s, d);
    switch (e->kind) {
    case EVENT_POINTER_MOVED:
        if (s->mover_follows_pointer && !in->paused)
            place_within(&d->mover, in->pointer, room);
        if (d->grip != GRIP_NONE)
            place_within(shape_in(d, d->grip), vec_add(in->pointer, d->grip_offset), room);
        break;
    case EVENT_PRESSED:
        d->grip = in->held == BUTTON_LEFT ? shape_under_pointer(d, s, in) : GRIP_NONE;
        d->grip_offset = vec_sub(shape_center(shape_in(d, d->grip)), in->pointer);
        break;
    case EVENT_LIFTED:
        d->grip = GRIP_NONE;
        break;
    case EVENT_WHEEL:
        resize(shape_in(d, shape_under_pointer(d, s, in)), e->notches, room);
        break;
    case EVENT_NUDGE:
        move_within(&d->mover, vec_scaled(e->nudge, view_nudge(room)), room);
        break;
    default:
        break;
    }
}
