"""The mistakes that people really make get a detail that names them and the mend."""

import gzip
import re

import pytest

SOLVE = "/v1/games/card-game/solve"


def check_advice(reply, code, pattern):
    assert reply.code == code
    assert re.search(pattern, reply.detail, re.I), reply.detail


@pytest.mark.parametrize("name", ["piles", "coins", "cards", "Values"])
def test_other_name_for_values(server, name):
    reply = server.post("card-game", "solve", {name: [1, 2]})
    assert reply.fault == ("unknown_member", f"/{name}")
    assert name in reply.detail and "values" in reply.detail


@pytest.mark.parametrize("body, code, pattern", [
    ('{"values":["1","2"]}', "wrong_type", "quot"),
    ('{"values":[1,2,]}', "invalid_json", "comma"),
    ('{"values":[1,2],\n}', "invalid_json", "comma"),
    ("{'values':[1,2]}", "invalid_json", "single quot"),
    ("'{\"values\":[1,2]}'", "invalid_json", "single quot"),
    ("{“values”:[1,2]}", "invalid_json", "curly quot"),
    ("{‘values’:[1,2]}", "invalid_json", "curly quot"),
    ('{"values":[1,2] // the cards\n}', "invalid_json", "comment"),
    ('/* the cards */ {"values":[1,2]}', "invalid_json", "comment"),
    ('# the cards\n{"values":[1,2]}', "invalid_json", "comment"),
    ('```json\n{"values":[1,2]}\n```', "invalid_json", "Markdown"),
    ("---\nvalues: [1, 2]\n", "invalid_json", "YAML"),
    ("4\n1 2 5 2\n", "invalid_json", "judge"),
    ("", "invalid_json", "empty"),
])
def test_mistake_in_the_body(server, body, code, pattern):
    check_advice(server.post("card-game", "solve", body), code, pattern)


def test_moves_in_the_query(server):
    check_advice(server.request("POST", SOLVE + "?moves=true", [1]), "bad_request", "moves")


def test_multipart_upload(server):
    reply = server.post("card-game", "judge", "--x\r\n\r\n1\n5\r\n--x--\r\n",
                        {"Content-Type": "Multipart/Form-Data; boundary=x"})
    check_advice(reply, "unsupported_media_type", "--data-binary")


def test_compressed_body(server):
    reply = server.post("card-game", "solve", gzip.compress(b"[1]"), {"Content-Encoding": "gzip"})
    check_advice(reply, "unsupported_media_type", "Content-Encoding")


@pytest.mark.parametrize("misspelt, meant", [
    ("coingame", "coin-game"), ("Card_Game", "card-game"), ("stone-game-2", "stone-game-ii"),
    ("blocks", "block-game")])
def test_misspelt_game(server, misspelt, meant):
    check_advice(server.post(misspelt, "solve", [1]), "unknown_game", meant)


def test_judge_file_sent_with_curl_dash_d(server):
    form = {"Content-Type": "application/x-www-form-urlencoded"}
    check_advice(server.post("coin-game", "judge", "513172", form), "invalid_text",
                 "(?=.*--data-binary)(?=.*Content-Type: text/plain)")
    assert server.post("coin-game", "judge", "5\n1\n3\n1\n7\n2", form).answer == "9\n"


@pytest.mark.parametrize("body, is_advised", [
    ({"values": ["12"]}, True), ({"values": "[1,2]"}, True), ({"values": ["twelve"]}, False),
    ({"values": [1], "moves": "true"}, True), ({"values": [1], "moves": "yes"}, False),
    ({"values": [1], "max_take": "2"}, True), ({"values": [1], "max_take": "0"}, False),
    ({"values": [1], "moves": "1"}, False), ({"values": ["1.5"]}, False),
    ({"values": "[1.5]"}, False), ({"values": "12"}, False), ({"values": ["true"]}, False),
    ({"values": [1], "history": ["1"]}, True), ({"values": [1], "history": ["left"]}, False),
])
def test_removing_quotes_is_advised_only_where_it_helps(server, body, is_advised):
    assert ("quotes" in server.post("coin-game", "solve", body).detail) == is_advised
