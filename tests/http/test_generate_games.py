"""`generate` and `judge` under a game's own id, with its members and with bounds."""

import json

import pytest

from harness import catalogue, program, reference
from harness.catalogue import GAMES, each_game
from harness.judging import lines, reading
from harness.problems import outcome
from harness.server import route
from harness.specification import as_option

REQUIRED = {"subtraction-game": {"takes": [1, 3, 4]}, "octal-game": {"code": "0.77"},
            "heap-game": {"rules": "n -> n - k for k in [1, 3, 4]"}}
RULES = [
    ("coin-game", {"max_take": 3}),
    ("sum-game", {"max_take": 2}),
    ("nim", {"misere": True}),
    ("nim", {"min_take": 2, "max_take": 3}),
    ("subtraction-game", {"takes": [2, 5]}),
    ("octal-game", {"code": "0.137"}),
    ("row-game", {"both_ends": True, "takes": [1, 3], "greedy_second": True}),
    ("circle-game", {"greedy_first": True}),
]


def flags(members):
    return [f"--{name.replace('_', '-')}={as_option(value)}" for name, value in members.items()]


def generate(server, game, **members):
    reply = server.post(game, "generate", {**REQUIRED.get(game, {}), **members}).answer
    assert reply["game"] == game
    return reply["cases"]


def values_of(request):
    if "length" in request:
        return [int(request["length"])]
    piles = [request.get("values", []), *request.get("rows", []), *request.get("stacks", [])]
    return [value for pile in piles for value in pile]


@each_game(GAMES)
def test_reply_is_what_solve_gives(server, game):
    cases = generate(server, game)
    requests = [case["request"] for case in cases]
    assert len(set(map(json.dumps, requests))) == 20
    assert [case["reply"] for case in cases] == catalogue.replies(game, "solve", requests)
    assert generate(server, game, seed=1, cases=20) == cases != generate(server, game, seed=2)
    if GAMES[game]["players"] == 2:
        assert {"first", "second"} <= {case["reply"]["winner"] for case in cases}


@each_game(GAMES)
def test_bounds_are_kept_and_reached(server, game):
    case = GAMES[game]["members"][0]
    is_fixed = case["type"] != "array" or case.get("min_items", 0) == case.get("max_items")
    counts = {} if is_fixed else {"min_count": 3, "max_count": 5}
    cases = generate(server, game, cases=60, min_value=2, max_value=6, **counts)
    rows = [values_of(case["request"]) for case in cases]
    assert (min(map(min, rows)), max(map(max, rows))) == (2, 6)
    assert is_fixed or (min(map(len, rows)), max(map(len, rows))) == (3, 5)


@each_game(GAMES)
def test_every_game_takes_the_least_count_of_the_schema(server, game):
    assert len(generate(server, game, cases=20, min_count=0, max_value=6)) == 20


@each_game(GAMES)
def test_default_bounds_reach_where_programs_break(server, game):
    rows = [values_of(case["request"]) for case in generate(server, game)]
    assert max(map(len, rows)) == (1 if game == "block-game" else
                                   GAMES[game]["members"][0].get("max_items", 100))
    if game in [*REQUIRED, "grundy-game", "stone-game-iv"]:  # these take a table
        assert max(map(max, rows)) == 1000
    else:
        assert max(map(sum, rows)) > 2**32
    assert sum(len(row) <= 50 for row in rows) > 10


def test_old_bounds_take_two_members(server):
    rows = [case["request"]["values"]
            for case in generate(server, "card-game", max_count=12, max_value=100)]
    assert (max(map(len, rows)), min(map(min, rows)), max(map(max, rows))) == (12, -100, 100)


@each_game(GAMES)
def test_case_with_moves_is_a_right_body_for_verify(server, game):
    cases = generate(server, game, moves=True, cases=5)
    requests = [case["request"] for case in cases]
    assert requests == [{**case["request"], "moves": True}
                        for case in generate(server, game, cases=5)]
    assert [case["reply"] for case in cases] == catalogue.replies(game, "solve", requests)
    for case in cases:
        assert "moves" in case["reply"] and server.post(game, "verify", case).answer["correct"]


