"""What must be true of the program however it was built or installed."""

import re

from harness import jobs, reference, specification
from harness.client import Connection, encode
from harness.program import ROOT
from harness.server import Server
from shipping.commands import run
from shipping.project import seconds, version

QUADRATIC_IN_MEMORY = ["coin-game", "stone-game-ii"]
# What a server may spend after the drain, on refusing the solves that outlasted it.
FAREWELL_SECONDS = 1


def check_solves(address):
    request = {"values": [1, 3, 1, 7, 2, -4, 8, 5], "moves": True}
    with Connection(address) as connection:
        reply = connection.request("POST", "/v1/games/coin-game/solve", request)
    assert reply.answer == reference.solve("coin-game", request)


def check_answers_every_operation(address):
    """Each example as it is, and made long enough for a worker."""
    with Connection(address) as connection:
        for operation in specification.OPERATIONS.values():
            target = operation.example_path
            if not operation.request:
                assert connection.request("GET", target).status == 200, target
                continue
            for padding in (b"", b" " * len(jobs.ON_A_WORKER.body)):
                body = encode(operation.request.example) + padding
                reply = connection.request("POST", target, body)
                assert reply.status == 200, target
                assert operation.reply.example in (None, reply.answer), target


def check_serves_everything(address, source=ROOT):
    """The API, and the specification and the page as they are in the tree `source`."""
    check_solves(address)
    check_answers_every_operation(address)
    web = source / "api/web"
    files = {"/openapi.yaml": source / "openapi.yaml", "/": web / "index.html"}
    files.update({f"/{script.relative_to(web)}": script for script in web.rglob("*.js")})
    with Connection(address) as connection:
        assert connection.request("GET", "/healthz").answer["version"] == version()
        for target, file in files.items():
            assert connection.request("GET", target).body == file.read_bytes(), target


def check_admits_the_largest_requests(gibibytes):
    """A container's budget is half its memory. A smaller server names the need at once."""
    with Server("--max-memory", "128M") as server:
        for game in QUADRATIC_IN_MEMORY:
            longest = server.get(f"/v1/games/{game}").answer["max_values"]
            refusal = server.post(game, "solve", jobs.with_moves(jobs.dear_row(longest)))
            assert jobs.bytes_needed(refusal) <= int(gibibytes) * 2**30 / 2


def check_drain_fills(grace_seconds, settings):
    """The server ends before it would be killed, but uses most of the time that it has."""
    drain = seconds(settings["TAKEAWAY_DRAIN_TIMEOUT"])
    assert 0.8 * grace_seconds <= drain < grace_seconds - FAREWELL_SECONDS


def check_hardened_layout(binary):
    layout = run("readelf", "--wide", "--segments", "--dynamic", binary)
    assert re.search(r"Flags: NOW PIE", layout), "not position-independent, or bound lazily"
    assert "GNU_RELRO" in layout
    assert re.search(r"GNU_STACK .* RW +0x", layout), "the stack is executable"


def check_hardened(binary):
    """For a dynamic binary, whose imports show the compiler's checks."""
    check_hardened_layout(binary)
    imports = run("readelf", "--wide", "--dyn-syms", binary)
    assert "__stack_chk_fail" in imports
    assert re.search(r"printf_chk\b", imports), "_FORTIFY_SOURCE is off"
