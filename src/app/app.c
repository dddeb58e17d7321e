#include "app/app.h"

#include "notation/json.h"
#include "scenes/report.h"

#include <stdlib.h>
#include <string.h>

const scene *app_scene(const app *a)
{
    return scene_numbered(a->scene_number);
}

void *app_state(const app *a)
{
    return a->states[a->scene_number];
}

int app_first_scene(const app *a)
{
    return a->setup->pair ? SCENE_case : SCENE_FIRST;
}

void app_resize(app *a, int width, int height, float density)
{
    a->width = width;
    a->height = height;
    a->density = density;
    a->layout = layout_make(&a->canvas, (layout_request){width, height, density, a->panel_hidden,
                                                         app_first_scene(a), a->scene_number});
    a->lab->picture_width = (int)a->layout.stage.width;
    a->lab->picture_height = (int)a->layout.stage.height;
    a->needs_frame = true;
}

stage app_stage(const app *a)
{
    return stage_make(&a->canvas, a->layout.stage, scene_view(app_scene(a), app_state(a)),
                      a->layout.ui);
}

bool app_points_at(const app *a, area part)
{
    return !a->pointer_is_scripted && area_holds(part, a->pointer_pixel);
}

static void *start_scene(app *a, int number)
{
    const scene *s = scene_numbered(number);
    void *state = calloc(1, s->state_size);
    if (state && s->start(state, a->setup))
        return state;
    free(state);
    desk_tell(&a->desk, TONE_WARNING, "There is not the memory to start %s.", s->name);
    return NULL;
}

static void stop_scene(app *a, int number)
{
    if (a->states[number] && scene_numbered(number)->stop)
        scene_numbered(number)->stop(a->states[number]);
    free(a->states[number]);
    a->states[number] = NULL;
}

bool app_show_scene(app *a, int number)
{
    if (!a->states[number])
        a->states[number] = start_scene(a, number);
    if (!a->states[number])
        return false;
    if (a->input.held != BUTTON_NONE) {
        a->input.held = BUTTON_NONE;
        app_send(a, (event){.kind = EVENT_LIFTED});
    }
    a->scene_number = number;
    a->listing_scroll = 0;
    lab_show_scene(a->lab, number, a->states[number]);
    app_resize(a, a->width, a->height, a->density);
    return true;
}

void app_reset_scene(app *a)
{
    void *fresh = start_scene(a, a->scene_number);
    if (!fresh)
        return;
    stop_scene(a, a->scene_number);
    a->states[a->scene_number] = fresh;
    a->speeds[a->scene_number] = NORMAL_SPEED;
    app_show_scene(a, a->scene_number);
}

bool app_open(app *a, const setup *setup, const host *host, lab *lab, int scene_number)
{
    *a = (app){.setup = setup,
               .desk.host = *host,
               .lab = lab,
               .input.judge = lab_judge(lab),
               .pointer_is_scripted = true,
               .width = 1280,
               .height = 720,
               .density = 1,
               .canvas.typesetter = host->typesetter};
    for (int i = 0; i < SCENE_END; i++)
        a->speeds[i] = NORMAL_SPEED;
    return app_show_scene(a, scene_number);
}

void app_close(app *a)
{
    for (int number = 0; number < SCENE_END; number++)
        stop_scene(a, number);
    canvas_free(&a->canvas);
    desk_free(&a->desk);
}

bool app_send(app *a, event e)
{
    const scene *s = app_scene(a);
    a->needs_frame = true;
    if (scene_is_duo(s))
        duo_handle(app_state(a), s, &e, &a->input);
    return s->handle && s->handle(app_state(a), &e, &a->input, &a->desk);
}

/* A tap counts for one tick, even if the key was up again before the tick came. */
static float take_arrow(app *a, key arrow)
{
    const int i = (int)arrow - KEY_LEFT;
    const bool down = a->arrows_held[i] || a->arrows_tapped[i];
    a->arrows_tapped[i] = false;
    return down ? 1 : 0;
}

