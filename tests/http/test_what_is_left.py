"""At every turn of a game, what play says is left, against the position that the rules keep."""

import random

from harness import positions, reference
from harness.catalogue import each_game, games_with, replies

ONE_HEAP = ("fibonacci-nim", "stone-game-iv")
BOTH_ENDS = ("card-game", "stone-game-vii", "sum-game")
BARE_ROWS = ("stone-game-viii", "staircase-nim", "wythoff-game")


def indexes_left(game, position):
    if game == "circle-game":
        return set(range(len(position[0]))) - position[1]
    return {index for index, _ in position[0]}


def values_left(game, request, position):
    if game in ("circle-game", "stone-game-vi", "stone-game-ix"):
        left = indexes_left(game, position)
        return [value if index in left else None for index, value in enumerate(request["values"])]
    if game in ONE_HEAP:
        return [position if isinstance(position, int) else position[0]]
    if game in BOTH_ENDS:
        return list(position[0][position[1]:position[2]])
    if game == "heap-game":
        return [number for heap in position[0] for number in heap]
    return list(position if game in BARE_ROWS else position[0])


def lists_left(game, request, position):
    if game != "stacks-game":
        return {"values": values_left(game, request, position)}
    piles, row_count = list(map(list, position[0])), position[1]
    return {"rows": piles[:row_count], "stacks": piles[row_count:]}


@each_game(games_with("play"))
def test_every_turn(game):
    chance = random.Random(game)
    whole_games = [positions.played(chance, game, positions.short(chance, game), 100)
                   for _ in range(12)]
    requests = [{**whole, "history": whole["history"][:turns], "max_moves": 3}
                for whole in whole_games for turns in range(len(whole["history"]) + 1)]
    for request, reply in zip(requests, replies(game, "play", requests), strict=True):
        play = reference.resume(game, request)
        left, legal = lists_left(game, request, play.position), play.legal_moves()
        assert {name: reply[name] for name in left} == left, request
        assert (reply["legal_moves"], "truncated" in reply) == (legal[:3], len(legal) > 3), request
        assert reply.get("winner") == (None if legal else play.outcome()["winner"]), request
