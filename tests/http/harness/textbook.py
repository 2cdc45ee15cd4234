"""The usual methods for long inputs. Each takes a request, and returns the `value` of reference.py:
a function from the positions of that request's game to what they are worth to their mover."""

from bisect import bisect_left, bisect_right
from functools import cache
from itertools import accumulate
from operator import sub


def prefix_sums(request):
    return [0, *accumulate(request["values"])]


def interval_table(length, gains):
    """`gains(size)` lists what removing the left and the right end of each interval scores."""
    by_size = [[0] * (length + 1)]
    for size in range(1, length + 1):
        lefts, rights = gains(size)
        shorter = by_size[-1]
        by_size.append(list(map(max, map(sub, lefts, shorter[1:]), map(sub, rights, shorter))))
    return lambda position: by_size[position[2] - position[1]][position[1]]


def card_game(request):
    values = request["values"]
    return interval_table(len(values), lambda size: (values, values[size - 1:]))


def stone_game_vii(request):
    sums = prefix_sums(request)

    def gains(size):
        rests = list(map(sub, sums[size - 1:], sums))
        return rests[1:], rests

    return interval_table(len(sums) - 1, gains)


def sum_game(request):
    """The mover gets the interval's sum, less the least total that they can leave the other."""
    sums = prefix_sums(request)
    most = request.get("max_take", len(sums))
    starting, ending = [[0] for _ in sums], [[0] for _ in sums]  # totals, by an end and the size
    for size in range(1, len(sums)):
        for left, right in enumerate(range(size, len(sums))):
            best = sums[right] - sums[left] - min(starting[left][-most:] + ending[right][-most:])
            starting[left].append(best)
            ending[right].append(best)

    def value(position):
        _, left, right, _ = position
        return 2 * starting[left][right - left] - (sums[right] - sums[left])

    return value


def stone_game_v(request):
    """The cuts up to an interval's middle by sum keep the left, and the rest the right."""
    sums = prefix_sums(request)
    doubled = [2 * each for each in sums]
    starting, ending = [[0] for _ in sums], [[0] for _ in sums]  # sum + score, by an end and size
    scores = {}
    for size in range(1, len(sums)):
        for left, right in enumerate(range(size, len(sums))):
            lefts = bisect_right(doubled, sums[left] + sums[right]) - left
            rights = right - bisect_left(doubled, sums[left] + sums[right]) + 1
            best = scores[left, right] = max(starting[left][:lefts] + ending[right][:rights])
            starting[left].append(best + sums[right] - sums[left])
            ending[right].append(best + sums[right] - sums[left])
    return lambda values: scores[0, len(values)]  # of the opening position only


def stone_game_vi(_):
    """Both players take the stone that is worth most to the two together."""
    def value(position):
        stones, turn = position
        order = sorted((worths for _, worths in stones), key=sum, reverse=True)
        return sum(each[turn] for each in order[::2]) - sum(each[1 - turn] for each in order[1::2])

    return value


def stone_game_viii(request):
    """Every move scores a prefix sum of the row, a longer one than the move before."""
    sums = prefix_sums(request)
    by_stones, choices = [0, 0], []
    for prefix in reversed(sums[2:]):
        choices.append(prefix - by_stones[-1])
        by_stones.append(max(choices))
    return lambda stones: by_stones[len(stones)]


@cache
def wins_by_residues(counts, total, turn):
    if not any(counts):
        return turn == 1
    return any(not wins_by_residues((*counts[:residue], count - 1, *counts[residue + 1:]),
                                    (total + residue) % 3, 1 - turn)
               for residue, count in enumerate(counts) if count and (total + residue) % 3)


def stone_game_ix(_):
    """A search in which stones of one residue are alike."""
    def value(position):
        stones, taken, total = position
        residues = [stone % 3 for _, stone in stones]
        counts = tuple(map(residues.count, range(3)))
        has_won = taken and total % 3 == 0
        return 1 if has_won or wins_by_residues(counts, total % 3, taken % 2) else -1

    return value
