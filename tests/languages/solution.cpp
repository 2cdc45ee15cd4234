// Stone Game II, as LeetCode's editor holds it.

class Solution {
    map<pair<size_t, size_t>, int> known; // right only if each call has a new Solution

    int stoneGameII(vector<int> &piles, size_t i, size_t m) {
        auto [entry, is_new] = known.insert({{i, m}, 0});
        int rest = is_new ? accumulate(piles.begin() + static_cast<int>(i), piles.end(), 0) : 0;
        for (size_t x = 1; is_new && x <= 2 * m && i + x <= piles.size(); x++) {
            entry->second = max(entry->second, rest - stoneGameII(piles, i + x, max(x, m)));
        }
        return entry->second;
    }

  public:
    int stoneGameII(vector<int> &piles) {
        cout << piles.size() << " piles\n";
        return stoneGameII(piles, 0, 1);
    }
};
