from itertools import combinations_with_replacement

from harness.rules import replaced

SCORING = "totals"
MOST_VALUES = 1_000_000


def start(rows=(), stacks=()):
    return rows + stacks, len(rows)


def moves(position):
    piles, row_count = position
    for index, pile in enumerate(piles):
        if pile:
            yield ({"pile": index, "end": "left"}, (replaced(piles, index, pile[1:]), row_count),
                   pile[0])
        if pile and index < row_count:
            yield ({"pile": index, "end": "right"}, (replaced(piles, index, pile[:-1]), row_count),
                   pile[-1])


def remaining(position):
    return sum(map(len, position[0]))


def requests(row):
    """The row cut into three piles in every way, of which any number are rows."""
    for first, second in combinations_with_replacement(range(len(row) + 1), 2):
        piles = [row[:first], row[first:second], row[second:]]
        yield from [{"stacks": piles}, {"rows": piles[:1], "stacks": piles[1:]},
                    {"rows": piles[:2], "stacks": piles[2:]}, {"rows": piles}]
