/* Runs the demo in a window, at the same speed on any display. */
#ifndef PLATFORM_LOOP_H
#define PLATFORM_LOOP_H

#include "app/demo.h"

exit_status loop_run(demo *d, const options *o);

#endif
