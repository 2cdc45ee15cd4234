from harness.rules import replaced

SCORING = "win"
MOST_VALUES = 100_000
HAS_NIM_VALUE = True
CODES = ["0.77", "0.137", ".07", "4.", "4.3", "0.", "0.1", "0.45", "0.6020"]


def start(values, code, search=None):
    whole, digits = code.split(".")
    return values, tuple(map(int, (whole or "0") + digits))


def moves(position):
    heaps, digits = position
    for index, heap in enumerate(heaps):
        for take, digit in enumerate(digits[:heap + 1]):
            rest = heap - take
            for split in range(rest // 2 + 1):
                if digit & (4 if split else 2 if rest else 1):
                    move = {"heap": index, "take": take, "split": split}
                    yield move, after(position, move), 0


def alias(position, move):
    """It leaves the same two heaps, though in each other's places."""
    heaps = position[0]
    rest = heaps[move["heap"]] - move["take"] if 0 <= move["heap"] < len(heaps) else 0
    return {**move, "split": rest - move["split"]} if rest / 2 < move["split"] < rest else move


def after(position, move):
    heaps, digits = position
    left = heaps[move["heap"]] - move["take"] - move["split"]
    return replaced(heaps, move["heap"], left) + (move["split"],) * (move["split"] > 0), digits


def essence(position):
    heaps, digits = position
    return tuple(sorted(filter(None, heaps))), digits


def requests(row):
    return [{"values": row[:3], "code": code} for code in CODES]
