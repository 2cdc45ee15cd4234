// A valley that gains cards at both ends, and knows its margin all the while. Peaks may be fused
// in any order, so fusing at the end that grew gives the margin that fusing afresh would.
#ifndef TAKEAWAY_GROWING_VALLEY_H
#define TAKEAWAY_GROWING_VALLEY_H

#include "methods/valley.h"

typedef struct {
    int64_t *ends[END_COUNT];    // the outermost posts
    int64_t *fingers[END_COUNT]; // where the last search for each end stopped
    int64_t margin;              // of the player to move
} GrowingValley;

// There must be room for a post beyond each end of the valley for each card that is added there.
GrowingValley growing_valley_from(const Valley *valley, int64_t margin);

// O(log n), amortised.
void growing_valley_add(GrowingValley *valley, int64_t end, int64_t card);

#endif
