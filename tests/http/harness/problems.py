"""The published problems once more, from their statements: how to read an input, its bounds, and
its answer by plain search."""

import json
from itertools import groupby
from typing import Callable, NamedTuple

from harness import arithmetic, reference

G = 10**9


def take(numbers, count):
    return [next(numbers) for _ in range(count)]


def one(numbers):
    return [take(numbers, next(numbers))]


def several(numbers):
    return [take(numbers, next(numbers)) for _ in range(next(numbers))]


def to_the_end(numbers):
    return [take(numbers, count) for count in numbers]


def to_a_zero(numbers):
    return [take(numbers, count) for count in iter(numbers.__next__, 0)]


def number(numbers):
    return [take(numbers, 1)]


def pairs(numbers):
    return [[first, next(numbers)] for first in numbers]


def two_stacks(numbers):
    return [take(numbers, count) for count in take(numbers, 2)]


def heap_and_takes(numbers):
    return [take(numbers, 1), take(numbers, next(numbers))]


def takes_and_heap(numbers):
    count, heap = take(numbers, 2)
    return [[heap], take(numbers, count)]


def numbers_counted(numbers):
    return [take(numbers, 1) for _ in range(next(numbers))]


def pairs_counted(numbers):
    return [take(numbers, 2) for _ in range(next(numbers))]


def heaps_and_takes(numbers):
    return [row for heap in numbers for row in ([heap], take(numbers, next(numbers)))]


def limits_and_heaps(numbers):
    count = next(numbers)
    return [take(numbers, 1), take(numbers, 1), take(numbers, count)]


LISTS = None


def outcome(game, request):
    play = reference.opening(game, request)
    is_solo = play.rules.SCORING == "solo"
    return {"score": play.value(play.position)} if is_solo else reference.solve(game, request)


def field(name):
    return lambda reply: reply[name]


def totals(reply):
    return f"{reply['score']} {reply['second_player_score']}"


def says(first, second, tie=None):
    return lambda reply: {"first": first, "second": second, "tie": tie}[reply["winner"]]


def winning_take(reply):
    return reply["moves"][0]["move"] if reply["winner"] == "first" else "lose"


SCORE, MARGIN = field("score"), field("margin")
TRUTH, FIRST, SK = says("true", "false", "false"), field("winner"), says("SK", "CY")
KOOSAGA, CAPITALS = says("koosaga", "cubelover"), says("First", "Second")
EITHER_END = {"both_ends": True, "max_take": 1}


class Problem(NamedTuple):
    game: str
    read: Callable  # from the numbers to the rows
    word: Callable  # from a reply to the answer
    counts: tuple
    values: tuple
    members: dict = {}
    most_rows: int = 1
    line: str = "{answer}"

    def rows(self, text):
        if self.read is LISTS:
            return [json.loads(line) for line in text.splitlines()]
        numbers = map(int, text.split())
        rows = self.read(numbers)
        assert next(numbers, None) is None
        return rows

    def requests(self, rows):
        if self.read is two_stacks:
            return [{"stacks": rows}]
        if self.game == "stacks-game":
            runs = [list(run) for is_run, run in groupby(rows[0], bool) if is_run]
            stacks = [runs.pop(0)[::-1]] if rows[0][0] else []
            return [{"stacks": stacks + ([runs.pop()] if rows[0][-1] else []), "rows": runs}]
        if self.game == "stone-game-vi":
            return [{"values": rows[0], "second_values": rows[1]}]
        if self.read is heap_and_takes:
            return [{"values": [heap + 1], "takes": rows[1]} for heap in range(rows[0][0])]
        if self.read in (takes_and_heap, heaps_and_takes):
            return [{"values": heap, "takes": takes} for heap, takes in zip(rows[::2], rows[1::2])]
        if self.read is limits_and_heaps:
            return [{"values": rows[2], "min_take": rows[0][0], "max_take": rows[1][0]}]
        if self.read is pairs_counted:
            return [{"values": [heap], "factor": factor, "max_moves": 1} for heap, factor in rows]
        if self.game == "fibonacci-nim":
            return [{"values": rows[0], "max_take": rows[0][0], "max_moves": 1}]
        return [{"values": row, **self.members} for row in rows]

    def answer(self, rows):
        if self.game == "block-game":
            return f"{reference.block_score(rows[0][0])}\n"
        answers = [self.line.format(case=case, answer=self.word(outcome(self.game, each)))
                   for case, each in enumerate(self.requests(rows), 1)]
        return ("" if self.read is heap_and_takes else "\n").join(answers) + "\n"


