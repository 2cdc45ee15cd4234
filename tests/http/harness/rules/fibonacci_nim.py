from harness.rules import with_each

SCORING = "win"
MOST_VALUES = 1


def start(values, max_take=None, factor=2):
    return values[0], max_take or values[0] - 1, factor


def moves(position):
    heap, most, factor = position
    for take in range(1, min(heap, most) + 1):
        yield take, (heap - take, factor * take, factor), 0


def requests(row):
    heap = sum(heap * 4**place for place, heap in enumerate(row[:3])) % 64
    yield from with_each({"values": [heap]}, "max_take", [1, 2, 3, 4, 7, 20, 2**53 - 1])
    for factor in (1, 3, 4, 9, 100_000):
        yield from with_each({"values": [heap], "factor": factor}, "max_take", [2])
