// Stone Game II, as LeetCode's editor holds it.

// eslint-disable-next-line no-var, no-unused-vars
var stoneGameII = function(piles) {
  console.log(piles.length, 'piles');
  const best = Array.from({length: piles.length + 1}, () => Array(piles.length + 1).fill(0));
  for (let i = piles.length - 1, rest = 0; i >= 0; i--) {
    rest += piles[i];
    for (let m = 1; m <= piles.length; m++) {
      for (let x = 1; x <= 2 * m && i + x <= piles.length; x++) {
        best[i][m] = Math.max(best[i][m], rest - best[i + x][Math.max(x, m)]);
      }
    }
  }
  return best[0][1];
};
