/* Plays a script into the app, a tick at a time. */
#ifndef APP_PLAYER_H
#define APP_PLAYER_H

#include "app/app.h"
#include "app/script.h"

typedef struct player {
    const script *script;
    size_t next;
    int ticks_owed;
    bool write_failed; /* a report or a screenshot was lost */
} player;

bool player_is_done(const player *p, const app *a);

/* Runs commands until one needs a tick, and then that tick. */
void player_advance(player *p, app *a);

#endif
