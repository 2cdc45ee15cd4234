"""Requests for any game: every tiny one, and random ones from a seed."""

import json
from itertools import product

from harness import reference, rules

ENOUGH_TINY_REQUESTS = 600
MAX_SUMS = {"totals": 2**53 - 1, "margin": 2**52 - 1, "solo": 2**53 - 1}


def distinct(requests):
    return list({json.dumps(request): request for request in requests}.values())


def tiny(game):
    """Those of every row over a few numbers, up to the length at which there are enough."""
    numbers = range(4) if rules.of(game).SCORING == "win" else (-1, 0, 2)
    requests = []
    for length in range(7):
        if len(requests) < ENOUGH_TINY_REQUESTS:
            requests = distinct(requests + [request for row in product(numbers, repeat=length)
                                            for request in rules.of(game).requests(list(row))])
    return requests


def row_with_sum(chance, length, magnitude):
    """Numbers of either sign, none 0, whose absolute values sum to exactly `magnitude`."""
    cuts = [0, *sorted(chance.sample(range(1, magnitude), length - 1)), magnitude]
    return [chance.choice([1, 1, -1]) * (end - start) for start, end in zip(cuts, cuts[1:])]


def short_row(chance, scoring):
    if scoring == "win":
        return chance.choices(range(8), k=chance.randint(1, 4))
    length = chance.randint(4, 12)
    if chance.random() < 0.2:
        return row_with_sum(chance, length, MAX_SUMS[scoring])
    low, high = chance.choice([(0, 1), (0, 3), (-3, 3), (-9, -1), (1, 1000), (-10**9, 10**9)])
    return [chance.randint(low, high) for _ in range(length)]


def short(chance, game):
    module = rules.of(game)
    return chance.choice(list(module.requests(short_row(chance, module.SCORING))))


def played(chance, game, request, most_moves):
    """The request, with a history of random legal moves."""
    play, history = reference.opening(game, request), []
    while len(history) < most_moves and (steps := list(play.steps())):
        step = chance.choice(steps)
        history.append(step.move)
        play = play.after(step)
    return {**request, "history": history}


def long_rows(chance, length):
    """By name, the shapes that take a solver down its different paths."""
    ascending = sorted(chance.choices(range(1, 10**6), k=length))
    valley = ascending[::-2] + ascending[length % 2::2]
    return {"random": chance.choices(range(1, 10**4), k=length),
            "signed": row_with_sum(chance, length, 2**52 - 1),
            "ties": chance.choices(range(-1, 3), k=length),
            "ascending": ascending, "descending": ascending[::-1],
            "valley": valley, "peak": [10**6 - value for value in valley],
            "waves": [abs(index % 37 - 18) * 10 + chance.randint(0, 12) for index in range(length)]}