def test_moves_keep_a_case_within_the_limits_of_verify(server):
    body = {"moves": True, "max_count": 5001}
    assert server.post("stone-game-vi", "generate", body).fault == ("out_of_range", "/max_count")


@pytest.mark.parametrize("game, members, known", [
    ("fibonacci-nim", {"factor": 5, "min_value": 10**6, "max_value": 10**9}, 1142498),
    ("grundy-game", {"max_count": 1, "min_value": 500, "max_value": 3000}, 1222),
    ("octal-game", {"code": "0.007", "max_count": 1, "min_value": 1000, "max_value": 3000}, 2914),
], ids=str)
def test_one_large_heap_is_sometimes_a_loss(server, game, members, known):
    losses = [case["request"]["values"] for case in generate(server, game, cases=300, **members)
              if case["reply"]["winner"] == "second"]
    assert [known] in losses and len(set(map(tuple, losses))) == len(losses)


@pytest.mark.parametrize("game, members, least", [
    ("nim", {}, 2**32), ("nim", {"min_value": 10**11}, 2**32), ("staircase-nim", {}, 2**32),
    ("nim", {"min_take": 1000, "max_take": 10**9}, 2**16), ("grundy-game", {}, 16),
    ("heap-game", {"rules": "n -> k for k in range(n)"}, 64),
], ids=str)
def test_nim_value_is_sometimes_one_high_bit(server, game, members, least):
    values = [case["reply"]["nim_value"] for case in generate(server, game, cases=100, **members)]
    assert any(value >= least and value & (value - 1) == 0 for value in values)


@pytest.mark.parametrize("misere", [False, True])
@pytest.mark.parametrize("rules, width", [
    ("n -> k for k in range(n); n -> k, n - k for k in range(1, n)", 1),
    ("n -> n - k for k in [1, 4] if first; n -> n - k for k in [2, 3] if second", 1),
    ("(x, y) -> (x - k, y) for k in range(1, x + 1); (x, y) -> (x - 1, y - 2)", 2),
    ("(a, b, c) -> (a - 1, b, c); (a, b, c) -> (a, b - k, c - k) for k in range(1, b + 1)", 3),
    ("(a, b, c, d) -> (b, c, d, a - k) for k in [1, 2]", 4),
    ('n -> n - 1 # "é\\\t' + "\x01" * 3900, 1),
], ids=lambda value: str(value)[:40])
def test_any_rules_get_whole_heaps_and_both_winners(server, rules, width, misere):
    cases = generate(server, "heap-game", rules=rules, misere=misere)
    assert {case["request"]["rules"] for case in cases} == {rules}
    assert {len(case["request"]["values"]) % width for case in cases} == {0}
    assert {case["reply"]["winner"] for case in cases
            if max(case["request"]["values"]) > 2} == {"first", "second"}


@pytest.mark.parametrize("game, members", RULES, ids=str)
def test_members_stay_fixed(server, game, members):
    for case in generate(server, game, max_count=3, max_value=6, **members):
        assert case["request"] == {"values": case["request"]["values"], **members}
        assert case["reply"] == reference.solve(game, case["request"])


@pytest.mark.parametrize("game, body, fault", [
    ("coin-game", {"values": [1]}, ("unknown_member", "/values")),
    ("coin-game", {"history": []}, ("unknown_member", "/history")),
    ("coin-game", {"max_take": 0}, ("out_of_range", "/max_take")),
    ("coin-game", {"cases": 1001}, ("out_of_range", "/cases")),
    ("coin-game", {"max_count": "9"}, ("wrong_type", "/max_count")),
    ("coin-game", {"min_count": -1}, ("out_of_range", "/min_count")),
    ("nim", {"min_value": -1}, ("out_of_range", "/min_value")),
    ("subtraction-game", {}, ("missing_member", "/takes")),
    ("heap-game", {"rules": "n -> n / 2"}, ("invalid_rules", "/rules")),
], ids=str)
def test_bad_member(server, game, body, fault):
    assert server.post(game, "generate", body).fault == fault