static void advance(app *a, bool stepping)
{
    a->input.arrows = (col_vec){take_arrow(a, KEY_RIGHT) - take_arrow(a, KEY_LEFT),
                                take_arrow(a, KEY_DOWN) - take_arrow(a, KEY_UP)};
    if (!stepping)
        return;
    a->tick++;
    if (app_scene(a)->step)
        a->needs_frame |= app_scene(a)->step(app_state(a), &a->input);
}

void app_tick(app *a)
{
    advance(a, !a->input.paused);
}

void app_step(app *a)
{
    advance(a, true);
}

void app_seek_failure(app *a)
{
    const search result = lab_find_failure(a->lab);
    a->needs_frame = true;
    a->input.paused |= result == SEARCH_FOUND || result == SEARCH_FAILED;
    if (result == SEARCH_NONE)
        desk_tell(&a->desk, TONE_GOOD, "No failure found: %s agrees with the truth at these sizes.",
                  lab_formula_id(a->lab));
    else if (result == SEARCH_FAILED)
        desk_tell(&a->desk, TONE_WARNING, "%s", lab_search_error(a->lab));
}

int scene_for_learner(const learner *file)
{
    for (int number = SCENE_FIRST; file && number < SCENE_END; number++) {
        const scene *s = scene_numbered(number);
        if (scene_is_duo(s) && learner_defines(file, builtin_formula(s->formulas[0])->pair))
            return number;
    }
    return -1;
}

static void tell_of_reload(app *a)
{
    const learner *file = a->lab->learner;
    a->desk.notice_beats = 0;
    a->needs_frame = true;
    if (learner_status_of(file) != LEARNER_READY) {
        const char *error = learner_error(file);
        fprintf(stderr, "%s\n", error); /* the window has room only for its start */
        if (!a->lab->duo || !a->layout.has_panel)
            desk_tell(&a->desk, TONE_HIT, "%.*s", (int)strcspn(error, "\n"), error);
    } else if (!a->lab->duo || lab_formula(a->lab).builtin) {
        desk_tell(&a->desk, TONE_GOOD, "%s compiled. It is the first formula of scene %d.",
                  a->lab->learner_name, scene_for_learner(file));
    }
}

void app_work(app *a)
{
    a->needs_frame |= desk_age_notice(&a->desk);
    if (lab_reload(a->lab))
        tell_of_reload(a);
    a->needs_frame |= lab_work(a->lab);
    if (a->lab->seeking)
        app_seek_failure(a);
}

static bool has_unsaved_work(const app *a, int number)
{
    const scene *s = scene_numbered(number);
    return a->states[number] && s->unsaved && s->unsaved(a->states[number]);
}

void app_ask_to_quit(app *a)
{
    for (int number = 0; number < SCENE_END; number++) {
        if (has_unsaved_work(a, number)) {
            app_show_scene(a, number);
            a->overlay = OVERLAY_QUIT_QUESTION;
            return;
        }
    }
    a->quit = true;
}

bool app_save_work(app *a)
{
    bool safe = true;
    for (int number = 0; number < SCENE_END; number++) {
        if (!has_unsaved_work(a, number))
            continue;
        if (scene_numbered(number)->save(a->states[number], &a->desk))
            fprintf(stderr, "%s\n", a->desk.notice); /* the window is about to close */
        else
            safe = false;
    }
    return safe;
}

void app_quit_at_once(app *a)
{
    a->quit = true;
    a->work_lost = !app_save_work(a);
    for (int number = 0; number < SCENE_END; number++)
        if (has_unsaved_work(a, number) && app_show_scene(a, number))
            app_report(a, stderr);
}

static bool shows_contact(const app *a)
{
    if (app_scene(a)->contact)
        return app_scene(a)->contact(app_state(a), &a->input);
    return a->lab->duo && duo_relation(a->lab->duo, &a->input) == COL_OVERLAPPING;
}

void app_report(app *a, FILE *out)
{
    fputs("{\"scene\":", out);
    json_write_string(out, app_scene(a)->id);
    report_count(out, "tick", a->tick);
    report_bool(out, "contact", shows_contact(a));
    report_bool(out, "paused", a->input.paused);
    report_bool(out, "tutorial", a->input.tutorial);
    if (a->lab->duo)
        lab_report(a->lab, out);
    if (app_scene(a)->report)
        app_scene(a)->report(app_state(a), out);
    fputs("}\n", out);
}
