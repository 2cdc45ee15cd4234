from harness.rules import with_each

SCORING = "win"
MOST_VALUES = 1


def start(values, max_take=None):
    return values[0], max_take or values[0] - 1


def moves(position):
    heap, most = position
    for take in range(1, min(heap, most) + 1):
        yield take, (heap - take, 2 * take), 0


def requests(row):
    heap = sum(heap * 4**place for place, heap in enumerate(row[:3])) % 64
    return with_each({"values": [heap]}, "max_take", [1, 2, 3, 4, 7, 20, 2**53 - 1])
