"""The replies that the rules call for, found by one memoised search. For short inputs only.

A position's value is what its mover will score less what the other will, or in a `win` game 1 for
a win and -1 for a loss. For a long input, the caller supplies a faster `value` from textbook.py.
"""

from functools import lru_cache, partial
from itertools import count
from typing import Callable, NamedTuple

from harness import rules
from harness.rules.block_game import block_score, solve_blocks  # noqa: F401

PLAYERS = ("first", "second")
WIN_LINE_MOVES = 1000
NOT_OF_THE_POSITION = ("history", "moves", "max_moves", "skill")

# The games with which the service itself is tested.
FRONT_GAMES = ("coin-game", "stone-game-ii", "stone-game-iii")
ROW_GAMES = ("coin-game", "card-game", "stone-game-ii", "stone-game-iii")
GAMES = (*ROW_GAMES, "block-game")


def essence(game, position):
    module = rules.of(game)
    return module.essence(position) if hasattr(module, "essence") else position


@lru_cache(maxsize=1 << 18)
def minimax(game, position):
    module = rules.of(game)
    sign = 1 if module.SCORING == "solo" else -1
    values = [gain + sign * minimax(game, essence(game, after))
              for _, after, gain in module.moves(position)]
    if values or module.SCORING != "win":
        return max(values, default=0)
    return 1 if hasattr(module, "wins_with_no_move") and module.wins_with_no_move(position) else -1


@lru_cache(maxsize=1 << 16)
def nim_value(game, position):
    reached = {nim_value(game, essence(game, after))
               for _, after, _ in rules.of(game).moves(position)}
    return next(value for value in count() if value not in reached)


class Step(NamedTuple):
    move: object
    position: object
    gain: int


class Play(NamedTuple):
    """A game in progress."""

    game: str
    request: dict
    value: Callable
    position: object
    turn: int = 0
    lead: int = 0  # the first player's points so far, less the second's

    @property
    def rules(self):
        return rules.of(self.game)

    def steps(self):
        return map(Step._make, self.rules.moves(self.position))

    def legal_moves(self):
        return [step.move for step in self.steps()]

    def listed(self, move):
        return self.rules.alias(self.position, move) if hasattr(self.rules, "alias") else move

    def step(self, move):
        listed = self.listed(move)
        step = next((step for step in self.steps() if step.move == listed), None)
        assert step, f"{move} is not legal in {self.position}"
        return step._replace(move=move)

    def after(self, step):
        lead = self.lead + (-step.gain if self.turn else step.gain)
        return Play(self.game, self.request, self.value, step.position, 1 - self.turn, lead)

    def loss(self, step):
        """A point that changes hands in a `totals` game moves the margin by two."""
        loss = self.value(self.position) - (step.gain - self.value(step.position))
        return loss // 2 if self.rules.SCORING == "totals" else loss

    def best_step(self):
        return next((step for step in self.steps() if self.loss(step) == 0), None)

    def describe(self, step):
        gain = {} if self.rules.SCORING == "win" else {"gain": step.gain}
        return {"player": PLAYERS[self.turn], "move": step.move, **gain}

    def result(self):
        """The member by which play is judged, and its value when both play their best."""
        margin = self.lead + (-1 if self.turn else 1) * self.value(self.position)
        if self.rules.SCORING == "totals":
            return "score", (total(self.request) + margin) // 2
        return ("winner", winner(margin)) if self.rules.SCORING == "win" else ("margin", margin)

    def outcome(self):
        name, result = self.result()
        if name == "score":
            return outcome(self.game, result, total(self.request) - result)
        if name == "margin":
            return {"game": self.game, "margin": result, "winner": winner(result)}
        reply = {"game": self.game, "winner": result}
        is_impartial = not getattr(self.rules, "is_partisan", lambda _: False)(self.position)
        if hasattr(self.rules, "HAS_NIM_VALUE") and is_impartial and not self.request.get("misere"):
            reply["nim_value"] = nim_value(self.game, self.position)
        return reply


def total(request):
    piles = [request.get("values", []), *request.get("rows", []), *request.get("stacks", [])]
    return sum(map(sum, piles))


def winner(margin):
    return "tie" if margin == 0 else "first" if margin > 0 else "second"


def outcome(game, first, second):
    return {"game": game, "score": first, "second_player_score": second,
            "margin": first - second, "winner": winner(first - second)}


def frozen(value):
    return tuple(map(frozen, value)) if isinstance(value, list) else value


def opening(game, request, value=None):
    members = {name: frozen(member) for name, member in request.items()
               if name not in NOT_OF_THE_POSITION}
    return Play(game, request, value or partial(minimax, game), rules.of(game).start(**members))


def resume(game, request, value=None):
    play = opening(game, request, value)
    for move in request.get("history", []):
        play = play.after(play.step(move))
    return play


def score(game, values):
    return solve(game, {"values": values})["score"]


def solve(game, request, value=None, line=None):
    """Plays the first of equally good moves; or the moves of `line`, which must be as good."""
    play = resume(game, request, value)
    reply = play.outcome()
    if request.get("moves") or "max_moves" in request:
        most = request.get("max_moves", WIN_LINE_MOVES if play.rules.SCORING == "win" else None)
        turns = reply["moves"] = []
        chosen = iter(line or [])
        while step := play.best_step():
            if len(turns) == most:
                return {**reply, "truncated": True}
            if turn := next(chosen, None):
                step = next((each for each in play.steps()
                             if each.move == turn["move"] and play.loss(each) == 0), step)
            turns.append(play.describe(step))
            play = play.after(step)
    return reply


class AnyReason:
    """Equals one to three sentences. What they say is tested game by game."""

    def __eq__(self, text):
        return isinstance(text, str) and text.endswith(".") and (
            text.replace("...", "").count(". ") <= 2)


def analyze(game, request, value=None):
    play = resume(game, request, value)
    steps = list(play.steps())
    reply = {**play.outcome(), "to_move": PLAYERS[play.turn], "finished": not steps}
    if play.rules.SCORING == "win":
        return {**reply, "reason": AnyReason(),
                "winning_moves": [step.move for step in steps if play.value(step.position) < 0]}
    reply["remaining"] = play.rules.remaining(play.position)
    if hasattr(play.rules, "max_take") and play.rules.max_take(play.position):
        reply["max_take"] = play.rules.max_take(play.position)
    return {**reply, "options": [option(play, step) for step in steps]}


def option(play, step):
    name, result = play.after(step).result()
    loss = play.loss(step)
    return {"move": step.move, "gain": step.gain, name: result, "loss": loss, "optimal": loss == 0}


def review(game, request, value=None):
    play = opening(game, request, value)
    name, start = play.result()
    remarks = []
    for move in request["history"]:
        step = play.step(move)
        loss = play.loss(step)
        remarks.append({**play.describe(step), **({} if name == "winner" else {"loss": loss}),
                        "optimal": loss == 0, "best_move": play.best_step().move if loss else move})
        play = play.after(step)
    return {**play.outcome(), f"start_{name}": start, "moves": remarks}
