from itertools import product

from harness.rules import greediest_if

SCORING = "totals"
MOST_VALUES = 5000

CHOICES = {"both_ends": [True], "takes": [[1], [3, 1], [1, 2, 4]], "max_take": [1, 2, 3],
           "factor": [1, 2], "extra": [0, 1], "never_shrinks": [True],
           "greedy_first": [True], "greedy_second": [True]}
EVERY_SET_OF_RULES = [
    {name: choice for name, choice in zip(CHOICES, choices) if choice is not None}
    for choices in product(*([None, *each] for each in CHOICES.values()))]


def start(values, both_ends=False, takes=None, max_take=None, factor=None, extra=None,
          never_shrinks=False, greedy_first=False, greedy_second=False):
    """The pair says whether the player to move is greedy, and then the other."""
    growth = None if factor is None and extra is None else (factor or 1, extra or 0, never_shrinks)
    return values, max_take, (greedy_first, greedy_second), (both_ends, takes, growth)


def next_limit(limit, take, growth):
    if growth is None:
        return limit
    factor, extra, never_shrinks = growth
    if never_shrinks:
        return limit and max(limit, factor * take + extra)
    return factor * take + extra


def free_moves(position):
    values, limit, greedy, fixed = position
    both_ends, takes, growth = fixed
    for end in ("left", "right")[:1 + both_ends]:
        for take in range(1, min(len(values), limit or len(values)) + 1):
            if takes is None or take in takes:
                rest = values[take:] if end == "left" else values[:-take]
                yield ({"end": end, "take": take},
                       (rest, next_limit(limit, take, growth), greedy[::-1], fixed),
                       sum(values) - sum(rest))


def moves(position):
    return greediest_if(position[2][0], free_moves(position))


def remaining(position):
    return len(position[0])


def max_take(position):
    return position[1]


def requests(row):
    """A few sets of rules, which vary with the row. test_own_rules.py tries them all."""
    picks = [hash((*row, turn)) % len(EVERY_SET_OF_RULES) for turn in range(3)]
    return [{"values": row}, *({"values": row, **EVERY_SET_OF_RULES[pick]} for pick in picks)]
