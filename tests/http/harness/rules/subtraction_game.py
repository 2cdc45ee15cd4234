from harness.rules import replaced
from harness.rules.nim import wins_with_no_move  # noqa: F401

SCORING = "win"
MOST_VALUES = 1_000_000
HAS_NIM_VALUE = True
TAKES = [[1], [2], [1, 2], [3, 2, 3], [4, 1, 3], [2, 4, 7], [2, 10_000_000]]


def start(values, takes, misere=False):
    return values, tuple(sorted(set(takes))), misere


def moves(position):
    heaps, takes, misere = position
    for index, heap in enumerate(heaps):
        for take in takes:
            if take <= heap:
                yield ({"heap": index, "take": take},
                       (replaced(heaps, index, heap - take), takes, misere), 0)


def requests(row):
    for takes in TAKES:
        yield {"values": row, "takes": takes}
        yield {"values": [sum(row)], "takes": takes, "misere": True}
