"""The games that the program lists, and a fast way to put thousands of requests to one."""

import json

import pytest

from harness import program, reference

GAMES = {game["id"]: game for game in json.loads(program.run("games", "--json").stdout)["games"]}


def games_with(operation):
    return [name for name, game in GAMES.items() if operation in game["operations"]]


def needs_rules(game):
    return any(each["required"] and each["name"] in ("takes", "code", "rules")
               for each in GAMES[game]["members"])


def judges_any_row(game):
    """Whether `judge` answers a short row of any length with no parameter."""
    values = member(game, "values")
    return game in games_with("judge") and not needs_rules(game) and bool(values) and (
        values.get("max_items", 3) > 2)


def each_game(games):
    return pytest.mark.parametrize("game", games)


def member(game, name):
    return next((each for each in GAMES[game]["members"] if each["name"] == name), None)


def position(game):
    """The opening position of the game's example."""
    return {name: value for name, value in GAMES[game]["example"].items()
            if name not in reference.NOT_OF_THE_POSITION}


def replies(game, operation, requests):
    """The answer or the problem that the command prints for each request."""
    assert requests
    result = program.run(operation, game, stdin="\n".join(map(json.dumps, requests)).encode())
    lines = result.stdout.splitlines()
    assert len(lines) == len(requests), result.stderr
    return [json.loads(line) for line in lines]


def check_replies(game, operation, requests, expected):
    """`expected` maps a request and its reply to the right reply. The first wrong one fails."""
    for request, reply in zip(requests, replies(game, operation, requests)):
        assert reply == expected(request, reply), f"{operation} {game} {json.dumps(request)[:2000]}"
