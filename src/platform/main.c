#include "app/check.h"
#include "app/grade.h"
#include "notation/output.h"
#include "platform/fonts.h"
#include "platform/images.h"
#include "platform/loop.h"

#include <SDL.h>
#include <signal.h>
#include <string.h>

static exit_status print(const char *text)
{
    fputs(text, stdout);
    return output_flush() ? STATUS_DONE : STATUS_SYSTEM_FAILED;
}

static exit_status run_demo(const options *o)
{
    typesetter fonts;
    if (!fonts_open(&fonts)) {
        fprintf(stderr, "collision-lab: cannot start SDL2_ttf: %s\n", SDL_GetError());
        return STATUS_SYSTEM_FAILED;
    }
    const host services = host_without_window(&fonts);
    demo d;
    exit_status status = demo_open(&d, o, &services);
    if (status == STATUS_DONE)
        status = o->headless ? demo_play_headless(&d) : loop_run(&d, o);
    demo_close(&d);
    fonts_close(&fonts);
    return status;
}

static exit_status run(int argc, char **argv)
{
    if (argc > 0 && strcmp(argv[0], "check") == 0)
        return check_command(argc - 1, argv + 1);
    if (argc > 0 && strcmp(argv[0], "grade") == 0)
        return grade_command(argc - 1, argv + 1);

    options o;
    problem why;
    if (!options_read(argc, argv, &o, &why)) {
        problem_print(&why, "collision-lab");
        return STATUS_BAD_INPUT;
    }
    if (o.help)
        return print(options_usage());
    return o.version ? print("collision-lab " VERSION "\n") : run_demo(&o);
}

int main(int argc, char **argv)
{
    /* A closed pipe or a file past its size limit is then a failed write, which gets a message. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    return (int)run(argc - 1, argv + 1);
}
