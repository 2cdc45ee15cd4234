// Stone Game II, as LeetCode's editor holds it.

static int best[101][101];

int stoneGameII(const int *piles, int pilesSize) {
    int rest = 0;
    memset(best, 0, sizeof best);
    for (int i = pilesSize - 1; i >= 0; i--) {
        rest += piles[i];
        for (int m = 1; m <= pilesSize; m++) {
            for (int x = 1; x <= 2 * m && i + x <= pilesSize; x++) {
                int score = rest - best[i + x][x > m ? x : m];
                best[i][m] = score > best[i][m] ? score : best[i][m];
            }
        }
    }
    printf("%d piles\n", pilesSize);
    return best[0][1];
}
