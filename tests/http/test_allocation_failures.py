"""Each allocation of a request is failed in turn: the request may fail, the process may not."""

import ctypes
import mmap
import socket
from contextlib import contextmanager, suppress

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

    def held(self):
        return self.live_blocks, self.mapped_bytes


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


class Sweep:
    """Fails each allocation of a request in turn, on as few servers as will do."""

    def __init__(self, allocator, request, flags):
        self.controls, self.settings = allocator
        self.request, self.flags = request, flags
        with self.new_server() as server:
            self.expected = content(exchange(server, *request))
        self.left_at_exit = self.controls.held()

    @contextmanager
    def new_server(self):
        self.controls.live_blocks = self.controls.mapped_bytes = 0
        with Server("--workers", 1, "--max-body", "1M", *self.flags,
                    settings=self.settings) as server:
            exchange(server, *REQUESTS["health"])  # lets libc load its time zone, which it keeps
            yield server
            server.wait_for_metric("reserved_bytes", 0)

    def meets_failure(self, server, first, failures):
        self.controls.fail(first, failures)
        reply = exchange(server, *self.request)
        has_met_failure = self.controls.recover()
        if not has_met_failure:
            assert content(reply) == self.expected
        elif reply and content(reply) != self.expected:
            assert reply.code == "overloaded", first
        assert content(exchange(server, *self.request)) == self.expected, first
        return has_met_failure

    def run(self, failures):
        first, is_done = 0, False
        while not is_done:
            with self.new_server() as server:
                when_fresh = self.controls.held()
                is_fresh = True
                while is_fresh and not is_done:
                    first += 1
                    is_done = not self.meets_failure(server, first, failures)
                    # A server that has kept memory would reuse it, in place of allocating.
                    is_fresh = self.controls.held() == when_fresh
            assert self.controls.held() == self.left_at_exit, first
        assert first > 1


@pytest.mark.parametrize("name", REQUESTS)
def test_request(allocator, name):
    # A log line takes many allocations, the same ones however long the request is.
    flags = [] if name.startswith("long") else ["--access-log"]
    sweep = Sweep(allocator, REQUESTS[name], [*flags, "--cors-origin", "*"])
    sweep.run(failures=1)
    sweep.run(failures=FOR_EVER)
