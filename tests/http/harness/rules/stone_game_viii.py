SCORING = "margin"
MOST_VALUES = 10_000_000


def start(values):
    return values


def moves(stones):
    for count in range(2, len(stones) + 1):
        merged = sum(stones[:count])
        yield count, (merged, *stones[count:]), merged


def remaining(stones):
    return len(stones)


def requests(row):
    return [{"values": row}]
