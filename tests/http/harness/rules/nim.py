from harness.rules import replaced, with_each

SCORING = "win"
MOST_VALUES = 1_000_000
HAS_NIM_VALUE = True


def start(values, max_take=2**53 - 1, misere=False):
    return values, max_take, misere


def moves(position):
    heaps, most, misere = position
    for index, heap in enumerate(heaps):
        for take in range(1, min(heap, most) + 1):
            yield ({"heap": index, "take": take},
                   (replaced(heaps, index, heap - take), most, misere), 0)


def wins_with_no_move(position):
    return position[-1]


def requests(row):
    return [request for bounded in with_each({"values": row}, "max_take", [1, 2, 3])
            for request in with_each(bounded, "misere", [True])]
