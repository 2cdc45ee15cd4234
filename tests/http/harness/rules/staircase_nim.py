SCORING = "win"
MOST_VALUES = 1_000_000
HAS_NIM_VALUE = True


def start(values):
    return values


def moves(heaps):
    for index in range(1, len(heaps)):
        for take in range(1, heaps[index] + 1):
            moved = heaps[index - 1] + take, heaps[index] - take
            yield {"heap": index, "take": take}, heaps[:index - 1] + moved + heaps[index + 1:], 0


def requests(row):
    """The second is a longer stair with fewer stones, which keeps its search short."""
    return [{"values": row[:4]}, {"values": [0, *(heap % 3 for heap in row)]}]
