from harness.rules import coin_game, with_each
from harness.rules.coin_game import max_take, remaining  # noqa: F401

SCORING = "totals"
MOST_VALUES = 10_000_000


def start(**members):
    return coin_game.start(**{"max_take": 3, **members})


def moves(position):
    values, most = position
    for take in range(1, min(most, len(values)) + 1):
        yield take, (values[take:], most), sum(values[:take])


def requests(row):
    return with_each({"values": row}, "max_take", [1, 2, 5, 10**9])
