"""Single measurements: of the solvers alone, and of a server from outside."""

import http.client
import json
import subprocess
import sys
import time
from collections import namedtuple
from functools import cache
from pathlib import Path

import harness.server

BUILD = Path(sys.argv[1])
ROUNDS = 3

# `memory` is what the core allocates when it runs alone, and otherwise the peak resident bytes.
Timing = namedtuple("Timing", "seconds score memory")


def stopwatch(method, game, count, kind):
    return [BUILD / "tests/bench/stopwatch", method, game, kind, str(count)]


def alone(method, game, count, kind="random"):
    report = json.loads(subprocess.check_output(stopwatch(method, game, count, kind)))
    return Timing(report["nanoseconds"] / 1e9, report["result"], report["memory"])


@cache
def body_of(game, count, moves=False):
    body = subprocess.check_output(stopwatch("print", game, count, "random"))
    return body[:-1] + b',"moves":true}' if moves else body


class Server(harness.server.Server):
    """Timed through a bare client, since the harness's own validates every reply."""

    def __enter__(self):
        self.url = f"http://{self.authority}"
        self.connection = http.client.HTTPConnection(self.authority)
        self.connections.append(self.connection)
        return self

    def peak_memory(self):
        return self.memory("VmHWM")

    def time_posts(self, path, body):
        """The best time over a quarter of a second, or two posts, and the last reply."""
        times = []
        while len(times) < 2 or sum(times) < 0.25:
            start = time.perf_counter()
            self.connection.request("POST", path, body)
            response = self.connection.getresponse()
            reply = response.read()
            times.append(time.perf_counter() - start)
            require(response.status == 200, reply)
        return min(times), json.loads(reply)


def round_trip(game, count, moves=False):
    body = body_of(game, count, moves)
    with Server() as server:
        seconds, reply = server.time_posts(f"/v1/games/{game}/solve", body)
        return Timing(seconds, reply["score"], server.peak_memory())


def interleave(*measurements, rounds=ROUNDS):
    """Takes the measurements in turn, several times over, and keeps the best of each."""
    results = [[measure() for measure in measurements] for _ in range(rounds)]
    return [min(column) for column in zip(*results)]


def agreeing(timings):
    require(len({timing.score for timing in timings}) == 1, f"the answers differ: {timings}")
    return timings


def require(holds, complaint):
    if not holds:
        sys.exit(f"benchmark failed: {complaint}")
