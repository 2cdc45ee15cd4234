"""The solvers: beside their baselines, beside each other, and beside themselves."""

import json
import random
import subprocess
from functools import partial
from statistics import geometric_mean

from measure import BUILD, agreeing, alone, interleave, require, round_trip, time_post
from tables import amount, duration, heading, row, size, summary, target, times

COIN, CARD, STONE_II, STONE_III = "coin-game", "card-game", "stone-game-ii", "stone-game-iii"
SUM, STONE_VII = "sum-game", "stone-game-vii"
KINDS = ["random", "negative", "mixed signs", "64-bit", "ascending", "descending", "all equal"]
# None has a period that 30,000 heaps prove, which the baseline would not notice.
OTHER_CODES = ["0.04", "0.06", "0.14", "0.36", "0.37", "0.64", "0.74", "0.76", "0.127", "0.161",
               "0.777", "4.007"]
CATALOGUE = {game["id"]: game for game in
             json.loads(subprocess.check_output([BUILD / "takeaway", "games", "--json"]))["games"]}

# A size that the baseline can still do, and the largest that is answered in any case. Where a game
# is about one or two numbers, a size is how large they are.
SIZES = {COIN: (5000, 100_000), CARD: (30_000, 10**7), STONE_II: (1500, 50_000),
         STONE_III: (10**6, 10**7), "block-game": (10**18, 10**18), SUM: (5000, 20_000),
         "stacks-game": (10**6, 10**6), "stone-game-v": (1000, 5000),
         "stone-game-vi": (10**6, 10**6), STONE_VII: (30_000, 10**7),
         "stone-game-viii": (10**6, 10**7), "stone-game-ix": (10**6, 10**6), "nim": (10**6, 10**6),
         "subtraction-game": (10**6, 10**6), "staircase-nim": (10**6, 10**6),
         "stone-game-iv": (10**6, 10**7), "fibonacci-nim": (10**15, 10**15),
         "wythoff-game": (10**15, 10**15), "row-game": (5000, 5000), "circle-game": (5000, 5000),
         "octal-game": (10**5, 10**5), "grundy-game": (10**5, 10**6)}
LINEAR = [CARD, STONE_III, "stacks-game", "stone-game-vi", STONE_VII, "stone-game-viii",
          "stone-game-ix", "nim", "staircase-nim"]
# heap-game has no one size or baseline. It is measured in heap_rules.py.
require([*SIZES, "heap-game"] == list(CATALOGUE), "SIZES must list the games of the catalogue")


def against_baselines():
    ours, base = agreeing(interleave(partial(alone, "score", COIN, 2000),
                                     partial(alone, "baseline", COIN, 2000), rounds=7))
    ratio = base.seconds / ours.seconds
    target(f"`{COIN}`, 2,000, solver only", summary(ours), summary(base), times(ratio),
           "20x, under 1 MB", ratio >= 20 and ours.memory < 1e6)
    for game, count, goal in [(COIN, 20_000, 150), (STONE_II, 4000, 200), (CARD, 100_000, 200),
                              (STONE_VII, 100_000, 200)]:
        ours, base = agreeing(interleave(partial(round_trip, game, count),
                                         partial(alone, "baseline", game, count), rounds=2))
        ratio = base.seconds / ours.seconds
        target(f"`{game}`, {count:,}, round trip", summary(ours), summary(base), times(ratio),
               f"{goal}x", ratio >= goal)
    for game, count, max_take, goal in [
            ("stone-game-v", 2000, 0, 100), (SUM, 20_000, 0, 4), (SUM, 20_000, 10, 4),
            (SUM, 20_000, 1000, 4), ("stone-game-iv", 10**6, 0, 10)]:
        ours, base = agreeing(interleave(*(partial(alone, method, game, count, max_take=max_take)
                                           for method in ("score", "baseline")), rounds=2))
        ratio = base.seconds / ours.seconds
        rule = f", `max_take` {max_take:,}" if max_take else ""
        target(f"`{game}`, {count:,}{rule}, solver only", summary(ours), summary(base),
               times(ratio), f"{goal}x", ratio >= goal)
    ours, base = interleave(partial(round_trip, CARD, 10**6), partial(alone, "cjson", CARD, 10**6),
                            rounds=7)
    require(base.score == 1, "cJSON refused the body")
    ratio = base.seconds / ours.seconds
    target(f"`{CARD}`, 1,000,000, round trip, against `cJSON_Parse` alone", summary(ours),
           summary(base), times(ratio), "8x", ratio >= 8)


