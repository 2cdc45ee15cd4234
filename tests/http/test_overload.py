"""With every worker busy, cheap requests are still answered and the rest wait or get 503."""

import pytest

from harness import jobs
from harness.jobs import INLINE, ON_A_WORKER, SMALL_SCORE
from harness.program import wait_until


def test_cheap_requests_need_no_worker(start_server):
    server = start_server("--workers", 2, "--max-queue", 0)
    jobs.occupy_workers(server, 2)
    assert server.post(*ON_A_WORKER).code == "overloaded"
    assert server.post(*INLINE).answer["score"] == SMALL_SCORE
    assert server.post("block-game", "solve", {"length": 10**18}).status == 200
    assert server.post("card-game", "judge", "1\n7\n").answer == "7\n"
    assert server.post("card-game", "batch", {"requests": [[1], [2]]}).status == 200
    assert server.post("card-game", "solve", "[1,").code == "invalid_json"
    for path in ("/healthz", "/readyz", "/metrics", "/v1/games"):
        assert server.get(path).status == 200


@pytest.mark.parametrize("operation, body", [
    ("solve", jobs.ones(15_000)),
    ("judge", jobs.ones(15_000)),
    ("batch", jobs.batch_of([jobs.ones(500)] * 30)),
], ids=["solve", "judge", "batch"])
def test_short_body_with_a_dear_solve_needs_a_worker(start_server, operation, body):
    assert len(body) < jobs.MAX_INLINE_BODY
    server = start_server("--workers", 1, "--max-queue", 0)
    assert server.post("coin-game", operation, body).status == 200
    server.wait_until_idle()
    jobs.occupy_workers(server)
    assert server.post("coin-game", operation, body).code == "overloaded"


@pytest.mark.parametrize("flags, places", [(("--max-queue", 3), 3), ((), 64)])
def test_queue_at_its_bound_and_one_past_it(start_server, flags, places):
    server = start_server("--workers", 1, *flags)
    running, = jobs.occupy_workers(server)
    waiting = [jobs.enqueue(server) for _ in range(places)]
    assert server.post(*ON_A_WORKER).code == "overloaded"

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


def test_connections_at_their_bound_and_one_past_it(start_server):
    server = start_server("--max-memory", "64M")
    for _ in range(256):
        assert server.submit(*INLINE).receive().status == 200
    one_too_many = server.submit(*INLINE)
    assert one_too_many.receive().code == "overloaded"
    assert one_too_many.read_until_closed() == b""
    assert server.get("/healthz").status == 200

    server.close_connections()
    wait_until(lambda: server.post(*INLINE).status, 200)
