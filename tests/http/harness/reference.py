"""The games played straight from their rules, by memoised search. For short rows only."""

from functools import lru_cache
from typing import NamedTuple, Optional

PLAYERS = ("first", "second")
DEFAULT_MAX_TAKE = {"coin-game": 2, "card-game": None, "stone-game-ii": 2, "stone-game-iii": 3}
ROW_GAMES = tuple(DEFAULT_MAX_TAKE)
GAMES = (*ROW_GAMES, "block-game")
FRONT_GAMES = tuple(game for game in ROW_GAMES if DEFAULT_MAX_TAKE[game])


class Position(NamedTuple):
    game: str
    values: tuple
    max_take: Optional[int]

    def legal_moves(self):
        if self.game == "card-game":
            return ["left", "right"][:len(self.values)]
        return list(range(1, min(self.max_take, len(self.values)) + 1))

    def after(self, move):
        if self.game == "card-game":
            return self._replace(values=self.values[1:] if move == "left" else self.values[:-1])
        max_take = {
            "coin-game": 2 * move,
            "stone-game-ii": max(self.max_take, 2 * move),
            "stone-game-iii": self.max_take,
        }[self.game]
        return Position(self.game, self.values[move:], max_take)

    def gain(self, move):
        return sum(self.values) - sum(self.after(move).values)

    def loss(self, move):
        return best_total(self) - total_after(self, move)

    def best_move(self):
        return next(move for move in self.legal_moves() if self.loss(move) == 0)


@lru_cache(maxsize=1 << 18)
def best_total(position):
    """The most that the player to move can collect from what remains."""
    return max((total_after(position, move) for move in position.legal_moves()), default=0)


def total_after(position, move):
    return sum(position.values) - best_total(position.after(move))


class Play(NamedTuple):
    """A game in progress."""

    position: Position
    turn: int = 0
    totals: tuple = (0, 0)

    def after(self, *moves):
        play = self
        for move in moves:
            totals = list(play.totals)
            totals[play.turn] += play.position.gain(move)
            play = Play(play.position.after(move), 1 - play.turn, tuple(totals))
        return play

    def describe(self, move):
        return {"player": PLAYERS[self.turn], "move": move, "gain": self.position.gain(move)}

    def outcome(self):
        totals = list(self.totals)
        totals[self.turn] += best_total(self.position)
        totals[1 - self.turn] += sum(self.position.values) - best_total(self.position)
        return outcome(self.position.game, *totals)


def outcome(game, first, second):
    winner = "tie" if first == second else "first" if first > second else "second"
    return {"game": game, "score": first, "second_player_score": second,
            "margin": first - second, "winner": winner}


def opening(game, request):
    max_take = request.get("max_take") or DEFAULT_MAX_TAKE[game]
    return Play(Position(game, tuple(request["values"]), max_take))


def resume(game, request):
    return opening(game, request).after(*request.get("history", []))


def score(game, values):
    return best_total(opening(game, {"values": values}).position)


def solve(game, request):
    """Of two equally good ends this plays the left, where the service may play either."""
    play = resume(game, request)
    reply = play.outcome()
    if request.get("moves"):
        reply["moves"] = []
        while play.position.values:
            move = play.position.best_move()
            reply["moves"].append(play.describe(move))
            play = play.after(move)
    return reply


def analyze(game, request):
    play = resume(game, request)
    position = play.position
    reply = {**play.outcome(), "to_move": PLAYERS[play.turn], "remaining": len(position.values)}
    if position.max_take:
        reply["max_take"] = position.max_take
    reply["options"] = [
        {"move": move, "gain": position.gain(move), "score": play.after(move).outcome()["score"],
         "loss": position.loss(move), "optimal": position.loss(move) == 0}
        for move in position.legal_moves()
    ]
    return reply


def review(game, request):
    play = opening(game, request)
    start_score = play.outcome()["score"]
    remarks = []
    for move in request["history"]:
        loss = play.position.loss(move)
        best_move = play.position.best_move() if loss else move
        remarks.append({**play.describe(move), "loss": loss, "optimal": loss == 0,
                        "best_move": best_move})
        play = play.after(move)
    return {**play.outcome(), "start_score": start_score, "moves": remarks}


def legal_splits(length):
    """The ascending part lengths that the rules of block-game allow, most even first."""
    if length <= 4:
        return [(1, length - 2)] if length >= 3 else []
    shortest = (length - 2) // 3
    rest = length - 2 - shortest
    return [(shortest, middle, rest - middle) for middle in range(rest // 2, shortest - 1, -1)]


@lru_cache(maxsize=1 << 16)
def block_score(length):
    return max(map(split_score, legal_splits(length)), default=0)


def split_score(parts):
    return len(parts) - 1 + sum(map(block_score, parts))


def solve_blocks(length, moves=False):
    reply = {"game": "block-game", "score": str(block_score(length))}
    if moves:
        reply["moves"] = list(block_moves(length))
    return reply


def block_moves(start):
    chains = {start: 1}
    while max(chains) >= 3:
        length = max(chains)
        count = chains.pop(length)
        parts = max(legal_splits(length), key=split_score)
        remove = [sum(parts[:cuts]) + cuts for cuts in range(1, len(parts))]
        for part in parts:
            chains[part] = chains.get(part, 0) + count
        yield {"length": str(length), "count": str(count),
               "remove": list(map(str, remove)), "parts": list(map(str, parts))}
