#include "runtime/pool.h"

#include <pthread.h>
#include <stdlib.h>

struct Pool {
    pthread_mutex_t lock;
    pthread_cond_t has_work;
    Job *jobs; // in order of arrival, so the running ones come first
    PoolLoad load;
    int64_t capacity;
    bool is_closed;
    int64_t worker_count;
    pthread_t workers[];
};

// What points at the job, or with NULL the end of the list.
static Job **link_to(Pool *pool, const Job *job) {
    Job **link = &pool->jobs;
    while (*link != job) {
        link = &(*link)->next;
    }
    return link;
}

static Job *wait_for_job(Pool *pool) {
    while (pool->load.waiting == 0 && !pool->is_closed) {
        pthread_cond_wait(&pool->has_work, &pool->lock);
    }
    Job *job = pool->jobs;
    while (job != NULL && job->started != 0) {
        job = job->next;
    }
    return job;
}

static void *work(void *context) {
    Pool *pool = context;
    pthread_mutex_lock(&pool->lock);
    for (Job *job = wait_for_job(pool); job != NULL; job = wait_for_job(pool)) {
        job->started = clock_now();
        pool->load.waiting--;
        pool->load.running++;
        pthread_mutex_unlock(&pool->lock);
        job->hooks->run(job->context);

        // The place is free before the client hears, so its next request finds room.
        pthread_mutex_lock(&pool->lock);
        *link_to(pool, job) = job->next;
        pool->load.running--;
        pthread_mutex_unlock(&pool->lock);
        job->hooks->finished(job->context);
        pthread_mutex_lock(&pool->lock);
    }
    pthread_mutex_unlock(&pool->lock);
    return NULL;
}

Pool *pool_start(int64_t workers, int64_t max_waiting) {
    Pool *pool = malloc(sizeof *pool + (size_t)workers * sizeof(pthread_t));
    if (pool == NULL) {
        return NULL;
    }
    *pool = (Pool){.lock = PTHREAD_MUTEX_INITIALIZER,
                   .has_work = PTHREAD_COND_INITIALIZER,
                   .capacity = workers + max_waiting};
    for (; pool->worker_count < workers; pool->worker_count++) {
        if (pthread_create(&pool->workers[pool->worker_count], NULL, work, pool) != 0) {
            pool_close(pool);
            pool_free(pool);
            return NULL;
        }
    }
    return pool;
}

Admission pool_submit(Pool *pool, Job *job) {
    pthread_mutex_lock(&pool->lock);
    Admission admission = POOL_ACCEPTED;
    if (pool->is_closed) {
        admission = POOL_CLOSED;
    } else if (pool->load.waiting + pool->load.running >= pool->capacity) {
        admission = POOL_FULL;
    } else {
        job->hooks->accepted(job->context);
        job->next = NULL;
        *link_to(pool, NULL) = job;
        pool->load.waiting++;
        pthread_cond_signal(&pool->has_work);
    }
    pthread_mutex_unlock(&pool->lock);
    return admission;
}

static JobFate fate_of(const Pool *pool, const Job *job, Nanoseconds now) {
    if (pool->is_closed) {
        return JOB_SHUT_DOWN;
    }
    if (job->hooks->is_abandoned(job->context)) {
        return JOB_ABANDONED;
    }
    return now >= job->deadline ? JOB_EXPIRED : JOB_GOING;
}

// Releases the lock, which the caller holds.
static void stop_doomed_jobs(Pool *pool, Nanoseconds now) {
    Job *dropped = NULL;
    for (Job **link = &pool->jobs; *link != NULL;) {
        Job *job = *link;
        if (job->fate == JOB_GOING) {
            job->fate = fate_of(pool, job, now);
        }
        if (job->fate == JOB_GOING || job->started != 0) {
            link = &job->next;
            continue;
        }
        *link = job->next;
        job->next = dropped;
        dropped = job;
        pool->load.waiting--;
    }
    pthread_mutex_unlock(&pool->lock);
    while (dropped != NULL) {
        Job *job = dropped;
        dropped = job->next;
        job->hooks->finished(job->context);
    }
}

void pool_patrol(Pool *pool, Nanoseconds now) {
    pthread_mutex_lock(&pool->lock);
    stop_doomed_jobs(pool, now);
}

PoolLoad pool_load(Pool *pool) {
    pthread_mutex_lock(&pool->lock);
    PoolLoad load = pool->load;
    pthread_mutex_unlock(&pool->lock);
    return load;
}

void pool_close(Pool *pool) {
    pthread_mutex_lock(&pool->lock);
    pool->is_closed = true;
    pthread_cond_broadcast(&pool->has_work);
    stop_doomed_jobs(pool, clock_now());
    for (int64_t i = 0; i < pool->worker_count; i++) {
        pthread_join(pool->workers[i], NULL);
    }
}

void pool_free(Pool *pool) {
    free(pool);
}
