"""Textbook solutions, one for each family of games, as another team's service might have them.

Each takes a request's members and returns a `Textbook`. Where a heap has billions of moves, `moves`
lists a few, among which are the winning ones."""

from functools import cache, reduce
from itertools import accumulate, count, islice
from math import isqrt
from operator import xor
from typing import Callable, NamedTuple

from harness import reference, rules, textbook
from harness.rules import replaced


class Textbook(NamedTuple):
    start: object
    moves: Callable  # as in the rules
    value: Callable  # as in reference.py

    def steps(self, position, is_best):
        value = self.value(position)
        return (step for step in self.moves(position)
                if (step[2] - self.value(step[1]) == value) == is_best)

    def line(self, position, most, rank=0):
        """Of equally good moves it takes the first or, with a rank of 1, the second."""
        while most != 0 and (best := list(islice(self.steps(position, True), rank + 1))):
            move, position, gain = best[-1]
            most -= 1
            yield move, gain


def by_the_rules(game, value_for):
    return lambda **request: Textbook(rules.of(game).start(**request), rules.of(game).moves,
                                      value_for(request))


def front_game(first_limit, next_limit):
    def solve(values):
        sums = [0, *accumulate(values)]

        def moves(position):
            taken, limit = position
            for take in range(1, min(limit, len(values) - taken) + 1):
                after = taken + take, min(next_limit(limit, take), len(values) - taken - take)
                yield take, after, sums[taken + take] - sums[taken]

        @cache
        def value(position):
            return max((gain - value(after) for _, after, gain in moves(position)), default=0)

        for taken in reversed(range(len(values))):  # keeps the recursion shallow
            value((taken, min(first_limit, len(values) - taken)))
        return Textbook((0, first_limit), moves, value)

    return solve


def row_game(values):
    """With no rules of its own, a move takes any number from the left."""
    plain = front_game(len(values), lambda limit, _: limit)(values)
    return plain._replace(moves=lambda position: (
        ({"end": "left", "take": take}, *rest) for take, *rest in plain.moves(position)))


def circle_game(values):
    """What is left is an arc, given by its start and its size."""
    size = len(values)
    by_size = [[0] * size]
    for length in range(1, size):
        by_size.append([max(values[at] - by_size[-1][(at + 1) % size],
                            values[(at + length - 1) % size] - by_size[-1][at])
                        for at in range(size)])

    def moves(arc):
        at, length = arc
        for first in range(size) if length == size else [at][:length]:
            yield first, ((first + 1) % size, length - 1), values[first]
        if 1 < length < size:
            yield (at + length - 1) % size, (at, length - 1), values[(at + length - 1) % size]

    best = max((gain - by_size[-1][at] for _, (at, _), gain in moves((0, size))), default=0)
    return Textbook((0, size), moves, lambda arc: [*by_size, [best]][arc[1]][arc[0]])


def stacks_game(rows=(), stacks=()):
    """A position has the two ends of what is left of each pile."""
    piles = rows + stacks

    def moves(ends):
        for index, (left, right) in enumerate(ends):
            if left < right:
                yield ({"pile": index, "end": "left"}, replaced(ends, index, (left + 1, right)),
                       piles[index][left])
            if left < right and index < len(rows):
                yield ({"pile": index, "end": "right"}, replaced(ends, index, (left, right - 1)),
                       piles[index][right - 1])

    def value(ends):
        """A peak merges with its neighbours, a rising pair at the foot of a stack is left to the
        last, and all else is taken from the largest down."""
        free, last = [], 0
        for index, (left, right) in enumerate(ends):
            kept = []
            for item in piles[index][left:right]:
                while len(kept) >= 2 and kept[-2] <= kept[-1] >= item:
                    item += -kept.pop() + kept.pop()
                kept.append(item)
            while index >= len(rows) and len(kept) >= 2 and kept[-2] <= kept[-1]:
                last += -kept.pop() + kept.pop()
            free += kept
        order = [*sorted(free, reverse=True), last]
        return sum(order[::2]) - sum(order[1::2])

    return Textbook(tuple((0, len(pile)) for pile in piles), moves, value)


def win_if(wins):
    return lambda position: 1 if wins(position) else -1


def nim(values):
    def moves(heaps):
        total = reduce(xor, heaps, 0)
        for index, heap in enumerate(heaps):
            for left in sorted({0, heap ^ total}):
                if left < heap:
                    yield {"heap": index, "take": heap - left}, replaced(heaps, index, left), 0

    return Textbook(values, moves, win_if(lambda heaps: reduce(xor, heaps, 0)))


