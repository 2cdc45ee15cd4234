"""Every mend that a problem suggests works: each is read from the detail, and followed."""

import json
import random
import re
from copy import deepcopy
from functools import reduce

import pytest

from harness import positions, reference
from harness.catalogue import (GAMES, each_game, games_with, judges_any_row, needs_rules, position,
                               replies)
from harness.server import route

QUOTED = ["1", "2", "0", "-1", "1.5", "1e30", "true", "null", "[1.5]", "[[1]]", "x"]
MISFITS = [*QUOTED, -1, 0, 1.5, 2**63, True, [], [[]], [1] * 101, {}]
ONE_WITH_A_PLURAL = re.compile(
    r"(?<![\w,.^-])(?<!case )(?<!line )1 (?!is|has|as)[a-z]+s\b|There are 1\b")


def steps(pointer):
    return [int(step) if step.isdigit() else step for step in pointer.split("/")[1:]]


def at(body, path):
    return reduce(lambda node, step: node[step], path, body)


def put(body, path, value):
    body = deepcopy(body)
    at(body, path[:-1])[path[-1]] = value
    return body


def renamed(body, path, name):
    body = put(body, [*path[:-1], name], at(body, path))
    del at(body, path[:-1])[path[-1]]
    return body


def paths(node):
    """To every member, and to the first item of every list."""
    children = node if isinstance(node, dict) else [0] if isinstance(node, list) and node else []
    return [[child, *path] for child in children for path in [[], *paths(node[child])]]


def moves_named(match):
    return [int(move) for move in match.groups() if move]


# From the words of a mend, to the bodies that follow it: (body, path to the fault, match).
MENDS = {
    r"(?:as in|such as) (\{.*\})\.": lambda body, path, match: [json.loads(match[1])],
    r"without quotes": lambda body, path, match: [put(body, path, json.loads(at(body, path)))],
    r'Did you mean "(\w+)"': lambda body, path, match: [renamed(body, path, match[1])],
    r'moves go in "(\w+)"': lambda body, path, match: [renamed(body, path, match[1])],
    r"it must be from (\d+) to": lambda body, path, match: [put(body, path, int(match[1]))],
    r"Leave one of them out": lambda body, path, match: [
        put(body, [name], None) for name in ("moves", "max_moves")],
    r"legal moves there are (\d+) to (\d+)|only legal move there is (\d+)":
        lambda body, path, match: [put(body, path, move) for move in moves_named(match)],
    r'legal moves are "(\w+)" and "(\w+)"': lambda body, path, match: [
        put(body, path, move) for move in match.groups()],
    r'take (\d+)(?: to (\d+))? from the end "(\w+)" or "(\w+)"': lambda body, path, match: [
        put(body, path, {"end": end, "take": int(take)})
        for take in match.groups()[:2] if take for end in match.groups()[2:]],
    r"legal moves there are (\d+) and (\d+)": lambda body, path, match: [
        put(body, path, move) for move in moves_named(match)],
    r"must play (.*), which": lambda body, path, match: [put(body, path, json.loads(match[1]))],
    r"the first is (.*)\.": lambda body, path, match: [put(body, path, json.loads(match[1]))],
}


def sound_request(game, operation):
    if operation == "table":
        return GAMES[game]["table"]["example"]
    if GAMES[game]["players"] == 1:
        return {**position(game), "moves": True}
    history = reference.opening(game, position(game)).legal_moves()[:1]
    line = {"moves": True, "max_moves": 3} if operation == "solve" else {}
    return {**position(game), "history": history, **line}


def spoilt(game, operation):
    """Requests with one fault each. A changed position has no history, which might not fit it."""
    request = sound_request(game, operation)
    fresh = {**request, "history": []} if "history" in request else request
    yield from [{}, None, 5, "x", [[1]], {**request, "moves": False}, {**request, "moves": True}]
    for name in request:
        rest = {other: value for other, value in fresh.items() if other != name}
        yield from [rest, {**rest, name.upper(): request[name]}]
        if name == "history":
            yield {**rest, "moves": request[name]}
    for path in paths(request):
        if path == ["moves"]:
            yield from (put(fresh, path, misfit) for misfit in QUOTED)
        elif path[0] != "history":
            yield from (put(fresh, path, misfit) for misfit in MISFITS)
        else:
            yield from (put(request, path, misfit) for misfit in ["1.5", "-1", "x", 1.5])
        yield put(request, path, json.dumps(at(request, path)))
    for member in GAMES[game]["members"]:
        if member["name"] not in [*request, *reference.NOT_OF_THE_POSITION]:
            yield from ({**fresh, member["name"]: misfit} for misfit in MISFITS)


def far_from(move):
    if isinstance(move, dict):
        return [{**move, name: other} for name in move for other in far_from(move[name])]
    return ["up"] if isinstance(move, str) else [[99, 1]] if isinstance(move, list) else [-1, 999]


def with_illegal_moves(game):
    chance = random.Random(game)
    (sample,) = sound_request(game, "review")["history"]
    for length in [0, 1, 2, 3, 4, 5, 100] * 3:
        request = positions.played(chance, game, positions.short(chance, game), length)
        for move in [*far_from(sample), *request["history"][-1:]]:
            yield {**request, "history": [*request["history"], move]}


