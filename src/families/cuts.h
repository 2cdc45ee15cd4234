// One player cuts a row in two, again and again, and keeps and scores one part each time.
#ifndef TAKEAWAY_CUTS_H
#define TAKEAWAY_CUTS_H

#include "play.h"

// The cells of an entry.
typedef struct {
    int64_t cut;
    int64_t keep; // END_LEFT or END_RIGHT
    int64_t gain;
} Cut;

extern const Family cuts_family;

#endif
