// A fixed set of worker threads behind a bounded queue. Safe for any number of threads.
#ifndef TAKEAWAY_POOL_H
#define TAKEAWAY_POOL_H

#include "runtime/clock.h"

#include <stdatomic.h>
#include <stdbool.h>

typedef enum { JOB_GOING, JOB_EXPIRED, JOB_ABANDONED, JOB_SHUT_DOWN } JobFate;

typedef struct {
    void (*accepted)(void *context);     // before any other hook; must not call the pool
    bool (*is_abandoned)(void *context); // never after `finished`; must not call the pool
    void (*run)(void *context);          // should return soon after the job's fate changes
    void (*finished)(void *context);     // exactly once, whether the job ran or not
} JobHooks;

// The owner sets the first three members and keeps the job until it is finished.
typedef struct Job {
    const JobHooks *hooks;
    void *context;
    Nanoseconds deadline;
    _Atomic JobFate fate;
    Nanoseconds started; // 0 if it never ran
    struct Job *next;
} Job;

typedef struct Pool Pool;

typedef enum { POOL_ACCEPTED, POOL_FULL, POOL_CLOSED } Admission;

typedef struct {
    int64_t waiting;
    int64_t running;
} PoolLoad;

// Returns NULL if the threads cannot be started.
Pool *pool_start(int64_t workers, int64_t max_waiting);

Admission pool_submit(Pool *pool, Job *job);

// Stops the jobs that are late or abandoned. Those still waiting are finished at once.
void pool_patrol(Pool *pool, Nanoseconds now);

PoolLoad pool_load(Pool *pool);

// Refuses new jobs, stops the others and returns when all are finished.
void pool_close(Pool *pool);

// The pool must be closed.
void pool_free(Pool *pool);

#endif
