"""Soak test: a long run of mixed requests against a server on loopback, each answer checked.

    PYTHONPATH=tests/http /usr/bin/python3 tests/soak [--requests N]
"""

import argparse
import math
import sys
import time

from harness.jobs import MIB
from harness.server import Server

import load
import stopping
from cases import MAX_BODY, Mix

MAX_MEMORY = 256 * MIB
MAX_PEAK = 1.25 * MAX_MEMORY
ROUNDS = 5
# From the first two rounds to the last two, since malloc's arenas vary a little in size.
# In a run of a million requests, a leak of 6 bytes each would cross it.
MAX_GROWTH = 2 * MIB
# The server keeps freed mappings for reuse, but not for this many seconds.
SETTLING_TIME = 3


def resting_memory(server):
    server.wait_until_idle()
    time.sleep(SETTLING_TIME)
    return server.memory("VmRSS")


def soak(requests, seed):
    """Returns the faults in the use of memory; a wrong or lost answer raises at once."""
    mix, tally, resting = Mix(seed), load.Tally(), []
    with Server("--max-memory", MAX_MEMORY, "--max-body", MAX_BODY) as server:
        for number in range(1, ROUNDS + 1):
            load.run(server, mix.draw(math.ceil(requests / ROUNDS)), tally)
            resting.append(resting_memory(server))
            print(f"round {number}: {tally.kinds.total():9,} requests, "
                  f"{resting[-1] / MIB:.1f} MiB resident at rest", flush=True)
        peak = server.memory("VmHWM")

    growth = min(resting[-2:]) - max(resting[:2])
    kinds = ", ".join(f"{count:,} {kind}" for kind, count in tally.kinds.most_common())
    print(f"{kinds}\nover {load.CONNECTIONS} connections in {tally.seconds:.0f} s: none wrong, "
          f"none lost, {tally.retries:,} retries after 503")
    print(f"resident memory: peak {peak / MIB:.0f} MiB, {peak / MAX_MEMORY:.0%} of --max-memory; "
          f"growth at rest {growth / MIB:+.2f} MiB")
    limits = {"peak": (peak, MAX_PEAK), "growth": (growth, MAX_GROWTH)}
    return [f"the {name} of resident memory is over {limit / MIB:.0f} MiB"
            for name, (measured, limit) in limits.items() if measured > limit]


def main():
    parser = argparse.ArgumentParser(prog="soak", description=__doc__.splitlines()[0])
    parser.add_argument("--requests", type=int, default=1_000_000, metavar="N")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    if options.requests < 1:
        parser.error("--requests must be at least 1")
    faults = soak(options.requests, options.seed)
    stopping.report()
    sys.exit("\n".join(faults) or 0)


main()
