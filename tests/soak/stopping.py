"""Measures how long work goes on after its deadline, and after its client has left."""

import time

from harness import jobs
from harness.jobs import SHORT_TIMEOUT, Job
from harness.server import Server

TRIALS = 3
LARGE_BODY = 120 * 10**6


def after_deadline(server, job):
    reply = server.post(*job)
    assert reply.code == "deadline_exceeded"
    return (reply.timings["queue"] + reply.timings["solve"]) / 1000 - SHORT_TIMEOUT


def after_leaving(server, job):
    with server.submit(*job) as connection:
        assert not connection.is_readable(0.2), "the job ended before its client left"
    left = time.monotonic()
    server.wait_for_metric("busy_workers", 0)
    return time.monotonic() - left


def long_readings():
    yield "many numbers", Job("card-game", "judge", b"10000000\n" + b"12345678901 " * 10**7)
    yield "many cases", Job("card-game", "judge", b"[1]\n" * (LARGE_BODY // 4))
    for operation in ("solve", "judge"):
        yield "one number", Job("card-game", operation, b"[1.%s]" % (b"0" * LARGE_BODY))
        yield "white space", Job("card-game", operation, b"[1]".rjust(LARGE_BODY))
    yield "one string", Job("card-game", "solve", b'["%s"]' % (b"x" * LARGE_BODY))


def after_leaving_a_reading(server, job):
    """Includes the rest of the upload, which the socket's buffers still hold."""
    server.submit(*job).close()
    left = time.monotonic()
    server.wait_for_metric("reserved_bytes", 0)
    return time.monotonic() - left


def report():
    with Server("--timeout", SHORT_TIMEOUT) as server:
        late = after_deadline(server, jobs.endless_search())
    print(f"\nms until a solve stops after its deadline: {1000 * late:.0f}")
    print(f"ms until it stops after its client has left, worst of {TRIALS}")
    with Server("--max-memory", jobs.ROOM_FOR_LONG_JOBS) as server:
        for job in jobs.long_jobs():
            alone = max(after_leaving(server, job) for _ in range(TRIALS))
            print(f"{job.game + ' ' + job.operation:36}{1000 * alone:6.0f}")
        for kind, job in long_readings():
            alone = max(after_leaving_a_reading(server, job) for _ in range(TRIALS))
            print(f"{f'120 MB {job.operation}, {kind}':36}{1000 * alone:6.0f}")
