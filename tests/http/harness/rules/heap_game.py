"""A rule means what Python's own `eval` makes of it, with every value held to 64 bits."""

import ast
import math
import re
from functools import lru_cache

from harness.rules import with_each

SCORING = "win"
MOST_VALUES = 100_000
HAS_NIM_VALUE = True
ON_ONE_NUMBER = [
    "n -> n - k for k in range(1, n) if n % k == 0",
    "n -> k, n - 1 - k for k in range(n); n -> n - 2; n -> n - 1, 0 if n == 4",
    "n -> n - k for k in [1, 4] if first; n -> n - k for k in [2, 3] if second",
    "n -> 1, 2, n - 4 if first; n -> n // 2, n // 3 if n and second"]
ON_TWO_NUMBERS = "(x, y) -> (x - k, y) for k in range(1, 3); (x, y) -> (y - 1, 0), (0, x - 1)"


class Fault(Exception):
    """The rules fail in this position."""


def held(value):
    if not -2**63 <= value < 2**63:
        raise Fault("beyond 64 bits")
    return int(value)


def power(base, exponent):
    if exponent < 0 or (abs(base) > 1 and exponent > 64):
        raise Fault("a power")
    return base**exponent


def shifted(value, count):
    return value << min(count, 64)


def is_prime(n):
    """By trial, so not for a large prime."""
    return n > 1 and all(n % divisor for divisor in range(2, math.isqrt(n) + 1))


FUNCTIONS = {"min": min, "max": max, "abs": abs, "range": range, "isqrt": math.isqrt,
             "gcd": math.gcd, "popcount": int.bit_count, "is_prime": is_prime,
             "held": held, "power": power, "shifted": shifted, "__builtins__": {}}


class Held(ast.NodeTransformer):
    """Checks each value that is made, and keeps Python from making huge ones or fractions."""

    def visit(self, node):
        node = self.generic_visit(node)
        if isinstance(node, ast.BinOp) and isinstance(node.op, (ast.Pow, ast.LShift)):
            node = call("power" if isinstance(node.op, ast.Pow) else "shifted",
                        node.left, node.right)
        is_made = isinstance(node, (ast.BinOp, ast.UnaryOp)) or (
            isinstance(node, ast.Call) and node.func.id != "range")
        return call("held", node) if is_made else node


def call(name, *arguments):
    return ast.Call(ast.Name(name, ast.Load()), list(arguments), [])


@lru_cache(maxsize=256)
def compiled(rules):
    """For each rule, its names and the comprehension that lists its results."""
    found = []
    for rule in filter(str.strip, re.split(r"[;\r\n]", re.sub(r"#[^\r\n]*", "", rules))):
        heap, result, clauses = re.fullmatch(r"(.*?)->(.*?)(\b(?:for|if)\b.*)?", rule).groups("")
        tree = Held().visit(ast.parse(f"[[{result}] for _ in [0] {clauses}]", mode="eval"))
        found.append((re.findall(r"\w+", heap),
                      compile(ast.fix_missing_locations(tree), "rules", "eval")))
    return found


def width(rules):
    return len(compiled(rules)[0][0])


@lru_cache(maxsize=256)
def has_players(rules):
    return bool(re.search(r"\b(first|second)\b", re.sub(r"#.*", "", rules)))


def grouped(numbers, size):
    return tuple(tuple(numbers[at:at + size]) for at in range(0, len(numbers), size))


@lru_cache(maxsize=1 << 16)
def results(rules, heap, turn=0):
    """Each `to` of a heap, in order."""
    found = set()
    for names, code in compiled(rules):
        try:
            lists = eval(code, {**FUNCTIONS, **dict(zip(names, heap)),
                                "first": turn == 0, "second": turn == 1})
        except (ZeroDivisionError, ValueError) as error:
            raise Fault(error)
        found.update(tuple(map(int, sum(each, ()) if len(names) > 1 else each)) for each in lists)
    legal = sorted(to for to in found if min(to) >= 0)
    if any(max(to) >= 2**53 for to in legal):
        raise Fault("above 2^53-1")
    return legal


def start(values, rules, misere=False, search=None):
    return grouped(values, width(rules)), 0, rules, misere


def moves(position):
    heaps, turn, rules, misere = position
    for index, heap in enumerate(heaps):
        for to in results(rules, heap, turn):
            kept, *added = grouped(to, len(heap))
            after = (*heaps[:index], kept, *heaps[index + 1:], *added)
            yield ({"heap": index, "to": list(to)},
                   (after, turn ^ has_players(rules), rules, misere), 0)


def essence(position):
    return (tuple(sorted(position[0])), *position[1:])


def wins_with_no_move(position):
    return position[-1]


def is_partisan(position):
    return has_players(position[2])


def requests(row):
    plain = [{"values": row[:2], "rules": rules} for rules in ON_ONE_NUMBER]
    plain.append({"values": [heap % 4 for heap in row[:len(row) // 2 * 2]][:4],
                  "rules": ON_TWO_NUMBERS})
    return [each for request in plain for each in with_each(request, "misere", [True])]
