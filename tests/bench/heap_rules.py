"""heap-game, against the same recursion in Python with functools.cache, in CPU time."""

import json
import os
import subprocess
import sys
from functools import partial
from statistics import geometric_mean

from harness import program
from measure import Timing, agreeing, interleave, require
from reading import run
from tables import duration, summary, target, times

RECURSION = """import sys
from functools import cache
from itertools import count
sys.setrecursionlimit(10**6)
@cache
def g(%s):
    seen = %s
    return next(value for value in count() if value not in seen)
print('{"nim_value":%%d}' %% g(*%s))
"""
# Each has its heap, its rules, and for Python the heap's names and the values that it can leave.
GAMES = {
    "at most half, 8,000": (
        [8000], "n -> n - k for k in range(1, n // 2 + 1)",
        "n", "{g(n - k) for k in range(1, n // 2 + 1)}"),
    "a proper divisor, 6,000": (
        [6000], "n -> n - k for k in range(1, n) if n % k == 0",
        "n", "{g(n - k) for k in range(1, n) if n % k == 0}"),
    "Wythoff's moves, 150 by 150": (
        [150, 150], "(a, b) -> (a - k, b) for k in range(1, a + 1);"
        "(a, b) -> (a, b - k) for k in range(1, b + 1);"
        "(a, b) -> (a - k, b - k) for k in range(1, min(a, b) + 1)",
        "a, b", "{g(a - k, b) for k in range(1, a + 1)} | {g(a, b - k) for k in range(1, b + 1)}"
        " | {g(a - k, b - k) for k in range(1, min(a, b) + 1)}"),
    "Grundy's game, 6,000": (
        [6000], "n -> k, n - k for k in range(1, (n + 1) // 2)",
        "n", "{g(k) ^ g(n - k) for k in range(1, (n + 1) // 2)}")}


def time_process(*command):
    """With a stack as large as is allowed, since Python's recursion is thousands deep."""
    process = subprocess.Popen(["sh", "-c", 'ulimit -s "$(ulimit -Hs)" && exec "$@"', "sh",
                                *map(str, command)], stdout=subprocess.PIPE)
    with process.stdout:
        reply = process.stdout.read()
    _, process.returncode, usage = os.wait4(process.pid, 0)
    require(process.returncode == 0, command)
    return Timing(usage.ru_utime + usage.ru_stime, json.loads(reply)["nim_value"], None)


def solving(heap, rules):
    return partial(time_process, program.binary(), "solve", "heap-game", *heap, "--rules", rules)


def against_python():
    ratios = []
    for name, (heap, rules, names, seen) in GAMES.items():
        python = partial(time_process, sys.executable, "-c", RECURSION % (names, seen, heap))
        ours, base = agreeing(interleave(solving(heap, rules), python))
        ratios.append(base.seconds / ours.seconds)
        target(f"`heap-game`, {name}, against Python with `functools.cache`",
               duration(ours.seconds), duration(base.seconds), times(ratios[-1]), "5x",
               ratios[-1] >= 5)
    mean = geometric_mean(ratios)
    target("the geometric mean of those four", "", "", times(mean), "20x", mean >= 20)
    # A child of this process would inherit its peak memory, so `run` measures a grandchild.
    [chain] = interleave(partial(run, program.binary(), "solve", "heap-game", "900000", "--rules",
                                 "n -> n - k for k in [1, 3, 4]"))
    target("`heap-game`, a take of 1, 3 or 4 from 900,000", summary(chain), "", "",
           "under 0.5 s and 100 MB", chain.seconds < 0.5 and chain.memory < 10**8)
