// One line on standard error that shows a long run is alive. It appears only on a terminal, and
// only after half a second.
#ifndef TAKEAWAY_PROGRESS_H
#define TAKEAWAY_PROGRESS_H

#include "base/clock.h"
#include "rule_error.h"

typedef struct {
    bool is_enabled;
    bool is_shown;
    Nanoseconds started;
    Nanoseconds next_update;
} Progress;

Progress progress_start(void);

// Cheap enough to call at every step. It adds the time that has passed.
PRINTF_LIKE(2, 3) void progress_show(Progress *progress, const char *format, ...);
void progress_erase(Progress *progress);

#endif
