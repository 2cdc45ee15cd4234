"""octal-game and grundy-game: random codes, proven periods, huge and many heaps, and errors."""

import random
from functools import cache, reduce
from itertools import count, islice
from operator import xor

import pytest

from harness import positions, reference
from harness.catalogue import check_replies, replies
from harness.rules import octal_game

GAME = "octal-game"
MAX_HEAP = 2**53 - 1
# With the published preperiod and period.
PERIODIC = {"0.77": (71, 12), "0.137": (52, 34), "0.07": (53, 34), "0.15": (1, 10),
            "4.": (1, 2), "0.333": (0, 4), "0.0": (0, 1)}


def random_code(chance):
    return chance.choice(["0.", "4.", "."]) + "".join(
        chance.choices("01234567", k=chance.randint(0, 4)))


def options(code, heap):
    """Each legal take and split of one heap, and the larger part, lazily and in order."""
    for take, digit in enumerate(octal_game.start((), code)[1][:heap + 1]):
        if digit & (2 if heap > take else 1):
            yield take, 0, heap - take
        for split in range(1, (heap - take) // 2 + 1 if digit & 4 else 0):
            yield take, split, heap - take - split


@cache
def long_table(code, length=500):
    values = []
    for heap in range(length):
        reached = {values[split] ^ values[left] for _, split, left in options(code, heap)}
        values.append(next(value for value in count() if value not in reached))
    return values


def proven(code, search):
    """The least preperiod and period that the heaps up to `search` prove, by trying each."""
    values = long_table(code)
    most_take = len(code.split(".")[1].rstrip("0"))
    for period in range(1, search // 2):
        start = next((heap + 1 for heap in range(search - period, -1, -1)
                      if values[heap] != values[heap + period]), 0)
        if 2 * max(start, 1) + 2 * period + most_take <= search:
            return {"preperiod": start, "period": period}
    return {}


def value_of(code, heap):
    start, period = PERIODIC[code]
    return long_table(code)[heap if heap < start else start + (heap - start) % period]


def winning_moves(code, heaps, most_split=MAX_HEAP):
    total = reduce(xor, (value_of(code, heap) for heap in heaps))
    digits = octal_game.start((), code)[1]
    for index, heap in enumerate(heaps if total else []):
        for take, digit in enumerate(digits[:heap + 1]):
            rest = heap - take
            for split in range(min(rest // 2, most_split) + 1):
                if digit & (4 if split else 2 if rest else 1) and total == (
                        value_of(code, heap) ^ value_of(code, split)
                        ^ value_of(code, rest - split)):
                    yield {"heap": index, "take": take, "split": split}


@pytest.mark.parametrize("operation", [reference.solve, reference.analyze, reference.review])
def test_random_codes_against_a_search(operation):
    chance = random.Random(1)
    requests = [positions.played(chance, GAME, {"values": chance.choices(range(7), k=2),
                                                "code": random_code(chance)}, chance.randint(0, 3))
                for _ in range(300)]
    if operation is reference.solve:
        requests = [{**request, "moves": True} for request in requests]
    check_replies(GAME, operation.__name__, requests, lambda request, _: operation(GAME, request))


def test_period_is_given_exactly_when_it_is_proven():
    chance = random.Random(2)
    requests = [{"code": random_code(chance), "search": chance.randint(1, 499)} for _ in range(40)]
    for code, (start, period) in PERIODIC.items():
        assert proven(code, 499) == {"preperiod": start, "period": period}
        bound = 2 * max(start, 1) + 2 * period
        requests += [{"code": code, "search": search} for search in range(bound - 1, bound + 5)]
    check_replies(GAME, "table", [{**each, "up_to": each["search"]} for each in requests],
                  lambda request, _: {
                      "game": GAME, **proven(request["code"], request["search"]),
                      "nim_values": long_table(request["code"])[:request["up_to"] + 1]})


@pytest.mark.parametrize("code, search, preperiod, period", [
    ("0.127", 100_000, 46_578, 4), ("0.16", 600_000, 105_351, 149_459),
    ("0.56", 700_000, 326_640, 144),
    pytest.param("0.376", 4_600_000, 2_268_248, 4, marks=pytest.mark.large)])
def test_published_periods(code, search, preperiod, period):
    (table,) = replies(GAME, "table", [{"code": code, "search": search}])
    assert (table["preperiod"], table["period"]) == (preperiod, period)
    assert table["nim_values"] == long_table(code)[:101]


@pytest.mark.parametrize("code", PERIODIC)
def test_heaps_beyond_the_table(code):
    chance = random.Random(code)
    requests = [{"code": code, "search": 200, "values": chance.choices(range(150, 900), k=3)}
                for _ in range(15)]
    for request, reply in zip(requests, replies(GAME, "analyze", requests)):
        assert reply["winning_moves"] == list(winning_moves(code, request["values"]))

    requests = [{"code": code, "max_moves": 1,
                 "values": [MAX_HEAP - chance.randrange(99), chance.randrange(10**15)]}
                for _ in range(30)]
    for request, reply in zip(requests, replies(GAME, "solve", requests)):
        assert reply["nim_value"] == xor(*(value_of(code, heap) for heap in request["values"]))
        if reply["nim_value"]:
            assert reply["moves"][0]["move"] == next(winning_moves(code, request["values"], 400))


def test_line_and_review_of_the_most_heaps():
    """Heaps of 1 have no move in this game, so every search has to pass them."""
    code, closed = "0.07", 99_970
    heaps = random.Random(3).choices(range(200), k=100_000 - closed)
    request = {"code": code, "values": [1] * closed + heaps}
    (solution,) = replies(GAME, "solve", [{**request, "max_moves": 10_000}])
    line = [turn["move"] for turn in solution["moves"]]
    position = octal_game.start(tuple(heaps), code)
    for move in line:
        legal = (each for each, _, _ in octal_game.moves(position))
        best = next(winning_moves(code, position[0]), None) or next(legal)
        assert move == {**best, "heap": best["heap"] + closed}
        position = octal_game.after(position, best)
    assert not list(islice(octal_game.moves(position), 1))
    (review,) = replies(GAME, "review", [{**request, "history": line}])
    assert [turn["optimal"] for turn in review["moves"]] == [True] * len(line)


def analysis_by_table(code, values, heaps):
    total = reduce(xor, (values[heap] for heap in heaps))
    return [{"heap": index, "take": take, "split": split} for index, heap in enumerate(heaps)
            for take, split, left in options(code, heap)
            if total and values[heap] ^ values[split] ^ values[left] == total]


@pytest.mark.parametrize("code, search", [("0.007", 16_000), ("0.56", 3000), ("0.106", 3000),
                                          ("0.156", 8000)])
def test_heaps_with_many_splits_against_the_table(code, search):
    """The first has values above 255, and the last a period that the largest heap needs."""
    request = {"code": code, "search": search}
    (table,) = replies(GAME, "table", [{**request, "up_to": 16_000 if search > 3000 else search}])
    values = table["nim_values"]
    heaps = [*random.Random(4).choices(range(3000), k=10), len(values) - 1,
             values.index(max(values))]
    (solution,) = replies(GAME, "solve", [{**request, "values": heaps, "max_moves": 12}])
    line = [turn["move"] for turn in solution["moves"]]
    analyses = replies(GAME, "analyze", [{**request, "values": heaps, "history": line[:length]}
                                         for length in range(len(line))])
    position = octal_game.start(tuple(heaps), code)
    for move, analysis in zip(line, analyses):
        assert analysis["winning_moves"] == analysis_by_table(code, values, position[0])
        assert analysis["winning_moves"][:1] in ([], [move])
        position = octal_game.after(position, move)


def test_history_may_split_off_the_larger_part(server):
    history = [{"heap": 0, "take": 1, "split": 7}, {"heap": 1, "take": 2, "split": 0}]
    after = server.post(GAME, "analyze", {"code": "0.77", "values": [10], "history": history})
    assert after.answer == reference.analyze(GAME, {"code": "0.77", "values": [2, 5]})
    assert "are 2 and 4, and their XOR is 6" in after.answer["reason"]


def test_batch_answers_as_single_requests_do(server):
    requests = [{"code": code, "search": search, "values": [heap]} for code in ("0.77", "0.6")
                for search in (3000, 100) for heap in (2000, 50, 10**9)]
    results = server.post(GAME, "batch", {"requests": requests}).answer["results"]
    assert [entry.get("result") or entry["error"]["code"] for entry in results] == [
        reply.get("code", reply) for reply in replies(GAME, "solve", requests)]


def moved(code, heap, take, split):
    return {"code": code, "values": [6], "history": [{"heap": heap, "take": take, "split": split}]}


@pytest.mark.parametrize("game, operation, body, code, pointer, words", [
    (GAME, "solve", {"values": [1], "code": 0.77}, "wrong_type", "/code", '"0.77"'),
    *((GAME, "solve", {"values": [1], "code": text}, "out_of_range", "/code", "must start")
      for text in ("", "77", "1.7", "kayles", "00.7")),
    (GAME, "table", {"code": "0.78"}, "out_of_range", "/code", "character 2 after"),
    (GAME, "table", {"code": "0." + "1" * 33}, "out_of_range", "/code", "at most 32"),
    (GAME, "solve", {"values": [100, 101], "code": "0.77", "search": 100}, "out_of_range",
     "/values/1", "Raise search"),
    (GAME, "table", {"code": "0.6", "search": 99}, "out_of_range", "/up_to", "Raise search"),
    (GAME, "table", {"code": "0.6", "search": 25_000_001}, "out_of_range", "/search", "25000000"),
    (GAME, "analyze", {"values": [10**15], "code": "0.77"}, "too_many_values", "/values", "solve"),
    ("grundy-game", "solve", [1_000_001], "out_of_range", "/values/0", "1000000"),
    ("grundy-game", "solve", {"values": [6], "history": [{"heap": 0, "take": 0, "split": 3}]},
     "illegal_move", "/history/0", "unequal"),
    *((GAME, "solve", moved(*move), "illegal_move", "/history/0", words) for *move, words in [
        ("0.77", 1, 1, 0, "must be 0"), ("0.707", 0, 2, 0, "1 or 3"), ("0.", 0, 1, 0, "over"),
        ("0.7000007", 0, 7, 0, "at most the 6"), ("0.77", 0, 1, 5, "less than the 5"),
        ("0.37", 0, 1, 2, "nothing or one heap"), ("0.4", 0, 1, 0, "must leave two heaps")]),
])
def test_errors(game, operation, body, code, pointer, words):
    (error,) = replies(game, operation, [body])
    assert (error["code"], error["pointer"]) == (code, pointer)
    assert words in error["detail"]
