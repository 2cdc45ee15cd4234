"""Each game's limits at the bound and one past it, and each kind of bad input."""

import random
from itertools import product

import pytest

from harness import positions, reference, rules
from harness.catalogue import GAMES, each_game, games_with, member, position, replies
from harness.client import encode
from harness.jobs import ones

MAX_EXACT = 2**53 - 1
MAX_LISTED = 100_000
MAX_REVIEWED = 1_000_000
SHORT_REVIEWS = {"stacks-game": 5000, "stone-game-vi": 5000}
ON_LISTS = [game for game in GAMES if GAMES[game]["limits"]]
OF_ANY_LENGTH = [game for game in ON_LISTS if rules.of(game).MOST_VALUES > 2]
two_player_games = each_game(games_with("analyze"))


def without(members, name):
    return {other: value for other, value in members.items() if other != name}


def faults(game, operation, requests):
    """The code and pointer of each refusal, and None for an answer."""
    return [(reply["code"], reply.get("pointer")) if "code" in reply else None
            for reply in replies(game, operation, requests)]


def fault(game, request, operation="solve"):
    return faults(game, operation, [request])[0]


def with_ones(game, count, more):
    lists = {"stacks-game": b'"stacks":[[1]],"rows":[ONES]',
             "stone-game-vi": b'"values":ONES,"second_values":ONES',
             "octal-game": b'"code":"0.77","values":ONES',
             "heap-game": b'"rules":"n -> n - 1","values":ONES',
             "subtraction-game": b'"takes":[1],"values":ONES'}.get(game, b'"values":ONES')
    return (b"{%s%s}" % (lists, more)).replace(b"ONES", ones(count - (game == "stacks-game")))


@each_game(ON_LISTS)
def test_catalogue_states_the_limits(game):
    most, limits = rules.of(game).MOST_VALUES, dict(GAMES[game]["limits"])
    if "review" in limits:
        assert limits.pop("review") == min(most, SHORT_REVIEWS.get(game, MAX_REVIEWED))
    assert set(limits.values()) == {most} == {GAMES[game]["max_values"]}


@pytest.mark.large
@pytest.mark.parametrize("game, operation", [
    (game, operation) for game in OF_ANY_LENGTH for operation in ("solve", "review")
    if operation in GAMES[game]["limits"]
    and (operation == "review" or game not in reference.ROW_GAMES)])  # those are in test_limits.py
def test_most_values(server, game, operation):
    most = GAMES[game]["limits"][operation]
    history = b',"history":[]' if operation == "review" else b""
    assert server.post(game, operation, with_ones(game, most, history)).answer["game"] == game
    problem = server.post(game, operation, with_ones(game, most + 1, history)).problem
    assert (problem["code"], problem["limit"]) == ("too_many_values", most)


@pytest.mark.large
def test_most_piles(server):
    def solve(count):
        return server.post("stacks-game", "solve", b'{"rows":[[]%s]}' % (b",[]" * (count - 1)))

    assert solve(1_000_000).answer["winner"] == "tie"
    assert solve(1_000_001).code == "too_many_values"


@pytest.mark.parametrize("game, listed, request_of", [
    ("stacks-game", "options", lambda count: {"stacks": [[1]] * count}),
    ("stone-game-vi", "options", lambda count: {"values": [1] * count,
                                                "second_values": [1] * count}),
    ("stone-game-viii", "options", lambda count: [1] * (count + 1)),
    ("stone-game-ix", "winning_moves", lambda count: [1] * count + [2] * (count + 2)),
    ("nim", "winning_moves", lambda count: {"values": [1] * count, "misere": count % 2 == 0}),
])
def test_most_moves_in_an_analysis(game, listed, request_of):
    at_bound, past = replies(game, "analyze", [request_of(MAX_LISTED), request_of(MAX_LISTED + 1)])
    assert len(at_bound[listed]) == MAX_LISTED
    assert (past["code"], past["limit"]) == ("too_many_values", MAX_LISTED)


