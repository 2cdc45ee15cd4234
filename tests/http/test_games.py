"""Every game of the catalogue, against a plain search of its rules."""

import random
from functools import cache

import pytest

from harness import positions, program, reference, rules
from harness.catalogue import GAMES, check_replies, each_game, games_with, needs_rules
from harness.client import encode

RANDOM_REQUESTS = 150
two_player_games = each_game(games_with("analyze"))


@cache
def openings(game):
    chance = random.Random(game)
    return positions.tiny(game) + [positions.short(chance, game) for _ in range(RANDOM_REQUESTS)]


@cache
def played(game):
    chance = random.Random(game)
    return [positions.played(chance, game, request, chance.choice([1, 2, 3, 5, 100]))
            for request in openings(game)]


def right_solution(game, request, reply):
    """Where the rules leave the choice among equally good moves open, the reply's is followed."""
    is_open = GAMES[game]["scoring"] != "win" and game not in reference.FRONT_GAMES
    return reference.solve(game, request, line=reply.get("moves") if is_open else None)


@each_game(GAMES)
def test_game_has_reference_rules_and_documentation(game):
    assert rules.of(game).SCORING == GAMES[game]["scoring"]
    assert f"[`{game}`](" in (program.ROOT / "docs/games.md").read_text()


@two_player_games
def test_outcomes_and_lines(game):
    requests = [{**request, "moves": index % 3 > 0}
                for index, request in enumerate(openings(game) + played(game))]
    check_replies(game, "solve", requests, lambda *exchange: right_solution(game, *exchange))


@two_player_games
def test_lines_that_are_cut(game):
    requests = [{**request, "max_moves": 1 + index % 5}
                for index, request in enumerate(openings(game)[::4] + played(game)[::4])]
    check_replies(game, "solve", requests, lambda *exchange: right_solution(game, *exchange))


@two_player_games
def test_analyses(game):
    check_replies(game, "analyze", openings(game) + played(game),
                  lambda request, _: reference.analyze(game, request))


@two_player_games
def test_reviews(game):
    check_replies(game, "review", [{**openings(game)[-1], "history": []}, *played(game)],
                  lambda request, _: reference.review(game, request))


@two_player_games
def test_routes(server, game):
    requests = [*played(game)[:2], *played(game)[-6:]]
    for request in requests:
        for operation in (reference.analyze, reference.review):
            assert server.post(game, operation.__name__, request).answer == operation(game, request)
        request = {**request, "max_moves": 2}
        solution = server.post(game, "solve", request).answer
        assert solution == right_solution(game, request, solution)


@two_player_games
def test_batch_of_unlike_requests(server, game):
    requests = [{**request, "moves": True} for request in played(game)[-60:]]
    results = [entry["result"] for entry in
               server.post(game, "batch", {"requests": requests}).answer["results"]]
    assert len(results) == len(requests)
    assert results == [right_solution(game, *exchange) for exchange in zip(requests, results)]


@each_game([game for game in games_with("judge")
            if GAMES[game]["players"] == 2 and not needs_rules(game)])
def test_judge_prints_the_first_member_of_the_outcome(server, game):
    rows = [request["values"] for request in openings(game) if set(request) == {"values"}]
    expected = [reference.opening(game, {"values": row}).result()[1] for row in rows]
    assert server.post(game, "judge", "\n".join(map(str, rows))).answer.split() == [
        str(result) for result in expected]


@each_game([game for game in GAMES if GAMES[game]["family"] == "front"])
def test_remaining_values_and_max_take_resume_the_game(server, game):
    def options(analysis):
        return [(each["move"], each["gain"], each["loss"]) for each in analysis["options"]]

    for request in played(game)[-20:]:
        analysis = server.post(game, "analyze", request).answer
        rest = {"values": request["values"][sum(request["history"]):],
                "max_take": analysis["max_take"]}
        assert options(server.post(game, "analyze", rest).answer) == options(analysis)


@pytest.mark.parametrize("end", ["left", "right"])
@each_game([game for game in GAMES if GAMES[game]["family"] == "ends"])
def test_history_may_call_a_lone_value_either_end(server, game, end):
    request = {"values": [4, 9], "history": ["left", end]}
    assert server.post(game, "review", request).answer == reference.review(game, request)


@each_game(GAMES)
def test_answer_is_the_same_bytes_inline_and_on_a_worker(server, game):
    request = {**GAMES[game]["example"], "moves": True}
    inline = server.post(game, "solve", request)
    assert inline.answer["moves"]
    assert server.post(game, "solve", encode(request) + b" " * 100_000).body == inline.body
