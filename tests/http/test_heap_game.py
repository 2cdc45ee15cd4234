"""heap-game: its expressions and rules against Python's, the other games as rules, and limits."""

import json
import random
import re
from functools import cache
from itertools import count, product
from urllib.parse import urlencode

import pytest

from harness import jobs, positions, program, reference
from harness.catalogue import check_replies, replies
from harness.program import wait_until
from harness.rules import heap_game
from harness.rules.heap_game import Fault

GAME = "heap-game"
INVALID = ("invalid_rules", "/rules")
TOO_LITTLE = ("out_of_range", "/search")
NIM = "n -> k for k in range(n)"
PAGE = dict(re.findall(r"^\| (.+?) \| `(.* -> .*)` \|$",
                       (program.ROOT / "docs/heap-game.md").read_text(), re.M))
EDGES = [0, 1, 2, 3, 7, 62, 63, 64, 65, 2**31, 2**32, 3037000500, 2**53, 2**62, 2**63 - 1]
OPERATORS = "+ - * // % ** << >> & | ^ == != < <= > >= and or".split()


def fault_of(reply):
    return reply.get("code"), reply.get("pointer")


def ask(operation, rules, **members):
    return replies(GAME, operation, [{"rules": rules, **members}])[0]


def table(rules, up_to, **members):
    return ask("table", rules, up_to=up_to, **members)["nim_values"]


def expression(chance, atoms, depth):
    """With few brackets, so that precedence decides. Python may not accept it."""
    def part():
        return expression(chance, atoms, depth - 1)

    return chance.choices([
        lambda: str(chance.choice(atoms)),
        lambda: f"{part()} {chance.choice(OPERATORS)} {part()}",
        lambda: f"({part()})",
        lambda: chance.choice(["-", "-", "+", "~", "not "]) + part(),
        lambda: f"{chance.choice(['min', 'max', 'gcd'])}({part()}, {part()}"
                + chance.choice([")", ",)", f", {part()})"]),
        lambda: f"{chance.choice(['abs', 'isqrt', 'popcount'])}({part()})",
        lambda: f"is_prime(({part()}) % 5000)",
    ], [2, 10, 3, 2, 1, 1, 0.3] if depth else [1, 0, 0, 0, 0, 0, 0])[0]()


def moves_or_fault(request):
    """What Python finds in the first heap."""
    try:
        heap = tuple(request["values"])
        return [list(to) for to in heap_game.results(request["rules"], heap)]
    except (Fault, SyntaxError):
        return INVALID


def check_moves(requests):
    """Returns how many have moves, and how many a fault."""
    found = [fault_of(reply) if "code" in reply else [move["to"] for move in reply["legal_moves"]]
             for reply in replies(GAME, "play", requests)]
    for request, moves in zip(requests, found):
        assert moves == moves_or_fault(request), request
    return sum(moves not in ([], INVALID) for moves in found), found.count(INVALID)


def showing(text, clauses=""):
    """A request whose moves spell each value of the expression, in two halves and a sign."""
    return {"values": [5], "rules": f"n -> v >> 32 & 0xffffffff, v & 0xffffffff, v < 0 {clauses} "
                                    f"for v in [{text}]"}


@pytest.mark.bulk
def test_every_operator_on_the_edges_of_64_bits():
    edges = [*map(str, EDGES), *(f"(-{edge})" for edge in EDGES[1:]), f"(-{EDGES[-1]} - 1)"]
    texts = [f"{a} {operator} {b}" for operator in OPERATORS[:8] for a in edges for b in edges]
    texts += [f"gcd({a}, {b})" for a in edges for b in edges]
    texts += [f"{name}({a})" for name in ("abs", "isqrt", "popcount", "-", "~") for a in edges]
    texts += [f"isqrt({root}**2 - {less})" for root in (1, 2, 94906266, 3037000499)
              for less in (0, 1)]
    answered, refused = check_moves([showing(text) for text in texts])
    assert answered > 5000 and refused > 2000