def subtraction_against_plain():
    for takes, kind in [("100 takes", "random"), ("the 1,000 squares", "ascending")]:
        ours, base = agreeing(interleave(*(partial(alone, method, "subtraction-game", 10**6, kind)
                                           for method in ("score", "baseline")), rounds=3))
        ratio = base.seconds / ours.seconds
        target(f"`subtraction-game`, 1,000,000, {takes}, solver only", summary(ours),
               summary(base), times(ratio), "4x", ratio >= 4)


def octal_against_sparse_space():
    def ratio_of(work, goal, *question, **rules):
        ours, base = agreeing(interleave(*(partial(alone, method, *question, **rules)
                                           for method in ("score", "baseline"))))
        ratio = base.seconds / ours.seconds
        target(f"{work}, solver only", summary(ours), summary(base), times(ratio), f"{goal}x",
               ratio >= goal)
        return ratio

    mean = geometric_mean(
        ratio_of(f"`octal-game`, 100,000 in {code}", 1.5, "octal-game", 10**5, code=code)
        for code in ("0.16", "0.56", "0.6", "0.007", "0.376"))
    target("`octal-game`, the geometric mean of those five", "", "", times(mean), "3x", mean >= 3)
    others = [agreeing([alone(method, "octal-game", 30_000, code=code)
                        for method in ("score", "baseline")]) for code in OTHER_CODES]
    ratios = [base.seconds / ours.seconds for ours, base in others]
    mean = geometric_mean(ratios)
    target(f"`octal-game`, 30,000 in {', '.join(OTHER_CODES)}", "", "",
           f"{times(mean)} in the mean, {times(min(ratios))} to {times(max(ratios))}",
           "3x, and 1.5x on each", mean >= 3 and min(ratios) >= 1.5)
    ratio_of("`grundy-game`, 1,000,000", 3, "grundy-game", 10**6)


def moves_against_none():
    for game, count in [(COIN, 20_000), (COIN, 100_000), (STONE_II, 4000), (STONE_II, 50_000)]:
        moves, plain = agreeing(interleave(partial(round_trip, game, count, moves=True),
                                           partial(round_trip, game, count), rounds=2))
        ratio = moves.seconds / plain.seconds
        target(f"`{game}`, {count:,}, with `moves` against without", summary(moves), summary(plain),
               times(ratio), "at most 2x and 600 MB", ratio <= 2 and moves.memory <= 600e6)


def reviews_against_lines():
    generator = random.Random(1)
    values = generator.choices(range(1, 10**6), k=10**6)
    history = generator.choices(["left", "right"], k=10**6)
    valley = sorted(values[::2], reverse=True) + sorted(values[1::2])
    for game, shape, cards in [(CARD, "random", values), (CARD, "sorted", sorted(values)),
                               (CARD, "valley", valley), (STONE_VII, "random", values),
                               (STONE_VII, "hill", [-card for card in valley])]:
        review, line = interleave(*(
            partial(time_post, game, operation,
                    json.dumps({"values": cards, **members}, separators=(",", ":")).encode())
            for operation, members in [("review", {"history": history}),
                                       ("solve", {"moves": True})]), rounds=2)
        ratio = review.seconds / line.seconds
        target(f"`{game}`, 1,000,000 {shape}, `review` against `moves`, round trip",
               summary(review), summary(line), times(ratio), "at most 5x", ratio <= 5)


