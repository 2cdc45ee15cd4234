// Decides which job runs next, and on how many threads. Safe for any number of threads.
//
// A job is a series of steps, each of which states its time and memory beforehand. The oldest job
// whose step can start goes first. At most `workers` long steps run at once, and there are more
// threads than that, so a short step never waits for a long one. A step that lacks memory waits
// without a thread. A worker that nobody is waiting for helps a long step with its groups.
#ifndef TAKEAWAY_POOL_H
#define TAKEAWAY_POOL_H

#include "operations/groups.h"

// Estimates are generous, so this is about ten milliseconds of work.
#define LONGEST_SHORT_STEP (20 * MILLISECOND)

typedef struct {
    Nanoseconds cost;
    size_t bytes; // what the reservation must be promised in all; within the budget's ceiling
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
    // Returns soon if the fate changes. True if it has put another step in this one's place. NULL
    // if the job wants nothing but its promise.
    bool (*take_step)(void *context, Step *step);
    void (*finished)(void *context); // exactly once, on any thread, whether the job ran or not
    void *context;
    Step step;
    Reservation *reservation;
    const atomic_bool *is_abandoned;
    Nanoseconds deadline;
    bool lacks_memory; // as of the last time that it asked

    _Atomic JobFate fate;
    Nanoseconds waited; // with no thread
    Nanoseconds waiting_since;
    int64_t threads;
    Groups *shared; // that others may help with
    struct Pool *pool;
    struct Job *later;
} Job;

typedef struct Pool {
    pthread_mutex_t lock;
    pthread_cond_t has_work;
    pthread_cond_t has_lost_a_helper;
    Budget *budget;
    int64_t workers;
    int64_t max_waiting;
    Job *jobs; // in order of arrival
    int64_t helping;
    // Helpers and metrics read these three without the lock.
    _Atomic int64_t running; // threads, helpers included
    _Atomic int64_t running_long;
    _Atomic int64_t waiting; // jobs with no thread
    bool is_closed;
    int64_t thread_count;
    pthread_t *threads;
} Pool;

// The pool must stay where it is, even if this fails: some of its threads may have started.
bool pool_start(Pool *pool, Budget *budget, int64_t workers, int64_t max_waiting);

// A job that is not accepted is finished at once, with a fate that says why.
void pool_submit(Pool *pool, Job *job);

// Stops the jobs that are late, abandoned or deadlocked; those that are waiting finish at once.
// Those that lack memory ask again.
void pool_patrol(Pool *pool, Nanoseconds now);

// A call's `share`, from within a step of the job that is its context.
void pool_share(void *context, Groups *groups, const Host *host);

// Refuses new jobs, stops the others and returns when all are finished.
void pool_close(Pool *pool);

#endif
