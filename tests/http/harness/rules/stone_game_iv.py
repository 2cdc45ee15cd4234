from math import isqrt

SCORING = "win"
MOST_VALUES = 1


def start(values):
    return values[0]


def moves(heap):
    for root in range(1, isqrt(heap) + 1):
        yield root**2, heap - root**2, 0


def requests(row):
    return [{"values": [sum(heap * 4**place for place, heap in enumerate(row[:3]))]}]
