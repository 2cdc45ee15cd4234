from harness.rules import with_each
from harness.rules.coin_game import max_take, remaining, start  # noqa: F401

SCORING = "totals"
MOST_VALUES = 50_000


def moves(position):
    values, most = position
    for take in range(1, min(most, len(values)) + 1):
        yield take, (values[take:], max(most, 2 * take)), sum(values[:take])


def requests(row):
    return with_each({"values": row}, "max_take", [4, 6, 10**9])
