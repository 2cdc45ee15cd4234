from harness.rules import card_game
from harness.rules.card_game import alias, remaining, requests, start  # noqa: F401

SCORING = "margin"
MOST_VALUES = 10_000_000


def moves(position):
    for end, (values, left, right), _ in card_game.moves(position):
        yield end, (values, left, right), sum(values[left:right])
