SCORING = "win"
MOST_VALUES = 1_000_000


def start(values):
    """The stones with their indexes, the values taken so far, and their sum."""
    return tuple(enumerate(values)), 0, 0


def has_been_lost(position):
    _, taken, total = position
    return taken > 0 and total % 3 == 0


def moves(position):
    stones, taken, total = position
    if not has_been_lost(position):
        for place, (index, value) in enumerate(stones):
            yield index, (stones[:place] + stones[place + 1:], taken + 1, total + value), 0


def wins_with_no_move(position):
    is_second = position[1] % 2 == 1
    return has_been_lost(position) or is_second


def requests(row):
    """The second has twice the stones, and values that a double would round."""
    return [{"values": row}, {"values": [*row, *(2**53 - 1 - value for value in row[:3])]}]
