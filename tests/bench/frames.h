#ifndef FRAMES_H
#define FRAMES_H

#include <stdbool.h>

void print_frames(bool json);

#endif
