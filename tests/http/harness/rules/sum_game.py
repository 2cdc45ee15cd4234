from harness.rules import with_each

SCORING = "totals"
MOST_VALUES = 20_000


def start(values, max_take=None):
    """values[left:right] are in play."""
    return values, 0, len(values), max_take or len(values)


def moves(position):
    values, left, right, most = position
    takes = range(1, min(most, right - left) + 1)
    for take in takes:
        yield ({"end": "left", "take": take}, (values, left + take, right, most),
               sum(values[left:left + take]))
    for take in takes:
        yield ({"end": "right", "take": take}, (values, left, right - take, most),
               sum(values[right - take:right]))


def remaining(position):
    _, left, right, _ = position
    return right - left


def requests(row):
    return with_each({"values": row}, "max_take", [1, 2, 3, 10**9])
