// Stone Game II, as LeetCode's editor holds it.

class Solution {
    // Right only if each call has a new Solution.
    private final Map<Pair<Integer, Integer>, Integer> known = new HashMap<>();

    public int stoneGameII(int[] piles) {
        System.out.println(piles.length + " piles");
        return best(piles, 0, 1);
    }

    private int best(int[] piles, int i, int m) {
        Pair<Integer, Integer> state = new Pair<>(i, m);
        if (!known.containsKey(state)) {
            int rest = Arrays.stream(piles, i, piles.length).sum();
            int most = 0;
            for (int x = 1; x <= 2 * m && i + x <= piles.length; x++) {
                most = Math.max(most, rest - best(piles, i + x, Math.max(x, m)));
            }
            known.put(state, most);
        }
        return known.get(state);
    }
}
