"""Requests that each fit --max-memory wait their turn for it, and none waits for ever."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from harness import jobs
from harness.client import chunk
from harness.jobs import INLINE, MIB, ON_A_WORKER, Job
from harness.program import wait_until

BUDGET = ("--max-memory", "64M")
MEDIUM = Job("coin-game", "solve", jobs.dear_row(8000))
# Each needs over half of the budget, at the step that it is named for.
LARGE = {
    "upload": Job("card-game", "solve", b"[1]".ljust(35 * MIB)),
    "read": Job("card-game", "solve", jobs.ones(3_000_000)),
    "solve": Job("coin-game", "solve", jobs.dear_row(12_000)),
    "batch": Job("coin-game", "batch", jobs.batch_of([b"[1]", jobs.dear_row(12_000), b"[2]"])),
    "judge": Job("coin-game", "judge", jobs.dear_row(12_000) + b"[1]"),
}

every_large_job = pytest.mark.parametrize("job", LARGE.values(), ids=LARGE)


@pytest.fixture
def clients():
    """Threads, since a request that waits before its upload blocks its sender."""
    with ThreadPoolExecutor(10) as threads:
        yield threads


@every_large_job
def test_ten_at_once_are_all_answered(clients, start_server, job):
    server = start_server(*BUDGET, "--workers", 2)
    replies = list(clients.map(lambda _: server.post(*job), range(10)))
    assert [reply.status for reply in replies] == [200] * 10
    assert len({reply.body for reply in replies}) == 1
    server.wait_until_idle()


@every_large_job
def test_one_that_waits_lets_small_ones_by_and_then_has_its_turn(clients, start_server, job):
    server = start_server(*BUDGET)
    hoarder = jobs.hoard(server, 40 * MIB)
    waiting = clients.submit(server.post, *job)
    server.wait_for_metric("memory_queue_depth", 1)
    for small in (INLINE, ON_A_WORKER, Job("coin-game", "solve", jobs.ones(3000))):
        assert server.post(*small).status == 200
    assert not waiting.done()
    hoarder.close()
    assert waiting.result().status == 200
    assert waiting.result().timings["queue"] > 0


def test_chunked_body_waits_as_it_grows(clients, start_server):
    server = start_server(*BUDGET)
    hoarder = jobs.hoard(server, 40 * MIB)
    connection = server.begin_upload("card-game", "solve", None)
    sending = clients.submit(connection.write, chunk(jobs.ones(1_500_001)) + chunk(b""))
    server.wait_for_metric("memory_queue_depth", 1)
    hoarder.close()
    sending.result()
    assert connection.receive().answer["score"] == 750_001


def test_time_spent_uploading_is_not_taken_from_the_wait(clients, start_server):
    server = start_server(*BUDGET, "--timeout", 4)
    connection = server.begin_upload("card-game", "solve", None)
    assert not connection.is_readable(2)
    hoarder = jobs.hoard(server, 40 * MIB)
    sending = clients.submit(connection.write, chunk(jobs.ones(1_500_001)) + chunk(b""))
    server.wait_for_metric("memory_queue_depth", 1)
    assert not connection.is_readable(2.3)
    hoarder.close()
    sending.result()
    assert connection.receive().answer["score"] == 750_001


def test_ten_chunked_bodies_that_would_fill_the_budget_are_all_answered(clients, start_server):
    server = start_server(*BUDGET, "--workers", 2)
    message = chunk(jobs.ones(1_000_001).ljust(7 * MIB)) + chunk(b"")
    connections = [server.begin_upload("card-game", "solve", None) for _ in range(10)]
    list(clients.map(lambda connection: connection.write(message), connections))
    assert [each.receive().answer["score"] for each in connections] == [500_001] * 10


def test_reading_that_runs_out_of_room_is_done_again(start_server):
    server = start_server(*BUDGET)
    body = jobs.ones(2_000_001)
    connection = jobs.hoard(server, len(body))
    hoarders = [jobs.hoard(server, MIB // 4) for _ in range(185)]
    connection.write(body)
    server.wait_for_metric("memory_queue_depth", 1)
    for hoarder in hoarders:
        hoarder.close()
    assert connection.receive().answer["score"] == 1_000_001


def test_later_request_cannot_take_what_the_first_is_waiting_for(start_server):
    server = start_server(*BUDGET, "--workers", 2)
    hoarder = jobs.hoard(server, 30 * MIB)
    assert server.post(*MEDIUM).status == 200
    first = server.submit("coin-game", "solve", jobs.dear_row(13_000))
    server.wait_for_metric("memory_queue_depth", 1)
    later = server.submit(*MEDIUM)
    server.wait_for_metric("memory_queue_depth", 2)
    hoarder.close()
    assert (first.receive().status, later.receive().status) == (200, 200)


def test_clients_that_loop_do_not_starve_a_large_request(clients, start_server):
    server = start_server(*BUDGET, "--workers", 3)
    is_over = False

    def loop():
        while not is_over:
            assert server.post(*MEDIUM).status == 200

    loops = [clients.submit(loop) for _ in range(4)]
    try:
        for _ in range(2):
            assert server.post("coin-game", "solve", jobs.dear_row(13_000)).status == 200
    finally:
        is_over = True
    for each in loops:
        each.result()


def start_server_that_just_fits(start_server, job, *flags):
    needed = jobs.bytes_needed(start_server("--max-memory", "4M").post(*job))
    return start_server("--max-memory", needed, *flags)


def test_waiters_that_hold_each_others_memory_lose_only_the_last(start_server):
    job = Job("coin-game", "solve", jobs.dear_row(12_000).ljust(MIB // 8))
    server = start_server_that_just_fits(start_server, job)
    last = server.begin_upload(job.game, job.operation, len(job.body), {"Expect": "100-continue"})
    assert last.read_head()[0] == 100
    first = server.submit(*job)
    server.wait_for_metric("memory_queue_depth", 1)
    last.write(job.body)
    assert (first.receive().status, last.receive().code) == (200, "overloaded")


def wait_before_upload(server):
    return server.begin_upload("card-game", "solve", 35 * MIB, {"Expect": "100-continue"})


def wait_before_solve(server):
    return server.submit(*LARGE["solve"])


both_waits = pytest.mark.parametrize("wait", [wait_before_upload, wait_before_solve])


@both_waits
def test_wait_is_bounded_by_the_queue(start_server, wait):
    server = start_server(*BUDGET, "--workers", 1, "--max-queue", 1)
    jobs.hoard(server, 40 * MIB)
    for count in (1, 2):
        wait(server)
        server.wait_for_metric("memory_queue_depth", count)
    assert wait(server).receive().code == "overloaded"
    assert server.post(*ON_A_WORKER).status == 200


def test_wait_is_bounded_by_the_timeout(start_server):
    """The holder came first, but outlasts the wait by going on from its upload to a long solve."""
    job = Job("coin-game", "solve", jobs.dear_row(50_000))
    server = start_server_that_just_fits(start_server, job, "--timeout", 3)
    body = jobs.dear_row(20_000) * 100
    holder = server.begin_upload("stone-game-ii", "judge", len(body))
    holder.write(body[:-1])
    wait_until(lambda: server.metric("reserved_bytes") > 0)
    waiting = server.submit(*job)
    assert not waiting.is_readable(0.5)
    holder.write(body[-1:])
    reply = waiting.receive()
    assert reply.code == "overloaded" and "memory" in reply.detail


@both_waits
def test_client_that_leaves_gives_up_its_turn(start_server, wait):
    server = start_server(*BUDGET)
    jobs.hoard(server, 40 * MIB)
    with wait(server):
        server.wait_for_metric("memory_queue_depth", 1)
    server.wait_for_metric("requests_total", 1, status=499)
    assert server.metric("memory_queue_depth") == 0


@both_waits
def test_waiter_is_told_of_a_shutdown_that_cannot_wait(start_server, wait):
    server = start_server(*BUDGET)
    jobs.hoard(server, 40 * MIB)
    waiting = wait(server)
    server.wait_for_metric("memory_queue_depth", 1)
    while not waiting.is_readable(0.05):
        server.process.terminate()
    assert waiting.receive().code == "shutting_down"
    server.check_clean_exit()