@pytest.mark.bulk
def test_random_expressions():
    chance = random.Random(1)
    atoms = ["n", "first", "second", "True", "False", "0b101", "0x1F", "0o17", "1_000", *EDGES,
             *[*range(6)] * 4]
    answered, refused = check_moves([showing(expression(chance, atoms, chance.randint(1, 4)))
                                     for _ in range(4000)])
    assert answered > 2000 and refused > 400


@pytest.mark.bulk
def test_random_expressions_of_the_innermost_name():
    """These are worked out many at once, where one that a guard rules out must not fail."""
    chance = random.Random(2)

    def request():
        result, guard = (expression(chance, ["k", "k", "k", "n", 0, 1, 2, 3, 61], 3) for _ in "ab")
        source = chance.choice(["range(-3, 4)", "range(300, -1, -1)", "[0, 64, -1, n]", "range(n)"])
        return {"values": [5], "rules": f"n -> k + 3, ({result}) % 1009 for k in {source}"
                                        + chance.choice(["", f" if {guard}", f" if k if {guard}"])}

    answered, refused = check_moves([request() for _ in range(2000)])
    assert answered > 700 and refused > 300


def test_guards_rule_out_faults():
    faults = ["6 // k", "6 % k", "1 << k - 1", "2 ** (k - 1)", "isqrt(k - 1)", "2**62 * (2 - k)"]
    forms = ["{} for k in range(3) if k", "k and {} for k in range(3)",
             "not k or {} for k in range(3)", "0 < k <= {} for k in range(3)",
             "k > 5 and ({} or 1 // 0) for k in range(3)", "{} for k in [0] for j in []"]
    guarded = [{"values": [0], "rules": "n -> " + form.format(f"({fault}) % 7")}
               for form in forms for fault in faults]
    assert check_moves(guarded) == (30, 0)
    assert check_moves([{"values": [0], "rules": f"n -> ({fault}) % 7 for k in range(3)"}
                        for fault in faults]) == (0, 6)


def test_ranges():
    ends = [-2**63 + 1, -7, 0, 1, 600, 2**63 - 1]
    steps = [-2**63 + 1, -2**62, -2, -1, 0, 1, 3, 2**62]
    ranges = [(start, stop, step) for start, stop, step in product(ends, ends, steps)
              if step == 0 or not range(start, stop, step)[1000:]]
    assert min(check_moves([showing("k", f"for k in range{each}") for each in ranges])) > 30


def test_primes():
    sieve = [n for n in range(7000) if heap_game.is_prime(n)]
    assert ask("play", "n -> k for k in range(-9, 7000) if is_prime(k)", values=[0])[
        "legal_moves"] == [{"heap": 0, "to": [prime]} for prime in sieve]
    # Each of these passes Miller and Rabin's test to more of the first primes than the last.
    impostors = [23 * 89, 829 * 1657, 2251 * 11251, 151 * 751 * 28351, 6763 * 10627 * 29947,
                 1303 * 16927 * 157543, 10670053 * 32010157, 149491 * 747451 * 34233211]
    primes = [1373639, 2**31 - 1, 10**18 + 9, 2**61 - 1, 2**63 - 25]
    for number, is_prime in [*product(impostors, [False]), *product(primes, [True])]:
        assert table(f"n -> n - 1 if is_prime({number})", 1) == [0, is_prime]


def random_rules(chance):
    """Each move lowers the sum of a heap, though it may raise one of its numbers."""
    names = list("abcd"[:chance.choice([1, 1, 1, 2, 2, 3, 4])])

    def written(parts):
        return parts[0] if len(parts) == 1 else f"({', '.join(parts)})"

    def rule():
        known, clauses = [*names, *chance.choice([[], [], [], ["first", "second"]])], []
        for name in "ijkl"[:chance.choice([0, 1, 1, 2, 2, 4])]:
            if chance.random() < 0.3:
                clauses.append(f"if ({expression(chance, [*known, 1, 2], 1)})")
            a, b = chance.choices([*known, 1, 2, 3], k=2)
            clauses.append(f"for {name} in " + chance.choice(
                [f"range({a})", f"range({a}, {b} + 2)", f"range({a}, 0, -2)", f"[{a}, {b}]"]))
            known.append(name)
        heaps = [[f"{chance.choice(known)} - {chance.choice([*known, 0, 0, 1])}" for _ in names]
                 for _ in range(chance.choice([1, 1, 2, 3]))]
        total = " + ".join(f"({part})" for heap in heaps for part in heap)
        return (f"{written(names)} -> {', '.join(map(written, heaps))} {' '.join(clauses)} "
                f"if {total} < {' + '.join(names)}")

    return chance.choice([";", "\n", " # or\r\n"]).join(rule() for _ in range(chance.randint(1, 3)))