def stones(takes, most, **members):
    return Problem("subtraction-game", number, SK, (1, 1), (1, most), {"takes": takes, **members})


PROBLEMS = {
    "boj-6000": Problem("coin-game", one, SCORE, (5, 2000), (1, 10**5)),
    "boj-11062": Problem("card-game", several, SCORE, (1, 1000), (1, 10**4), most_rows=50),
    "cses-1097": Problem("card-game", one, SCORE, (1, 5000), (-G, G)),
    "atcoder-dp-l": Problem("card-game", one, MARGIN, (1, 3000), (1, G)),
    "usaco-game1": Problem("card-game", one, totals, (2, 100), (1, 200)),
    "uva-12484": Problem("card-game", to_the_end, SCORE, (2, 10**4), (-2**31, 2**31 - 1), {}, 20),
    "leetcode-486": Problem("card-game", LISTS, says("true", "false", "true"), (1, 20), (0, 10**7)),
    "leetcode-877": Problem("card-game", LISTS, TRUTH, (2, 500), (1, 500)),
    "leetcode-1140": Problem("stone-game-ii", LISTS, SCORE, (1, 100), (1, 10**4)),
    "leetcode-1406": Problem("stone-game-iii", LISTS, says("Alice", "Bob", "Tie"), (1, 50_000),
                             (-1000, 1000)),
    "hackerrank-play-game": Problem("stone-game-iii", several, SCORE, (1, 10**5), (0, G), {}, 5),
    "boj-32518": Problem("block-game", number, SCORE, (1, 1), (1, 10**18)),
    "uva-10891": Problem("sum-game", to_a_zero, MARGIN, (1, 100), (-1000, 1000), most_rows=20),
    "atcoder-tdpc-b": Problem("stacks-game", two_stacks, SCORE, (1, 1000), (1, 1000), most_rows=2),
    "luogu-p3210": Problem("stacks-game", one, totals, (2, 10**6), (0, 10**8)),
    "leetcode-1563": Problem("stone-game-v", LISTS, SCORE, (1, 500), (1, 10**6)),
    "leetcode-1686": Problem("stone-game-vi", LISTS, says(1, -1, 0), (1, 10**5), (1, 100), {}, 2),
    "leetcode-1690": Problem("stone-game-vii", LISTS, MARGIN, (2, 1000), (1, 1000)),
    "leetcode-1872": Problem("stone-game-viii", LISTS, MARGIN, (2, 10**5), (-10**4, 10**4)),
    "codeforces-731e": Problem("stone-game-viii", one, MARGIN, (2, 200_000), (-10**4, 10**4)),
    "leetcode-2029": Problem("stone-game-ix", LISTS, TRUTH, (1, 10**5), (1, 10**4)),
    "leetcode-292": Problem("nim", number, TRUTH, (1, 1), (1, 2**31 - 1), {"max_take": 3}),
    "leetcode-1908": Problem("nim", LISTS, TRUTH, (1, 7), (1, 7)),
    "cses-1730": Problem("nim", several, FIRST, (1, 200_000), (1, G), {}, 200_000),
    "cses-1098": Problem("nim", several, FIRST, (1, 200_000), (1, G), {"max_take": 3}, 200_000),
    "boj-11868": Problem("nim", one, KOOSAGA, (1, 100), (1, G)),
    "boj-11694": Problem("nim", one, KOOSAGA, (1, 100), (1, 2 * G), {"misere": True}),
    "cses-1099": Problem("staircase-nim", several, FIRST, (1, 200_000), (0, G), {}, 200_000),
    "cses-1729": Problem("subtraction-game", heap_and_takes, says("W", "L"), (1, 100), (1, 10**6),
                         most_rows=2),
    "atcoder-dp-k": Problem("subtraction-game", takes_and_heap, CAPITALS, (1, 100), (1, 10**5),
                            most_rows=2),
    "boj-9655": stones([1, 3], 1000),
    "boj-9656": stones([1, 3], 1000, misere=True),
    "boj-9657": stones([1, 3, 4], 1000),
    "boj-9658": stones([1, 3, 4], 1000, misere=True),
    "boj-9659": stones([1, 3], 10**12),
    "boj-9660": stones([1, 3, 4], 10**12),
    "leetcode-1510": Problem("stone-game-iv", number, TRUTH, (1, 1), (1, 10**5)),
    "boj-2862": Problem("fibonacci-nim", number, winning_take, (1, 1), (2, 10**15),
                        {"max_take": 2**53 - 1}),
    "poj-1067": Problem("wythoff-game", pairs, says(1, 0), (2, 2), (0, G), most_rows=1000),
    "spoj-twends": Problem(
        "row-game", to_a_zero, MARGIN, (2, 1000), (1, 10**6 - 1),
        {**EITHER_END, "greedy_second": True}, 20,
        "In game {case}, the greedy strategy might lose by as many as {answer} points."),
    "codeforces-381a": Problem("row-game", one, totals, (1, 1000), (1, 1000),
                               {**EITHER_END, "greedy_first": True, "greedy_second": True}),
    "atcoder-joi2015ho-b": Problem("circle-game", one, SCORE, (1, 2000), (1, G),
                                   {"greedy_second": True}),
    "boj-5945": Problem("card-game", one, SCORE, (1, 5000), (1, 5000)),
    "gfg-optimal-strategy": Problem("card-game", LISTS, SCORE, (2, 1000), (1, 10**6)),
    "atcoder-abc297-g": Problem("nim", limits_and_heaps, CAPITALS, (1, 200_000), (1, G), {}, 3),
    "hackerrank-nim-game": Problem("nim", several, CAPITALS, (1, 100), (0, 100), {}, 100),
    "hackerrank-misere-nim": Problem("nim", several, CAPITALS, (1, 100), (1, G), {"misere": True},
                                     100),
    "hackerrank-game-of-stones": Problem("subtraction-game", numbers_counted, CAPITALS, (1, 1),
                                         (1, 100), {"takes": [2, 3, 5]}, 100),
    "uva-10404": Problem("subtraction-game", heaps_and_takes, says("Stan wins", "Ollie wins"),
                         (1, 10), (1, 10**6), most_rows=20),
    "boj-16877": Problem("subtraction-game", one, KOOSAGA, (1, 10**5), (1, 3 * 10**6),
                         {"takes": arithmetic.FIBONACCI[:31]}),
    "poj-3922": Problem("fibonacci-nim", pairs_counted, winning_take, (2, 2), (1, 10**8), {}, 20,
                        "Case {case}: {answer}"),
    "cses-2207": Problem("grundy-game", numbers_counted, FIRST, (1, 1), (1, 10**6), {}, 10**5),
    "boj-13034": Problem("octal-game", number, says(1, 2), (1, 1), (3, 1000), {"code": "0.07"}),
}

