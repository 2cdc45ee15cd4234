"""The requests of the soak test, each with an answer that owes nothing to the server."""

import random
from dataclasses import dataclass

from harness import jobs, reference, specification
from harness.client import chunk, encode, head
from harness.jobs import MIB
from harness.server import route

MAX_BODY = 16 * MIB
VARIANTS = 1000


@dataclass
class Case:
    target: str
    message: bytes
    expected: object  # the content of a 200, or the code of a problem; None to leave early
    patience: float = 0  # how many seconds a client that leaves waits first
    accepted_body: bytes = None

    def check(self, reply):
        """An answer is always the same bytes, so only the first needs to be taken apart."""
        if reply.body != self.accepted_body:
            specification.check_reply("POST", self.target, reply)
            found = reply.content if reply.status == 200 else reply.code
            assert found == self.expected, f"{self.message[:300]} got {reply}"
            self.accepted_body = reply.body


def case(game, operation, body, expected, **options):
    target, data = route(game, operation), encode(body)
    return Case(target, head("POST", target, {"Content-Length": len(data)}) + data, expected,
                **options)


def random_position(chance, game):
    request = {"values": chance.choices(range(-50, 10_000), k=chance.randint(1, 24)), "history": []}
    for _ in range(chance.randint(0, 4)):
        if moves := reference.resume(game, request).legal_moves():
            request["history"].append(chance.choice(moves))
    return request


def small(chance, padding=0):
    game = chance.choice(reference.ROW_GAMES)
    request = random_position(chance, game)
    line = {**request, "moves": game in reference.FRONT_GAMES}
    length = chance.randrange(10**18)
    game, operation, body, expected = chance.choice([
        (game, "solve", line, reference.solve(game, line)),
        (game, "analyze", request, reference.analyze(game, request)),
        (game, "review", request, reference.review(game, request)),
        (game, "batch", {"requests": [line] * 3},
         {"results": [{"result": reference.solve(game, line)}] * 3}),
        (game, "judge", request["values"], f"{reference.score(game, request['values'])}\n"),
        ("block-game", "solve", {"length": length}, reference.solve_blocks(length)),
    ])
    return case(game, operation, encode(body).ljust(padding), expected)


def bad(chance):
    game = chance.choice(reference.ROW_GAMES)
    values = random_position(chance, game)["values"]
    whole = encode({"values": values})
    return chance.choice([
        case(game, "solve", whole[:chance.randrange(len(whole))], "invalid_json"),
        case(game, "solve", b"x" + chance.randbytes(40), "invalid_json"),
        case(game, "solve", [*values, 0.5], "wrong_type"),
        case(game, "solve", [*values, 2**53], "out_of_range"),
        case(game, "analyze", {"piles": values}, "unknown_member"),
        case(game, "judge", "9\n1 2 3\n", "invalid_text"),
        case("coin-game", "review", {"values": values, "history": [3]}, "illegal_move"),
        case("chess", "solve", whole, "unknown_game"),
    ])


def all_negative(game, count, moves=False):
    """When every value is the same loss, the best move is always to take one."""
    value = -1_000_000
    expected = reference.outcome(game, value * (count - count // 2), value * (count // 2))
    if moves:
        expected["moves"] = [{"player": reference.PLAYERS[turn % 2], "move": 1, "gain": value}
                             for turn in range(count)]
    return case(game, "solve", {"values": [value] * count, "moves": moves}, expected)


def huge(chance):
    cards = sorted(chance.choices(range(10_000), k=2_000_000), reverse=True)
    greedy = reference.outcome("card-game", sum(cards[::2]), sum(cards[1::2]))
    target = route("card-game", "solve")
    chunked = head("POST", target, {"Transfer-Encoding": "chunked"})
    return [
        case("card-game", "solve", cards, greedy),  # a falling row is played from its high end
        Case(target, chunked + chunk(encode(cards)) + chunk(b""), greedy),
        all_negative("coin-game", 20_001),
        all_negative("stone-game-ii", 8000, moves=True),
        all_negative("stone-game-iii", 100_000, moves=True),
        case("coin-game", "solve", jobs.ones(100_001), "too_many_values"),
        case("coin-game", "solve", jobs.dear_row(100_000), "memory_limit"),
        case("card-game", "solve", b" " * (MAX_BODY + 1), "body_too_large"),
    ]


def abandoned(chance):
    """Cut off in the head or the body, left during the solve, or left during the download."""
    upload = case(*jobs.ON_A_WORKER, None)
    return [
        *(Case(upload.target, upload.message[:chance.randrange(limit)], None)
          for limit in [100, len(upload.message)] * 4),
        upload,
        case("coin-game", "solve", jobs.dear_row(10_000), None, patience=0.002),
        case(*jobs.long_reply(50_000), None, patience=0.1),
    ]


class Mix:
    def __init__(self, seed):
        self.chance = chance = random.Random(seed)
        self.shares = {"small": 0.85, "bad": 0.09, "for a worker": 0.05, "abandoned": 0.008,
                       "huge": 0.002}
        self.cases = {
            "small": [small(chance) for _ in range(VARIANTS)],
            "bad": [bad(chance) for _ in range(VARIANTS)],
            "for a worker": [small(chance, jobs.MAX_INLINE_BODY + 1) for _ in range(VARIANTS)],
            "abandoned": abandoned(chance),
            "huge": huge(chance),
        }

    def draw(self, count):
        """Yields (kind, case) pairs."""
        for kind in self.chance.choices(list(self.shares), self.shares.values(), k=count):
            yield kind, self.chance.choice(self.cases[kind])
