"""Heaps that are too large or too many for a search, against unbounded arithmetic."""

import random
from math import isqrt

import pytest

from harness import arithmetic
from harness.catalogue import check_replies, replies

MAX_HEAP = 2**53 - 1


def played(chance, game, request, length):
    """A history in which winning moves, the first legal move and others are mixed."""
    state, history = arithmetic.GAMES[game](request), []
    while len(history) < length and (first := state.first_move()):
        winning, least = list(state.winning_moves()), list(state.least_moves())
        history.append(chance.choice(chance.choice([winning, winning, least]) or [first]))
        state.play(history[-1])
    return {**request, "history": history}


def check_operations(game, requests, moves):
    chance = random.Random(game)
    later = [played(chance, game, request, chance.randint(moves // 2, moves))
             for request in requests]
    for operation, cases in [
            (arithmetic.solve, [{**each, "max_moves": moves} for each in requests + later]),
            (arithmetic.analyze, requests + later), (arithmetic.review, later)]:
        check_replies(game, operation.__name__, cases, lambda each, _: operation(game, each))


def huge(chance, most=MAX_HEAP):
    return chance.choice([most, most - 1, chance.randint(0, most), chance.randint(0, most),
                          min(most, 2**chance.randrange(53)), chance.randint(0, 3)])


def test_nim():
    chance = random.Random(1)
    bounds = [{}, {}, *({"max_take": most} for most in (1, 2, 6, 2**32, MAX_HEAP - 1, MAX_HEAP))]
    check_operations("nim", [
        {"values": [huge(chance) for _ in range(chance.randint(1, 5))], "misere": misere, **bound}
        for bound in bounds for misere in (False, True) for _ in range(15)], 12)


def test_nim_with_min_take():
    chance = random.Random(1)
    bounds = [{}, *({"max_take": most} for most in (7, 20, 2**32, MAX_HEAP - 1, MAX_HEAP))]
    check_operations("nim", [
        {"values": [huge(chance) for _ in range(chance.randint(1, 5))], "min_take": least, **bound}
        for bound in bounds for least in (1, 2, 7) for _ in range(6)], 12)


def test_nim_with_a_huge_min_take(server):
    request = {"values": [MAX_HEAP], "min_take": 2**52}
    assert server.post("nim", "solve", {**request, "max_moves": 5}).answer["moves"] == [
        {"player": "first", "move": {"heap": 0, "take": 2**52}}]
    assert server.post("nim", "analyze", request).code == "too_many_values"
    assert server.post("nim", "analyze", {**request, "max_take": 2**52 + 1}).answer[
        "winning_moves"] == [{"heap": 0, "take": 2**52}, {"heap": 0, "take": 2**52 + 1}]


def test_staircase_nim():
    chance = random.Random(1)
    check_operations("staircase-nim", [
        {"values": [huge(chance, MAX_HEAP // count) for _ in range(count)]}
        for count in range(1, 8) for _ in range(20)], 12)


def test_subtraction_game():
    chance = random.Random(1)
    sets = [[1, 3, 4], [2, 4, 7], [45, 10, 35, 12], [11, 26, 34, 45], [5], [3, 14, 35, 38]]
    check_operations("subtraction-game", [
        {"values": [huge(chance) for _ in range(count)], "takes": takes, "misere": misere}
        for takes in sets for count, misere in [(1, True), (1, False), (4, False)]
        for _ in range(5)], 12)


def test_fibonacci_nim():
    chance = random.Random(1)
    heaps = [MAX_HEAP, *(huge(chance) for _ in range(30)),
             *(number + step for number in arithmetic.FIBONACCI[-40:-1:2] for step in (-1, 0, 1))]
    check_operations("fibonacci-nim", [
        {"values": [heap], **bound} for heap in heaps
        for bound in ({}, {"max_take": max(1, huge(chance))})], 8)


@pytest.mark.parametrize("factor, count", [
    (1, 20), (3, 20), (10, 20), (999, 8), pytest.param(100_000, 1, marks=pytest.mark.bulk)])
def test_fibonacci_nim_with_a_factor(factor, count):
    chance = random.Random(factor)
    lost = arithmetic.lost_openings(factor)[:-1]
    heaps = [MAX_HEAP, lost[-1], *(huge(chance) for _ in range(count)), *chance.sample(lost, count)]
    check_operations("fibonacci-nim", [{"values": [heap], "factor": factor} for heap in heaps], 8)


def test_batch_of_lost_openings_under_several_factors(server):
    """Alone, each has the shortest table that reaches it; together, only equal factors share."""
    requests = [{"values": [heap], "factor": factor} for factor in (1, 2, 3, 4, 7, 30)
                for heap in arithmetic.lost_openings(factor)[:-1]]
    results = server.post("fibonacci-nim", "batch", {"requests": requests}).answer["results"]
    winners = [entry["result"]["winner"] for entry in results]
    winners += [server.post("fibonacci-nim", "solve", each).answer["winner"]
                for each in requests[::3]]
    assert set(winners) == {"second"}


def test_wythoff_game():
    """An index that is a Fibonacci number times phi is nearest to an integer."""
    chance = random.Random(1)
    indexes = [*arithmetic.FIBONACCI, *(chance.getrandbits(51) for _ in range(20))]
    pairs = [pair for pair in map(arithmetic.wythoff_pair, indexes) if pair[1] < MAX_HEAP]
    near = [[lower + down, upper + up][::chance.choice([1, -1])] for lower, upper in pairs
            for down, up in [(0, 0), (1, 1), (-1, -1), (0, 1)]]
    far = [[huge(chance), huge(chance)] for _ in range(100)]
    check_operations("wythoff-game", [{"values": heaps} for heaps in near + far], 4)


def test_wythoff_pair_that_a_double_gets_wrong(server):
    pair = list(arithmetic.wythoff_pair(102_334_155))
    assert pair == [165_580_140, 267_914_295]
    for heaps, winner in [(pair, "second"), ([heap + 1 for heap in pair], "first")]:
        assert server.post("wythoff-game", "solve", heaps).answer["winner"] == winner


@pytest.mark.bulk
@pytest.mark.parametrize("game, members, most", [
    ("nim", {}, 2**40), ("nim", {}, 3), ("nim", {"misere": True}, 2), ("nim", {"max_take": 5}, 20),
    ("nim", {"max_take": 4, "misere": True}, 6), ("nim", {"max_take": 1000}, 2**40),
    ("nim", {"min_take": 3}, 50), ("nim", {"min_take": 3, "max_take": 13}, 50),
    ("staircase-nim", {}, 2**40), ("staircase-nim", {}, 2),
    ("subtraction-game", {"takes": [2, 4, 7]}, 9),
    ("subtraction-game", {"takes": [1, 3, 4]}, 2**40)])
def test_long_games_over_many_heaps(game, members, most):
    """The second position has most of its stones far to the right, where a scan finds them late."""
    chance = random.Random(most)
    even = [chance.randint(0, most) for _ in range(130)]
    sparse = [chance.randint(0, most) if chance.random() < index / 3000 else 0
              for index in range(300)]
    check_operations(game, [{"values": heaps, **members} for heaps in (even, sparse)], 120)


@pytest.mark.parametrize("heaps, is_cut", [([1] * 1000, False), ([1] * 1001, True)])
def test_line_is_cut_at_a_thousand_moves(server, heaps, is_cut):
    solution = server.post("nim", "solve", {"values": heaps, "moves": True}).answer
    assert (len(solution["moves"]), solution.get("truncated", False)) == (1000, is_cut)


def lost_heaps(count):
    """For stone-game-iv: the least heap that is no square above a lost one is lost too."""
    squares = sum(1 << root**2 for root in range(isqrt(count) + 1))
    decided, lost = 0, set()
    while (heap := (~decided & (decided + 1)).bit_length() - 1) < count:
        lost.add(heap)
        decided |= squares << heap
    return lost


def test_stone_game_iv_against_a_sieve(server):
    lost = lost_heaps(100_001)
    heaps = [*range(2000), *sorted(lost)[-40:], *range(99_960, 100_001)]
    results = server.post("stone-game-iv", "batch", {"requests": [[heap] for heap in heaps]}).answer
    assert [entry["result"]["winner"] for entry in results["results"]] == [
        "second" if heap in lost else "first" for heap in heaps]
    analyses = replies("stone-game-iv", "analyze", [[heap] for heap in heaps[-60:]])
    assert [analysis["winning_moves"] for analysis in analyses] == [
        [root**2 for root in range(1, isqrt(heap) + 1) if heap - root**2 in lost]
        for heap in heaps[-60:]]
