"""Of several faults, the first in the documented order is reported."""

import pytest

SOLVE = "/v1/games/coin-game/solve"
MULTIPART = {"Content-Type": "multipart/form-data; boundary=x"}


def test_mending_one_fault_at_a_time_reveals_the_next(start_server):
    server = start_server("--max-body", "1K")
    request = {"method": "PUT", "target": "/v1/games/chess/solve?moves=true",
               "headers": MULTIPART, "body": "x" * 2000}
    for code, mend in [
        ("body_too_large", {"body": '{"extra":1,"history":[9]'}),
        ("unknown_game", {"target": SOLVE + "?moves=true"}),
        ("method_not_allowed", {"method": "POST"}),
        ("bad_request", {"target": SOLVE}),
        ("unsupported_media_type", {"headers": {}}),
        ("invalid_json", {"body": '{"history":[9],"extra":1}'}),
        ("unknown_member", {"body": '{"history":[9]}'}),
        ("missing_member", {"body": '{"history":[9],"values":[0.5]}'}),
        ("wrong_type", {"body": '{"history":[9],"values":[5]}'}),
        ("illegal_move", {"body": '{"history":[1],"values":[5]}'}),
    ]:
        assert server.request(**request).code == code
        request.update(mend)
    assert server.request(**request).answer["score"] == 5


@pytest.mark.parametrize("operation, body, fault", [
    ("solve", '{"values":[0.5],"extra":1,}', ("invalid_json", None)),
    ("solve", '{"values":[0.5],"extra":1}', ("unknown_member", "/extra")),
    ("solve", '{"values":[0.5],"values":[1]}', ("duplicate_member", "/values")),
    ("solve", '{"values":[1,"a",0.5]}', ("wrong_type", "/values/1")),
    ("solve", '{"history":["a"],"values":[9e15,9e15]}', ("out_of_range", "/values")),
    ("solve", '{"values":[1,2,3],"history":[3,"a"]}', ("illegal_move", "/history/0")),
    ("review", '{"values":[0.5]}', ("missing_member", "/history")),
])
def test_order_within_a_body(server, operation, body, fault):
    assert server.post("coin-game", operation, body).fault == fault


@pytest.mark.parametrize("padding", [0, 200])
@pytest.mark.parametrize("values, pointer", [
    ([2**53 - 1, 1, -1], "/values"), ([2**53 - 1, -1, 1], "/values/1")])
def test_order_does_not_depend_on_what_follows(server, values, pointer, padding):
    reply = server.post("staircase-nim", "solve", values + [0] * padding)
    assert reply.fault == ("out_of_range", pointer)
