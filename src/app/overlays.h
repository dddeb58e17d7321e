/* The two sheets that can cover the window: help, and the question before quitting. */
#ifndef APP_OVERLAYS_H
#define APP_OVERLAYS_H

#include "app/layout.h"

typedef enum quit_answer {
    QUIT_SAVE,
    QUIT_DISCARD,
    QUIT_STAY,
    QUIT_UNANSWERED
} quit_answer;

void draw_help(const canvas *c, const layout *whole);
void draw_quit_question(const canvas *c, const layout *l, col_vec pointer);

quit_answer quit_answer_of_key(key pressed);
quit_answer quit_answer_at(const layout *l, col_vec pixel);

#endif
