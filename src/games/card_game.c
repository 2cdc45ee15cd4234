// card-game and stone-game-vii, which take one value from either end: in O(n), and a review in O(n
// log n).
//
// Where a move scores the rest, the points of two moves in a row differ by the value that the
// second one removes. So the mover's margin is the sum of all that the opponent removes, and both
// want to remove as little as they can. That is the plain game on the negated values: if its
// margin is M and the row's sum is S, the opponent removes (S + M) / 2.

#include "methods/methods.h"

// A valley that gains cards at both ends, and knows its margin all the while. Peaks may be fused
// in any order, so fusing at the end that grew gives the margin that fusing afresh would.

typedef struct {
    int64_t *ends[END_COUNT];    // the outermost posts
    int64_t *fingers[END_COUNT]; // where the last search for each end stopped
    int64_t margin;              // of the player to move
} GrowingValley;

// The margin of a valley is the alternating sum of its cards in descending order. Let c be an end
// card, and j the number of larger ones. They all lie at the far end, in order, since c is either
// the top of its own slope or the bottom of the whole valley. Let T be their alternating sum, and
// R that of the cards below c. The margin is then
//
//   T + (-1)^j (c - R)  with c,  and  T + (-1)^j R  without it.
//
// The two add up to 2T + (-1)^j c, in which R no longer appears, so one step serves both to add c
// and to remove it. With p the posts from the far end, T telescopes to p[0] - (-1)^j p[j].

// There must be room for a post beyond each end of the valley for each card that is added there.
static GrowingValley growing_valley_from(const Valley *valley, int64_t margin) {
    int64_t *last = valley->posts + valley->count - 1;
    return (GrowingValley){{valley->posts, last}, {last, valley->posts}, margin};
}

// The posts, seen from the far end towards the one that changes.
typedef struct {
    int64_t *far;
    int64_t step;
    int64_t card_count;
} View;

static inline int64_t post_at(View view, int64_t index) {
    return view.far[index * view.step];
}

static inline int64_t card_at(View view, int64_t index) {
    return post_at(view, index) + post_at(view, index + 1);
}

// Cards that follow each other are often alike, so the search gallops from the last answer.
static inline int64_t count_larger(View view, int64_t card, int64_t guess) {
    int64_t low = greater(0, lesser(guess, view.card_count));
    int64_t high = low;
    for (int64_t stride = 1; low > 0 && card_at(view, low - 1) <= card; stride *= 2) {
        high = low - 1;
        low = greater(0, low - stride);
    }
    for (int64_t stride = 1; high < view.card_count && card_at(view, high) > card; stride *= 2) {
        low = high + 1;
        high = lesser(view.card_count, high + stride);
    }
    while (low < high) {
        int64_t middle = (low + high) / 2;
        bool is_larger = card_at(view, middle) > card;
        low = is_larger ? middle + 1 : low;
        high = is_larger ? high : middle;
    }
    return low;
}

// `card` comes or goes just beyond the cards of the view.
static inline void toggle(GrowingValley *valley, int64_t end, View view, int64_t card) {
    int64_t larger = count_larger(view, card, (valley->fingers[end] - view.far) * view.step);
    int64_t sign = 1 - 2 * (larger & 1);
    int64_t above = post_at(view, 0) - sign * post_at(view, larger);
    valley->margin = 2 * above + sign * card - valley->margin;
    valley->fingers[end] = view.far + larger * view.step;
}

// O(log n), amortised.
static void growing_valley_add(GrowingValley *valley, int64_t end, int64_t card) {
    View view = {.far = valley->ends[1 - end],
                 .step = 2 * end - 1,
                 .card_count = valley->ends[END_RIGHT] - valley->ends[END_LEFT]};
    int64_t post = card - post_at(view, view.card_count);
    while (view.card_count >= 2 &&
           post_at(view, view.card_count - 2) <= post_at(view, view.card_count) &&
           post_at(view, view.card_count - 1) >= post) {
        for (int i = 0; i < 2; i++) {
            view.card_count--;
            toggle(valley, end, view, card_at(view, view.card_count));
        }
    }
    toggle(valley, end, view, post_at(view, view.card_count) + post);
    valley->ends[end] = view.far + (view.card_count + 1) * view.step;
    *valley->ends[end] = post;
}

static int64_t sign_of(const Sweep *sweep) {
    return sweep->play->rules->scores_the_rest ? -1 : 1;
}

static int64_t margin_in_game(int64_t sign, int64_t sum, int64_t valley_margin) {
    return sign > 0 ? valley_margin : (sum + valley_margin) / 2;
}

// Plays the valley greedily and returns the mover's margin. Fills `line` if the valley has gaps.
static int64_t take_larger_ends(const Valley *valley, int32_t *line) {
    int64_t margin = 0;
    Span rest = {0, valley->count - 1};
    for (int64_t sign = 1; rest.left < rest.right; sign = -sign) {
        int32_t end = valley_larger_end(valley, rest);
        int64_t card = span_take(&rest, end);
        margin += sign * valley_card(valley, card);
        if (valley->gaps != NULL && line != NULL) {
            for (int32_t i = valley->gaps[card]; i < valley->gaps[card + 1]; i++) {
                *line++ = end;
            }
        }
    }
    return margin;
}

