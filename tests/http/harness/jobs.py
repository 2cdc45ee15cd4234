"""Requests that are chosen for what they cost the server."""

import re
from functools import cache
from typing import NamedTuple
from urllib.parse import urlencode

KIB = 1 << 10
MIB = 1 << 20

# A larger body always goes to the pool, and reading one of the second size is long work.
MAX_INLINE_BODY = 32 * KIB
LONG_BODY = 5 * MIB
# A --max-memory that admits every long job. One that is stopped early touches little of it.
ROOM_FOR_LONG_JOBS = "8G"
# Its upload takes no time and its solve would take minutes, so no load can change what it cuts.
SHORT_TIMEOUT = 3


class Job(NamedTuple):
    game: str
    operation: str
    body: object


def ones(count):
    """A JSON list, made without the cost of serialising one."""
    return b"[" + (b"1," * count)[:-1] + b"]"


def with_moves(values):
    return b'{"moves":true,"values":%s}' % values


def batch_of(items):
    return b'{"requests":[%s]}' % b",".join(items)


def dear_row(count):
    """One large negative value rules out the solvers' shortcuts and their narrow cells."""
    return b"[-1000000000000" + b",1" * (count - 1) + b"]"


INLINE = Job("card-game", "solve", b"[1,2,5,2]")
ON_A_WORKER = Job("card-game", "solve", INLINE.body + b" " * MAX_INLINE_BODY)
# Quickly done, but it must wait for a worker, as short work need not.
QUEUED = Job("card-game", "solve", INLINE.body.ljust(LONG_BODY))
SMALL_SCORE = 6


@cache
def endless():
    """Keeps every worker that helps with it busy for longer than a test runs."""
    return Job("stone-game-ii", "judge", dear_row(20_000) * 500)


def endless_search(operation="solve"):
    """A few bytes that take minutes, and next to no memory."""
    rules = {"rules": "n -> n - 1 for k in range(10**10) if k * k == n", "search": 10**8}
    position = {**rules, "values": [4]}
    bodies = {"review": {**position, "history": []}, "batch": {"requests": [position]},
              "table": {**rules, "up_to": 4}, "judge": "[4]",
              "generate": {**rules, "cases": 1, "min_value": 4, "max_value": 4},
              "verify": {"request": position, "reply": {"winner": "first"}}}
    query = "?" + urlencode(rules) if operation == "judge" else ""
    return Job("heap-game", operation + query, bodies.get(operation, position))


def long_jobs():
    """One for each operation, each of a second or so, in a kernel."""
    return [
        Job("coin-game", "solve", dear_row(100_000)),
        Job("stone-game-ii", "analyze", dear_row(50_000)),
        Job("coin-game", "review", b'{"history":[1],"values":%s}' % dear_row(100_000)),
        Job("stone-game-ii", "batch", batch_of([dear_row(20_000)] * 15)),
        Job("coin-game", "judge", dear_row(40_000) * 15),
    ]


def long_reply(cards=500_000):
    """By default, far more than the sockets of both ends can buffer."""
    return Job("card-game", "solve", with_moves(ones(cards)))


def occupy_workers(server, count=1):
    """Takes all of the server's `count` workers. Returns the connections, to close."""
    connections = [server.submit(*endless()) for _ in range(count)]
    server.wait_for_metric("busy_workers", count)
    return connections


def enqueue(server, job=QUEUED):
    """Returns the connection once its job is waiting for a worker."""
    depth = server.metric("queue_depth")
    connection = server.submit(*job)
    server.wait_for_metric("queue_depth", depth + 1)
    return connection


def hoard(server, size):
    """Holds memory with an upload that stalls, until the connection that is returned closes."""
    connection = server.begin_upload("card-game", "solve", size, {"Expect": "100-continue"})
    assert connection.read_head()[0] == 100
    return connection


def bytes_needed(reply):
    """The --max-memory that a memory_limit problem names."""
    assert reply.code == "memory_limit"
    return int(re.search(r"(\d+) bytes", reply.detail)[1])
