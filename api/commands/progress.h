// One line on standard error that shows a long `judge` run is alive. It appears only on a
// terminal, and only after a second.
#ifndef TAKEAWAY_PROGRESS_H
#define TAKEAWAY_PROGRESS_H

#include "judge/judge.h"
#include "runtime/clock.h"

typedef struct {
    bool is_enabled;
    bool is_shown;
    Nanoseconds started;
    Nanoseconds next_update;
    int64_t bytes_read;
    const JudgeFile *solving; // NULL while reading
} Progress;

Progress progress_start(void);
void progress_update(Progress *progress);
void progress_erase(Progress *progress);

#endif
