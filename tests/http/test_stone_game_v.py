"""stone-game-v, whose one player cuts a row."""

import random
from itertools import product

import pytest

from harness import positions, reference, textbook
from harness.catalogue import check_replies

GAME = "stone-game-v"


def check_solutions(rows, method):
    """The score is the best, and the line is legal, ends with one value and gains that score."""
    def right_solution(request, reply):
        play = reference.opening(GAME, request, method and method(request))
        score, line = play.value(play.position), reply.get("moves", [])
        for move in line:
            play = play.after(play.step(move))
        assert len(play.position) <= 1, reply
        assert sum(move["gain"] for move in line) == score, request
        return {"game": GAME, "score": score, "moves": line}

    check_replies(GAME, "solve", [{"values": row, "moves": True} for row in rows], right_solution)


def test_every_tiny_row():
    check_solutions([list(row) for length in range(7) for row in product((1, 2, 3), repeat=length)],
                    None)


def test_random_rows():
    chance = random.Random(1)
    check_solutions([positions.short(chance, GAME)["values"] for _ in range(300)], None)


@pytest.mark.parametrize("length", [97, 256])
def test_long_rows_against_the_cubic_table(length):
    rows = [[1] * length, *positions.long_rows(random.Random(length), length).values()]
    check_solutions([[abs(value) or 1 for value in row] for row in rows], textbook.stone_game_v)


def test_routes(server):
    values, solution = [6, 2, 3, 4, 5, 5], {"game": GAME, "score": 18}
    assert server.post(GAME, "solve", values).answer == solution
    assert server.post(GAME, "batch", {"requests": [values]}).answer == {
        "results": [{"result": solution}]}
    assert server.post(GAME, "judge", f"{values}\n[7]\n").answer == "18\n0\n"
