"""Random positions for Hypothesis."""

from hypothesis import strategies

from harness import reference

MAX_VALUES = 14
MAX_MAGNITUDE = (2**53 - 1) // MAX_VALUES

# Narrow ranges make ties, and the widest needs 64-bit sums.
rows = strategies.one_of(
    strategies.lists(strategies.integers(low, high), max_size=MAX_VALUES)
    for low, high in [(0, 2), (-3, 3), (1, 10_000), (-MAX_MAGNITUDE, MAX_MAGNITUDE)])


@strategies.composite
def positions(draw, game):
    """A request with values, a legal history and perhaps a max_take."""
    request = {"values": draw(rows), "history": []}
    if game in reference.FRONT_GAMES and draw(strategies.booleans()):
        step = 2 if game == "stone-game-ii" else 1
        request["max_take"] = draw(strategies.integers(1, 8).map(lambda take: take * step)
                                   | strategies.just(10**9))
    play = reference.opening(game, request)
    for _ in range(draw(strategies.integers(0, MAX_VALUES))):
        if steps := list(play.steps()):
            step = draw(strategies.sampled_from(steps))
            request["history"].append(step.move)
            play = play.after(step)
    return request
