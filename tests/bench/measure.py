"""Single measurements: of the solvers alone, and of a server from outside."""

import http.client
import json
import re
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
Timing = namedtuple("Timing", "seconds score memory estimate", defaults=[0])


def stopwatch(method, game, count, kind="random", max_take=0, code="0.6"):
    return subprocess.check_output(
        [BUILD / "tests/bench/stopwatch", method, game, kind, str(count), str(max_take), code])


def alone(*question, **rules):
    report = json.loads(stopwatch(*question, **rules))
    return Timing(report["nanoseconds"] / 1e9, report["result"], report["memory"],
                  report["estimate"] / 1e9)


@cache
def body_of(game, count, moves=False):
    body = stopwatch("print", game, count)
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
        seconds, reply = self.time_raw_posts(path, body)
        return seconds, json.loads(reply)

    def time_raw_posts(self, path, body):
        """The best time over a quarter of a second, or two posts, and the last reply."""
        times = []
        while len(times) < 2 or sum(times) < 0.25:
            start = time.perf_counter()
            self.connection.request("POST", path, body)
            response = self.connection.getresponse()
            reply = response.read()
            times.append(time.perf_counter() - start)
            require(response.status == 200, reply)
        return min(times), reply


def score_of(reply):
    """The first number of a reply, or who wins as 1 or -1, without parsing all its moves."""
    first = re.search(rb'-?\d+|"first"|"second"', reply)[0]
    return {b'"first"': 1, b'"second"': -1}.get(first) or int(first)


def time_post(game, operation, body):
    with Server() as server:
        seconds, reply = server.time_raw_posts(f"/v1/games/{game}/{operation}", body)
        return Timing(seconds, score_of(reply), server.peak_memory())


def round_trip(game, count, moves=False):
    return time_post(game, "solve", body_of(game, count, moves))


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