# What a statement says beyond the bounds.
CONDITIONS = {
    "uva-12484": lambda rows: all(len(row) % 2 == 0 for row in rows),
    "leetcode-877": lambda rows: len(rows[0]) % 2 == 0 and sum(rows[0]) % 2 == 1,
    "luogu-p3210": lambda rows: 0 in rows[0],
    "leetcode-1686": lambda rows: len(rows[0]) == len(rows[1]),
    "cses-1729": lambda rows: (len(set(rows[1])) == len(rows[1]) and 1 in rows[1]
                               and max(rows[1]) <= rows[0][0]),
    "atcoder-dp-k": lambda rows: sorted(set(rows[1])) == rows[1] and rows[1][-1] <= rows[0][0],
    "spoj-twends": lambda rows: all(len(row) % 2 == 0 and sum(row) <= 10**6 for row in rows),
    "gfg-optimal-strategy": lambda rows: len(rows[0]) % 2 == 0,
    "atcoder-abc297-g": lambda rows: rows[0] <= rows[1],
    "uva-10404": lambda rows: all(1 in takes for takes in rows[1::2]),
    "poj-3922": lambda rows: all(heap >= 2 and factor <= 10**5 for heap, factor in rows),
    **dict.fromkeys(["codeforces-381a", "atcoder-joi2015ho-b"],
                    lambda rows: len(set(rows[0])) == len(rows[0])),
    **dict.fromkeys(["cses-1730", "cses-1098", "cses-1099"],
                    lambda rows: sum(map(len, rows)) <= 200_000),
}


def rows_within_bounds(name, text):
    problem = PROBLEMS[name]
    rows = problem.rows(text)
    assert 1 <= len(rows) <= problem.most_rows
    assert name not in CONDITIONS or CONDITIONS[name](rows)
    for row in rows:
        assert problem.counts[0] <= len(row) <= problem.counts[1]
        assert problem.values[0] <= min(row) and max(row) <= problem.values[1]
    return rows
