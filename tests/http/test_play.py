"""play, in every game, against a plain search of its rules."""

import random
from collections import Counter

import pytest

from harness import positions, program, reference
from harness.catalogue import GAMES, each_game, games_with, replies

two_player_games = each_game(games_with("play"))


def requests_of(game):
    chance = random.Random(game)
    return [positions.played(chance, game, positions.short(chance, game),
                             chance.choice([0, 1, 2, 3, 100])) for _ in range(60)]


def loses_at_once(play, step):
    after = play.after(step)
    return play.rules.SCORING == "win" and not after.legal_moves() and play.value(step.position) > 0


@two_player_games
def test_referee(server, game):
    requests = requests_of(game)
    assert server.post(game, "play", requests[0]).answer == replies(game, "play", requests[:1])[0]
    for request, reply in zip(requests, replies(game, "play", requests)):
        play = reference.resume(game, request)
        legal = play.legal_moves()
        assert (reply["to_move"], reply["finished"], reply["legal_moves"]) == (
            reference.PLAYERS[play.turn], not legal, legal), request
        assert reply.get("winner") == (None if legal else play.outcome()["winner"])
        assert reply.get("lead") == (None if GAMES[game]["scoring"] == "win" else play.lead)
        if GAMES[game]["scoring"] == "totals":
            left = [reply.get("values", []), *reply.get("rows", []), *reply.get("stacks", [])]
            assert reply["first_points"] - reply["second_points"] == play.lead
            assert reply["first_points"] + reply["second_points"] + sum(
                value or 0 for pile in left for value in pile) == reference.total(request)
        assert "move" not in reply and "truncated" not in reply


@two_player_games
@pytest.mark.parametrize("skill", [0, 100])
def test_opponent(game, skill):
    requests = [{**request, "skill": skill} for request in requests_of(game)]
    for request, reply in zip(requests, replies(game, "play", requests)):
        play = reference.resume(game, request)
        assert ("move" in reply) == bool(play.legal_moves())
        if "move" in reply:
            step = play.step(reply["move"])
            assert skill == 0 or play.loss(step) == 0, request
            assert not loses_at_once(play, step) or all(
                loses_at_once(play, each) for each in play.steps()), request


@pytest.mark.parametrize("game, request_, left", [
    ("nim", {"values": [1, 2], "history": [{"heap": 1, "take": 1}]}, {"values": [1, 1]}),
    ("coin-game", {"values": [1, 2, 3, 4], "history": [2]}, {"values": [3, 4], "max_take": 4}),
    ("stone-game-iii", {"values": [1, 2, 3], "history": [1]}, {"values": [2, 3]}),
    ("fibonacci-nim", {"values": [20], "history": [3]}, {"values": [17], "max_take": 6}),
    ("stone-game-viii", {"values": [1, 2, 3], "history": [2]}, {"values": [3, 3]}),
    ("stone-game-ix", {"values": [1, 2, 4], "history": [2]}, {"values": [1, 2, None]}),
    ("stacks-game", {"rows": [[1], [2, 3]], "history": [{"pile": 0, "end": "left"}]},
     {"rows": [[], [2, 3]], "stacks": []}),
    ("card-game", {"values": list(range(200)), "history": ["right"]}, {"values": list(range(199))}),
    ("octal-game", {"code": "0.77", "values": [9], "history": [{"heap": 0, "take": 1, "split": 3}]},
     {"values": [5, 3]}),
])
def test_what_is_left(server, game, request_, left):
    reply = server.post(game, "play", request_).answer
    assert {name: reply[name] for name in ("values", "rows", "stacks", "max_take")
            if name in reply} == left


def test_skill_is_the_share_of_best_moves_and_the_rest_are_drawn_evenly():
    requests = [{"values": [10], "skill": 40, "seed": seed} for seed in range(2000)]
    moves = replies("nim", "play", requests)
    assert moves == replies("nim", "play", requests)
    takes = Counter(reply["move"]["take"] for reply in moves)
    assert 830 < takes.pop(10) < 1010  # 40%, and a tenth of the rest
    assert len(takes) == 9 and all(80 < count < 160 for count in takes.values())


def test_a_huge_heap_lists_its_first_moves(server):
    kayles = {"code": "0.77", "values": [10**15]}
    reply = server.post("octal-game", "play", kayles).answer
    assert (len(reply["legal_moves"]), reply["truncated"]) == (1000, True)
    reply = server.post("octal-game", "play", {**kayles, "max_moves": 1, "skill": 100}).answer
    assert reply["legal_moves"] == [{"heap": 0, "take": 1, "split": 0}]
    assert server.post("octal-game", "solve", {**kayles, "history": [reply["move"]]}).answer[
        "nim_value"] == 0


@pytest.mark.parametrize("members, code, pointer", [
    ({"skill": 101}, "out_of_range", "/skill"), ({"skill": "easy"}, "wrong_type", "/skill"),
    ({"seed": -1}, "out_of_range", "/seed"), ({"moves": True}, "unknown_member", "/moves"),
    ({"skill": 100, "history": [{"heap": 0, "take": 9}]}, "illegal_move", "/history/0"),
])
def test_bad_requests(server, members, code, pointer):
    problem = server.post("nim", "play", {"values": [3], **members}).content
    assert (problem["code"], problem["pointer"]) == (code, pointer)


def test_taken_values_keep_their_places_in_words():
    assert "What is left: 2 - 1\n" in program.run("play", "circle-game", 2, 8, 1, "--history", 1,
                                                  "--text").stdout


def test_in_words():
    result = program.run("play", "card-game", 3, 9, 1, 2, "--history", "right",
                         "--skill", 100, "--text")
    assert result.stdout == (
        "So far, first leads by 2.\nIt is second's turn, with 3 cards left.\nWhat is left: 3 9 1\n"
        "\nlegal moves  gain\nleft            3\nright           1\n\nThe opponent plays: left\n")
