from harness.rules import greediest_if

SCORING = "totals"
MOST_VALUES = 5000


def start(values, greedy_first=False, greedy_second=False):
    """The set has the indexes that are taken."""
    return values, frozenset(), (greedy_first, greedy_second)


def moves(position):
    values, taken, greedy = position
    size = len(values)
    return greediest_if(greedy[0], (
        (index, (values, taken | {index}, greedy[::-1]), value)
        for index, value in enumerate(values)
        if index not in taken and (not taken or taken & {(index - 1) % size, (index + 1) % size})))


def remaining(position):
    return len(position[0]) - len(position[1])


def requests(row):
    first, second = {"greedy_first": True}, {"greedy_second": True}
    return [{"values": row, **greedy} for greedy in ({}, first, second, {**first, **second})]
