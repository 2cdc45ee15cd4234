// Decides which job runs next, and on how many threads. Safe for any number of threads.
//
// A job is a series of steps, each of which states its time and memory beforehand. The oldest job
// whose step can start goes first. At most `workers` long steps run at once, and there are more
// threads than that, so a short step never waits for a long one. A step that lacks memory waits
// without a thread. A worker that nobody is waiting for helps a long step with its groups.
#ifndef TAKEAWAY_POOL_H
#define TAKEAWAY_POOL_H

#include "operations/pipeline.h"

// Estimates are generous, so this is about ten milliseconds of work.
#define LONGEST_SHORT_STEP (20 * MILLISECOND)

typedef struct {
    Nanoseconds cost;
    size_t bytes;       // what the account must be promised in all; within the budget's ceiling
    Pipeline *pipeline; // NULL unless others may help with the step
} Step;

typedef enum {
    JOB_GOING,
    JOB_EXPIRED,
    JOB_ABANDONED,
    JOB_SHUT_DOWN,
    JOB_CROWDED_OUT, // of the queue
    JOB_DEADLOCKED,  // it gives up its memory, so that the others can go on
} JobFate;

// The owner sets the members down to `lacks_memory`, zeroes the rest, and keeps the job until it is
// finished.
typedef struct Job {
    void (*run)(void *context); // takes the step, returning soon if the fate changes
    // Called under the pool's lock once the step's helpers have left too. True if it has put
    // another step in its place.
    bool (*next)(void *context, Step *step);
    void (*finished)(void *context); // exactly once, on any thread, whether the job ran or not
    void *context;
    Step step;
    Account *account;
    const atomic_bool *is_abandoned;
    Nanoseconds deadline;
    bool lacks_memory; // as of the last time that it asked

    _Atomic JobFate fate;
    Nanoseconds waited; // with no thread
    Nanoseconds waiting_since;
    int64_t threads;
    struct Job *later;
} Job;

typedef struct Pool Pool;

typedef struct {
    int64_t waiting;
    int64_t busy_workers;
} PoolLoad;

// Returns NULL if the threads cannot be started.
Pool *pool_start(Budget *budget, int64_t workers, int64_t max_waiting);

// A job that is not accepted is finished at once, with a fate that says why.
void pool_submit(Pool *pool, Job *job);

// Stops the jobs that are late, abandoned or deadlocked; those that are waiting finish at once.
// Those that lack memory ask again.
void pool_patrol(Pool *pool, Nanoseconds now);

// Whether there is a group to help with, and the empty account could be promised room for it.
bool pool_promise_helper(Account *account, const Pipeline *pipeline);

PoolLoad pool_load(Pool *pool);

// Refuses new jobs, stops the others and returns when all are finished.
void pool_close(Pool *pool);

// The pool must be closed.
void pool_free(Pool *pool);

#endif
