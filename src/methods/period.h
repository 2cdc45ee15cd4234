// Finds where the end of a table of nim values has stood before.
#ifndef TAKEAWAY_PERIOD_H
#define TAKEAWAY_PERIOD_H

#include <stdint.h>

typedef struct {
    int64_t preperiod;
    int64_t period; // 0 if there is none
} Period;

typedef struct {
    const void *bytes;
    int64_t cell_bytes;
    int64_t count;
} Cells;

// The caller knows that the table repeats for ever if its cells from `tail` to the end also stand
// at an earlier place, from `from` on. Gives the least period and preperiod if they do.
Period find_period(Cells cells, int64_t from, int64_t tail);

#endif