def own_rules_against_coins():
    """The most values, with moves, under each of the slowest kinds of rules."""
    values = random.Random(1).choices(range(-10**6, 10**6), k=5000)
    changing, takes = {"max_take": 2, "extra": 1, "greedy_second": True}, [1, *range(3, 300, 3)]
    for game, count, name, rules in [
            ("row-game", 5000, "100 takes", {"both_ends": True, "takes": takes,
                                             "greedy_second": True}),
            ("row-game", 5000, "a changing limit", changing),
            ("row-game", 5000, "a changing limit and 100 takes", {**changing, "takes": takes}),
            ("row-game", 1000, "`never_shrinks`", {**changing, "never_shrinks": True}),
            ("row-game", 200, "every rule", {**changing, "never_shrinks": True, "both_ends": True}),
            ("circle-game", 5000, "one greedy", {"greedy_second": True})]:
        body = json.dumps({"values": values[:count], "moves": True, **rules}).encode()
        ours, coins = interleave(partial(time_post, game, "solve", body),
                                 partial(round_trip, COIN, 100_000, moves=True), rounds=2)
        ratio = ours.seconds / coins.seconds
        target(f"`{game}`, {count:,}, {name}, against 100,000 coins, with `moves`", summary(ours),
               summary(coins), times(ratio), "at most 2x and 600 MB",
               ratio <= 2 and ours.memory <= 600e6)


def largest():
    """Round trips at each game's largest size."""
    heading("The largest requests", "game", "solve", "against 100,000 coins", "memory",
            "with `moves`", "against a tenth of the values")
    [coins] = interleave(partial(round_trip, COIN, 100_000))
    for game, (_, count) in SIZES.items():
        measurements = [partial(round_trip, game, count)]
        measurements += [partial(round_trip, game, count // 10)] * (game in LINEAR)
        full, *tenth = interleave(*measurements, rounds=3 if game in LINEAR else 1)
        moves, _ = agreeing([round_trip(game, count, moves=True), full])
        growth = [(full.seconds / each.seconds, full.memory / each.memory) for each in tenth]
        row(f"`{game}`, {amount(count)}", duration(full.seconds),
            times(full.seconds / coins.seconds), size(full.memory), size(moves.memory),
            "".join(f"{times(time)} time, {times(memory)} memory" for time, memory in growth))


def games():
    heading("Every game", "game", "solve", "baseline", "faster by", "portable", "moves",
            "analyze", "review", "estimate")
    for game, (count, _) in SIZES.items():
        limits = CATALOGUE[game]["limits"]
        methods = ["score", "moves"]
        if "analyze" in CATALOGUE[game]["operations"]:
            methods += ["analyze", "review"]
        base, solve, portable = agreeing([alone(method, game, count)
                                          for method in ("baseline", "score", "portable")])
        # The list of an analysis, and some games' reviews, are limited.
        fewer = min(count, limits["review"], 50_000) if limits.get("review", 0) > 2 else count
        timings = agreeing([alone(method, game, fewer) for method in methods])
        estimates = [each.estimate / each.seconds for each in [solve, *timings]]
        row(f"`{game}`, {amount(count)}", duration(solve.seconds), duration(base.seconds),
            times(base.seconds / solve.seconds), times(portable.seconds / solve.seconds),
            *(times(each.seconds / timings[0].seconds) for each in timings[1:]),
            *[""] * (4 - len(methods)), f"{min(estimates):.1f}x to {max(estimates):.1f}x")


def rows():
    heading("Kinds of row", "game", *KINDS)
    for game in (COIN, STONE_II, CARD, STONE_III, SUM, "row-game", "circle-game"):
        count, cells = SIZES[game][0], []
        for kind in KINDS:
            ours, base = agreeing([alone(method, game, count, kind)
                                   for method in ("score", "baseline")])
            cells.append(f"{duration(ours.seconds)}, {times(base.seconds / ours.seconds)}")
        row(f"`{game}`, {count:,}", *cells)
