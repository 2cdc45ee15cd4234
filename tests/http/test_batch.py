"""batch: one result for each request, in order, with a bad one failing alone."""

import pytest
from hypothesis import given, settings, strategies

from harness import jobs, reference
from harness.strategies import positions, rows


@pytest.mark.parametrize("game", reference.ROW_GAMES)
@settings(max_examples=20)
@given(data=strategies.data())
def test_results_agree_with_minimax(server, game, data):
    requests = data.draw(strategies.lists(positions(game) | rows, max_size=6))
    spelt_out = [each if isinstance(each, dict) else {"values": each} for each in requests]
    assert server.post(game, "batch", {"requests": requests}).answer == {
        "results": [{"result": reference.solve(game, each)} for each in spelt_out]}


def test_block_game(server):
    cases = [(10, True), (0, True), (10**18, False), (10**18, True)]
    requests = [{"length": length, "moves": moves} for length, moves in cases]
    assert server.post("block-game", "batch", {"requests": requests}).answer == {
        "results": [{"result": reference.solve_blocks(*case)} for case in cases]}


def test_long_lines_keep_their_order(server):
    requests = [{"values": list(range(count)), "moves": True} for count in (3000, 0, 2, 5000, 1)]
    assert server.post("stone-game-iii", "batch", {"requests": requests}).answer["results"] == [
        {"result": server.post("stone-game-iii", "solve", each).answer} for each in requests]


@pytest.mark.parametrize("game, good, bad", [
    *(("coin-game", b"[1,2]", bad) for bad in [
        b"[1,2.5]",
        b"[9007199254740991,1]",
        b"{}",
        b"null",
        b"true",
        b'{"piles":[1]}',
        b'{"values":[1],"values":[1]}',
        b'{"values":[1],"max_take":0}',
        b'{"values":[1,2,3],"history":[3]}',
        jobs.ones(100_001),
    ]),
    ("block-game", b'{"length":10}', b'{"length":-1}'),
    ("block-game", b'{"length":10}', b"[10]"),
], ids=lambda value: value[:40])
def test_bad_item_gets_the_problem_that_it_would_get_alone(server, game, good, bad):
    alone = server.post(game, "solve", bad).problem
    result = {"result": server.post(game, "solve", good).answer}
    error = {"error": {**alone, "pointer": "/requests/1" + alone["pointer"]}}
    reply = server.post(game, "batch", jobs.batch_of([good, bad, good]))
    assert reply.answer["results"] == [result, error, result]


def test_every_item_may_fail(server):
    results = server.post("card-game", "batch", jobs.batch_of([b'["x"]'] * 10_000)).answer
    assert [entry["error"]["pointer"] for entry in results["results"]] == [
        f"/requests/{index}/values/0" for index in range(10_000)]


@pytest.mark.parametrize("body, fault", [
    ("{}", ("missing_member", "/requests")),
    ('{"values":[1]}', ("unknown_member", "/values")),
    ('{"requests":[],"moves":true}', ("unknown_member", "/moves")),
    ('{"requests":[],"requests":[]}', ("duplicate_member", "/requests")),
    ('{"requests":{"values":[1]}}', ("wrong_type", "/requests")),
    ("[[1],[2]]", ("wrong_type", "")),
    ('{"requests":[[1],[2,]]}', ("invalid_json", None)),
])
def test_bad_envelope_fails_the_whole_call(server, body, fault):
    assert server.post("card-game", "batch", body).fault == fault


def test_flat_list_of_numbers_is_a_list_of_bad_items(server):
    results = server.post("card-game", "batch", {"requests": [1, 2]}).answer["results"]
    assert [(entry["error"]["code"], entry["error"]["pointer"]) for entry in results] == [
        ("wrong_type", "/requests/0"), ("wrong_type", "/requests/1")]
