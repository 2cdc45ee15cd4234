SCORING = "margin"
MOST_VALUES = 1_000_000


def start(values, second_values):
    """Each stone is its index and its worth to each player; the number says whose turn it is."""
    return tuple(enumerate(zip(values, second_values))), 0


def moves(position):
    stones, turn = position
    for place, (index, worths) in enumerate(stones):
        yield index, (stones[:place] + stones[place + 1:], 1 - turn), worths[turn]


def remaining(position):
    return len(position[0])


def requests(row):
    half = len(row) // 2
    return [{"values": row[:half], "second_values": row[half:2 * half]}]
