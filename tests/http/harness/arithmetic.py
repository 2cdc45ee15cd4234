"""The games on heaps in Python's unbounded integers, by their theorems and a plain scan.

Each class is one game in progress. It lists its winning moves in order, and is changed by `play`.
"""

from bisect import bisect_left, bisect_right
from functools import cache, reduce
from itertools import accumulate
from math import isqrt
from operator import xor

from harness.reference import PLAYERS, WIN_LINE_MOVES, AnyReason

# From a set of nim values, one bit each, to the bit of the least that it lacks.
LEAST_MISSING = bytes(~bits & (bits + 1) & 255 for bits in range(256))


@cache
def subtraction_table(takes, length, misere=False):
    """Byte h is 1 << the value of heap h, for up to 7 takes. No heap depends on one that is less
    than the least take below it, so that many are done at once, as the bytes of one integer."""
    block, padding = min(takes), max(takes)
    table = bytearray(padding) + bytes([2 if misere else 1]) * block
    while (end := len(table)) < padding + length:
        reached = reduce(int.__or__, (int.from_bytes(table[end - take:end - take + block], "big")
                                      for take in takes))
        table += reached.to_bytes(block, "big").translate(LEAST_MISSING)
    return bytes(table[padding:padding + length])


def periodicity(table, takes):
    """The least preperiod and period, if the last max(takes) values have occurred before."""
    backwards = table[::-1]
    period = backwards.find(backwards[:max(takes)], 1)
    if period < 0:
        return None
    return bisect_left(range(len(table)), True,
                       key=lambda start: table[start:-period] == table[start + period:]), period


class Heaps:
    def __init__(self, request):
        self.heaps = list(request["values"])
        self.misere = request.get("misere", False)

    def play(self, move):
        self.heaps[move["heap"]] -= move["take"]

    def first_move(self):
        return next(self.least_moves(), None)

    def least_moves(self):
        """The least take from each heap that allows one."""
        return ({"heap": index, "take": 1} for index, heap in enumerate(self.heaps) if heap)

    def reports(self):
        return {} if self.misere else {"nim_value": self.nim_value()}

    def mover_wins(self):
        return any(self.winning_moves()) or (self.misere and not self.first_move())


class Nim(Heaps):
    def __init__(self, request):
        super().__init__(request)
        self.cycle = request.get("max_take", 2**53) + 1

    def nim_value(self):
        return reduce(xor, (heap % self.cycle for heap in self.heaps), 0)

    def winning_moves(self):
        """In misere play, a position whose values are all 0 or 1 is lost on an xor of 1."""
        total = self.nim_value()
        large = sum(heap % self.cycle > 1 for heap in self.heaps) if self.misere else 0
        for index, heap in enumerate(self.heaps):
            value = heap % self.cycle
            target = total ^ value ^ (self.misere and large == (value > 1))
            take = (value - target) % self.cycle
            if target < self.cycle and 0 < take <= heap:
                yield {"heap": index, "take": take}