def follow(game, operation, bodies, ask=replies):
    """Returns the problems, each with the mends that it suggested, all of which were answered."""
    suggested, attempts = [], []
    for body, problem in zip(bodies, ask(game, operation, bodies)):
        if "code" in problem:
            assert not ONE_WITH_A_PLURAL.search(problem["detail"]), problem
            matches = {words: match for words in MENDS
                       if (match := re.search(words, problem["detail"]))}
            suggested.append((problem, set(matches)))
            spelt_out = {"values": body} if isinstance(body, list) else body
            attempts += [(body, problem["detail"], mended) for words, match in matches.items()
                         for mended in MENDS[words](spelt_out, steps(problem.get("pointer", "")),
                                                    match)]
    outcomes = ask(game, operation, [mended for *_, mended in attempts]) if attempts else []
    # The least `search` is valid, but too little for most heaps.
    failed = [(*attempt, reply["detail"]) for attempt, reply in zip(attempts, outcomes)
              if "code" in reply and "Raise search" not in reply["detail"]]
    assert not failed, "\n".join(map(str, failed))
    return suggested


@pytest.mark.parametrize("game, operation", [
    (game, operation) for operation in ("solve", "analyze", "review", "table")
    for game in games_with(operation)])
def test_mends_of_members(game, operation):
    met = set().union(*(mends for _, mends in follow(game, operation, [*spoilt(game, operation)])))
    assert met >= set(list(MENDS)[:3])


@each_game(games_with("review"))
def test_illegal_move_gets_the_legal_ones_or_the_rule(game):
    suggested = follow(game, "review", list(with_illegal_moves(game)))
    assert len(suggested) > 20
    for problem, mends in suggested:
        is_ruled = GAMES[game]["picture"] == "heaps" and re.search("must|legal", problem["detail"])
        assert mends or is_ruled or "is over" in problem["detail"], problem


@each_game(GAMES)
def test_mends_of_whole_bodies(server, game):
    """An example is all that can be suggested for these, so each must come with one."""
    def ask(game, operation, bodies):
        contents = [server.post(game, operation, body).content for body in bodies]
        return [reply["results"][0].get("error", reply) if "results" in reply else reply
                for reply in contents]

    for operation in set(GAMES[game]["operations"]) - {"judge"}:
        needs_nothing = (game, operation) == ("grundy-game", "table")
        bodies = ["", "null", "[" * 40] + ([] if needs_nothing else ["{}"])
        if operation == "generate" and not needs_rules(game):
            bodies = ["null", "[" * 40]  # an empty body stands for {}
        bodies += ['{"requests":1}', "[]"] if operation == "batch" else []
        suggested = follow(game, operation, bodies, ask)
        assert [bool(mends) for _, mends in suggested] == [True] * len(bodies), suggested
        queried = server.request("POST", route(game, operation) + "?moves=true", "{}").detail
        assert server.post(game, operation, re.search(r"\{.*\}", queried)[0]).answer


@pytest.mark.parametrize("body, advice, wrong, right", [
    ("{'values':[1]}", "straight double quotes", "'", '"'),
    ("[\u22121]", "use a hyphen", "\u2212", "-"),
    ("[1,\u00a02]", "plain space", "\u00a0", " "),
    ("[+1]", "Leave out the plus", "+", ""),
    ("[1,]", "Remove the trailing comma", ",", ""),
    ("1,2", "square brackets", "1,2", "[1,2]"),
    ('{"values":[1],"moves":True}', "lower case", "T", "t"),
    ('{"values":[1],"moves":None}', "Write null", "None", "null"),
    ("```\n[1]\n```", "remove the ``` lines", "```", ""),
    ('{"values":[1],"values":[1]}', "Keep one", ',"values":[1]', ""),
])
def test_mends_of_syntax(server, body, advice, wrong, right):
    assert advice in server.post("card-game", "solve", body).detail
    assert server.post("card-game", "solve", body.replace(wrong, right)).answer


@each_game(GAMES)
def test_judge_is_suggested_only_for_a_game_that_has_it(server, game):
    files = ["2\n1 2\n", "[1]\n[2]\n"] if GAMES[game]["limits"] else ["7", "7\n10\n"]
    for file in files:
        is_suggested = "use judge" in server.post(game, "solve", file).detail.lower()
        assert is_suggested == (game in games_with("judge")), file
        assert not judges_any_row(game) or server.post(game, "judge", file).answer
    if "use judge" in server.post(game, "solve", [2**53, 1]).detail.lower():
        assert server.post(game, "judge", [2**53, 1]).answer


@each_game(games_with("judge"))
def test_one_of_a_thing_is_singular_in_a_judge_file(server, game):
    texts = ["1\n", "2\n1\n", "1\n2\n1\n", "1\n1 2\n3 x", "2\n1\n5\n1\n", "1\n1\n5\n6\n7\n"]
    refusals = [reply for text in texts if (reply := server.post(game, "judge", text)).status > 200]
    assert refusals
    assert [reply for reply in refusals if ONE_WITH_A_PLURAL.search(reply.detail)] == []


@each_game(GAMES)
def test_mends_of_routes(server, game):
    assert f'Did you mean "{game}"' in server.post(game.upper(), "solve", "{}").detail
    assert "Use POST" in server.get(route(game, "solve")).detail
    for path in (route(game, "zzz"), f"/v1/games/{game}"):
        prefix, names = re.search(r"Post to (\S+) and one of (.*)\.",
                                  server.request("POST", path, "{}").detail).groups()
        assert [prefix + name for name in names.split(", ")] == [
            route(game, name) for name in GAMES[game]["operations"]]


@pytest.mark.parametrize("game, body", [
    ("stone-game-iii", {"values": [1] * 100_001, "max_take": 100_001}), ("nim", [1] * 100_001)],
    ids=["options", "winning moves"])
def test_solve_answers_what_analyze_cannot_list(server, game, body):
    assert "Use solve" in server.post(game, "analyze", body).detail
    assert server.post(game, "solve", body).answer["winner"] == "first"
