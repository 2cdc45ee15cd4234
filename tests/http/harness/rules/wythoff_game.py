SCORING = "win"
MOST_VALUES = 2


def start(values):
    return values


def moves(heaps):
    first, second = heaps
    takes = [*([take, 0] for take in range(1, first + 1)),
             *([0, take] for take in range(1, second + 1)),
             *([take, take] for take in range(1, min(heaps) + 1))]
    for take in sorted(takes):
        yield take, (first - take[0], second - take[1]), 0


def requests(row):
    low, high, other_low, other_high = [*row, 0, 0, 0, 0][:4]
    return [{"values": [low + 4 * high, other_low + 4 * other_high]}]
