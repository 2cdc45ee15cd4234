from harness.rules import octal_game
from harness.rules.octal_game import alias, essence  # noqa: F401

SCORING = "win"
MOST_VALUES = 100_000
HAS_NIM_VALUE = True


def start(values):
    return octal_game.start(values, "4.")


def moves(position):
    return (step for step in octal_game.moves(position)
            if 2 * step[0]["split"] != position[0][step[0]["heap"]])


def requests(row):
    return [{"values": row}, {"values": [sum(row)]}]
