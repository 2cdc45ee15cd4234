"""solve, analyze and review, against plain minimax and against one another."""

import random

import pytest
from hypothesis import given, strategies

from harness import reference
from harness.reference import FRONT_GAMES, ROW_GAMES
from harness.strategies import positions

every_game = pytest.mark.parametrize("game", ROW_GAMES)
any_data = given(data=strategies.data())


@every_game
@any_data
def test_solve_agrees_with_minimax(server, game, data):
    request = data.draw(positions(game))
    assert server.post(game, "solve", request).answer == reference.solve(game, request)


@pytest.mark.parametrize("game", FRONT_GAMES)
@any_data
def test_line_plays_the_smallest_optimal_counts(server, game, data):
    request = {**data.draw(positions(game)), "moves": True}
    assert server.post(game, "solve", request).answer == reference.solve(game, request)


@any_data
def test_line_plays_optimal_ends_and_calls_the_last_card_left(server, data):
    request = {**data.draw(positions("card-game")), "moves": True}
    play = reference.resume("card-game", request)
    for turn in server.post("card-game", "solve", request).answer["moves"]:
        assert turn == play.describe(turn["move"])
        assert turn["move"] in play.position.legal_moves()
        assert play.position.loss(turn["move"]) == 0
        play = play.after(turn["move"])
    assert not play.position.values


@every_game
@any_data
def test_analyze_agrees_with_minimax(server, game, data):
    request = data.draw(positions(game))
    assert server.post(game, "analyze", request).answer == reference.analyze(game, request)


@every_game
@any_data
def test_review_agrees_with_minimax(server, game, data):
    request = data.draw(positions(game))
    assert server.post(game, "review", request).answer == reference.review(game, request)


@every_game
@any_data
def test_remaining_values_and_max_take_resume_the_game(server, game, data):
    def options(analysis):
        return [(each["move"], each["gain"], each["loss"]) for each in analysis["options"]]

    request = data.draw(positions(game))
    analysis = server.post(game, "analyze", request).answer
    rest = {"values": reference.resume(game, request).position.values}
    if game in FRONT_GAMES:
        rest["max_take"] = analysis["max_take"]
    assert options(server.post(game, "analyze", rest).answer) == options(analysis)


@every_game
@pytest.mark.parametrize("lowest", [1, -10**9])
def test_operations_agree_on_a_row_too_long_for_minimax(server, game, lowest):
    values = random.Random(1).choices(range(lowest, 10_001), k=3000)
    solution = server.post(game, "solve", {"values": values, "moves": True}).answer
    line = [turn["move"] for turn in solution["moves"]]
    review = server.post(game, "review", {"values": values, "history": line}).answer
    halfway = server.post(game, "analyze",
                          {"values": values, "history": line[:len(line) // 2]}).answer

    assert solution["score"] == sum(turn["gain"] for turn in solution["moves"][::2])
    assert solution["score"] == review["start_score"] == review["score"] == halfway["score"]
    assert all(turn["optimal"] for turn in review["moves"])
    assert line[len(line) // 2] in [each["move"] for each in halfway["options"] if each["optimal"]]


@every_game
def test_empty_row_is_a_tie_with_nothing_to_play(server, game):
    tie = reference.outcome(game, 0, 0)
    assert server.post(game, "solve", {"values": [], "moves": True}).answer == {**tie, "moves": []}
    assert server.post(game, "analyze", []).answer["options"] == []


def test_history_may_call_the_last_card_right(server):
    review = server.post("card-game", "review", {"values": [4], "history": ["right"]}).answer
    assert review["moves"] == [{"player": "first", "move": "right", "gain": 4, "loss": 0,
                                "optimal": True, "best_move": "right"}]


@every_game
def test_answer_is_the_same_bytes_inline_and_on_a_worker(server, game):
    request = '{"values":[3,3,-1,0,3,3,2,2],"moves":true}'
    inline = server.post(game, "solve", request)
    assert inline.status == 200
    assert server.post(game, "solve", request + " " * 100_000).body == inline.body
