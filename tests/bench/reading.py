"""How fast numbers are read: judge files beside JSON and wc, and JSON beside simdjson."""

import json
import random
import subprocess
import tempfile
import time
from functools import partial
from pathlib import Path

from measure import BUILD, Timing, agreeing, body_of, interleave, require, time_post
from tables import duration, summary, target, times

CARD = "card-game"
CARDS = 10**7


def run(*command, stdin=None):
    """The score is all that it prints, and the memory its peak resident size."""
    start = time.perf_counter()
    result = subprocess.run(["/usr/bin/time", "-f", "%M", *command], input=stdin, check=True,
                            capture_output=True)
    return Timing(time.perf_counter() - start, result.stdout, 1024 * int(result.stderr))


def judge_beside_json():
    body = body_of(CARD, CARDS)
    text = b"%d\n%s\n" % (CARDS, body[body.index(b"[") + 1:-2].replace(b",", b" "))
    judge, solve = agreeing(interleave(partial(time_post, CARD, "judge", text),
                                       partial(time_post, CARD, "solve", body)))
    ratio = judge.seconds / solve.seconds
    target("`judge`, 10,000,000 cards, against the row as JSON, round trip", summary(judge),
           summary(solve), times(ratio), "at most 1.2x", ratio <= 1.2)


def euler_477_cards():
    card = 0
    for _ in range(CARDS):
        yield str(card)
        card = (card * card + 45) % 1_000_000_007


def judge_beside_wc(folder):
    path = folder / "cards.txt"
    path.write_text(f"{CARDS}\n{' '.join(euler_477_cards())}\n")
    judge, count = interleave(partial(run, BUILD / "takeaway", "judge", CARD, path),
                              partial(run, "wc", "-w", path), rounds=5)
    ratio, each = judge.seconds / count.seconds, judge.memory / CARDS
    target("`takeaway judge`, 10,000,000 cards of Project Euler 477, against `wc -w`",
           f"{duration(judge.seconds)}, {each:.1f} bytes a card", duration(count.seconds),
           times(ratio), "at most 0.4x and 10 bytes", ratio <= 0.4 and each <= 10)


def judge_beside_single_solves():
    generator = random.Random(1)
    rows = "\n".join(str(generator.choices(range(1, 10_001), k=20_000)) for _ in range(100))
    judge, solve = interleave(*(partial(run, BUILD / "takeaway", command, "coin-game",
                                        stdin=rows.encode()) for command in ("judge", "solve")))
    require([int(line) for line in judge.score.split()]
            == [json.loads(line)["score"] for line in solve.score.split()], "the scores differ")
    ratio = judge.seconds / solve.seconds
    target("`takeaway judge`, 100 rows of 20,000 coins, against `takeaway solve` on each",
           duration(judge.seconds), duration(solve.seconds), times(ratio), "at most 0.6x",
           ratio <= 0.6)


def simdjson(path):
    report = subprocess.check_output([BUILD / "tests/bench/simdjson_parse", path])
    nanoseconds, count = report.split()
    return Timing(int(nanoseconds) / 1e9, int(count), 0)


def beside_simdjson(folder):
    generator = random.Random(1)
    short = {"values": generator.choices(range(1, 10_001), k=10**6)}
    long = {"values": generator.choices(range(10**8, 10**9), k=10**6)}
    path = folder / "cards.json"
    for name, text in [("compact", json.dumps(short, separators=(",", ":"))),
                       ("with spaces", json.dumps(short)),
                       ("indented", json.dumps(short, indent=2)),
                       ("of nine digits", json.dumps(long, separators=(",", ":")))]:
        path.write_text(text)
        ours, base = interleave(partial(time_post, CARD, "solve", text.encode()),
                                partial(simdjson, path), rounds=5)
        require(base.score == 10**6, "simdjson lost some values")
        ratio = ours.seconds / base.seconds
        target(f"1,000,000 cards {name}, round trip, against simdjson's parse alone",
               duration(ours.seconds), duration(base.seconds), times(ratio), "at most 1x",
               ratio <= 1)


def targets():
    judge_beside_json()
    with tempfile.TemporaryDirectory() as name:
        judge_beside_wc(Path(name))
        beside_simdjson(Path(name))
    judge_beside_single_solves()
