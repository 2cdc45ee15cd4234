"""Its one chain is too long to search by position, so this module solves it too."""

from functools import lru_cache

SCORING = "solo"


def legal_splits(length):
    """The ascending part lengths that the rules of block-game allow, most even first."""
    if length <= 4:
        return [(1, length - 2)] if length >= 3 else []
    shortest = (length - 2) // 3
    rest = length - 2 - shortest
    return [(shortest, middle, rest - middle) for middle in range(rest // 2, shortest - 1, -1)]


@lru_cache(maxsize=1 << 16)
def block_score(length):
    return max(map(split_score, legal_splits(length)), default=0)


def split_score(parts):
    return len(parts) - 1 + sum(map(block_score, parts))


def solve_blocks(length, moves=False):
    reply = {"game": "block-game", "score": str(block_score(length))}
    if moves:
        reply["moves"] = list(block_moves(length))
    return reply


def block_moves(start):
    chains = {start: 1}
    while max(chains) >= 3:
        length = max(chains)
        count = chains.pop(length)
        parts = max(legal_splits(length), key=split_score)
        remove = [sum(parts[:cuts]) + cuts for cuts in range(1, len(parts))]
        for part in parts:
            chains[part] = chains.get(part, 0) + count
        yield {"length": str(length), "count": str(count),
               "remove": list(map(str, remove)), "parts": list(map(str, parts))}