@each_game([game for game in ON_LISTS if GAMES[game]["scoring"] != "win"])
def test_sum_of_the_absolute_values(game):
    bound = GAMES[game]["max_sum"]
    assert bound == positions.MAX_SUMS[GAMES[game]["scoring"]]
    at_bound, past = (list(rules.of(game).requests([1 - bound, last]))[-1] for last in (1, 2))
    last_list = [name for name in past if isinstance(past[name], list) and name != "takes"][-1]
    assert faults(game, "solve", [at_bound, past]) == [None, ("out_of_range", f"/{last_list}")]


@pytest.mark.parametrize("game, members, name, least, most", [
    *((game, {"values": [2, 2]}, "max_take", 1, 10**9)
      for game in ("coin-game", "stone-game-iii", "sum-game")),
    ("stone-game-ii", {"values": [2, 2]}, "max_take", 2, 10**9),
    *((game, {"values": [2]}, "max_take", 1, MAX_EXACT) for game in ("nim", "fibonacci-nim")),
    ("nim", {"values": [1]}, "min_take", 1, MAX_EXACT),
    ("fibonacci-nim", {"values": [1]}, "factor", 1, 100_000),
    *((game, position(game), "max_moves", 1, 10_000) for game in games_with("analyze")),
])
def test_bounds_of_a_number(game, members, name, least, most):
    requests = [{**members, name: value} for value in (least, most, least - 1, most + 1, 2**64)]
    assert faults(game, "solve", requests) == [None, None, *[("out_of_range", f"/{name}")] * 3]


@pytest.mark.parametrize("game, members, name, least, most", [
    *((game, {}, "values", 0, MAX_EXACT)
      for game in ("stone-game-ix", "nim", "staircase-nim", "fibonacci-nim")),
    ("subtraction-game", {"takes": [1]}, "values", 0, MAX_EXACT),
    ("subtraction-game", {"values": [1]}, "takes", 1, 10_000_000),
    pytest.param("stone-game-iv", {}, "values", 0, 10_000_000, marks=pytest.mark.large),
])
def test_bounds_of_an_element(game, members, name, least, most):
    requests = [{**members, name: [value]} for value in (least, most, least - 1, most + 1)]
    assert faults(game, "solve", requests) == [None, None, *[("out_of_range", f"/{name}/0")] * 2]