def staircase_nim(values):
    def total(heaps):
        return reduce(xor, heaps[1::2], 0)

    def moves(heaps):
        odd = total(heaps)
        for index in range(1, len(heaps)):
            heap = heaps[index]
            for take in sorted({heap, heap - (heap ^ odd)}):
                if take > 0:
                    moved = heaps[index - 1] + take, heap - take
                    yield ({"heap": index, "take": take},
                           heaps[:index - 1] + moved + heaps[index + 1:], 0)

    return Textbook(values, moves, win_if(total))


def wythoff_game(values):
    def lower(gap):
        return (gap + isqrt(5 * gap * gap)) // 2

    def moves(heaps):
        a, b = heaps
        # A heap is the lower or the upper one of a losing pair, whose gap is near it over 1.618
        # or over 2.618.
        gaps = {gap + near for heap in heaps for gap in (lower(heap) - heap, 2 * heap - lower(heap))
                for near in (-1, 0, 1)} | {abs(a - b)}
        pairs = [(lower(gap), lower(gap) + gap) for gap in sorted(gaps) if gap >= 0]
        for after in [(0, b), (a, 0), *pairs, *(pair[::-1] for pair in pairs)]:
            take = [a - after[0], b - after[1]]
            if min(take) >= 0 < max(take) and min(take) in (0, max(take)):
                yield take, after, 0

    return Textbook(values, moves, win_if(lambda pair: min(pair) != lower(max(pair) - min(pair))))


SQUARE_WINS = [False]


def square_wins(heap):
    for each in range(len(SQUARE_WINS), heap + 1):
        SQUARE_WINS.append(not all(SQUARE_WINS[each - root**2]
                                   for root in range(1, isqrt(each) + 1)))
    return SQUARE_WINS[heap]


GRUNDY = []


def grundy_game(values):
    for heap in range(len(GRUNDY), max(values, default=0) + 1):
        reached = {GRUNDY[split] ^ GRUNDY[heap - split] for split in range(1, (heap + 1) // 2)}
        GRUNDY.append(next(value for value in count() if value not in reached))

    def moves(position):
        heaps, total = position
        for index, heap in enumerate(heaps):
            rest = total ^ GRUNDY[heap]
            for split in range(1, (heap + 1) // 2)[:None if rest < GRUNDY[heap] else 1]:
                after = rest ^ GRUNDY[split] ^ GRUNDY[heap - split]
                if after == 0 or split == 1:
                    yield ({"heap": index, "take": 0, "split": split},
                           (replaced(heaps, index, heap - split) + (split,), after), 0)

    return Textbook((values, reduce(xor, (GRUNDY[heap] for heap in values), 0)), moves,
                    win_if(lambda position: position[1]))


TEXTBOOKS = {
    "coin-game": front_game(2, lambda _, take: 2 * take),
    "card-game": by_the_rules("card-game", textbook.card_game),
    "stone-game-ii": front_game(2, lambda limit, take: max(limit, 2 * take)),
    "stone-game-iii": front_game(3, lambda limit, _: limit),
    "sum-game": by_the_rules("sum-game", textbook.sum_game),
    "row-game": row_game,
    "circle-game": circle_game,
    "stacks-game": stacks_game,
    "stone-game-vi": by_the_rules("stone-game-vi", textbook.stone_game_vi),
    "stone-game-viii": by_the_rules("stone-game-viii", textbook.stone_game_viii),
    "nim": nim,
    "staircase-nim": staircase_nim,
    "wythoff-game": wythoff_game,
    "stone-game-iv": by_the_rules("stone-game-iv", lambda _: win_if(square_wins)),
    "grundy-game": grundy_game,
}


class Service:
    """Answers requests for one game, and solves each only once."""

    def __init__(self, game):
        self.scoring = rules.of(game).SCORING
        self.most_moves = reference.WIN_LINE_MOVES if self.scoring == "win" else -1
        self.solve = cache(lambda members: TEXTBOOKS[game](**dict(members)))

    def textbook(self, request):
        return self.solve(tuple((name, reference.frozen(member)) for name, member in request.items()
                                if name != "moves"))

    def outcome(self, request):
        solved = self.textbook(request)
        value = solved.value(solved.start)
        if self.scoring == "totals":
            return {"score": (reference.total(request) + value) // 2}
        return {"winner": reference.winner(value)} if self.scoring == "win" else {"margin": value}

    def line(self, request, rank=0):
        solved = self.textbook(request)
        return list(solved.line(solved.start, self.most_moves, rank))
