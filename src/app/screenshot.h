/* Saves the frame as an image. A failure becomes a notice, and the program goes on. */
#ifndef APP_SCREENSHOT_H
#define APP_SCREENSHOT_H

#include "app/app.h"

/* To a new file in the current folder, whose name is then shown. */
void screenshot_to_new_file(app *a);

/* As BMP if the name ends in .bmp, and otherwise as PNG. It replaces a file of that name. */
bool screenshot_to(app *a, const char *path);

#endif
