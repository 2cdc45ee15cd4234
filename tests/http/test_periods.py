"""subtraction-game's tables and proven periods, against long tables."""

import random
from itertools import combinations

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


@pytest.mark.parametrize("count", [63, 64, 65, 100])
def test_many_takes(server, count):
    """Heap 0 is the only one that cannot move, so the values are those of bounded nim."""
    table = server.post(GAME, "table", {"takes": [*range(count, 0, -1)], "up_to": 250}).answer
    assert table == {"game": GAME, "nim_values": [heap % (count + 1) for heap in range(251)],
                     "preperiod": 0, "period": count + 1}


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
