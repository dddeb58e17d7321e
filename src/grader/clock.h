/* Time in milliseconds, for deadlines. */
#ifndef GRADER_CLOCK_H
#define GRADER_CLOCK_H

#include <stdint.h>
#include <time.h>

/* -1 if the clock cannot be read. */
static inline int64_t clock_read_ms(clockid_t clock)
{
    struct timespec now;
    return clock_gettime(clock, &now) == 0 ? (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000
                                           : -1;
}

static inline int64_t clock_now_ms(void)
{
    return clock_read_ms(CLOCK_MONOTONIC);
}

#endif
