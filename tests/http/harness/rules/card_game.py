SCORING = "totals"
MOST_VALUES = 10_000_000


def start(values):
    """values[left:right] are in play."""
    return values, 0, len(values)


def moves(position):
    values, left, right = position
    if right - left >= 1:
        yield "left", (values, left + 1, right), values[left]
    if right - left >= 2:
        yield "right", (values, left, right - 1), values[right - 1]


def alias(position, move):
    return "left" if remaining(position) == 1 else move


def remaining(position):
    _, left, right = position
    return right - left


def requests(row):
    return [{"values": row}]
