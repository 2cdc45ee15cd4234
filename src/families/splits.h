// One player splits chains of blocks. All chains of one length are split alike, so a line has an
// entry for each length.
#ifndef TAKEAWAY_SPLITS_H
#define TAKEAWAY_SPLITS_H

#include "play.h"

// The cells of an entry.
typedef struct {
    int64_t length;
    int64_t count;
    int64_t removed[DECIMALS_WIDTH];
    int64_t parts[DECIMALS_WIDTH];
} Split;

extern const Family splits_family;

#endif
