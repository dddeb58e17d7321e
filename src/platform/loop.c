#include "platform/loop.h"

#include "platform/events.h"

#include <signal.h>

static const double beat_seconds = 1.0 / 60;

enum {
    MOST_BEATS_A_FRAME = 4, /* after a longer stall, the scene just goes on from where it was */
    FRAMES_A_READING = 15
};

typedef struct pace {
    double next_beat;
    int eighths_owed; /* of a tick */
    double busy_seconds;
    int frames;
} pace;

static double seconds_now(void)
{
    return (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
}

/* Renderers claim vsync even when they ignore it, so the loop keeps time itself. */
static int wait_for_beats(pace *p)
{
    const double early = p->next_beat - seconds_now();
    if (early > 0)
        SDL_Delay((Uint32)(early * 1000) + 1);
    const int beats = 1 + (int)fmin(fmax(0, seconds_now() - p->next_beat) / beat_seconds, 1e6);
    p->next_beat += beats * beat_seconds;
    return beats < MOST_BEATS_A_FRAME ? beats : MOST_BEATS_A_FRAME;
}

/* When ticks cost more time than they stand for, the rest are dropped, so keys are still heard. */
static void run_ticks(pace *p, demo *d, int beats)
{
    app *a = &d->app;
    const double deadline = seconds_now() + beat_seconds / 2;
    p->eighths_owed += beats * a->speeds[a->scene_number];
    while (p->eighths_owed >= NORMAL_SPEED) {
        if (player_is_done(&d->player, a))
            app_tick(a);
        else
            player_advance(&d->player, a);
        p->eighths_owed = seconds_now() < deadline ? p->eighths_owed - NORMAL_SPEED : 0;
    }
}

/* An average, changed a few times a second so that it can be read. */
static void record_frame(pace *p, app *a, double seconds)
{
    p->busy_seconds += seconds;
    if (++p->frames < FRAMES_A_READING)
        return;
    a->input.frame_ms = (float)(1000 * p->busy_seconds / p->frames);
    p->busy_seconds = 0;
    p->frames = 0;
}

static bool run_frames(window *w, demo *d, problem *why)
{
    app *a = &d->app;
    pace p = {.next_beat = seconds_now()};
    while (!a->quit) {
        const int beats = wait_for_beats(&p);
        for (SDL_Event e; !a->quit && SDL_PollEvent(&e);)
            events_handle(w, a, &e, !player_is_done(&d->player, a));
        const double began = seconds_now();
        run_ticks(&p, d, beats);
        app_work(a);
        if (!a->needs_frame || !window_is_visible(w))
            continue;
        if (!window_update(w, a, why))
            return false;
        record_frame(&p, a, seconds_now() - began);
        window_present(w);
    }
    return true;
}

/* SDL turns SIGTERM into an event, which lets unsaved work be kept when the terminal closes too. */
static void end_as_by_sigterm(int signal_number)
{
    (void)signal_number;
    raise(SIGTERM);
}

exit_status loop_run(demo *d, const options *o)
{
    struct sigaction hangup;
    if (sigaction(SIGHUP, NULL, &hangup) == 0 && hangup.sa_handler == SIG_DFL) {
        hangup.sa_handler = end_as_by_sigterm;
        sigaction(SIGHUP, &hangup, NULL);
    }
    window w;
    problem why;
    const bool ran = window_open(&w, o, &d->app, &why) && run_frames(&w, d, &why);
    if (!ran) {
        problem_print(&why, "collision-lab");
        app_quit_at_once(&d->app);
    }
    window_close(&w);
    return ran && !d->player.write_failed && !d->app.work_lost ? STATUS_DONE : STATUS_SYSTEM_FAILED;
}
