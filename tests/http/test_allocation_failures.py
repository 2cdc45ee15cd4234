"""Each allocation of a request is failed in turn: the request may fail, the process may not."""

import ctypes
import itertools
import mmap
import socket
from contextlib import suppress

import pytest

from harness import jobs, program
from harness.client import Connection, chunk, encode, head
from harness.server import Server, route

pytestmark = pytest.mark.plain_build

FOR_EVER = 2**62


class Controls(ctypes.Structure):
    """The structure of the same name in failing_allocator.c."""

    _fields_ = [(name, ctypes.c_int64) for name in (
        "attempts", "first_failure", "last_failure", "live_blocks", "mapped_bytes")]

    def fail(self, first, count):
        """Fails `count` allocations, from the `first` one after this call."""
        self.first_failure = self.attempts + first
        self.last_failure = self.first_failure + count - 1

    def recover(self):
        """Returns whether any allocation was failed."""
        self.last_failure = 0
        return self.attempts >= self.first_failure


@pytest.fixture
def allocator(tmp_path):
    """The controls, and the environment of a process that obeys them."""
    with open(tmp_path / "controls", "w+b") as file:
        file.truncate(ctypes.sizeof(Controls))
        controls = Controls.from_buffer(mmap.mmap(file.fileno(), 0))
    library = program.built_file("FAILING_ALLOCATOR", "build/failing_allocator.so")
    return controls, {"LD_PRELOAD": str(library), "FAILING_ALLOCATOR_CONTROLS": file.name}


def post(game, operation, body, is_chunked=False):
    data, target = encode(body), route(game, operation)
    if is_chunked:
        pieces = b"".join(chunk(data[at:at + 9000]) for at in range(0, len(data), 9000))
        message = head("POST", target, {"Transfer-Encoding": "chunked"}) + pieces + chunk(b"")
    else:
        message = head("POST", target, {"Content-Length": len(data)}) + data
    return "POST", target, message


def bodiless(method, target):
    return method, target, head(method, target, {})


# The catalogue takes thousands of allocations, so tests/unit/interruption_test.c fails those.
REQUESTS = {
    "solve": post("coin-game", "solve", {"values": [1, 3, 1, 7, 2], "history": [1], "moves": True}),
    "analyze": post("stone-game-ii", "analyze", [2, 7, 9, 4, 4]),
    "review": post("card-game", "review", {"values": [1, 2, 5], "history": ["right", "left"]}),
    "blocks": post("block-game", "solve", {"length": "10", "moves": True}),
    "batch": post("stone-game-iii", "batch", {"requests": [[1], {"piles": []}, {"values": [2]}]}),
    "judge": post("card-game", "judge", "2\n4\n1 2 5 2\n3\n3 9 1\n"),
    "judge blocks": post("block-game", "judge", "7 10\n"),
    "UTF-16": post("card-game", "solve", "[1,2,5,2]".encode("utf-16")),
    "bad JSON": post("card-game", "solve", "[1,2,]"),
    "bad member": post("card-game", "solve", {"cards": [1]}),
    "bad text": post("card-game", "judge", "2\n1\n"),
    "bad game": post("chess", "solve", "[1]"),
    "too large": post("card-game", "solve", b" " * (jobs.MIB + 1)),
    "too large in chunks": post("card-game", "solve", b" " * (jobs.MIB + 1), is_chunked=True),
    "long reply": post(*jobs.long_reply(20_000)),
    "long analysis": post("coin-game", "analyze", {"values": [1] * 3000, "max_take": 3000}),
    "long review": post("coin-game", "review", {"values": [1] * 3000, "history": [1] * 3000}),
    "long batch": post("coin-game", "batch", jobs.batch_of([jobs.ones(3000)] * 3)),
    "long judge": post("card-game", "judge", b"40000\n" + b"1 " * 40_000),
    "long upload": post("card-game", "solve", jobs.ones(100_000), is_chunked=True),
    "health": bodiless("GET", "/healthz"),
    "metrics": bodiless("GET", "/metrics"),
    "file": bodiless("GET", "/openapi.yaml"),
    "preflight": bodiless("OPTIONS", "/v1/games"),
    "bad method": bodiless("PUT", "/v1/games"),
}


def exchange(server, method, target, message):
    """None if the connection was closed, which is all that is left when no reply can be built."""
    try:
        with Connection(server.address) as connection:
            connection.expect(method, target)
            connection.write(message)
            reply = connection.receive()
            # The request has ended, and been logged, once the server has seen this and closed.
            with suppress(OSError):
                connection.socket.shutdown(socket.SHUT_WR)
            connection.read_until_closed()
            return reply
    except ConnectionError:
        return None


def content(reply):
    is_metrics = reply.body.startswith(b"# HELP")
    return reply.status, b"" if is_metrics else reply.body


class Trial:
    """One request to a fresh server, which has no freed memory to reuse in place of allocating."""

    def __init__(self, allocator, request, first_failure, failures):
        controls, settings = allocator
        controls.live_blocks = controls.mapped_bytes = 0
        with Server("--workers", 1, "--max-body", "1M", "--access-log", "--cors-origin", "*",
                    settings=settings) as server:
            exchange(server, *REQUESTS["health"])  # lets libc load its time zone, which it keeps
            controls.fail(first_failure, failures)
            self.reply = exchange(server, *request)
            self.has_met_failure = controls.recover()
            self.next_reply = exchange(server, *request)
            server.wait_for_metric("reserved_bytes", 0)
        self.left_at_exit = controls.live_blocks, controls.mapped_bytes


@pytest.mark.parametrize("failures", [1, FOR_EVER], ids=["single", "lasting"])
@pytest.mark.parametrize("name", REQUESTS)
def test_request(allocator, name, failures):
    healthy = Trial(allocator, REQUESTS[name], FOR_EVER, 0)
    expected = content(healthy.reply)
    for first_failure in itertools.count(1):
        trial = Trial(allocator, REQUESTS[name], first_failure, failures)
        if trial.reply and content(trial.reply) != expected:
            assert trial.reply.code == "overloaded", first_failure
        assert content(trial.next_reply) == expected, first_failure
        assert trial.left_at_exit == healthy.left_at_exit, first_failure
        if not trial.has_met_failure:
            break
    assert first_failure > 1
    assert content(trial.reply) == expected