def essential_heaps(request):
    """Every heap that either player could reach. Raises Fault if the rules fail in one."""
    size = heap_game.width(request["rules"])
    found, waiting = set(), [*heap_game.grouped(request["values"], size)]
    while waiting:
        if (heap := waiting.pop()) not in found:
            found.add(heap)
            waiting += [part for turn in (0, 1)
                        for to in heap_game.results(request["rules"], heap, turn)
                        for part in heap_game.grouped(to, size)]
    return found


@cache
def random_games():
    chance, requests = random.Random(3), []
    while len(requests) < 300:
        rules = random_rules(chance)
        size = heap_game.width(rules)
        request = {"rules": rules, "misere": chance.random() < 0.4, "values": chance.choices(
            range([7, 3, 2, 2][size - 1]), k=size * chance.randint(1, 2))}
        try:
            if len(essential_heaps(request)) > 2:
                requests.append(positions.played(chance, GAME, request, chance.choice([0, 1, 3])))
        except Fault:
            continue
    return requests


@pytest.mark.bulk
@pytest.mark.parametrize("operation, more", [("solve", {"moves": True}), ("analyze", {}),
                                             ("review", {})])
def test_random_games(operation, more):
    check_replies(GAME, operation, [{**request, **more} for request in random_games()],
                  lambda request, _: getattr(reference, operation)(GAME, request))


@pytest.mark.parametrize("misere", [False, True])
@pytest.mark.parametrize("name", PAGE)
def test_tables_of_the_page_against_plain_search(name, misere):
    size = heap_game.width(PAGE[name])
    reply = ask("table", PAGE[name], up_to=8, misere=misere)
    if size > 2:
        assert fault_of(reply) == ("out_of_range", "/rules")
        return
    outcomes = [reference.solve(GAME, {"rules": PAGE[name], "values": list(heap), "misere": misere})
                for heap in product(range(9), repeat=size)]
    assert reply == {"game": GAME, "nim_values": [
        each.get("nim_value", int(each["winner"] == "first")) for each in outcomes]}


def can_i_win(most, total):
    @cache
    def wins(free, left):
        return any(k >= left or not wins(free - {k}, left - k) for k in free)

    return wins(frozenset(range(1, most + 1)), total)


def euclid_wins(a, b):
    a, b = sorted([a, b])
    return a > 0 and (a == b or b * b - a * b - a * a > 0)


@cache
def digit_wins(n):
    return any(not digit_wins(n - int(digit)) for digit in str(n) if digit != "0")


@cache
def takes_win(n, takes=(1, 4), others=(2, 3)):
    return any(not takes_win(n - take, others, takes) for take in takes if take <= n)


