// A move takes any number from one of two heaps, or the same number from both, and scores nothing.
#ifndef TAKEAWAY_PAIR_H
#define TAKEAWAY_PAIR_H

#include "families/heaps.h"

extern const Family pair_family;

#endif
