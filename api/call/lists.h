// Reads a member that is a list of integers, or a list of such lists.
#ifndef TAKEAWAY_LISTS_H
#define TAKEAWAY_LISTS_H

#include "call/object_reader.h"

// What the lists of one request hold so far, which is what the game's limits are about.
typedef struct {
    int64_t room; // values beyond this are counted but not kept; the caller must refuse them
    int64_t value_count;
    int64_t list_count;
    uint64_t magnitude;
    bool is_incomplete; // some list was refused, or not kept
} Tally;

void list_read(ObjectReader *object, int slot, Argument *argument, Tally *tally);

#endif