# What is known of each game without its line of rules: some heaps, and whether one is won.
KNOWN = {
    "subtract a proper divisor": (product(range(1, 400)), lambda n: n % 2 == 0),
    "take at most half": (product(range(1, 400)), lambda n: n & (n + 1) != 0),
    "subtract a digit": (product(range(400)), digit_wins),
    "each player has their own takes": (product(range(60)), takes_win),
    "Wythoff's game": (product(range(40), repeat=2),
                       lambda a, b: min(a, b) != int(abs(a - b) * (1 + 5**0.5) / 2)),
    "Euclid's game": (product(range(40), repeat=2), euclid_wins),
    "Moore's Nim, from two of three heaps": (product(range(7), repeat=3),
                                             lambda a, b, c: not a == b == c),
    "LeetCode 464, from (2^m-1, total)": (
        [(2**m - 1, total) for m in range(1, 11) for total in range(1, m * (m + 1) // 2 + 1)],
        lambda free, total: can_i_win(free.bit_length(), total))}
# Rules, and the table of another game that must be the same.
RELEASED = [
    (PAGE["Kayles"], "octal-game", {"code": "0.77", "up_to": 1500}),
    (PAGE["Grundy's game"], "grundy-game", {"up_to": 3000}),
    (PAGE["take a square"], "subtraction-game", {"takes": [k * k for k in range(1, 101)],
                                                 "up_to": 10_000}),
    ("n -> k, n - 3 - k for k in range(n)", "octal-game", {"code": "0.007", "up_to": 1500,
                                                           "search": 1500}),
    ("n -> n - k for k in [2, 9, 100]", "subtraction-game", {"takes": [2, 9, 100],
                                                             "up_to": 100_000})]


def winners(server, game, requests):
    results = server.post(game, "batch", {"requests": requests}).answer["results"]
    return [each["result"]["winner"] == "first" for each in results]


def test_page_has_a_dozen_games_that_are_all_tested():
    assert len(PAGE) == 12
    assert set(PAGE) == {*KNOWN, "Kayles", "Grundy's game", "take a square", "Lasker's Nim"}


@pytest.mark.parametrize("name", KNOWN)
def test_games_of_the_page(server, name):
    heaps, wins = list(KNOWN[name][0]), KNOWN[name][1]
    assert winners(server, GAME, [{"rules": PAGE[name], "values": heap} for heap in heaps]) == [
        wins(*heap) for heap in heaps]


def test_laskers_nim():
    assert table(PAGE["Lasker's Nim"], 1000)[1:] == [n + [-1, 0, 0, 1][n % 4]
                                                     for n in range(1, 1001)]


@pytest.mark.bulk
@pytest.mark.parametrize("rules, game, members", RELEASED)
def test_tables_of_the_other_games(rules, game, members):
    expected = replies(game, "table", [members])[0]["nim_values"]
    assert table(rules, members["up_to"]) == expected
    # From the top down, a search takes quite another path.
    assert ask("solve", rules, values=[members["up_to"]])["nim_value"] == expected[-1]


@pytest.mark.parametrize("game, members, rules, as_values, rows", [
    ("nim", {"misere": True}, NIM, list, product(range(6), repeat=4)),
    ("nim", {"min_take": 2, "max_take": 5}, "n -> n - k for k in range(2, 6)", list,
     product(range(30), repeat=2)),
    ("subtraction-game", {"takes": [1, 3, 4], "misere": True}, "n -> n - k for k in [1, 3, 4]",
     list, product(range(2000))),
    ("stone-game-iv", {}, PAGE["take a square"], list, product(range(2000))),
    ("wythoff-game", {}, PAGE["Wythoff's game"], list, product(range(60), repeat=2)),
    ("fibonacci-nim", {}, "(n, m) -> (n - k, min(2 * k, n - k)) for k in range(1, m + 1)",
     lambda row: [row[0], row[0] - 1], product(range(1, 150))),
    ("staircase-nim", {}, "(a, b, c) -> (k, b, c) for k in range(a);"
     "(a, b, c) -> (a + k, b - k, c) for k in range(1, b + 1);"
     "(a, b, c) -> (a, b + k, c - k) for k in range(1, c + 1)",
     lambda row: row[1:], product([0], *[range(8)] * 3))])
def test_winners_of_the_other_games(server, game, members, rules, as_values, rows):
    rows, misere = list(rows), members.get("misere", False)
    assert winners(server, game, [{"values": row, **members} for row in rows]) == winners(
        server, GAME, [{"values": as_values(row), "rules": rules, "misere": misere}
                       for row in rows])


@pytest.mark.parametrize("rules, place, words", [
    ("n -> n / 2", (1, 8), "Write //"),
    ("n -> 0 if n = 1", (1, 13), "Write =="),
    ("n -> k for k in 1..n", (1, 17), "range(1, n + 1)"),
    ("n -> k for k in [1..n]", (1, 19), "range(1, n + 1)"),
    ("n -> k for k in (1, 2)", (1, 17), "[1, 3, 4]"),
    ("n -> 0 if n > 1 && n < 5", (1, 17), "Write and"),
    ("n -> 0 if n > 1 || n < 5", (1, 17), "Write or"),
    ("n -> 0 if !n", (1, 11), "Write not"),
    ("n -> 0 if n == not n", (1, 16), "brackets"),
    ("n -> 0 if n in [1, 2]", (1, 13), "k == 1 or k == 2"),
    ("n -> 0 if n else 1", (1, 13), "a rule for each case"),
    ("n => 0", (1, 3), "Write ->"),
    ("n \u2192 0", (1, 3), "Write ->"),
    ("n -> n \u2013 1", (1, 8), "plain -"),
    ("n ->\u00a0n - 1", (1, 5), "plain space"),
    ("n -> 0\\nn -> 1", (1, 7), "line end"),
    ("n -> 0 n -> 1", (1, 8), "; before another rule"),
    ("n -> \x1b[0m", (1, 6), "this character"),
    ("n -> 0\0", (1, 7), "this character"),
    ("n -> n * 0.5", (1, 11), "integer"),
    ("n -> 2n", (1, 6), "2*n"),
    ("n -> 07", (1, 6), "no number"),
    ("n -> 1__0", (1, 6), "no number"),
    ("n -> 9223372036854775808", (1, 6), "64 bits"),
    ("# \u00e9\r\nn -> n - 1\r\rn -> m", (4, 6), '"m" is an unknown name'),
    ("\ufeffn -> sqrt(n)", (1, 6), "isqrt"),
    ("n -> k if k for k in [1]", (1, 11), "before an if"),
    ("n -> k for k in [1]; n -> k", (1, 27), "unknown name"),
    ("n -> n for n in [1]", (1, 12), "no new name"),
    ("(first, second) -> (0, 0)", (1, 2), "no new name"),
    ("n -> k for k of [1]", (1, 14), "Write in"),
    ("n -> k for k in range()", (1, 17), "one to three"),
    ("n -> k for k in range(1, 2, 3, 4)", (1, 17), "one to three"),
    ("n -> min(n)", (1, 6), "two"),
    ("n -> abs(n, 1)", (1, 6), "one number"),
    ("n -> abs n", (1, 10), "brackets"),
    ("n -> (n - 1", (1, 12), "the end of the rule"),
    ("n -> (1, 2)", (1, 8), "no brackets"),
    ("n ->", (1, 5), "a number or a name"),
    ("n -> 0, 0, 0, 0", (1, 15), "fourth heap"),
    ("n -> 0" + "".join(f" for {name} in []" for name in "abcde"), (1, 56), "fifth loop"),
    ("x, y -> 0", (1, 2), "(x, y) ->"),
    ("(n) -> 0", (1, 3), "two to four"),
    ("(a, b, c, d, e) -> 0", (1, 12), "two to four"),
    ("(x, y) -> x, y", (1, 11), "as many numbers"),
    ("(x, y) -> (x, y, 0)", (1, 11), "as many numbers"),
    ("n -> 0\n(x, y) -> (0, 0)", (2, 1), "as many names"),
    (" ; # nothing", (1, 1), "no rule"),
    ("n -> " + "(" * 33 + "0" + ")" * 33, (1, 38), "deeper than 32"),
    ("n -> " + "-" * 3000 + "1", (1, 38), "deeper than 32"),
    ("n -> " + "1**" * 1000 + "1", (1, 103), "deeper than 32"),
    ("n -> n - 1\nn -> 0 if n // (n - 2)", (2, 13),
     'for the heap 2, the rule "n -> 0 if n // (n - 2)" divides by 0'),
    ("(a, b) -> (0, 1 << a - 5)", (1, 17), "heap (4, 4), the rule"),
    ("n -> 2 ** -n", (1, 8), "negative power"),
    ("n -> k for k in range(1, 2, n - 4)", (1, 8), "step of 0"),
    ("n -> n ** 32" + " + 0" * 100, (1, 8), '..." makes a value beyond 64 bits'),
    ("n -> 2 ** 53", (1, 6), "above 9007199254740991")])
def test_error_gives_the_place_and_the_fix(server, rules, place, words):
    reply = server.post(GAME, "solve", {"rules": rules, "values": [4, 4]})
    assert (reply.status, reply.fault) == (422, INVALID)
    assert reply.detail.startswith("Line %d, column %d: " % place) and words in reply.detail


@pytest.mark.parametrize("rules", [
    "\ufeff\r\n\tn->n-1 # a; b\r\n\r\n", ";n -> n - 1;;", "n -> n - 1".ljust(4000),
    "n -> " + "(" * 32 + "n - 1" + ")" * 32, "n -> " + "0+(" * 32 + "n - 1" + ")" * 32,
    "n->n-k" + "+k-k" * 990 + " for k in [1]", "n->n-1;" * 571, "n->n-1 " + "if-n " * 798,
    "n->n-k for k in [" + "1," * 1990 + "]", "n -> n - 1; n -> 2**53, -1", "n -> n - 1, 0, 0"],
    ids=count())
def test_spellings_of_one_game(rules):
    assert table(rules, 5) == [0, 1, 0, 1, 0, 1]


@pytest.mark.parametrize("members, words", [
    ({"rules": "n -> n - k for k in range(2)", "values": [3]}, "position 3 leads back"),
    ({"rules": "(a, b) -> (b, a)", "values": [1, 2]}, "position (1, 2) leads back"),
    ({"rules": "n -> n, 0 if n", "values": [3, 3], "misere": True}, "position 3, 3 leads back"),
    ({"rules": "n -> n + 1 if first; n -> n - 1 if second", "values": [3]}, "position 3 leads")])
def test_position_that_leads_back_to_itself(server, members, words):
    reply = server.post(GAME, "solve", members)
    assert reply.fault == INVALID and words in reply.detail


def test_only_what_is_reached_is_a_fault():
    assert ask("solve", "n -> n - 2; n -> 1 // 0 if n == 3", values=[8])["nim_value"] == 0
    # A pass leads elsewhere if only one player has it.
    assert ask("solve", "n -> n if first and n; n -> n - 1 if second", values=[3])[
        "winner"] == "second"
    # It is never the first player's turn at 0.
    assert ask("solve", "n -> n - 1 if first and 1 // n", values=[1])["winner"] == "first"


@pytest.mark.parametrize("members, enough", [
    ({"rules": "n -> n - 1", "values": [9, 4]}, 10),
    ({"rules": "n -> n - 1", "values": [2, 2], "misere": True}, 6),
    ({"rules": "n -> -1 for k in range(7000)", "values": [0]}, 7),
    # Walking the moves again, after the search has been elsewhere, does not count.
    ({"rules": "n -> n - 1 - k // 1999 for k in range(2000)", "values": [9]}, 20),
    ({"rules": "n -> n - 1 for j in [1, 2] for k in range(999)", "values": [9], "misere": True},
     22)])
def test_search_that_is_just_enough(members, enough):
    too_little, answer = replies(GAME, "solve", [{**members, "search": enough - 1},
                                                 {**members, "search": enough}])
    assert fault_of(too_little) == TOO_LITTLE and "winner" in answer


@pytest.mark.parametrize("operation, members, fault, words", [
    ("solve", {"values": [10**10]}, TOO_LITTLE, "Raise search to at least 10000000."),
    ("play", {"values": [10**15]}, TOO_LITTLE, "another game"),
    ("solve", {"values": [1], "rules": "n -> n + 1", "search": 99}, TOO_LITTLE, "up to 100000000"),
    ("solve", {"values": [*range(5000)], "rules": "n -> n - 1", "misere": True, "search": 10**5},
     TOO_LITTLE, "positions"),
    ("table", {"up_to": 10**6}, TOO_LITTLE, "at least 1000001."),
    ("table", {"up_to": 1001, "rules": "(a, b) -> (a - 1, b)"}, ("out_of_range", "/up_to"), "1000"),
    ("table", {"rules": "n -> m"}, INVALID, "unknown name"),
    ("solve", {"values": [1, 2, 3], "rules": "(a, b) -> (a - 1, b)"}, ("out_of_range", "/values"),
     "groups of 2"),
    ("solve", {"values": [], "rules": NIM.ljust(4001)}, ("out_of_range", "/rules"), "4000"),
    ("analyze", {"values": [1] * 99_999 + [0], "rules": "n -> 0 if n; n -> 0, 0 if n"},
     ("too_many_values", "/values"), "winning moves"),
    ("solve", {"values": [4], "history": [{"heap": 0, "to": [3, 0]}]},
     ("illegal_move", "/history/0"), "history[0] is refused: no rule makes it legal for"),
    ("solve", {"values": [4], "rules": "n -> n - 1; n -> 1 // 0 if n == 3",
               "history": [{"heap": 0, "to": [3]}] * 2}, INVALID, "heap 3")])
def test_limits(server, operation, members, fault, words):
    reply = server.post(GAME, operation, {"rules": NIM, **members})
    assert reply.fault == fault and words in reply.detail


@pytest.mark.large
def test_largest_nim_value():
    """(0, k) has the value k, and (1, k) has 256 k. Then (2, n) can reach each value below n."""
    rules = ("(t, n) -> (0, k) if t == 0 for k in range(n);"
             "(t, n) -> (1, k // 256), (0, k % 256) if t for k in range(n * 256 ** (2 - t))")
    assert ask("solve", rules, values=[2, 65535])["nim_value"] == 65535
    reply = ask("solve", rules, values=[2, 65536])
    assert fault_of(reply) == ("out_of_range", "/values") and "65535" in reply["detail"]


def test_many_moves_are_listed_in_order():
    rules = "n -> k * 7919 % n for k in range(2 * n); n -> k, 0 for k in range(n, -1, -3) if k < n"
    expected = [{"heap": 0, "to": list(to)} for to in heap_game.results(rules, (5000,))]
    reply = ask("play", rules, values=[5000])
    assert (reply["legal_moves"], reply["truncated"]) == (expected[:1000], True)
    assert len(ask("analyze", "n -> n - 1", values=[1] * 999)["winning_moves"]) == 999
    line = ask("solve", "n -> n - 1", values=[1500], moves=True)
    assert (len(line["moves"]), line["truncated"]) == (1000, True)


def test_misere_opponent_does_not_end_the_game_with_its_own_loss():
    moves = replies(GAME, "play", [{"rules": NIM, "values": [0, 2], "misere": True, "skill": 0,
                                    "seed": seed} for seed in range(20)])
    assert [reply["move"] for reply in moves] == [{"heap": 1, "to": [1]}] * 20


@pytest.mark.large
def test_long_chains_and_many_heaps():
    assert ask("solve", "n -> n - k for k in [1, 3, 4]", values=[900_000])["nim_value"] == 1
    assert ask("solve", "n -> n - 1", values=[1] * 99_999, misere=True)["winner"] == "second"
    assert ask("solve", "n -> n // 2 if n", values=[2**53 - 1])["nim_value"] == 1


@pytest.mark.parametrize("misere", [False, True])
def test_item_of_a_batch_gets_what_it_would_alone(server, misere):
    """The items share what they find, which must neither help nor hinder one against `search`."""
    chance = random.Random(4)
    rules = "n -> n - 3; n -> n if n == 50; n -> -1 for k in range(n % 3 * 700)"
    items = [{"rules": rules, "values": [chance.randrange(70)], "search": 18, "misere": misere}
             for _ in range(200)]
    results = server.post(GAME, "batch", {"requests": items}).answer["results"]
    alone = [reply.get("code", reply) for reply in replies(GAME, "solve", items)]
    assert [each.get("result") or each["error"]["code"] for each in results] == alone
    assert "out_of_range" in alone and sum(isinstance(each, dict) for each in alone) > 50


def test_judge(server):
    rules, file, winners = PAGE["Euclid's game"], b"[34,12]\n[15,24]\n", "first\nsecond\n"
    assert program.run("judge", GAME, "--rules", rules, stdin=file).stdout == winners
    assert server.post(GAME, "judge?" + urlencode({"rules": rules}), file).answer == winners


def test_text():
    text = program.run("table", GAME, "--rules", PAGE["Wythoff's game"], "--up-to", 2, "--text")
    assert [line.split() for line in text.stdout.splitlines()[-3:]] == [
        list("0012"), list("1120"), list("2201")]
    text = program.run("play", GAME, 34, 12, 3, 4, "--rules", PAGE["Euclid's game"], "--text")
    assert "What is left: 34 12 | 3 4" in text.stdout


def test_letters_of_a_problem_file_are_for_heaps_of_one_number(tmp_path):
    def judge(rules):
        (tmp_path / "letters.json").write_text(json.dumps({
            "game": GAME, "members": {"rules": rules}, "input": ["up_to"], "output": "{letters}",
            "bounds": {"up_to": {"min": 1, "max": 20}}}))
        return program.run("judge", tmp_path / "letters.json", stdin=b"6\n")

    assert judge("n -> n - k for k in [1, 2]").stdout == "WWLWWL\n"
    assert "Heaps must be one number" in judge("(a, b) -> (a - 1, b)").stderr


SLOW_RULES = {
    "primes": "n -> 0 for k in range(10**10) if " + "is_prime(2**61-1+k*0)*" * 170 + "0",
    "powers": "n -> 0 for k in range(10**10) if " + "(k&1)**99*" * 390 + "0",
    "no lanes": "n -> 0 for j in range(10**5) for i in range(10**5) for k in []",
    "no end": "n -> n + 1, n + 1 if first; n -> n + 2 if second"}


@pytest.mark.parametrize("name", SLOW_RULES)
def test_rules_are_stopped_when_their_client_leaves(start_server, name):
    server = start_server("--workers", 1, "--max-memory", jobs.ROOM_FOR_LONG_JOBS)
    with server.submit(GAME, "solve", {"rules": SLOW_RULES[name], "values": [1], "search": 10**8}):
        server.wait_for_metric("busy_workers", 1)
        assert server.post(*jobs.INLINE).answer["score"] == jobs.SMALL_SCORE
    wait_until(lambda: server.metric("busy_workers"), 0, 10)


def test_search_keeps_to_the_memory_budget(start_server):
    server = start_server("--max-memory", "8M")
    request = {"rules": "n -> n - 1", "values": [900_000]}
    assert server.post(GAME, "solve", request).code == "memory_limit"
    assert server.post(GAME, "solve", {**request, "values": [9001]}).answer["nim_value"] == 1
    server.wait_until_idle()


@pytest.mark.parametrize("game, members", [
    ("nim", {"values": [3], "min_take": 2, "misere": True}),
    ("subtraction-game", {"values": [3, 4], "takes": [1], "misere": True}),
    ("octal-game", {"values": [3], "code": "0.77", "misere": True}),
    ("wythoff-game", {"values": [3, 4], "misere": True}),
    ("wythoff-game", {"values": [3, 4, 5, 6]}),
    ("stone-game-iv", {"values": [3, 4]})])
def test_other_games_say_what_this_one_can_do(server, game, members):
    assert GAME in server.post(game, "solve", members).detail


def test_other_games_name_this_one_for_a_table_or_misere_play(server):
    assert GAME in server.post("wythoff-game", "table", {}).detail
    assert GAME in program.run("table", "wythoff-game").stderr
    assert GAME in program.run("solve", "grundy-game", 5, "--misere").stderr
    assert GAME not in server.post("card-game", "solve", {"values": [1], "misere": True}).detail
