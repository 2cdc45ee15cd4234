"""block-game, against a search over its rules."""

import pytest
from hypothesis import example, given, strategies

from harness import reference

MAX_LENGTH = 2**63 - 1


def test_every_short_chain(server):
    for length in range(100):
        reply = server.post("block-game", "solve", {"length": length, "moves": True})
        assert reply.answer == reference.solve_blocks(length, moves=True)


@given(length=strategies.integers(0, MAX_LENGTH), spelling=strategies.sampled_from([int, str]),
       moves=strategies.booleans())
@example(length=MAX_LENGTH, spelling=int, moves=True)
@example(length=MAX_LENGTH, spelling=str, moves=True)
def test_long_chains_as_numbers_and_as_strings(server, length, spelling, moves):
    reply = server.post("block-game", "solve", {"length": spelling(length), "moves": moves})
    assert reply.answer == reference.solve_blocks(length, moves)


@pytest.mark.parametrize("length, score", [
    ("999999999999999999", "499684549010002929"),
    ("1000000000000000000", "499684549010002930"),
    ("1e18", "499684549010002930"),
    ("9.99999999999999999e17", "499684549010002929"),
])
def test_length_never_passes_through_a_double(server, length, score):
    assert server.post("block-game", "solve", '{"length":%s}' % length).answer["score"] == score


@pytest.mark.parametrize("length, code", [
    (-1, "out_of_range"),
    (MAX_LENGTH + 1, "out_of_range"),
    (str(MAX_LENGTH + 1), "out_of_range"),
    ("9" * 100, "out_of_range"),
    (1.5, "wrong_type"),
    ("", "wrong_type"),
    ("ten", "wrong_type"),
    ("1e3", "wrong_type"),
    (" 10", "wrong_type"),
    (True, "wrong_type"),
    ([10], "wrong_type"),
])
def test_bad_length(server, length, code):
    assert server.post("block-game", "solve", {"length": length}).fault == (code, "/length")


@pytest.mark.parametrize("body, fault", [
    ({}, ("missing_member", "/length")),
    ({"values": [1]}, ("unknown_member", "/values")),
    ({"length": 5, "history": []}, ("unknown_member", "/history")),
    ({"length": 5, "moves": "yes"}, ("wrong_type", "/moves")),
    ([10], ("wrong_type", "")),
    (10, ("wrong_type", "")),
])
def test_bad_request(server, body, fault):
    assert server.post("block-game", "solve", body).fault == fault


@pytest.mark.parametrize("operation", ["analyze", "review"])
def test_operations_of_the_row_games_are_unsupported(server, operation):
    assert server.post("block-game", operation, {"length": 5}).code == "unsupported_operation"
