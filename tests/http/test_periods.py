"""subtraction-game's tables and proven periods, against long tables."""

import random
from functools import reduce
from itertools import combinations
from operator import xor

import pytest

from harness import reference
from harness.arithmetic import periodicity, subtraction_table
from harness.catalogue import check_replies, replies

GAME = "subtraction-game"
MAX_TABULATED = 10_000_000
LONG_PREPERIOD = (10, 12, 35, 45)  # 1,976, with a period of 80
LONG_PERIOD = (11, 26, 34, 45)  # 1,585, after a preperiod of 187


def right_table(request, length):
    takes = tuple(request["takes"])
    table = subtraction_table(takes, length)
    values = [bit.bit_length() - 1 for bit in table[:request["up_to"] + 1]]
    return {"game": GAME, "nim_values": values,
            **dict(zip(("preperiod", "period"), periodicity(table, takes) or ()))}


def scaled(takes, factor):
    """Multiplies the preperiod and the period too."""
    return tuple(factor * take for take in takes)


def greatest_provable_factor(takes):
    needed = sum(periodicity(subtraction_table(takes, 5000), takes)) + max(takes)
    return (MAX_TABULATED + 1) // needed


def test_every_small_set():
    requests = [{"takes": takes, "up_to": up_to} for size in (1, 2, 3)
                for takes in combinations(range(1, 11), size) for up_to in (0, 70)]
    check_replies(GAME, "table", requests, lambda request, _: right_table(request, 400))


def test_sets_with_long_preperiods_and_periods():
    chance = random.Random(1)
    sets = [LONG_PREPERIOD, LONG_PERIOD, (13, 29, 31, 44), (13, 38, 51),
            *(chance.sample(range(6, 30), chance.randint(3, 7)) for _ in range(30))]
    requests = [{"takes": takes, "up_to": chance.choice([5, 3000])} for takes in sets]
    check_replies(GAME, "table", requests, lambda request, _: right_table(request, 20_000))


@pytest.mark.parametrize("count", [63, 64, 65, 100, 255, 256, 700])
def test_many_takes(server, count):
    """Heap 0 is the only one that cannot move, so the values are those of bounded nim."""
    table = server.post(GAME, "table", {"takes": [*range(count, 0, -1)], "up_to": 1500}).answer
    assert table == {"game": GAME, "nim_values": [heap % (count + 1) for heap in range(1501)],
                     "preperiod": 0, "period": count + 1}


def plain_values(takes, length, misere=False):
    values = []
    for heap in range(length):
        reached = {values[heap - take] for take in takes if take <= heap}
        values.append(min({*range(len(reached) + 1)} - reached) if reached else int(misere))
    return values


def test_misere_tables():
    requests = [{"takes": takes, "up_to": 70, "misere": True} for size in (1, 2, 3)
                for takes in combinations(range(1, 9), size)]

    def expected(request, _):
        values = plain_values(request["takes"], 400, misere=True)
        preperiod, period = periodicity(bytes(values), request["takes"])
        return {"game": GAME, "nim_values": values[:71], "preperiod": preperiod, "period": period}

    check_replies(GAME, "table", requests, expected)


def test_take_a_prime(server):
    primes = [n for n in range(2, 1001) if all(n % divisor for divisor in range(2, n))]
    values = plain_values(primes, 1001)
    analysis = server.post(GAME, "analyze", {"values": [1000], "takes": primes}).answer
    assert analysis["nim_value"] == values[1000]
    assert [move["take"] for move in analysis["winning_moves"]] == [
        prime for prime in primes if values[1000 - prime] == 0]


def test_line_over_many_heaps_with_values_above_a_byte(server):
    chance = random.Random(1)
    takes = sorted([*range(1, 400), *chance.sample(range(400, 900), 200)])
    values = plain_values(takes, 1500)
    heaps = chance.sample(range(1500), 40)
    assert max(values[heap] for heap in heaps) > 255
    line = server.post(GAME, "solve", {"values": heaps, "takes": takes, "max_moves": 60}).answer
    assert len(line["moves"]) == 60
    for turn in line["moves"]:
        total = reduce(xor, (values[heap] for heap in heaps))
        legal = [(index, take) for index, heap in enumerate(heaps) for take in takes
                 if take <= heap]
        index, take = next(((index, take) for index, take in legal
                            if values[heaps[index] - take] == values[heaps[index]] ^ total),
                           legal[0])
        assert turn["move"] == {"heap": index, "take": take}
        heaps[index] -= take


