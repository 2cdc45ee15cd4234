"""Timings go in the Server-Timing header."""

import time

import pytest

from harness import jobs


@pytest.mark.parametrize("job", [
    jobs.INLINE, jobs.ON_A_WORKER, jobs.long_reply(50_000), jobs.Job("block-game", "judge", "10"),
], ids=["inline", "on a worker", "chunked", "judge"])
def test_parts_fit_in_the_total_and_the_total_in_the_round_trip(server, job):
    started = time.monotonic()
    milliseconds = server.post(*job).timings
    round_trip = 1000 * (time.monotonic() - started)
    rounding = 0.002
    assert set(milliseconds) == {"queue", "solve", "total"}
    assert milliseconds["queue"] + milliseconds["solve"] <= milliseconds["total"] + rounding
    assert milliseconds["total"] <= round_trip


def test_wait_for_a_worker_is_queue_time(start_server):
    server = start_server("--workers", 1)
    running, = jobs.occupy_workers(server)
    waiting = jobs.enqueue(server)
    assert not waiting.is_readable(0.1)
    running.close()
    assert waiting.receive().timings["queue"] >= 100
