"""Prints the performance tables as Markdown:  python3 tests/bench BUILD [SECTION...]"""

import json
import subprocess
import sys
from functools import partial

import checks
import heap_rules
import oracle
import reading
import sharing
import solvers
import throughput
from harness import jobs
from measure import BUILD, alone, body_of, interleave, require
from solvers import CARD, COIN, STONE_II, STONE_III
from tables import duration, heading, row, target, times


def steps(count):
    """Of coin-game and stone-game-ii, on a row without negative values."""
    return count * count / 8


def under_load():
    for connections in (64, 200):
        ours, base = throughput.beside(throughput.plain_solver, connections)
        target(f"small solves, {connections} connections, against a plain solver",
               f"{ours:,.0f}/s", f"{base:,.0f}/s", times(ours / base), "0.85x", ours / base >= 0.85)
    for connections in (64, 128, 256):
        ours, base = throughput.beside(throughput.nginx, connections)
        row(f"small solves, {connections} connections, against nginx", f"{ours:,.0f}/s",
            f"{base:,.0f}/s", times(ours / base), "none")
    batch, single = throughput.batch_beside_singles()
    target("10,000 small games in a batch, against single requests", f"{batch:,.0f}/s",
           f"{single:,.0f}/s", times(batch / single), "10x", batch / single >= 10)


def beside_others():
    for work, job in [("a 20 MB upload", jobs.Job(CARD, "solve", b"[1]".ljust(20 * 10**6))),
                      ("a 20 MB reply", jobs.long_reply(450_000))]:
        crowded, empty = throughput.beside_idle_connections(job)
        target(f"{work} beside 3,000 idle connections, against none", duration(crowded),
               duration(empty), times(crowded / empty), "at most 1.2x", crowded / empty <= 1.2)
    for work, job in [("1,000 piles", jobs.Job(STONE_II, "solve", jobs.ones(1000))),
                      ("100 tiny rows", jobs.Job(COIN, "batch", jobs.batch_of([b"[1,2]"] * 100))),
                      ("500,000 cards", jobs.Job(CARD, "solve", jobs.ones(500_000)))]:
        busy, idle = throughput.beside_busy_workers(job)
        target(f"{work}, slowest of 200, beside busy workers against idle ones", duration(busy),
               duration(idle), times(busy / idle), "within 100 ms", busy <= 0.1)


def on_every_core():
    for operation in ("batch", "judge"):
        spread, singles = throughput.spread_beside_singles(operation)
        target(f"`{operation}` of 100 rows of 20,000 coins on 2 workers, against single solves",
               duration(spread), duration(singles), times(spread / singles), "at most 0.6x",
               spread / singles <= 0.6)


def limits():
    machine = json.loads(subprocess.check_output(BUILD / "tests/bench/machine_limits"))
    units = {"vector_loads": "G vector loads/s", "update_bytes": "GB/s read and written",
             "read_bytes": "GB/s read"}
    heading("Distance from the machine's limits", "kernel", "reaches", "limit", "share")
    # For each eight steps the coin kernel loads 2.5 vectors and the stone kernel 14. A coin cell
    # is read and written once in two steps, and a pair cell four times in each state.
    for method, game, count, limit, amount in [
            ("score", COIN, 20_000, "vector_loads", steps(20_000) * 2.5 / 8),
            ("score", COIN, 100_000, "update_bytes", steps(100_000) * 4),
            ("score", STONE_II, 4000, "vector_loads", steps(4000) * 14 / 8),
            ("score", STONE_II, 50_000, "update_bytes", steps(50_000) * 16),
            ("score", CARD, 10**7, "read_bytes", 8 * 10**7),
            ("score", STONE_III, 10**7, "read_bytes", 8 * 10**7),
            ("scanner", CARD, 10**7, "update_bytes", len(body_of(CARD, 10**7)) + 8 * 10**7)]:
        [timing] = interleave(partial(alone, method, game, count))
        rate = amount / timing.seconds
        row(f"`{game}`, {count:,}" if method == "score" else f"JSON scanner, {count:,}",
            f"{rate / 1e9:.2f}", f"{machine[limit] / 1e9:.1f} {units[limit]}",
            f"{rate / machine[limit]:.0%}")


PARTS = {"baselines": solvers.against_baselines, "moves": solvers.moves_against_none,
         "reviews": solvers.reviews_against_lines, "reading": reading.targets, "load": under_load,
         "fairness": beside_others, "cores": on_every_core,
         "oracle": oracle.targets, "check": checks.function_against_programs,
         "subtraction": solvers.subtraction_against_plain, "rules": solvers.own_rules_against_coins,
         "octal": solvers.octal_against_sparse_space, "sharing": sharing.against_the_largest,
         "heaps": heap_rules.against_python}


def targets(*parts):
    heading("Targets", "work", "takeaway", "against", "ratio", "target")
    for part in parts or PARTS.values():
        part()


SECTIONS = {"targets": targets, "largest": solvers.largest, "games": solvers.games,
            "rows": solvers.rows, "limits": limits}

if __name__ == "__main__":
    known = {**SECTIONS, **{name: partial(targets, part) for name, part in PARTS.items()}}
    require(set(sys.argv[2:]) <= set(known), f"the sections are {', '.join(known)}")
    for name in sys.argv[2:] or SECTIONS:
        known[name]()
