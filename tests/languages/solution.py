# Stone Game II, as LeetCode's editor holds it.

class Solution:
    def stoneGameII(self, piles: List[int]) -> int:  # noqa: F821
        print(len(piles), "piles")
        rests = list(accumulate(reversed(piles)))[::-1]  # noqa: F821

        @cache  # noqa: F821
        def best(i, m):
            if i + 2 * m >= len(piles):
                return rests[i]
            return rests[i] - min(best(i + x, max(x, m)) for x in range(1, 2 * m + 1))

        return best(0, 1)
