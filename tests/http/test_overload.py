"""With every worker busy, short work is still answered and the rest waits or gets 503."""

import pytest

from harness import jobs
from harness.jobs import INLINE, ON_A_WORKER, QUEUED, SMALL_SCORE, Job
from harness.program import wait_until

SHORT_WORK = [
    INLINE, ON_A_WORKER,
    Job("block-game", "solve", {"length": 10**18}),
    Job("stone-game-ii", "solve", jobs.with_moves(jobs.ones(1000))),
    Job("coin-game", "analyze", jobs.ones(5000)),
    Job("coin-game", "batch", jobs.batch_of([b"[1,2,3]"] * 100)),
    Job("coin-game", "judge", jobs.ones(500) * 30),
    Job("card-game", "solve", jobs.ones(200_000)),
]


@pytest.mark.parametrize("workers, places", [(1, 0), (2, 0), (1, 2)])
def test_short_work_passes_busy_workers_and_a_full_queue(start_server, workers, places):
    server = start_server("--workers", workers, "--max-queue", places)
    running = [server.submit(*jobs.endless_search()) for _ in range(workers)]
    # A search starts as short work, which is over long before a thread has had this much time.
    wait_until(lambda: sum(seconds > 0.3 for seconds in server.thread_seconds()), workers)
    for _ in range(places):
        jobs.enqueue(server)
    assert server.post(*QUEUED).code == "overloaded"
    assert [server.post(*job).status for job in SHORT_WORK] == [200] * len(SHORT_WORK)
    assert server.post("card-game", "solve", "[1,").code == "invalid_json"
    for path in ("/healthz", "/readyz", "/metrics", "/v1/games"):
        assert server.get(path).status == 200
    assert not any(connection.is_readable() for connection in running)


@pytest.mark.parametrize("operation, body", [
    ("solve", jobs.dear_row(15_000)),
    ("judge", jobs.dear_row(15_000)),
    ("batch", jobs.batch_of([jobs.dear_row(5000)] * 3)),
], ids=["solve", "judge", "batch"])
def test_short_body_with_a_long_solve_needs_a_worker(start_server, operation, body):
    assert len(body) < jobs.MAX_INLINE_BODY
    server = start_server("--workers", 1, "--max-queue", 0)
    assert server.post("stone-game-ii", operation, body).status == 200
    server.wait_until_idle()
    jobs.occupy_workers(server)
    assert server.post("stone-game-ii", operation, body).code == "overloaded"


@pytest.mark.parametrize("flags, places", [(("--max-queue", 3), 3), ((), 64)])
def test_queue_at_its_bound_and_one_past_it(start_server, flags, places):
    server = start_server("--workers", 1, *flags)
    running, = jobs.occupy_workers(server)
    waiting = [jobs.enqueue(server) for _ in range(places)]
    assert server.post(*QUEUED).code == "overloaded"

    running.close()
    assert [each.receive().answer["score"] for each in waiting] == [SMALL_SCORE] * places
    server.wait_until_idle()


def test_queue_is_first_come_first_served(start_server):
    server = start_server("--workers", 1)
    running, = jobs.occupy_workers(server)
    earlier = jobs.enqueue(server)
    later = jobs.enqueue(server, jobs.endless())

    running.close()
    assert earlier.receive().status == 200
    assert not later.is_readable()


def rows_of_unequal_cost():
    return [jobs.dear_row(count) for count in (4000, 30, 2500, 1, 700, 3000) * 8]


@pytest.mark.parametrize("job", [
    Job("stone-game-ii", "batch", jobs.batch_of(
        [b"[0.5]", *map(jobs.with_moves, rows_of_unequal_cost()), b"{}"])),
    Job("stone-game-ii", "judge", b"\n".join(rows_of_unequal_cost())),
], ids=lambda job: job.operation)
def test_spread_call_gives_the_same_bytes_while_its_helpers_come_and_go(start_server, job):
    alone = start_server("--workers", 1).post(*job)
    server = start_server("--workers", 4)
    spread = server.submit(*job)
    while not spread.is_readable():
        assert server.post(*QUEUED).status == 200
    assert (alone.status, spread.receive().body) == (200, alone.body)
    server.wait_until_idle()


def endless_batch():
    return Job("stone-game-ii", "batch", jobs.batch_of([jobs.dear_row(6000)] * 1500))


def test_idle_workers_help_a_batch_but_leave_it_for_a_newcomer(start_server):
    server = start_server("--workers", 3)
    batch = server.submit(*endless_batch())
    server.wait_for_metric("busy_workers", 3)
    assert server.post(*QUEUED).answer["score"] == SMALL_SCORE
    server.wait_for_metric("busy_workers", 3)
    assert not batch.is_readable()
    batch.close()
    server.wait_until_idle()


def test_newcomer_does_not_wait_for_a_helpers_long_item(start_server):
    server = start_server("--workers", 2, "--max-memory", jobs.ROOM_FOR_LONG_JOBS)
    batch = server.submit("stone-game-ii", "batch", jobs.batch_of([jobs.dear_row(50_000)] * 2))
    server.wait_for_metric("busy_workers", 2)
    reserved = server.metric("reserved_bytes")
    assert server.post(*QUEUED).answer["score"] == SMALL_SCORE
    assert server.metric("reserved_bytes") == reserved and not batch.is_readable()


def test_batch_goes_unhelped_where_the_budget_has_room_for_one_solve(start_server):
    rows = [jobs.dear_row(10_000)] * 4
    refusal = start_server("--max-memory", "1M").post("coin-game", "solve", rows[0])
    server = start_server("--workers", 4, "--max-memory", jobs.bytes_needed(refusal) * 3 // 2)
    results = server.post("coin-game", "batch", jobs.batch_of(rows)).answer["results"]
    assert results == [{"result": server.post("coin-game", "solve", rows[0]).answer}] * 4
