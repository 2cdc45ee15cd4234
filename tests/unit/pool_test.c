#include "runtime/pool.h"
#include "support/unit.h"

#include <sched.h>

// A job that runs until it is let go or stopped.
typedef struct {
    Job job;
    atomic_int accepted;
    atomic_int runs;
    atomic_int finishes;
    atomic_bool is_let_go;
    atomic_bool is_abandoned;
} Probe;

static void accepted(void *context) {
    ((Probe *)context)->accepted++;
}

static bool is_abandoned(void *context) {
    return ((Probe *)context)->is_abandoned;
}

static void run(void *context) {
    Probe *probe = context;
    probe->runs++;
    while (!probe->is_let_go && probe->job.fate == JOB_GOING) {
        sched_yield();
    }
}

static void finished(void *context) {
    ((Probe *)context)->finishes++;
}

static Admission submit(Pool *pool, Probe *probe, Nanoseconds deadline) {
    static const JobHooks hooks = {accepted, is_abandoned, run, finished};
    *probe = (Probe){.job = {.hooks = &hooks, .context = probe, .deadline = deadline}};
    return pool_submit(pool, &probe->job);
}

static void await(const atomic_int *count) {
    for (Nanoseconds end = clock_now() + 30 * SECOND; *count == 0 && clock_now() < end;) {
        sched_yield();
    }
    assert_int_equal(*count, 1);
}

TEST(jobs_run_in_order_behind_a_bounded_queue) {
    Pool *pool = pool_start(1, 2);
    Probe probes[4];
    for (int i = 0; i < 4; i++) {
        assert_int_equal(submit(pool, &probes[i], INT64_MAX), i < 3 ? POOL_ACCEPTED : POOL_FULL);
        assert_int_equal(probes[i].accepted, i < 3);
    }
    for (int i = 0; i < 3; i++) {
        await(&probes[i].runs);
        assert_int_equal(pool_load(pool).running, 1);
        assert_int_equal(pool_load(pool).waiting, 2 - i);
        probes[i].is_let_go = true;
        await(&probes[i].finishes);
    }
    pool_close(pool);
    pool_free(pool);
}

TEST(the_patrol_stops_only_late_and_abandoned_jobs) {
    Pool *pool = pool_start(1, 3);
    Probe running;
    Probe late;
    Probe left;
    submit(pool, &running, 200);
    await(&running.runs);
    submit(pool, &late, 100);
    submit(pool, &left, 200);
    pool_patrol(pool, 99);
    assert_int_equal(pool_load(pool).waiting, 2);

    left.is_abandoned = true;
    pool_patrol(pool, 100);
    assert_int_equal(late.job.fate, JOB_EXPIRED);
    assert_int_equal(left.job.fate, JOB_ABANDONED);
    assert_int_equal(late.finishes + left.finishes, 2);
    assert_int_equal(running.job.fate, JOB_GOING);

    pool_patrol(pool, 200);
    await(&running.finishes);
    assert_int_equal(running.job.fate, JOB_EXPIRED);
    pool_close(pool);
    assert_int_equal(late.runs + left.runs, 0);
    pool_free(pool);
}

TEST(closing_finishes_every_job_and_takes_no_more) {
    Pool *pool = pool_start(2, 2);
    Probe probes[4];
    for (int i = 0; i < 4; i++) {
        submit(pool, &probes[i], INT64_MAX);
    }
    await(&probes[1].runs);
    pool_close(pool);
    for (int i = 0; i < 4; i++) {
        assert_int_equal(probes[i].job.fate, JOB_SHUT_DOWN);
        assert_int_equal(probes[i].finishes, 1);
    }
    assert_int_equal(submit(pool, &probes[0], INT64_MAX), POOL_CLOSED);
    pool_free(pool);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(jobs_run_in_order_behind_a_bounded_queue),
        cmocka_unit_test(the_patrol_stops_only_late_and_abandoned_jobs),
        cmocka_unit_test(closing_finishes_every_job_and_takes_no_more),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
