from harness.rules import replaced, with_each

SCORING = "win"
MOST_VALUES = 1_000_000
HAS_NIM_VALUE = True


def start(values, max_take=2**53 - 1, misere=False, min_take=1):
    return values, min_take, max_take, misere


def moves(position):
    heaps, least, most, misere = position
    for index, heap in enumerate(heaps):
        for take in range(least, min(heap, most) + 1):
            yield ({"heap": index, "take": take},
                   (replaced(heaps, index, heap - take), least, most, misere), 0)


def wins_with_no_move(position):
    return position[-1]


def requests(row):
    for bounded in with_each({"values": row}, "max_take", [1, 2, 3]):
        yield from with_each(bounded, "misere", [True])
    larger = {"values": [3 * heap + index for index, heap in enumerate(row[:2])] + row[2:]}
    yield from with_each({**larger, "min_take": 2}, "max_take", [2, 5])
    yield from with_each({**larger, "min_take": 3}, "max_take", [4, 7])
