"""Well-formed JSON that is not a position: each fault has its code and its pointer."""

import json

import pytest
from hypothesis import example, given, strategies


@pytest.mark.parametrize("body, code, pointer", [
    ("7", "wrong_type", ""),
    ("null", "wrong_type", ""),
    ("true", "wrong_type", ""),
    ('"[1,2]"', "wrong_type", ""),
    ("{}", "missing_member", "/values"),
    ('{"values":null}', "wrong_type", "/values"),
    ('{"values":7}', "wrong_type", "/values"),
    ('{"values":"1,2"}', "wrong_type", "/values"),
    ('{"values":{"0":1}}', "wrong_type", "/values"),
    ('{"values":[1,null]}', "wrong_type", "/values/1"),
    ('{"values":[true]}', "wrong_type", "/values/0"),
    ('{"values":[[1,2]]}', "wrong_type", "/values/0"),
    ('{"values":[1,2,{}]}', "wrong_type", "/values/2"),
    ("[1,2,1.5]", "wrong_type", "/values/2"),
    ('{"values":[1],"values":[1]}', "duplicate_member", "/values"),
    (r'{"values":[1],"\u0076alues":[1]}', "duplicate_member", "/values"),
    ('{"values":[1],"moves":null,"moves":true}', "duplicate_member", "/moves"),
    ('{"values":[1],"a/b~c":null}', "unknown_member", "/a~1b~0c"),
    ('{"values":[1],"":1}', "unknown_member", "/"),
    ('{"values":[1],"moves":1}', "wrong_type", "/moves"),
    ('{"values":[1],"moves":"true"}', "wrong_type", "/moves"),
    ('{"values":[1],"moves":[1]}', "wrong_type", "/moves"),
    ('{"values":[1],"max_take":"2"}', "wrong_type", "/max_take"),
    ('{"values":[1],"max_take":2.5}', "wrong_type", "/max_take"),
    ('{"values":[1],"max_take":-2}', "out_of_range", "/max_take"),
    ('{"values":[1],"max_take":1e30}', "out_of_range", "/max_take"),
    ('{"values":[1],"history":1}', "wrong_type", "/history"),
])
def test_fault_in_a_solve(server, body, code, pointer):
    assert server.post("coin-game", "solve", body).fault == (code, pointer)


@pytest.mark.parametrize("game, operation, members, code, pointer", [
    ("card-game", "solve", {"max_take": 2}, "unknown_member", "/max_take"),
    ("coin-game", "analyze", {"moves": True}, "unknown_member", "/moves"),
    ("coin-game", "review", {"history": [], "moves": True}, "unknown_member", "/moves"),
    ("coin-game", "review", {}, "missing_member", "/history"),
    ("stone-game-ii", "solve", {"max_take": 3}, "out_of_range", "/max_take"),
])
def test_members_depend_on_the_game_and_the_operation(server, game, operation, members, code,
                                                      pointer):
    assert server.post(game, operation, {"values": [1], **members}).fault == (code, pointer)


def test_null_max_take_is_the_default(server):
    reply = server.post("stone-game-iii", "analyze", {"values": [1], "max_take": None})
    assert reply.answer["max_take"] == 3


def test_bare_array_lacks_the_history_of_a_review(server):
    assert server.post("card-game", "review", [1, 2]).fault == ("missing_member", "/history")


@pytest.mark.parametrize("operation", ["solve", "analyze", "review"])
@pytest.mark.parametrize("game, history, code", [
    ("coin-game", [3], "illegal_move"),
    ("coin-game", [2, 1, 3], "illegal_move"),
    ("coin-game", [2, 4, 1], "illegal_move"),
    ("coin-game", [0], "illegal_move"),
    ("coin-game", [1, -1], "illegal_move"),
    ("coin-game", [2**32 + 1], "illegal_move"),
    ("coin-game", [10**30], "illegal_move"),
    ("coin-game", [1, 1.5], "wrong_type"),
    ("coin-game", ["left"], "wrong_type"),
    ("coin-game", [1, None], "wrong_type"),
    ("stone-game-ii", [2, 1, 4], "illegal_move"),
    ("stone-game-iii", [4], "illegal_move"),
    ("card-game", ["left", "up"], "illegal_move"),
    ("card-game", ["Left"], "illegal_move"),
    ("card-game", ["left\0"], "illegal_move"),
    ("card-game", ["right"] * 7, "illegal_move"),
    ("card-game", [1], "wrong_type"),
    ("card-game", ["left", ["right"]], "wrong_type"),
])
def test_last_move_of_the_history_is_bad(server, operation, game, history, code):
    reply = server.post(game, operation, {"values": [1] * 6, "history": history})
    assert reply.fault == (code, f"/history/{len(history) - 1}")


def test_escapes_and_exponents_are_ordinary_in_a_history(server):
    cards = server.post("card-game", "analyze", r'{"values":[1,2],"history":["l\u0065ft"]}')
    coins = server.post("coin-game", "analyze", '{"values":[1,2,3],"history":[0.2e1]}')
    assert cards.answer["remaining"] == coins.answer["remaining"] == 1


@pytest.mark.parametrize("game, history, legal", [
    ("coin-game", [2, 9], ["1", "4"]),
    ("card-game", ["up"], ["left", "right"]),
])
def test_illegal_move_names_the_legal_ones(server, game, history, legal):
    detail = server.post(game, "solve", {"values": [7] * 20, "history": history}).detail
    assert all(move in detail for move in legal), detail


@given(name=strategies.text(max_size=8).filter(str.isprintable).map("x{}".format),
       escaped=strategies.booleans(), encoding=strategies.sampled_from(["utf-8", "utf-16"]))
@example(name='"\\/', escaped=True, encoding="utf-8")
@example(name="é€😀", escaped=True, encoding="utf-8")
@example(name="é€😀", escaped=False, encoding="utf-16")
@example(name="%s%n", escaped=False, encoding="utf-8")
def test_clients_text_stays_text(server, name, escaped, encoding):
    body = json.dumps({name: 1}, ensure_ascii=escaped).encode(encoding)
    pointer = "/" + name.replace("~", "~0").replace("/", "~1")
    assert server.post("coin-game", "solve", body).fault == ("unknown_member", pointer)


@pytest.mark.parametrize("escapes", [
    r"\b\f\n\r\t", r"\u001b[2J", r"\u007f\u0085\u2028\u2029", r"values\u0000x",
    r"\ud800", r"\udc00", r"\ud800\u0041"])
def test_control_characters_and_lone_surrogates_are_shown_as_escapes(server, escapes):
    problem = server.post("coin-game", "solve", '{"%s":1}' % escapes).problem
    assert problem["code"] == "unknown_member"
    assert (problem["detail"] + problem["pointer"]).isprintable()


@pytest.mark.parametrize("template", ['{"%s":1}', '["%s"]', '{"values":[1],"history":["%s"]}'])
@pytest.mark.parametrize("character", ["x", "é", "€", "😀", "~", "\\n", "\\u0001"])
def test_long_text_is_cut_between_characters(server, template, character):
    for shift in range(4):
        text = "a" * shift + character * 2000
        reply = server.post("card-game", "solve", template % text)
        assert reply.status == 422
        assert len(reply.body) < 2000
