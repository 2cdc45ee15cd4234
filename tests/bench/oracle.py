"""verify and play, over HTTP, beside the work that each cannot avoid."""

import json
from functools import partial

from measure import Server, body_of, interleave, require
from solvers import CARD, COIN
from tables import duration, target, times


def seconds(server, game, operation, body):
    return server.time_raw_posts(f"/v1/games/{game}/{operation}", body)[0]


def compact(value):
    return json.dumps(value, separators=(",", ":")).encode()


def verify_against_review(server, game, count, is_bare=False):
    """A review has bare moves. With each one's player and gain, there is far more to read."""
    request = json.loads(body_of(game, count))
    _, reply = server.time_posts(f"/v1/games/{game}/solve", body_of(game, count, moves=True))
    moves = [turn["move"] for turn in reply["moves"]]
    body = compact({"request": request, "reply": {**reply, "moves": moves} if is_bare else reply})
    require(server.time_posts(f"/v1/games/{game}/verify", body)[1]["correct"], "verify is wrong")
    played = compact({**request, "history": moves})
    ours, review, solve = interleave(
        partial(seconds, server, game, "verify", body),
        partial(seconds, server, game, "review", played),
        partial(seconds, server, game, "solve", body_of(game, count)))
    target(f"`verify` of a whole `{game}` of {count:,}{', as bare moves' * is_bare}, "
           "against its `review` and a `solve`",
           duration(ours), duration(review + solve), times(ours / (review + solve)), "at most 1x",
           ours <= review + solve)


def play_against_reading(server):
    """Solving cards is little more than reading them, and a table is little more than printing."""
    count = 100_000
    table = compact({"takes": [1], "up_to": count})
    ours, reading, printing = interleave(
        partial(seconds, server, COIN, "play", body_of(COIN, count)),
        partial(seconds, server, CARD, "solve", body_of(COIN, count)),
        partial(seconds, server, "subtraction-game", "table", table))
    target(f"`play` on {count:,} coins, against reading and printing as many numbers",
           duration(ours), duration(reading + printing), times(ours / (reading + printing)),
           "at most 1.5x", ours <= 1.5 * (reading + printing))


def targets():
    with Server() as server:
        verify_against_review(server, COIN, 20_000)
        verify_against_review(server, CARD, 1_000_000)
        verify_against_review(server, CARD, 1_000_000, is_bare=True)
        play_against_reading(server)
