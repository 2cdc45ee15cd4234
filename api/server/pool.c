#include "server/pool.h"

#include <stdlib.h>

static bool is_long(const Job *job) {
    return job->step.cost > LONGEST_SHORT_STEP;
}

// What points at the job, or with NULL the end of the list.
static Job **link_to(Pool *pool, const Job *job) {
    Job **link = &pool->jobs;
    while (*link != job) {
        link = &(*link)->later;
    }
    return link;
}

static void begin_waiting(Pool *pool, Job *job) {
    job->waiting_since = clock_now();
    pool->waiting++;
}

static void end_waiting(Pool *pool, Job *job) {
    job->waited += clock_now() - job->waiting_since;
    pool->waiting--;
}

// Finishes the waiting jobs whose fate is sealed, and those that the queue has no place for. Jobs
// that will soon be gone are counted apart, so that a queue full of others does not turn them away.
// Releases the lock, which the caller holds.
static void drop_doomed_jobs(Pool *pool) {
    int64_t quick_places = pool->thread_count + pool->max_waiting;
    int64_t slow_places = pool->workers + pool->max_waiting;
    for (const Job *job = pool->jobs; job != NULL; job = job->later) {
        *(is_long(job) ? &slow_places : &quick_places) -= job->threads > 0;
    }
    Job *dropped = NULL;
    for (Job **link = &pool->jobs; *link != NULL;) {
        Job *job = *link;
        int64_t *places = is_long(job) || job->lacks_memory ? &slow_places : &quick_places;
        if (job->threads == 0 && job->fate == JOB_GOING && (*places)-- <= 0) {
            job->fate = JOB_CROWDED_OUT;
        }
        if (job->threads > 0 || job->fate == JOB_GOING) {
            link = &job->later;
            continue;
        }
        end_waiting(pool, job);
        *link = job->later;
        job->later = dropped;
        dropped = job;
    }
    pthread_mutex_unlock(&pool->lock);
    while (dropped != NULL) {
        Job *job = dropped;
        dropped = job->later;
        job->finished(job->context);
    }
}

// A group may be long, so a job does not wait for a helper to leave, unless it would take the last
// thread from short steps.
static bool has_worker(const Pool *pool) {
    return pool->running_long - pool->helping < pool->workers &&
           pool->running_long < pool->thread_count - 1;
}

// Memory is asked for only when a thread is ready, so that no promise lies idle in the queue.
static Job *choose_job(Pool *pool) {
    for (Job *job = pool->jobs; job != NULL; job = job->later) {
        if (job->threads == 0 && (!is_long(job) || has_worker(pool))) {
            job->lacks_memory = !reservation_await(job->reservation, job->step.bytes);
            if (!job->lacks_memory) {
                return job;
            }
        }
    }
    return NULL;
}

// The callers of these hold the lock, which is let go while they work.

static void count_thread(Pool *pool, Job *job, int change) {
    job->threads += change;
    pool->running += change;
    pool->running_long += is_long(job) ? change : 0;
}

static void take_step(Pool *pool, Job *job) {
    end_waiting(pool, job);
    count_thread(pool, job, 1);
    if (pool->waiting > 0) {
        pthread_cond_signal(&pool->has_work);
    }
    Step next = job->step;
    pthread_mutex_unlock(&pool->lock);
    bool goes_on = job->take_step != NULL && job->take_step(job->context, &next);
    pthread_mutex_lock(&pool->lock);
    count_thread(pool, job, -1);
    job->step = next;
    if (goes_on) {
        begin_waiting(pool, job);
        drop_doomed_jobs(pool);
    } else {
        // The place is free before the client hears, so its next request finds room.
        *link_to(pool, job) = job->later;
        pthread_mutex_unlock(&pool->lock);
        job->finished(job->context);
    }
    pthread_mutex_lock(&pool->lock);
}

static bool is_wanted_elsewhere(void *context) {
    const Pool *pool = context;
    return pool->waiting > 0 || pool->running_long > pool->workers;
}

// Returns whether there was anything to do.
static bool help(Pool *pool, Job *job) {
    Groups *groups = job->shared;
    Reservation own;
    reservation_open(&own, pool->budget, job->reservation->watch);
    if (!groups_promise_helper(groups, &own)) {
        return false;
    }
    pool->helping++;
    count_thread(pool, job, 1);
    pthread_cond_signal(&pool->has_work); // for the next helper
    pthread_mutex_unlock(&pool->lock);
    groups_work(groups, &own.host, (Watch){is_wanted_elsewhere, pool});
    reservation_promise(&own, 0);
    pthread_mutex_lock(&pool->lock);
    pool->helping--;
    count_thread(pool, job, -1);
    pthread_cond_broadcast(&pool->has_lost_a_helper);
    return true;
}