static void solve(const Sweep *sweep) {
    Position row = sweep->positions[0];
    Solution *solution = sweep->solution;
    Valley valley = valley_in(sweep->workspace, row.count, sweep->goal == GOAL_LINE);
    valley_fuse(&valley, row, sign_of(sweep), sweep->host);
    int64_t margin = take_larger_ends(&valley, solution->moves.narrow);
    solution->margins[0] = margin_in_game(sign_of(sweep), valley.sum, margin);
    solution->sum = valley.sum;
    if (sweep->goal == GOAL_LINE) {
        solution->moves.narrow[row.count - 1] = END_LEFT;
        solution->moves.count = row.count;
    }
}

static void score_options(const Sweep *sweep) {
    Position row = sweep->positions[0];
    Solution *solution = sweep->solution;
    int64_t sign = sign_of(sweep);
    Valley valley = valley_in(sweep->workspace, row.count, false);
    solution->margins[0] = INT64_MIN;
    for (int64_t end = END_LEFT; end < lesser(END_COUNT, row.count); end++) {
        valley_fuse(&valley, row_without(row, end), sign, sweep->host);
        solution->sum = valley.sum + row_end(row, end);
        int64_t margin = margin_in_game(sign, solution->sum,
                                        sign * row_end(row, end) - take_larger_ends(&valley, NULL));
        solution->option_margins[end] = margin;
        solution->margins[0] = greater(solution->margins[0], margin);
    }
}

// Walks the history backwards, so that the row grows. The valley of what is left is fused where
// those values lie in the row, which leaves room at each end for the values that were taken there.
static void review(const Sweep *sweep) {
    Position rest = sweep->play->position;
    int64_t *margins = sweep->solution->margins;
    const int64_t sign = sign_of(sweep);
    int64_t *memory = (int64_t *)sweep->workspace + (rest.values - sweep->positions[0].values);
    Valley valley = valley_in(memory, rest.count, false);
    valley_fuse(&valley, rest, sign, sweep->host);
    GrowingValley growing = growing_valley_from(&valley, take_larger_ends(&valley, NULL));
    int64_t sum = valley.sum;
    margins[sweep->question->history.count] = margin_in_game(sign, sum, growing.margin);
    for (int64_t i = sweep->question->history.count - 1; i >= 0; i--) {
        int64_t end = sweep->question->history.narrow[i];
        rest = (Position){.values = rest.values - (1 - end), .count = rest.count + 1};
        sum += row_end(rest, end);
        growing_valley_add(&growing, end, sign * row_end(rest, end));
        margins[i] = margin_in_game(sign, sum, growing.margin);
        sweep->solution->moves.narrow[i] = (int32_t)(1 - end);
        stop_if_asked_at(sweep->host, i, STOP_CHECK_INTERVAL);
    }
    sweep->solution->sum = sum;
}

static Plan plan(const Sweep *sweep) {
    int64_t count = sweep->positions[0].count;
    int64_t passes = sweep->goal == GOAL_SCORE ? 1 : 2;
    return (Plan){.cost = {.nanoseconds = 8 * passes * count + 60 * (sweep->position_count - 1),
                           .bytes = valley_bytes(count, sweep->goal == GOAL_LINE)}};
}

static void run(const Sweep *sweep) {
    (sweep->goal == GOAL_REVIEW    ? review
     : sweep->goal == GOAL_OPTIONS ? score_options
                                   : solve)(sweep);
}

#define FROM_THE_ENDS                                                                              \
    .family = &ends_family, .members = {ROW_MEMBER}, .max_values = 10000000, .plan = plan,         \
    .run = run

const Game card_game = {
    .id = "card-game",
    .name = "Card Game",
    .known_as = {"BOJ 11062", "CSES Removal Game", "AtCoder Deque", "LeetCode 486", "LeetCode 877",
                 "Stone Game"},
    .description = "Two players take turns to take one card from the left or the right end of the "
                   "row. Each keeps what they take and wants the highest total.",
    .noun = "card",
    .example = "{\"values\":[1,2,5,2]}",
    FROM_THE_ENDS,
    FOR_TOTALS,
};

const Game stone_game_vii = {
    .id = "stone-game-vii",
    .name = "Stone Game VII",
    .known_as = {"LeetCode 1690"},
    .description = "Two players take turns to remove the stone at the left or the right end of the "
                   "row, and score the sum of those that remain. Each wants the greatest lead.",
    .noun = "stone",
    .example = "{\"values\":[6,2,9,1,4]}",
    FROM_THE_ENDS,
    .rules = {.scores_the_rest = true},
    FOR_A_MARGIN,
};