@pytest.mark.parametrize("game, body", [
    ("coin-game", {"min_count": 5, "max_count": 4}),
    ("coin-game", {"min_value": 5, "max_value": 4}),
    ("coin-game", {"max_value": 2**53 - 1}),
    ("circle-game", {"max_count": 5001}),
    ("grundy-game", {"max_value": 10**6 + 1}),
    ("nim", {"min_take": 2, "misere": True}),
    ("subtraction-game", {"takes": [2], "misere": True, "max_count": 2}),
    ("octal-game", {"code": "0.8"}),
    ("row-game", {"never_shrinks": True, "max_take": 2, "factor": 2, "max_count": 1001}),
    ("heap-game", {"rules": "(x, y) -> (x - 1, y)", "max_count": 1}),
], ids=str)
def test_bounds_that_contradict_each_other_or_the_game(server, tmp_path, game, body):
    assert server.post(game, "generate", body).code in ("out_of_range", "too_many_values")
    result = program.run("generate", game, tmp_path, *flags(body))
    assert result.returncode == 2 and not list(tmp_path.iterdir())


def test_one_bound_moves_the_default_of_the_other(server):
    for case in generate(server, "card-game", min_count=300, min_value=10**6, cases=3):
        assert len(case["request"]["values"]) >= 300 and min(case["request"]["values"]) >= 10**6


def test_command_writes_what_the_route_gives(server, tmp_path):
    members = {"takes": [2, 3], "misere": True, "seed": 7, "cases": 5, "max_value": 9}
    assert program.run("generate", "subtraction-game", tmp_path, *flags(members)).returncode == 0
    assert [json.loads(file.read_text()) for file in sorted(tmp_path.iterdir())] == [
        case[part] for case in generate(server, "subtraction-game", **members)
        for part in ("request", "reply")]


@pytest.mark.parametrize("game, members", RULES, ids=str)
def test_judge_takes_the_members(server, game, members):
    rows = [[1], [1, 1], [2, 7, 3], [6, 1, 4, 5], [4, 4]]
    replies = [outcome(game, {"values": row, **members}) for row in rows]
    options = {name: as_option(value) for name, value in members.items()}
    assert reading(server, game, lines(rows), **options) == (
        lines(reply.get("score", reply["winner"]) for reply in replies), "")


@pytest.mark.parametrize("game, options, file, answers", [
    ("stone-game-iv", {}, "[1] [2] [7]", "first second second"),
    ("fibonacci-nim", {"layout": "cases"}, "2\n1\n8\n1\n9\n", "second first"),
    ("fibonacci-nim", {"factor": 1, "layout": "rows"}, "8\n13\n", "second first"),
    ("wythoff-game", {}, "1,2\n2,2\n", "second first"),
], ids=str)
def test_judge_of_a_game_whose_cases_have_one_length(server, game, options, file, answers):
    assert reading(server, game, file, **options).verdict == lines(answers.split())


def test_only_games_with_several_lists_have_no_judge():
    assert set(GAMES) - set(catalogue.games_with("judge")) == {"stacks-game", "stone-game-vi"}


@pytest.mark.parametrize("game, query, code, word", [
    ("subtraction-game", "", "missing_member", "takes"),
    ("subtraction-game", "?takes=1,x", "wrong_type", "takes"),
    ("nim", "?misere=maybe", "wrong_type", "misere"),
    ("nim", "?max_take=0", "out_of_range", "max_take"),
    ("nim", "?values=1", "bad_request", "values"),
    ("nim", "?moves=true", "bad_request", "moves"),
    ("card-game", "?misere=true", "bad_request", "misere")])
def test_judge_refuses_a_bad_member(server, game, query, code, word):
    reply = server.request("POST", route(game, "judge") + query, "1\n1\n")
    assert reply.code == code and word in reply.detail