@pytest.mark.parametrize("game, body, expected", [
    ("stone-game-ii", {"values": [1], "max_take": 3}, ("out_of_range", "/max_take")),
    ("stacks-game", {}, ("missing_member", "/rows")),
    ("stacks-game", {"rows": None, "stacks": None}, ("missing_member", "/rows")),
    ("stacks-game", {"rows": None, "stacks": []}, None),
    ("stacks-game", [[1, 2]], ("wrong_type", "")),
    ("stacks-game", {"values": [1]}, ("unknown_member", "/values")),
    ("stacks-game", {"rows": [1]}, ("wrong_type", "/rows/0")),
    ("stacks-game", {"rows": [[1]], "stacks": [[], [1, 2.5]]}, ("wrong_type", "/stacks/1/1")),
    ("stacks-game", {"rows": [[MAX_EXACT]], "stacks": [[-1]]}, ("out_of_range", "/stacks")),
    ("stone-game-v", [1, 0], ("out_of_range", "/values/1")),
    ("stone-game-v", {"values": [1], "history": []}, ("unknown_member", "/history")),
    ("stone-game-v", {"values": [1], "max_moves": 1}, ("unknown_member", "/max_moves")),
    ("stone-game-vi", [1], ("missing_member", "/second_values")),
    ("stone-game-vi", {"values": [1], "second_values": []}, ("out_of_range", "/second_values")),
    ("stone-game-vi", {"values": [], "second_values": [1]}, ("out_of_range", "/second_values")),
    ("stone-game-vii", [2**52], ("out_of_range", "/values")),
    ("stone-game-ix", [MAX_EXACT] * 2000, None),
    ("nim", [MAX_EXACT] * 2000, None),
    ("nim", {"values": [9], "min_take": 3, "max_take": 3}, None),
    ("nim", {"values": [9], "min_take": 4, "max_take": 3}, ("out_of_range", "/min_take")),
    ("nim", {"values": [9], "min_take": 1, "misere": True}, None),
    ("nim", {"values": [9], "min_take": 2, "misere": True}, ("out_of_range", "/misere")),
    ("nim", {"values": [9], "min_take": 2, "history": [{"heap": 0, "take": 1}]},
     ("illegal_move", "/history/0")),
    ("fibonacci-nim", {"values": [9], "factor": 3, "history": [1, 3]}, None),
    ("fibonacci-nim", {"values": [9], "factor": 3, "history": [1, 4]},
     ("illegal_move", "/history/1")),
    ("subtraction-game", [1], ("missing_member", "/takes")),
    ("subtraction-game", {"values": [1], "takes": []}, ("out_of_range", "/takes")),
    ("subtraction-game", {"values": [1], "takes": [1] * 10_000}, None),
    ("subtraction-game", {"values": [1], "takes": [1] * 10_001}, ("out_of_range", "/takes")),
    ("subtraction-game", {"values": [], "takes": [1], "misere": True}, ("out_of_range", "/misere")),
    ("subtraction-game", {"values": [1, 1], "takes": [1], "misere": True},
     ("out_of_range", "/misere")),
    ("subtraction-game", {"values": [1, 1], "takes": [1], "misere": False}, None),
    ("staircase-nim", [MAX_EXACT - 1, 1], None),
    ("staircase-nim", [MAX_EXACT, 1], ("out_of_range", "/values")),
    ("staircase-nim", {"values": [1], "misere": True}, ("unknown_member", "/misere")),
    *((game, heaps, ("out_of_range", "/values"))
      for game in ("stone-game-iv", "fibonacci-nim") for heaps in ([], [1, 1])),
    ("wythoff-game", [1], ("out_of_range", "/values")),
    ("wythoff-game", [1, 1, 1], ("out_of_range", "/values")),
    ("wythoff-game", [MAX_EXACT, MAX_EXACT + 1], ("out_of_range", "/values/1")),
    ("wythoff-game", [-1, 0], ("out_of_range", "/values/0")),
], ids=lambda value: str(value)[:50])
def test_rule_of_one_game(game, body, expected):
    assert fault(game, body) == expected


@pytest.mark.parametrize("body, expected", [
    ({"up_to": 1}, ("missing_member", "/takes")),
    ({"takes": [0], "up_to": 1}, ("out_of_range", "/takes/0")),
    ({"takes": [], "up_to": 1}, ("out_of_range", "/takes")),
    ({"takes": [1], "up_to": -1}, ("out_of_range", "/up_to")),
    ({"takes": [1], "up_to": 1_000_001}, ("out_of_range", "/up_to")),
    ({"takes": [1], "up_to": 1, "misere": 1}, ("wrong_type", "/misere")),
    ([1, 2], ("wrong_type", "")),
])
def test_bad_table(server, body, expected):
    assert server.post("subtraction-game", "table", body).fault == expected


@each_game(GAMES)
def test_members_of_the_wrong_type(game):
    wrong = {"integer": [1.5, "x", True, [1], {}], "boolean": [1, "true", []],
             "array": [1, "[1]", True, {}], "string": [0.77, True, ["x"], {}]}
    for each in GAMES[game]["members"]:
        requests = [{**position(game), each["name"]: value} for value in wrong[each["type"]]]
        assert set(faults(game, "solve", requests)) == {("wrong_type", f"/{each['name']}")}
        if each.get("items") in ("integer", "array"):
            rest = position(game).get(each["name"], [])[1:]
            requests = [{**position(game), each["name"]: [value, *rest]}
                        for value in (1.5, "1", None, {})]
            assert set(faults(game, "solve", requests)) == {("wrong_type", f"/{each['name']}/0")}


