// The limits of a batch. Each game states its own for one request.
#ifndef TAKEAWAY_BOUNDS_H
#define TAKEAWAY_BOUNDS_H

enum { MAX_BATCH_REQUESTS = 10000, MAX_BATCH_VALUES = 10000000 };

#endif
