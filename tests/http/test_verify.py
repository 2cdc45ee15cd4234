"""verify, in every game, against a plain search of its rules."""

import json
import random

import pytest

from harness import positions, program, reference
from harness.catalogue import GAMES, each_game, games_with, replies

FIGURES = ("score", "second_player_score", "margin", "winner", "nim_value")
CARDS = {"values": [3, 9, 1, 2]}
BEST = ["right", "left", "left", "left"]


def requests_of(game, count=40):
    chance = random.Random(game)
    return [positions.played(chance, game, positions.short(chance, game),
                             chance.choice([0, 0, 1, 3])) for _ in range(count)]


def line_of(chance, play, blunders):
    """A whole line that picks among the best moves, and the index of its first blunder."""
    turns, first_blunder = [], None
    while steps := list(play.steps()):
        step = chance.choice(steps if blunders else [each for each in steps if not play.loss(each)])
        if play.loss(step) and first_blunder is None:
            first_blunder = len(turns)
        turns.append(play.describe(step))
        play = play.after(step)
    return turns, first_blunder


def verdicts(game, bodies):
    return [(reply["correct"], reply.get("pointer")) for reply in replies(game, "verify", bodies)]


@each_game(games_with("play"))
def test_a_line_is_right_until_its_first_blunder(game):
    chance, bodies, expected = random.Random(1), [], []
    for index, request in enumerate(requests_of(game)):
        play = reference.resume(game, request)
        turns, blunder = line_of(chance, play, blunders=index % 2)
        moves = turns if index % 3 else [turn["move"] for turn in turns]
        bodies.append({"request": request, "reply": {**play.outcome(), "moves": moves}})
        expected.append((blunder is None, None if blunder is None else f"/reply/moves/{blunder}"))
    assert verdicts(game, bodies) == expected
    assert {correct for correct, _ in expected} == {True, False}


@each_game(games_with("play"))
def test_every_way_to_spoil_a_right_reply_is_found(game):
    bodies, pointers = [], []
    for request in requests_of(game, 12):
        request = {**request, "moves": True}
        right = reference.solve(game, request)
        turns = right["moves"]
        spoilt = {f"/reply/{name}": {name: "tie?" if name == "winner" else right[name] + 1}
                  for name in FIGURES if name in right}
        if turns:
            last = len(turns) - 1
            spoilt["/reply/moves"] = {"moves": turns[:-1]}
            spoilt[f"/reply/moves/{last + 1}"] = {"moves": turns + turns[-1:]}
            gain = turns[last].get("gain")
            wrong = {"player": "tie"} if gain is None else {"gain": gain + 1}
            spoilt[f"/reply/moves/{last}"] = {"moves": [*turns[:last], {**turns[last], **wrong}]}
        bodies += [{"request": request, "reply": {**right, **each}} for each in spoilt.values()]
        pointers += spoilt
    assert verdicts(game, bodies) == [(False, pointer) for pointer in pointers]


@each_game(GAMES)
def test_what_solve_and_generate_say_is_right(server, game):
    request = {**GAMES[game]["example"], "moves": True}
    reply = server.post(game, "solve", request).answer
    checked = [name for name in (*FIGURES, "moves")
               if name in reply and (name != "moves" or GAMES[game]["players"] == 2)]
    assert server.post(game, "verify", {"reply": reply, "request": request}).answer == {
        "game": game, "correct": True, "checked": checked}
    rules = {each["name"]: request[each["name"]] for each in GAMES[game]["members"][1:]
             if each["required"] and each["name"] != "second_values"}
    cases = server.post(game, "generate", {**rules, "cases": 3}).answer["cases"]
    assert verdicts(game, cases) == [(True, None)] * 3


def test_many_moves_are_read_whichever_member_comes_first():
    request = {"values": list(range(3000)), "moves": True}
    (reply,) = replies("card-game", "solve", [request])
    bodies = [{"request": request, "reply": reply}, {"reply": reply, "request": request}]
    assert verdicts("card-game", bodies) == [(True, None)] * 2


def test_a_fault_is_explained_beside_the_right_reply(server):
    body = {"request": CARDS, "reply": {"score": 11, "moves": ["left", "left", "right", "left"]}}
    assert server.post("card-game", "verify", body).answer == {
        "game": "card-game", "correct": False, "checked": ["score", "moves"],
        "pointer": "/reply/moves/0",
        "detail": "first takes left and ends with 5. Taking right gives 11.",
        "expected": server.post("card-game", "solve", CARDS).answer}