class NimWithLeast(Heaps):
    def __init__(self, request):
        super().__init__(request)
        self.least, self.most = request["min_take"], request.get("max_take", 2**60)

    def value(self, heap):
        return heap % (self.least + self.most) // self.least

    def nim_value(self):
        return reduce(xor, map(self.value, self.heaps), 0)

    def least_moves(self):
        return ({"heap": index, "take": self.least} for index, heap in enumerate(self.heaps)
                if heap >= self.least)

    def winning_moves(self):
        """Tries every size that has the wanted value, in this cycle and the one before."""
        total, cycle = self.nim_value(), self.least + self.most
        for index, heap in enumerate(self.heaps):
            target = total ^ self.value(heap)
            starts = [(heap // cycle - back) * cycle + target * self.least for back in (0, 1)]
            sizes = {size for start in starts for size in range(start, start + self.least)
                     if size >= 0 and self.value(size) == target}
            yield from ({"heap": index, "take": heap - size} for size in sorted(sizes)[::-1]
                        if self.least <= heap - size <= self.most)


def nim(request):
    return (NimWithLeast if "min_take" in request else Nim)(request)


class Subtraction(Heaps):
    TABLE_LENGTH = 20_000

    def __init__(self, request):
        super().__init__(request)
        self.takes = tuple(sorted(set(request["takes"])))
        self.table = subtraction_table(self.takes, self.TABLE_LENGTH, self.misere)
        self.preperiod, self.period = periodicity(self.table, self.takes)

    def value(self, heap):
        early = min(heap, self.preperiod + (heap - self.preperiod) % self.period)
        return self.table[early].bit_length() - 1

    def nim_value(self):
        return reduce(xor, map(self.value, self.heaps), 0)

    def least_moves(self):
        least = self.takes[0]
        return ({"heap": index, "take": least} for index, heap in enumerate(self.heaps)
                if heap >= least)

    def winning_moves(self):
        total = self.nim_value()
        return ({"heap": index, "take": take} for index, heap in enumerate(self.heaps) if total
                for take in self.takes
                if take <= heap and self.value(heap - take) == total ^ self.value(heap))


class Staircase(Heaps):
    def play(self, move):
        super().play(move)
        self.heaps[move["heap"] - 1] += move["take"]

    def least_moves(self):
        return (move for move in super().least_moves() if move["heap"])

    def nim_value(self):
        return reduce(xor, self.heaps[1::2], 0)

    def winning_moves(self):
        total = self.nim_value()
        for index, (below, heap) in enumerate(zip(self.heaps, self.heaps[1:]), 1):
            take = heap - (heap ^ total) if index % 2 else (below ^ total) - below
            if 0 < take <= heap:
                yield {"heap": index, "take": take}


@cache
def lost_openings(factor):
    """With a factor of 2, the Fibonacci numbers."""
    heaps = [1]
    while heaps[-1] < 2**53:
        heaps.append(heaps[-1] + heaps[bisect_left(heaps, -(-heaps[-1] // factor))])
    return heaps


FIBONACCI = lost_openings(2)


def zeckendorf(number, factor=2):
    """The lost openings that sum to it, each as large as fits, ascending."""
    heaps, terms = lost_openings(factor), []
    while number:
        terms.insert(0, heaps[bisect_right(heaps, number) - 1])
        number -= terms[0]
    return terms


class Fibonacci(Heaps):
    def __init__(self, request):
        super().__init__(request)
        self.most = request.get("max_take", self.heaps[0] - 1)
        self.factor = request.get("factor", 2)

    def play(self, take):
        self.heaps[0] -= take
        self.most = self.factor * take

    def least_moves(self):
        return iter([1] if min(self.heaps[0], self.most) >= 1 else [])

    def reports(self):
        return {}

    def winning_moves(self):
        """A mover loses who cannot take the least term of the heap."""
        terms = zeckendorf(self.heaps[0], self.factor)
        return (take for take, following in zip(accumulate(terms), [*terms[1:], None])
                if take <= self.most and (following is None or following > self.factor * take))


def wythoff_pair(index):
    lower = (index + isqrt(5 * index**2)) // 2
    return lower, lower + index


def wythoff_partner(heap):
    """Every number is in one pair, whose index is about the number over phi or phi squared."""
    over_phi = wythoff_pair(heap)[0] - heap
    pairs = (wythoff_pair(guess + error) for guess in (over_phi, heap - over_phi)
             for error in (-1, 0, 1) if guess + error >= 0)
    return next(sum(pair) - heap for pair in pairs if heap in pair)


class Wythoff(Heaps):
    def play(self, takes):
        self.heaps = [heap - take for heap, take in zip(self.heaps, takes)]

    def least_moves(self):
        return (takes for takes, heap in zip([[0, 1], [1, 0]], self.heaps[::-1]) if heap)

    def reports(self):
        return {}

    def winning_moves(self):
        first, second = self.heaps
        both = min(self.heaps) - wythoff_pair(abs(first - second))[0]
        takes = [[first - wythoff_partner(second), 0], [0, second - wythoff_partner(first)],
                 [both, both]]
        return iter(sorted(each for each in takes if max(each) > 0))


GAMES = {"nim": nim, "subtraction-game": Subtraction, "staircase-nim": Staircase,
         "fibonacci-nim": Fibonacci, "wythoff-game": Wythoff}


def outcome(game, state, turn):
    return {"game": game, "winner": PLAYERS[(turn + (not state.mover_wins())) % 2],
            **state.reports()}


def resume(game, request):
    state, history = GAMES[game](request), request.get("history", [])
    for move in history:
        state.play(move)
    return state, len(history)


def solve(game, request):
    state, turn = resume(game, request)
    reply = {**outcome(game, state, turn), "moves": []}
    while move := next(state.winning_moves(), None) or state.first_move():
        if len(reply["moves"]) == request.get("max_moves", WIN_LINE_MOVES):
            return {**reply, "truncated": True}
        reply["moves"].append({"player": PLAYERS[(turn + len(reply["moves"])) % 2], "move": move})
        state.play(move)
    return reply


def analyze(game, request):
    state, turn = resume(game, request)
    return {**outcome(game, state, turn), "to_move": PLAYERS[turn % 2], "reason": AnyReason(),
            "finished": not state.first_move(), "winning_moves": list(state.winning_moves())}


def review(game, request):
    state, remarks = GAMES[game](request), []
    start = outcome(game, state, 0)["winner"]
    for turn, move in enumerate(request["history"]):
        best = next(state.winning_moves(), None)
        state.play(move)
        is_optimal = not best or not state.mover_wins()
        remarks.append({"player": PLAYERS[turn % 2], "move": move, "optimal": is_optimal,
                        "best_move": move if is_optimal else best})
    return {**outcome(game, state, len(remarks)), "start_winner": start, "moves": remarks}
