"""Prints the performance tables as Markdown:  python3 tests/bench BUILD [SECTION...]"""

import json
import subprocess
import sys
from functools import partial

import throughput
from harness import jobs
from measure import BUILD, agreeing, alone, body_of, interleave, require, round_trip

COIN, CARD, STONE_II, STONE_III = "coin-game", "card-game", "stone-game-ii", "stone-game-iii"
KINDS = ["random", "negative", "mixed signs", "64-bit", "ascending", "descending", "all equal"]


def duration(seconds):
    unit, scale = next((unit, scale) for unit, scale in [("s", 1), ("ms", 1e3), ("µs", 1e6)]
                       if seconds * scale >= 1 or unit == "µs")
    return f"{seconds * scale:.3g} {unit}"


def size(count):
    return f"{count / 1e6:.2f} MB" if count < 1e7 else f"{count / 1e6:.0f} MB"


def times(ratio):
    return f"{ratio:.2f}x" if ratio < 20 else f"{ratio:,.0f}x"


def row(*cells):
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def heading(title, *columns):
    print(f"\n## {title}\n")
    row(*columns)
    row(*["---"] * len(columns))


def target(work, ours, against, result, goal, is_met):
    row(work, ours, against, result, goal if is_met else f"{goal}: **missed**")


def summary(timing):
    return f"{duration(timing.seconds)}, {size(timing.memory)}"


def steps(game, count):
    """For a row without negative values."""
    return count * count / 8 if game in (COIN, STONE_II) else count


def against_baselines():
    ours, base = agreeing(interleave(partial(alone, "score", COIN, 2000),
                                     partial(alone, "baseline", COIN, 2000), rounds=7))
    ratio = base.seconds / ours.seconds
    target(f"`{COIN}`, 2,000, solver only", summary(ours), summary(base), times(ratio),
           "20x, under 1 MB", ratio >= 20 and ours.memory < 1e6)
    for game, count, goal in [(COIN, 20_000, 150), (STONE_II, 4000, 200), (CARD, 100_000, 200)]:
        ours, base = agreeing(interleave(partial(round_trip, game, count),
                                         partial(alone, "baseline", game, count)))
        ratio = base.seconds / ours.seconds
        target(f"`{game}`, {count:,}, round trip", summary(ours), summary(base), times(ratio),
               f"{goal}x", ratio >= goal)
    ours, base = interleave(partial(round_trip, CARD, 10**6), partial(alone, "cjson", CARD, 10**6),
                            rounds=7)
    require(base.score == 1, "cJSON refused the body")
    ratio = base.seconds / ours.seconds
    target(f"`{CARD}`, 1,000,000, round trip, against `cJSON_Parse` alone", summary(ours),
           summary(base), times(ratio), "8x", ratio >= 8)


def against_itself():
    for game in (CARD, STONE_III):
        large, small = interleave(partial(round_trip, game, 10**7),
                                  partial(round_trip, game, 10**6))
        time, memory = large.seconds / small.seconds, large.memory / small.memory
        target(f"`{game}`, 10,000,000 against 1,000,000, round trip", summary(large),
               summary(small), f"{times(time)} time, {times(memory)} memory", "at most 12x",
               max(time, memory) <= 12)
    for game, count in [(COIN, 20_000), (COIN, 100_000), (STONE_II, 4000), (STONE_II, 50_000)]:
        moves, plain = agreeing(interleave(partial(round_trip, game, count, moves=True),
                                           partial(round_trip, game, count)))
        ratio = moves.seconds / plain.seconds
        target(f"`{game}`, {count:,}, with `moves` against without", summary(moves), summary(plain),
               times(ratio), "at most 2x and 600 MB", ratio <= 2 and moves.memory <= 600e6)


def under_load():
    for connections in (64, 128, 256):
        ours, base = throughput.beside_nginx(connections)
        target(f"small solves, {connections} connections, against nginx", f"{ours:,.0f}/s",
               f"{base:,.0f}/s", times(ours / base), "0.75x, no errors", ours / base >= 0.75)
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


def targets(parts=(against_baselines, against_itself, under_load, beside_others, on_every_core)):
    heading("Targets", "work", "takeaway", "against", "ratio", "target")
    for part in parts:
        part()


def rows():
    heading("Kinds of row", "game", *KINDS)
    for game, count in [(COIN, 5000), (STONE_II, 1500), (CARD, 30_000), (STONE_III, 10**6)]:
        cells = []
        for kind in KINDS:
            ours, base = agreeing(interleave(partial(alone, "score", game, count, kind),
                                             partial(alone, "baseline", game, count, kind),
                                             rounds=2))
            cells.append(f"{duration(ours.seconds)}, {times(base.seconds / ours.seconds)}")
        row(f"`{game}`, {count:,}", *cells)


def operations():
    methods = ["moves", "analyze", "review", "portable"]
    heading("Operations", "game", "solve", "a step", *methods)
    for game, count in [(COIN, 2000), (COIN, 20_000), (STONE_II, 4000), (STONE_II, 20_000),
                        (STONE_III, 20_000), (CARD, 20_000)]:
        solve, *others = agreeing(interleave(*(partial(alone, method, game, count)
                                               for method in ["score", *methods])))
        row(f"`{game}`, {count:,}", duration(solve.seconds),
            f"{solve.seconds / steps(game, count) * 1e9:.2f} ns",
            *(times(other.seconds / solve.seconds) for other in others))


def limits():
    machine = json.loads(subprocess.check_output(BUILD / "tests/bench/machine_limits"))
    units = {"vector_loads": "G vector loads/s", "update_bytes": "GB/s read and written",
             "read_bytes": "GB/s read"}
    heading("Distance from the machine's limits", "kernel", "reaches", "limit", "share")
    # For each eight steps the coin kernel loads 2.5 vectors and the stone kernel 14. A coin cell
    # is read and written once in two steps, and a pair cell four times in each state.
    for method, game, count, limit, amount in [
            ("score", COIN, 20_000, "vector_loads", steps(COIN, 20_000) * 2.5 / 8),
            ("score", COIN, 100_000, "update_bytes", steps(COIN, 100_000) * 4),
            ("score", STONE_II, 4000, "vector_loads", steps(STONE_II, 4000) * 14 / 8),
            ("score", STONE_II, 50_000, "update_bytes", steps(STONE_II, 50_000) * 16),
            ("score", CARD, 10**7, "read_bytes", 8 * 10**7),
            ("score", STONE_III, 10**7, "read_bytes", 8 * 10**7),
            ("scanner", CARD, 10**7, "update_bytes", len(body_of(CARD, 10**7)) + 8 * 10**7)]:
        [timing] = interleave(partial(alone, method, game, count))
        rate = amount / timing.seconds
        row(f"`{game}`, {count:,}" if method == "score" else f"JSON scanner, {count:,}",
            f"{rate / 1e9:.2f}", f"{machine[limit] / 1e9:.1f} {units[limit]}",
            f"{rate / machine[limit]:.0%}")


SECTIONS = {"targets": targets, "rows": rows, "operations": operations, "limits": limits}
PARTS = {"baselines": partial(targets, [against_baselines]),
         "scaling": partial(targets, [against_itself]), "load": partial(targets, [under_load]),
         "fairness": partial(targets, [beside_others]), "cores": partial(targets, [on_every_core])}

if __name__ == "__main__":
    known = {**SECTIONS, **PARTS}
    require(set(sys.argv[2:]) <= set(known), f"the sections are {', '.join(known)}")
    for name in sys.argv[2:] or SECTIONS:
        known[name]()
