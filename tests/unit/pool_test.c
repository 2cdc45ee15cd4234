#include "server/pool.h"
#include "support/unit.h"

#include <sched.h>

#define MEBIBYTE ((size_t)1 << 20)
#define NEVER INT64_MAX

static const Step short_step = {.cost = LONGEST_SHORT_STEP};
static const Step long_step = {.cost = LONGEST_SHORT_STEP + 1};

static Budget budget;

// A job that runs until it is let go or stopped, and then takes its second step if it has one.
typedef struct {
    Job job;
    Reservation reservation;
    const Step *second_step;
    atomic_int runs;
    atomic_int finishes;
    atomic_bool is_let_go;
    atomic_bool is_abandoned;
} Probe;

static bool take_step(void *context, Step *step) {
    Probe *probe = context;
    probe->runs++;
    while (!probe->is_let_go && probe->job.fate == JOB_GOING) {
        sched_yield();
    }
    bool goes_on = probe->runs == 1 && probe->second_step != NULL;
    *step = goes_on ? *probe->second_step : *step;
    return goes_on;
}

static void finished(void *context) {
    Probe *probe = context;
    reservation_promise(&probe->reservation, 0);
    probe->finishes++;
}

static Pool *start(int64_t workers, int64_t max_waiting) {
    budget_open(&budget, 16 * MEBIBYTE);
    static Pool pool;
    assert_true(pool_start(&pool, &budget, workers, max_waiting));
    return &pool;
}

static void end(Pool *pool) {
    pool_close(pool);
    assert_int_equal(budget.reserved, 0);
}

// Returns the fate that it has at once.
static JobFate submit(Pool *pool, Probe *probe, Step step, Nanoseconds deadline) {
    probe->reservation.budget = &budget;
    probe->job = (Job){.take_step = take_step,
                       .finished = finished,
                       .context = probe,
                       .step = step,
                       .reservation = &probe->reservation,
                       .is_abandoned = &probe->is_abandoned,
                       .deadline = deadline};
    pool_submit(pool, &probe->job);
    return probe->job.fate;
}

static void await(const atomic_int *count) {
    for (Nanoseconds limit = clock_now() + 30 * SECOND; *count == 0 && clock_now() < limit;) {
        sched_yield();
    }
    assert_int_equal(*count, 1);
}

TEST(long_jobs_run_in_order_behind_a_bounded_queue) {
    Pool *pool = start(1, 2);
    Probe probes[4] = {0};
    for (int i = 0; i < 4; i++) {
        assert_int_equal(submit(pool, &probes[i], long_step, NEVER),
                         i < 3 ? JOB_GOING : JOB_CROWDED_OUT);
        assert_int_equal(probes[i].finishes, i == 3);
    }
    for (int i = 0; i < 3; i++) {
        await(&probes[i].runs);
        assert_int_equal(pool->running, 1);
        assert_int_equal(pool->waiting, 2 - i);
        probes[i].is_let_go = true;
        await(&probes[i].finishes);
    }
    end(pool);
}

TEST(a_short_step_passes_a_full_queue_but_its_long_sequel_does_not) {
    Pool *pool = start(1, 0);
    Probe running = {0};
    Probe quick = {.is_let_go = true};
    Probe deceptive = {.is_let_go = true, .second_step = &long_step};
    submit(pool, &running, long_step, NEVER);
    await(&running.runs);
    submit(pool, &quick, short_step, NEVER);
    await(&quick.finishes);
    submit(pool, &deceptive, short_step, NEVER);
    await(&deceptive.finishes);
    assert_int_equal(quick.job.fate, JOB_GOING);
    assert_int_equal(deceptive.job.fate, JOB_CROWDED_OUT);
    assert_int_equal(quick.runs + deceptive.runs, 2);
    end(pool);
}

TEST(a_job_that_lacks_memory_waits_without_a_worker) {
    Pool *pool = start(2, 2);
    Probe first = {0};
    Probe second = {0};
    Probe modest = {0};
    const Step greedy_step = {long_step.cost, 10 * MEBIBYTE};
    submit(pool, &first, greedy_step, NEVER);
    submit(pool, &second, greedy_step, NEVER);
    submit(pool, &modest, (Step){long_step.cost, 5 * MEBIBYTE}, NEVER);
    await(&modest.runs);
    assert_int_equal(second.runs, 0);
    first.is_let_go = true;
    await(&second.runs);
    end(pool);
}

TEST(the_patrol_stops_only_late_and_abandoned_jobs) {
    Pool *pool = start(1, 3);
    Probe running = {0};
    Probe late = {0};
    Probe left = {0};
    submit(pool, &running, long_step, 200);
    await(&running.runs);
    submit(pool, &late, long_step, 100);
    submit(pool, &left, long_step, 200);
    pool_patrol(pool, 99);
    assert_int_equal(pool->waiting, 2);

    left.is_abandoned = true;
    pool_patrol(pool, 100);
    assert_int_equal(late.job.fate, JOB_EXPIRED);
    assert_int_equal(left.job.fate, JOB_ABANDONED);
    assert_int_equal(late.finishes + left.finishes, 2);
    assert_int_equal(running.job.fate, JOB_GOING);

    pool_patrol(pool, 200);
    await(&running.finishes);
    assert_int_equal(running.job.fate, JOB_EXPIRED);
    end(pool);
    assert_int_equal(late.runs + left.runs, 0);
}

TEST(closing_finishes_every_job_and_takes_no_more) {
    Pool *pool = start(2, 2);
    Probe probes[5] = {0};
    for (int i = 0; i < 4; i++) {
        submit(pool, &probes[i], long_step, NEVER);
    }
    await(&probes[1].runs);
    pool_close(pool);
    for (int i = 0; i < 4; i++) {
        assert_int_equal(probes[i].job.fate, JOB_SHUT_DOWN);
        assert_int_equal(probes[i].finishes, 1);
    }
    assert_int_equal(submit(pool, &probes[4], short_step, NEVER), JOB_SHUT_DOWN);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(long_jobs_run_in_order_behind_a_bounded_queue),
        cmocka_unit_test(a_short_step_passes_a_full_queue_but_its_long_sequel_does_not),
        cmocka_unit_test(a_job_that_lacks_memory_waits_without_a_worker),
        cmocka_unit_test(the_patrol_stops_only_late_and_abandoned_jobs),
        cmocka_unit_test(closing_finishes_every_job_and_takes_no_more),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
