#ifndef TAKEAWAY_CLOCK_H
#define TAKEAWAY_CLOCK_H

#include <stdint.h>
#include <time.h>

typedef int64_t Nanoseconds;

#define MICROSECOND INT64_C(1000)
#define MILLISECOND (1000 * MICROSECOND)
#define SECOND (1000 * MILLISECOND)

static inline Nanoseconds clock_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * SECOND + now.tv_nsec;
}

#endif