static bool help_any(Pool *pool) {
    bool is_spare = pool->waiting == 0 && pool->running_long < pool->workers;
    for (Job *job = pool->jobs; job != NULL && is_spare; job = job->later) {
        if (job->shared != NULL && is_long(job) && help(pool, job)) {
            return true;
        }
    }
    return false;
}

static void *work(void *context) {
    Pool *pool = context;
    pthread_mutex_lock(&pool->lock);
    while (!pool->is_closed) {
        Job *job = choose_job(pool);
        if (job != NULL) {
            take_step(pool, job);
        } else if (!help_any(pool)) {
            pthread_cond_wait(&pool->has_work, &pool->lock);
        }
    }
    pthread_mutex_unlock(&pool->lock);
    return NULL;
}

void pool_share(void *context, Groups *groups, const Host *host) {
    Job *job = context;
    Pool *pool = job->pool;
    pthread_mutex_lock(&pool->lock);
    job->shared = groups;
    pthread_cond_signal(&pool->has_work);
    pthread_mutex_unlock(&pool->lock);
    groups_work(groups, host, (Watch){0});
    pthread_mutex_lock(&pool->lock);
    job->shared = NULL;
    while (job->threads > 1) {
        pthread_cond_wait(&pool->has_lost_a_helper, &pool->lock);
    }
    pthread_mutex_unlock(&pool->lock);
}

bool pool_start(Pool *pool, Budget *budget, int64_t workers, int64_t max_waiting) {
    *pool = (Pool){.lock = PTHREAD_MUTEX_INITIALIZER,
                   .has_work = PTHREAD_COND_INITIALIZER,
                   .has_lost_a_helper = PTHREAD_COND_INITIALIZER,
                   .budget = budget,
                   .workers = workers,
                   .max_waiting = max_waiting,
                   .thread_count = workers + 1 + workers / 2};
    pool->threads = calloc((size_t)pool->thread_count, sizeof *pool->threads);
    bool has_started = pool->threads != NULL;
    for (int64_t i = 0; has_started && i < pool->thread_count; i++) {
        has_started = thread_start(&pool->threads[i], work, pool);
    }
    return has_started;
}

void pool_submit(Pool *pool, Job *job) {
    pthread_mutex_lock(&pool->lock);
    job->fate = pool->is_closed ? JOB_SHUT_DOWN : JOB_GOING;
    job->pool = pool;
    job->later = NULL;
    *link_to(pool, NULL) = job;
    begin_waiting(pool, job);
    drop_doomed_jobs(pool);
    pthread_cond_signal(&pool->has_work);
}

static JobFate fate_of(const Pool *pool, const Job *job, Nanoseconds now,
                       const Reservation *stuck) {
    if (pool->is_closed) {
        return JOB_SHUT_DOWN;
    }
    if (*job->is_abandoned) {
        return JOB_ABANDONED;
    }
    if (job->reservation == stuck) {
        return JOB_DEADLOCKED;
    }
    return now >= job->deadline ? JOB_EXPIRED : JOB_GOING;
}

void pool_patrol(Pool *pool, Nanoseconds now) {
    pthread_mutex_lock(&pool->lock);
    const Reservation *stuck = budget_find_deadlock(pool->budget);
    for (Job *job = pool->jobs; job != NULL; job = job->later) {
        if (job->fate == JOB_GOING) {
            job->fate = fate_of(pool, job, now, stuck);
        }
    }
    drop_doomed_jobs(pool);
    if (pool->running + pool->waiting > 0) {
        pthread_cond_signal(&pool->has_work);
    }
}

void pool_close(Pool *pool) {
    pthread_mutex_lock(&pool->lock);
    pool->is_closed = true;
    pthread_mutex_unlock(&pool->lock);
    pool_patrol(pool, clock_now());
    pthread_cond_broadcast(&pool->has_work);
    for (int64_t i = 0; i < pool->thread_count; i++) {
        pthread_join(pool->threads[i], NULL);
    }
    free(pool->threads);
}
