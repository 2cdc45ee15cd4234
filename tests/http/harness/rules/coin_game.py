from harness.rules import with_each

SCORING = "totals"
MOST_VALUES = 100_000


def start(values, max_take=2):
    return values, max_take


def moves(position):
    values, most = position
    for take in range(1, min(most, len(values)) + 1):
        yield take, (values[take:], 2 * take), sum(values[:take])


def remaining(position):
    return len(position[0])


def max_take(position):
    return position[1]


def requests(row):
    return with_each({"values": row}, "max_take", [1, 3, 10**9])