def test_huge_heap_with_the_most_takes(server):
    request = {"values": [2**53 - 1], "takes": [*range(1, 10_001)]}
    assert server.post(GAME, "solve", request).answer["nim_value"] == (2**53 - 1) % 10_001


@pytest.mark.parametrize("count, last", [(101, 9_900_990), (10_000, 100_000)])
def test_more_takes_allow_a_smaller_heap_without_a_period(count, last):
    """Only the take of 1 fits, and the others are too large for a period to be proven."""
    takes = [1, *range(MAX_TABULATED - count + 2, MAX_TABULATED + 1)]
    at_bound, past = replies(GAME, "solve", [{"values": [1, heap], "takes": takes}
                                             for heap in (last, last + 1)])
    assert at_bound["nim_value"] == 1
    assert (past["code"], past["pointer"]) == ("out_of_range", "/values/1")
    assert str(last) in past["detail"].replace(",", "")


def test_table_past_the_last_heap_needs_a_period(server):
    takes = [*range(200_001, 210_001)]
    assert server.post(GAME, "table", {"takes": takes, "up_to": 100_000}).answer == {
        "game": GAME, "nim_values": [0] * 100_001}
    assert server.post(GAME, "table", {"takes": takes, "up_to": 100_001}).fault == (
        "out_of_range", "/up_to")


def test_many_scattered_takes_against_a_search():
    chance = random.Random(1)
    for size in (9, 40, 100):
        takes = chance.sample(range(1, 160), size)
        (table,) = replies(GAME, "table", [{"takes": takes, "up_to": 300}])
        assert table["nim_values"] == [
            reference.solve(GAME, {"values": [heap], "takes": takes})["nim_value"]
            for heap in range(301)]


@pytest.mark.parametrize("base", [LONG_PREPERIOD, LONG_PERIOD])
@pytest.mark.parametrize("is_proven", [True, False])
def test_period_at_the_bound_of_proof_and_past_it(base, is_proven):
    takes = scaled(base, greatest_provable_factor(base) + (not is_proven))
    request = {"takes": takes, "up_to": 100_000}
    expected = right_table(request, MAX_TABULATED + 1)
    assert ("period" in expected) == is_proven
    assert replies(GAME, "table", [request]) == [expected]

    last, beyond = replies(GAME, "solve", [{"values": [0, heap], "takes": takes}
                                           for heap in (MAX_TABULATED, MAX_TABULATED + 1)])
    table = subtraction_table(takes, MAX_TABULATED + 1)
    assert 1 << last["nim_value"] == table[-1]
    if is_proven:
        assert 1 << beyond["nim_value"] == table[-expected["period"]]
    else:
        assert (beyond["code"], beyond["pointer"]) == ("out_of_range", "/values/1")


def test_misere_heap_with_no_proven_period():
    takes = scaled(LONG_PERIOD, 22_000)
    table = subtraction_table(takes, MAX_TABULATED + 1, misere=True)
    losses = table.translate(bytes(byte == 1 for byte in range(256)))
    assert periodicity(losses, takes) is None
    last, beyond = replies(GAME, "solve", [{"values": [heap], "takes": takes, "misere": True}
                                           for heap in (MAX_TABULATED, MAX_TABULATED + 1)])
    assert last == {"game": GAME, "winner": "second" if losses[-1] else "first"}
    assert (beyond["code"], beyond["pointer"]) == ("out_of_range", "/values/0")


def test_longest_table_with_the_largest_take(server):
    request = {"takes": [1_000_000, 999], "up_to": 1_000_000}
    assert server.post(GAME, "table", request).answer == right_table(request, 3_000_000)


def test_answers_do_not_depend_on_what_shares_their_table(server):
    """The period shows only in a table that the first plan is too short for."""
    takes = scaled(LONG_PERIOD, 50)
    requests = [{"values": [heap], "takes": order, "misere": misere, "max_moves": 3}
                for heap in (5, 2**53 - 1, 4000, 90_000) for order in (takes, takes[::-1])
                for misere in (False, True)]
    results = server.post(GAME, "batch", {"requests": requests}).answer["results"]
    assert [entry["result"] for entry in results] == [
        server.post(GAME, "solve", request).answer for request in requests]
