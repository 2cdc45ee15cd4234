"""The figures and the verdict in each `reason`, against a plain search of the rules."""

import random
import re
from functools import cache, reduce
from math import isqrt
from operator import xor

import pytest

from harness import arithmetic, positions, reference
from harness.catalogue import GAMES, each_game, replies

MAX_HEAP = 2**53 - 1


@cache
def analyses(game):
    """Requests with and without a history, each with the reply to it."""
    chance = random.Random(game)
    openings = [positions.short(chance, game) for _ in range(150)]
    requests = [positions.played(chance, game, request, chance.choice([0, 0, 1, 2, 3, 100]))
                for request in openings]
    return list(zip(requests, replies(game, "analyze", requests)))


def unfinished(game):
    found = [each for each in analyses(game) if not each[1]["finished"]]
    assert len(found) > 30
    return found


def figures(pattern, analysis):
    """The numbers in the part of the reason that the pattern matches."""
    match = re.search(pattern, analysis["reason"])
    assert match, analysis
    return [int(number) for number in re.findall(r"\d+", match[0])]


def heaps_after(game, request):
    return arithmetic.resume(game, request)[0].heaps


def listed_with_xor(values):
    total = reduce(xor, values)
    return values if len(values) == 1 else [*values, total] if len(values) <= 8 else [
        len(values), total]


@each_game([game for game in GAMES if GAMES[game]["scoring"] == "win"])
def test_verdict_names_the_winner(game):
    for _, analysis in analyses(game):
        [(player, verb)] = re.findall(r"(first|second) player\b.*?\b(wins|won|loses|lost)\b",
                                      analysis["reason"])
        assert (player == analysis["winner"]) == (verb in ("wins", "won")), analysis


@each_game(["nim", "subtraction-game"])
def test_nim_values_and_their_xor(game):
    for request, analysis in unfinished(game):
        rules = {name: request[name] for name in ("takes", "min_take", "max_take")
                 if name in request}
        heaps = list(request["values"])
        for move in request["history"]:
            heaps[move["heap"]] -= move["take"]
        if game == "subtraction-game" and request.get("misere"):
            takes = [move["take"] for move in analysis["winning_moves"]]
            assert figures(r"(Taking|That is so).*", analysis) == (
                [takes[0], heaps[0] - takes[0]] if takes else heaps)
            continue
        values = [reference.solve(game, {"values": [heap], **rules})["nim_value"] for heap in heaps]
        assert figures(r"The (heap|XOR).*?\.", analysis) == listed_with_xor(values)
        if request.get("misere"):
            assert ("no value above 1" in analysis["reason"]) == (max(values) <= 1)


@pytest.mark.parametrize("members, expected", [
    ({"max_take": 5}, [6]), ({"min_take": 3}, [3]), ({"min_take": 3, "max_take": 5}, [8, 3])])
def test_rule_for_a_nim_value(server, members, expected):
    analysis = server.post("nim", "analyze", {"values": [9], **members}).answer
    assert figures(r"A heap's.*?\.", analysis) == expected


def test_odd_stairs():
    for request, analysis in unfinished("staircase-nim"):
        assert figures(r"The (odd|XOR).*?\.", analysis) == listed_with_xor(
            heaps_after("staircase-nim", request)[1::2])


def test_zeckendorf_sum():
    for request, analysis in unfinished("fibonacci-nim"):
        state, _ = arithmetic.resume("fibonacci-nim", request)
        [heap], terms = state.heaps, arithmetic.zeckendorf(state.heaps[0], state.factor)
        assert figures(r"\d+ is .*", analysis) == [heap, *terms[::-1], terms[0],
                                                   min(heap, state.most)]


def test_losing_pair():
    for request, analysis in unfinished("wythoff-game"):
        takes = [*analysis["winning_moves"], [0, 0]][0]
        pair = [heap - take for heap, take in zip(heaps_after("wythoff-game", request), takes)]
        assert figures(r".*", analysis) == [*pair, max(pair) - min(pair)]
        assert tuple(sorted(pair)) == arithmetic.wythoff_pair(max(pair) - min(pair))


def test_square_that_reaches_a_lost_heap():
    for request, analysis in unfinished("stone-game-iv"):
        heap = request["values"][0] - sum(request["history"])
        *square, lost = figures(r"(Taking|That is so).*", analysis)
        assert sum(square) + lost == heap and isqrt(sum(square))**2 == sum(square)
        assert reference.solve("stone-game-iv", {"values": [lost]})["winner"] == "second"


def test_counts_by_remainder():
    for request, analysis in unfinished("stone-game-ix"):
        values, history = request["values"], request["history"]
        left = [value % 3 for index, value in enumerate(values) if index not in history]
        zeros, ones, twos = (left.count(remainder) for remainder in range(3))
        assert figures(r"left are.*?\.", analysis) == [zeros, 0, ones, 1, twos, 2]
        if not history:
            is_won = abs(ones - twos) > 2 if zeros % 2 else ones > 0 and twos > 0
            assert ("an odd number" in analysis["reason"]) == (zeros % 2 == 1)
            assert is_won == (analysis["winner"] == "first")
            continue
        total = sum(values[index] for index in history) % 3
        assert figures(r"has remainder \d", analysis) == [total]
        safe = 0
        while choices := [each for each in left if (total + each) % 3]:
            left.remove(choices[0])
            total, safe = total + choices[0], safe + 1
        assert figures(r"allows \d+", analysis) == [safe]
        assert ("run out" in analysis["reason"]) == (not left)


def test_a_million_heaps_are_summed_up(server):
    analysis = server.post("nim", "analyze", [1] * 999_999 + [6]).answer
    assert figures(r".*?\.", analysis) == [1_000_000, 7]
    assert len(analysis["reason"]) < 200


@pytest.mark.parametrize("game, request_", [
    ("nim", {"values": [MAX_HEAP - 2] * 8, "max_take": MAX_HEAP - 1, "misere": True}),
    ("staircase-nim", {"values": [0, MAX_HEAP // 8] * 8}),
    ("fibonacci-nim", {"values": [MAX_HEAP], "factor": 1}),
    ("fibonacci-nim", {"values": [MAX_HEAP], "factor": 20}),
    ("wythoff-game", {"values": [MAX_HEAP, MAX_HEAP - 2**51]})])
def test_longest_reasons_are_whole(server, game, request_):
    reason = server.post(game, "analyze", request_).answer["reason"]
    assert reason == reference.AnyReason() and re.search(r"(wins|loses).*\.$", reason[-60:])