@each_game(GAMES)
def test_members_that_are_missing_unknown_or_null(game):
    request = position(game)
    absent = {each["name"]: None for each in GAMES[game]["members"] if each["name"] not in request}
    assert replies(game, "solve", [{**request, **absent}]) == replies(game, "solve", [request])
    assert fault(game, {**request, "zzz": 1}) == ("unknown_member", "/zzz")
    for name in (name for name in request if member(game, name)["required"]):
        assert fault(game, without(request, name)) == ("missing_member", f"/{name}")


@two_player_games
def test_members_of_another_operation(game):
    request = {**position(game), "history": []}
    assert fault(game, position(game), "review") == ("missing_member", "/history")
    lines = [{**request, "moves": False}, {**request, "max_moves": 1}]
    assert fault(game, lines[0] | lines[1]) == ("out_of_range", "/max_moves")
    for operation in ("analyze", "review"):
        assert faults(game, operation, lines) == [
            ("unknown_member", "/moves"), ("unknown_member", "/max_moves")]


def near(move):
    """Moves of the same form, legal or not."""
    if isinstance(move, dict):
        return [{**move, name: other} for name in move for other in near(move[name])]
    if isinstance(move, list):
        return [list(each) for each in product(*(near(part)[:6] for part in move[:2]),
                                               *([part] for part in move[2:]))]
    return ["left", "right"] if isinstance(move, str) else [
        move, move - 1, move + 1, 0, -1, 2**32 + move, move + 2, move + 3, 2 * move + 1, 2**63 - 1]


@two_player_games
def test_exactly_the_moves_that_the_rules_forbid_are_illegal(game):
    chance = random.Random(game)
    sample = reference.opening(game, position(game)).legal_moves()[0]
    requests, expected = [], []
    for _ in range(25):
        request = positions.played(chance, game, positions.short(chance, game),
                                   chance.choice([0, 1, 2, 4, 100]))
        play, history = reference.resume(game, request), request["history"]
        legal = play.legal_moves()
        for move in near(chance.choice([*legal, *history[-1:], sample])):
            requests.append({**request, "history": [*history, move]})
            is_legal = play.listed(move) in legal
            expected.append(None if is_legal else ("illegal_move", f"/history/{len(history)}"))
    for operation in ("solve", "review"):
        for request, found, right in zip(requests, faults(game, operation, requests), expected):
            assert found == right, request


@pytest.mark.parametrize("operation", ["solve", "analyze", "review"])
def test_illegal_move_is_quoted(server, operation):
    reply = server.post("coin-game", operation, '{"values": [1, 2], "history": [ 1, 7 ]}')
    assert reply.detail.startswith("history[1] is 7, but")


@two_player_games
def test_moves_of_the_wrong_form(server, game):
    move = reference.opening(game, position(game)).legal_moves()[0]
    cases = [(other, "wrong_type", "") for other in (None, True, 1.5, 1, "left", [1, 0], {"a": 1})
             if type(other) is not type(move)]
    if isinstance(move, dict):
        cases.append(({**move, "zzz": 1}, "unknown_member", "/zzz"))
        for name in move:
            cases += [({**move, name: 1.5}, "wrong_type", f"/{name}"),
                      (without(move, name), "missing_member", f"/{name}")]
        twice = encode({**position(game), "history": [{**move, "zzz": move[name]}]})
        assert server.post(game, "solve", twice.replace(b"zzz", name.encode())).fault == (
            "duplicate_member", f"/history/0/{name}")
    if isinstance(move, list):
        cases += [([1, "0"], "wrong_type", "/1"), ([1], "wrong_type", ""),
                  ([1, 0, 0], "wrong_type", "")]
    assert faults(game, "solve", [{**position(game), "history": [each]} for each, *_ in cases]) == [
        (code, f"/history/0{pointer}") for _, code, pointer in cases]
