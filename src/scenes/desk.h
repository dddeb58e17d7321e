/* What the platform does for the program, and how a scene speaks to the user. */
#ifndef SCENES_DESK_H
#define SCENES_DESK_H

#include "canvas/sprite.h"
#include "notation/problem.h"
#include "scenes/notes.h"

typedef enum image_format {
    IMAGE_BMP,
    IMAGE_PNG
} image_format;

typedef struct host {
    const struct typesetter *typesetter;
    image_format best_format;
    bool (*read_image)(const char *path, sprite *image, problem *why);
    /* The bytes of an image file, for the caller to free. NULL on failure. */
    void *(*encode_image)(const canvas *frame, image_format format, size_t *size, problem *why);

    /* Without a window these are NULL. */
    void *window;
    void (*toggle_fullscreen)(void *window);
    void (*write_clipboard)(const char *text);
    char *(*read_clipboard)(void); /* for the caller to free */
} host;

/* The host, with the state that goes with it. */
typedef struct desk {
    host host;
    char *own_clipboard; /* stands in for the system's when there is no window */
    char notice[640];    /* shown over the stage for a while */
    tone notice_tone;
    int notice_beats; /* sixtieths of a second left */
} desk;

void desk_free(desk *d);

void desk_tell(desk *d, tone tone, const char *format, ...) __attribute__((format(printf, 3, 4)));

/* Tells of a problem as `SOURCE:LINE: cause`. */
void desk_complain(desk *d, const char *source, const problem *why);

/* Counts off one beat. Returns whether the notice has just gone. */
bool desk_age_notice(desk *d);

void desk_copy(desk *d, const char *text);

/* The clipboard's text, for the caller to free. NULL if there is none. */
char *desk_paste(const desk *d);

#endif
