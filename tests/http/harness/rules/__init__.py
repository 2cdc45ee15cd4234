"""The rules of each game, with no idea of how to play it well. A module is named after its game.

It has:
- SCORING, and MOST_VALUES in one request;
- start(**members): the opening position, which is hashable, since lists arrive as tuples;
- moves(position): in the documented order, each legal move, the position after it and its gain;
- requests(row): the requests that the tests make out of a short row of numbers.

Where they apply, it also has:
- remaining(position) and max_take(position), as `analyze` reports them;
- alias(position, move): the listed move that another spelling in a history stands for;
- essence(position): one that plays the same, without what only multiplies the search;
- wins_with_no_move(position), where that is not always a loss;
- HAS_NIM_VALUE, and is_partisan(position) where the players' moves differ, so that it has none.
"""

from functools import cache
from importlib import import_module


@cache
def of(game):
    return import_module(f"{__name__}.{game.replace('-', '_')}")


def with_each(request, name, choices):
    """The request as it is, and with each choice for an optional member."""
    return [request, *({**request, name: choice} for choice in choices)]


def replaced(items, index, item):
    return (*items[:index], item, *items[index + 1:])


def greediest_if(is_greedy, moves):
    """All the moves, or only the first of those that gain most."""
    return sorted(moves, key=lambda move: -move[2])[:1] if is_greedy else moves
