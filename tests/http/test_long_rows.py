"""Rows that are too long for a search, against textbook methods and one another."""

import random

import pytest

from harness import positions, reference, textbook
from harness.catalogue import GAMES, check_replies, each_game, games_with, replies

pytestmark = pytest.mark.bulk

SHAPES = list(positions.long_rows(random.Random(0), 2))
every_shape = pytest.mark.parametrize("shape", SHAPES)


def row(shape, length):
    return positions.long_rows(random.Random(f"{shape} {length}"), length)[shape]


def check_operations(game, request, value, histories):
    """A line from the start; and for each history its review, and the options a third way in."""
    later = [{**request, "history": history[:len(history) // 3]} for history in histories]
    check_replies(game, "solve", [{**request, "moves": True}, {**later[0], "max_moves": 20}],
                  lambda each, reply: reference.solve(game, each, value, reply.get("moves")))
    check_replies(game, "analyze", [request, *later],
                  lambda each, _: reference.analyze(game, each, value))
    check_replies(game, "review", [{**request, "history": history} for history in histories],
                  lambda each, _: reference.review(game, each, value))


def random_history(game, request, most_moves):
    return positions.played(random.Random(game), game, request, most_moves)["history"]


@every_shape
@pytest.mark.parametrize("length", [300, 601])
@pytest.mark.parametrize("game, method", [("card-game", textbook.card_game),
                                          ("stone-game-vii", textbook.stone_game_vii)])
def test_games_on_both_ends_against_the_interval_table(game, method, length, shape):
    request = {"values": row(shape, length)}
    mixed = random_history(game, request, length)
    histories = ([mixed, ["left"] * length, ["right"] * length] if length % 2 == 0 else
                 [mixed[:length // 2]])
    check_operations(game, request, method(request), histories)


@pytest.mark.parametrize("shape, length, most", [
    ("signed", 200, None), ("ties", 131, None), ("waves", 150, 70), ("signed", 257, 9),
    ("random", 300, 2), ("ties", 200, 3), ("valley", 200, 17)])
def test_sum_game_against_the_cubic_table(shape, length, most):
    request = {"values": row(shape, length), **({"max_take": most} if most else {})}
    nibbles = [{"end": end, "take": 1} for end in random.Random(1).choices(["left", "right"], k=25)]
    check_operations("sum-game", request, textbook.sum_game(request),
                     [random_history("sum-game", request, length), nibbles])


@pytest.mark.parametrize("shape", ["random", "signed", "ties", "valley", "peak"])
@pytest.mark.parametrize("rows, stacks", [([], [60, 61]), ([20], [21]), ([5, 4], [3, 2, 0, 1])])
def test_stacks_game_against_a_search(shape, rows, stacks):
    values = iter(row(shape, sum(rows + stacks)))
    request = {name: [[next(values) for _ in range(size)] for size in sizes]
               for name, sizes in [("rows", rows), ("stacks", stacks)]}
    check_operations("stacks-game", request, None, [random_history("stacks-game", request, 200)])


@every_shape
@pytest.mark.parametrize("game, length, request_of", [
    ("sum-game", 1000, lambda values: {"values": values, "max_take": 1}),
    ("stacks-game", 5000, lambda values: {"rows": [values]})])
def test_special_case_equals_card_game(game, length, request_of, shape):
    rows = [row(shape, length), row(shape, length - 1)]
    assert replies(game, "solve", list(map(request_of, rows))) == [
        {**reply, "game": game} for reply in replies("card-game", "solve", rows)]


@pytest.mark.parametrize("shape", ["random", "signed", "ties"])
def test_stone_game_vi_against_sorting(shape):
    values = row(shape, 4000)
    request = {"values": values[:2000], "second_values": values[2000:]}
    value = textbook.stone_game_vi(request)
    check_replies("stone-game-vi", "solve", [request],
                  lambda each, _: reference.solve("stone-game-vi", each, value))
    request = {name: values[:45] for name, values in request.items()}
    history = random_history("stone-game-vi", request, 45)
    check_operations("stone-game-vi", request, value, [history])


@every_shape
def test_stone_game_viii_against_the_quadratic_table(shape):
    values = row(shape, 300)
    mean = 0 if shape == "signed" else sum(values) // len(values)
    request = {"values": [value - mean for value in values]}
    check_operations("stone-game-viii", request, textbook.stone_game_viii(request),
                     [random_history("stone-game-viii", request, 300), [2, 3, 7] * 4])


def test_stone_game_ix_against_a_search_over_residues():
    chance, value = random.Random(1), textbook.stone_game_ix(None)
    counts = [(zeros, ones, twos) for zeros in (0, 1, 6, 7) for ones in range(12)
              for twos in range(12)]
    rows = [chance.sample([3 * chance.getrandbits(50) + residue for residue in range(3)
                           for _ in range(each[residue])], sum(each)) for each in counts]
    check_replies("stone-game-ix", "solve", [{"values": values} for values in rows],
                  lambda each, _: reference.solve("stone-game-ix", each, value))
    for request in ({"values": values} for values in rows[-150::13]):
        line = reference.solve("stone-game-ix", {**request, "moves": True}, value)["moves"]
        check_operations("stone-game-ix", request, value, [
            [turn["move"] for turn in line], random_history("stone-game-ix", request, 30)])


def repeated_to(length, example):
    """The example, with each of its innermost lists drawn anew at this length."""
    chance = random.Random(length)
    return {name: [chance.choices(range(-10**4, 10**4), k=length // len(member) // len(example))
                   for _ in member] if isinstance(member[0], list)
            else chance.choices(range(-10**4, 10**4), k=length)
            for name, member in example.items() if isinstance(member, list) and member}


@each_game([game for game in games_with("review") if GAMES[game]["scoring"] != "win"])
def test_operations_agree_on_thousands_of_values(server, game):
    request = repeated_to(3000, GAMES[game]["example"])
    measure = "score" if GAMES[game]["scoring"] == "totals" else "margin"
    solution = server.post(game, "solve", {**request, "moves": True}).answer
    line = [turn["move"] for turn in solution["moves"]]
    review = server.post(game, "review", {**request, "history": line}).answer
    halfway = server.post(game, "analyze", {**request, "history": line[:len(line) // 2]}).answer

    gains = [turn["gain"] for turn in solution["moves"]]
    assert solution["margin"] == sum(gains[::2]) - sum(gains[1::2])
    assert solution[measure] == review[f"start_{measure}"] == review[measure] == halfway[measure]
    assert all(turn["optimal"] for turn in review["moves"])
    assert line[len(line) // 2] in [each["move"] for each in halfway["options"] if each["optimal"]]
