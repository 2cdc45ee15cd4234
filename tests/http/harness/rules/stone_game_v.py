SCORING = "solo"
MOST_VALUES = 5_000


def start(values):
    return values


def moves(values):
    for cut in range(1, len(values)):
        left, right = sum(values[:cut]), sum(values[cut:])
        if left <= right:
            yield {"cut": cut, "keep": "left", "gain": left}, values[:cut], left
        if right <= left:
            yield {"cut": cut, "keep": "right", "gain": right}, values[cut:], right


def requests(row):
    return [{"values": [abs(value) or 1 for value in row]}]
