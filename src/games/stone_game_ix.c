// stone-game-ix in O(n). Only a stone's remainder modulo 3 matters.
//
// While the sum is s, not 0, a stone of 3 - s loses, a stone of s turns the sum into 3 - s, and a
// stone of 0 is a pass. So the stones of s and of 3 - s must alternate, and the number of safe
// moves is the same however they are played. The only real choice is the opening.

#include "methods/methods.h"

enum { MODULUS = 3 };

typedef struct {
    int64_t counts[MODULUS]; // of the stones in play, by remainder
    int64_t firsts[MODULUS]; // no such stone lies before this
} Stones;

static int64_t remainder_of(const Play *play, int64_t stone) {
    return (int64_t)((uint64_t)play->position.values[stone] % MODULUS);
}

// How many stones that are not passes can safely be taken, from a sum that is not 0.
static int64_t alternating_count(const int64_t counts[MODULUS], int64_t sum) {
    int64_t same = counts[sum];
    int64_t other = counts[MODULUS - sum];
    return same <= other ? 2 * same : 2 * other + 1;
}

// Whether the player to move wins, with a sum that is not 0.
static bool wins_from(const int64_t counts[MODULUS], int64_t sum, Player to_move) {
    int64_t alternating = alternating_count(counts, sum);
    if (alternating == counts[1] + counts[2]) {
        return to_move == PLAYER_SECOND; // the stones run out
    }
    return (counts[0] + alternating) % 2 == 1;
}

static bool is_winning(const Stones *stones, const Play *play, int64_t remainder) {
    Stones after = *stones;
    int64_t sum = (play->sum + remainder) % MODULUS;
    return after.counts[remainder]-- > 0 && sum != 0 &&
           !wins_from(after.counts, sum, other_player(play_to_move(play)));
}

static int64_t value(const void *own, const Play *play) {
    const Stones *stones = own;
    if (play->sum != 0) {
        return wins_from(stones->counts, play->sum, play_to_move(play));
    }
    bool has_begun = play->move_count > 0;
    return has_begun || is_winning(stones, play, 1) || is_winning(stones, play, 2);
}

static void list(void *own, const Play *play, MoveList *moves) {
    Stones *stones = own;
    const int64_t count = values_of(play->question)->count;
    bool wins[MODULUS];
    int64_t stone = count;
    for (int64_t r = 0; r < MODULUS; r++) {
        int64_t *first = &stones->firsts[r];
        wins[r] = is_winning(stones, play, r);
        while (wins[r] && (taken_stones(play)[*first] || remainder_of(play, *first) != r)) {
            ++*first;
        }
        stone = wins[r] && *first < stone ? *first : stone;
    }
    for (; stone < count && !move_list_is_full(moves); stone++) {
        if (!taken_stones(play)[stone] && wins[remainder_of(play, stone)]) {
            move_list_add(moves, MOVE(stone));
        }
    }
}

static void follow(void *own, const Play *play, const int64_t *move) {
    ((Stones *)own)->counts[remainder_of(play, move[0])]--;
}

static void explain(const void *own, const Play *play, char *reason) {
    const int64_t *counts = ((const Stones *)own)->counts;
    int64_t sum = play->sum;
    const char *verb = value(own, play) != 0 ? "wins" : "loses";
    reason_add(reason,
               "By remainder modulo 3, the stones left are %" PRId64 " of 0, %" PRId64
               " of 1 and %" PRId64 " of 2. ",
               counts[0], counts[1], counts[2]);
    if (sum == 0) {
        reason_add(reason,
                   counts[0] % 2 == 0
                       ? "With an even number of 0s, the opener wins exactly if there is both a 1 "
                         "and a 2, so the first player %s."
                       : "With an odd number of 0s, the opener wins exactly if the counts of 1s "
                         "and 2s differ by more than 2, so the first player %s.",
                   verb);
        return;
    }
    int64_t safe = counts[0] + alternating_count(counts, sum);
    reason_add(
        reason,
        "The sum so far has remainder %" PRId64
        ", so a 0 is a pass and the other safe moves must alternate, starting with a %" PRId64
        ". That allows %" PRId64 " more safe move%s, %s, so the %s player %s.",
        sum, sum, safe, plural(safe),
        safe == play->position.count ? "and then the stones run out"
                                     : "and whoever moves next makes a multiple of 3",
        mover_of(play), verb);
}

static void explain_end(const void *own, const Play *play, char *reason) {
    (void)own;
    if (play->sum == 0 && play->move_count > 0) {
        reason_add(reason, "The last move made the sum a multiple of 3, so the %s player has won.",
                   mover_of(play));
    } else {
        reason_add(reason, "The stones have run out, and no move made the sum a multiple of 3, so "
                           "the second player has won.");
    }
}

static void run(const Sweep *sweep) {
    const Play *play = sweep_rewind(sweep);
    // Sums, not a count for each remainder, so that no stone waits for the one before.
    int64_t ones = 0;
    int64_t remainder_sum = 0;
    const int64_t count = values_of(play->question)->count;
    for (int64_t stone = 0; stone < count; stone++) {
        stop_if_asked_at(sweep->host, stone, STOP_CHECK_INTERVAL);
        int64_t remainder = taken_stones(play)[stone] ? 0 : remainder_of(play, stone);
        ones += remainder & 1;
        remainder_sum += remainder;
    }
    int64_t twos = (remainder_sum - ones) / 2;
    Stones stones = {.counts = {play->position.count - ones - twos, ones, twos}};
    win_sweep(sweep, &(WinMethod){value, list, follow, explain, explain_end}, &stones);
}

static Plan plan(const Sweep *sweep) {
    int64_t count = values_of(sweep->question)->count;
    Plan plan = win_plan(sweep, (WinLimits){count, count, 100});
    plan.cost.nanoseconds += 5 * count;
    return plan;
}

const Game stone_game_ix = {
    .id = "stone-game-ix",
    .name = "Stone Game IX",
    .known_as = {"LeetCode 2029"},
    .description = "Two players take turns to take any stone. Whoever makes the sum of all the "
                   "taken stones a multiple of 3 loses at once. If the stones run out first, the "
                   "second player wins.",
    .noun = "stone",
    .example = "{\"values\":[7,2,9,4,6,8]}",
    .family = &picks_family,
    .rules = {.modulus = MODULUS},
    .scoring = SCORING_WIN,
    .members = {VALUES_MEMBER("The stones' values.", .bounds = {0, MAX_EXACT})},
    .max_values = 1000000,
    .plan = plan,
    .run = run,
};
