"""row-game and circle-game, whose rules are in the request."""

import random

import pytest

from harness import positions, reference
from harness.catalogue import check_replies, replies
from harness.rules.row_game import EVERY_SET_OF_RULES

CHANGING = {"max_take": 2, "factor": 2}


def left(take):
    return {"end": "left", "take": take}


def refusal(game, request):
    return replies(game, "solve", [request])[0]


def check_every_operation(game, openings, chance):
    played = [positions.played(chance, game, request, chance.choice([0, 1, 2, 100]))
              for request in openings]
    for operation, requests in [
            (reference.solve, [{**request, "moves": True} for request in played]),
            (reference.analyze, played), (reference.review, played)]:
        check_replies(game, operation.__name__, requests,
                      lambda request, _, right=operation: right(game, request))


def test_every_combination_of_members():
    chance = random.Random(1)
    check_every_operation("row-game", [
        {**rules, "values": chance.choices(range(-2, chance.choice([3, 9])),
                                           k=chance.randint(4, 7))}
        for rules in EVERY_SET_OF_RULES], chance)


@pytest.mark.parametrize("greedy", [{}, {"greedy_first": True}, {"greedy_second": True}])
def test_every_fixed_limit_at_both_ends(greedy):
    chance = random.Random(2)
    check_every_operation("row-game", [
        {"values": chance.choices(range(-9, 9), k=20), "both_ends": True, "max_take": k, **greedy}
        for k in range(1, 22)], chance)


@pytest.mark.parametrize("game, members, rules, length", [
    ("coin-game", {}, CHANGING, 1200),
    ("stone-game-ii", {}, {**CHANGING, "never_shrinks": True}, 250),
    ("stone-game-iii", {}, {"max_take": 3}, 5000),
    ("stone-game-iii", {}, {"takes": [3, 1, 2]}, 5000),
    ("card-game", {}, {"both_ends": True, "max_take": 1}, 1000),
    ("sum-game", {}, {"both_ends": True}, 700),
    ("sum-game", {"max_take": 37}, {"both_ends": True, "max_take": 37}, 700),
    ("sum-game", {"max_take": 9}, {"both_ends": True, "takes": list(range(1, 10))}, 700)])
def test_released_games_on_long_rows(game, members, rules, length):
    def scores(analysis):
        return [analysis["score"], *((each["gain"], each["score"]) for each in analysis["options"])]

    rows = positions.long_rows(random.Random(3), length).values()
    theirs = replies(game, "analyze", [{"values": row, **members} for row in rows])
    ours = replies("row-game", "analyze", [{"values": row, **rules} for row in rows])
    assert list(map(scores, ours)) == list(map(scores, theirs))


def test_each_opening_of_a_long_circle_leaves_a_card_game():
    values = random.Random(4).choices(range(-10**9, 10**9), k=301)
    rests = replies("card-game", "solve", [{"values": values[index + 1:] + values[:index]}
                                           for index in range(len(values))])
    options = replies("circle-game", "analyze", [{"values": values}])[0]["options"]
    assert [each["score"] for each in options] == [
        sum(values) - rest["score"] for rest in rests]


@pytest.mark.parametrize("rules, most, twin", [
    ({}, 5000, "stone-game-iii with max_take 1000000000"),
    ({"takes": [1, 2, 3, 9], "max_take": 5}, 5000, "stone-game-iii with max_take 3"),
    (CHANGING, 5000, "coin-game with max_take 2"),
    ({**CHANGING, "never_shrinks": True}, 1000, "stone-game-ii with max_take 2"),
    ({"both_ends": True}, 5000, "sum-game"),
    ({"both_ends": True, "max_take": 4}, 5000, "sum-game with max_take 4"),
    ({"both_ends": True, "takes": [1]}, 5000, "card-game"),
    ({"takes": [1, 3]}, 5000, None),
    ({"greedy_second": True}, 5000, None),
    ({"factor": 3}, 5000, None),
    ({"max_take": 3, "factor": 2, "never_shrinks": True}, 1000, None),
    ({**CHANGING, "both_ends": True}, 200, None),
    ({**CHANGING, "both_ends": True, "never_shrinks": True}, 200, None)])
def test_a_long_row_is_told_of_a_game_with_the_same_rules(rules, most, twin):
    for count in (most + 1, 20_000):
        error = refusal("row-game", {"values": [1] * count, **rules})
        assert (error["code"], error["pointer"], error["limit"]) == (
            "too_many_values", "/values", most)
        assert (f". {twin} has the same rules" in error["detail"] if twin
                else "same rules" not in error["detail"])


@pytest.mark.large
@pytest.mark.parametrize("rules, most", [({"never_shrinks": True}, 1000),
                                         ({"both_ends": True}, 200)])
def test_the_longest_row_under_a_changing_limit_is_answered(rules, most):
    request = {"values": [1] * most, **CHANGING, **rules, "takes": [1]}
    assert replies("row-game", "solve", [request])[0]["score"] == most // 2


@pytest.mark.parametrize("game, members, advice", [
    ("row-game", {"greedy_first": True, "history": [left(1)]}, '{"end":"left","take":3}'),
    ("row-game", {"history": [{"end": "right", "take": 1}]}, "unless both_ends is true"),
    ("row-game", {"takes": [1, 3], "history": [left(2)]}, "a count in takes that is at most 3"),
    ("row-game", {"max_take": 2, "history": [left(3)]}, "take 1 to 2 from"),
    ("row-game", {"both_ends": True, "history": [left(0)]}, '"left" or the "right"'),
    ("circle-game", {"greedy_second": True, "history": [1, 0]}, "must play 2, which gains 7"),
    ("circle-game", {"history": [0, 2]}, "are 1 and 3"),
    ("circle-game", {"history": [4]}, "are 0 to 3"),
    ("circle-game", {"history": [0, 1, 2, 2]}, "the only legal move there is 3")])
def test_an_illegal_move_is_told_the_legal_ones(game, members, advice):
    error = refusal(game, {"values": [5, -1, 7, -2], **members})
    last = len(members["history"]) - 1
    assert (error["code"], error["pointer"]) == ("illegal_move", f"/history/{last}")
    assert advice in error["detail"]


@pytest.mark.parametrize("count", [3, 6000])
def test_takes_must_include_one(count):
    error = refusal("row-game", {"takes": [2, 3], "max_take": 1, "values": [1] * count})
    assert (error["code"], error["pointer"]) == ("out_of_range", "/takes")
    assert "must include 1" in error["detail"]