@pytest.mark.parametrize("reply, pointer", [
    ('{"score":11.0,"time":[{"]":1}],"moves":null}', None),
    ('{"moves":[{"note":"]]","move":"right"},"left",{"move":"left","player":"first"},"right"]}',
     None),
    ('{"score":11,"nim_value":3}', None),
    ('{"score":"11"}', "/reply/score"),
    ('{"score":11.5}', "/reply/score"),
    ('{"score":null,"winner":"first"}', "/reply/score"),
    ('{"score":11,"score":12}', "/reply/score"),
    ('{"score":18446744073709551627}', "/reply/score"),
    ('{"winner":1}', "/reply/winner"),
    ('{"moves":"right"}', "/reply/moves"),
    ('{"moves":[]}', "/reply/moves"),
    ('{"moves":[{"player":"first","move":99,"gain":0}]}', "/reply/moves/0"),
    ('{"moves":["right","up"]}', "/reply/moves/1"),
    ('{"moves":["right",{"gain":3}]}', "/reply/moves/1"),
    ('{"moves":[{"move":"right","gain":"2"}]}', "/reply/moves/0"),
    ('{"moves":[{"move":"right","move":"right"}]}', "/reply/moves/0"),
    ('{"moves":["left",null]}', "/reply/moves/0"),
])
def test_replies_as_other_services_write_them(server, reply, pointer):
    body = f'{{"request":{json.dumps(CARDS)},"reply":{reply}}}'.encode()
    answer = server.post("card-game", "verify", body).answer
    assert (answer["correct"], answer.get("pointer")) == (pointer is None, pointer)


@pytest.mark.parametrize("game, request_, reply, pointer", [
    ("card-game", {**CARDS, "moves": True}, {"score": 11}, "/reply/moves"),
    ("card-game", {**CARDS, "max_moves": 2}, {"moves": BEST[:2]}, None),
    ("card-game", {**CARDS, "max_moves": 2}, {"moves": BEST[:1]}, "/reply/moves"),
    ("card-game", {**CARDS, "max_moves": 2}, {"moves": BEST}, None),
    ("nim", {"values": [5000], "max_take": 1}, {"moves": [{"heap": 0, "take": 1}] * 1000}, None),
    ("nim", {"values": [5000], "max_take": 1}, {"moves": [{"heap": 0, "take": 1}] * 999},
     "/reply/moves"),
    ("block-game", {"length": 10, "moves": True}, {"score": reference.block_score(10)}, None),
    ("block-game", {"length": 10}, {"score": "200"}, "/reply/score"),
])
def test_how_many_moves_are_enough(game, request_, reply, pointer):
    assert verdicts(game, [{"request": request_, "reply": reply}]) == [(pointer is None, pointer)]


@pytest.mark.parametrize("game, body, code, pointer", [
    ("card-game", {"request": CARDS}, "missing_member", "/reply"),
    ("card-game", {"reply": {"score": 1}}, "missing_member", "/request"),
    ("card-game", {"request": CARDS, "reply": {"points": 11}}, "missing_member", "/reply"),
    ("card-game", {"request": CARDS, "reply": 11}, "missing_member", "/reply"),
    ("card-game", {"request": CARDS, "reply": {"score": 1}, "x": 1}, "unknown_member", "/x"),
    ("card-game", {"request": [1.5], "reply": {"score": 1}}, "wrong_type", "/request/values/0"),
    ("card-game", {"request": {**CARDS, "history": ["up"]}, "reply": {"moves": []}},
     "illegal_move", "/request/history/0"),
    ("nim", {"request": {"values": [1], "misere": True}, "reply": {"nim_value": 1}},
     "missing_member", "/reply"),
    ("stone-game-v", {"request": [1], "reply": {"moves": []}}, "missing_member", "/reply"),
    ("stacks-game", {"request": {"rows": [[1] * 5001]}, "reply": {"moves": []}},
     "too_many_values", "/request/rows"),
])
def test_bad_bodies(server, game, body, code, pointer):
    problem = server.post(game, "verify", body).content
    assert (problem["code"], problem["pointer"]) == (code, pointer)


def test_the_command_fails_if_any_answer_is_wrong():
    right, wrong = (json.dumps({"request": CARDS, "reply": {"score": score}}) for score in (11, 5))
    assert program.run("verify", "card-game", stdin=right.encode()).returncode == 0
    result = program.run("verify", "card-game", "--text", stdin=f"{wrong}\n{right}".encode())
    assert result.returncode == 1
    assert result.stdout.startswith("Wrong at /reply/score: score is 5, but it should be 11.\n")
    assert result.stdout.endswith("\nRight: score.\n")
