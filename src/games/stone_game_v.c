// stone-game-v in O(1) an interval: about n²/8 of them on an even row, and at most n²/2.
//
// Let P(i) be the sum of the first i values, and f(i,j) the best score from values i to j-1. To
// keep that interval is worth W(i,j) = P(j) - P(i) + f(i,j). Values are positive, so the cuts that
// keep the left part are those up to the balance point, and the rest keep the right:
//
//   f(i,j) = max(L(i,c), R(r,j))
//   L(i,c) = max W(i,x) over x <= c,  with c the last cut that has 2P(c) <= P(i) + P(j)
//   R(r,j) = max W(x,j) over x >= r,  with r the first cut that has 2P(r) >= P(i) + P(j)
//
// Rows i are swept downwards and j upwards, so c only moves right. L is wanted only for the current
// row; R is the table. An empty interval is worth 0, so a lone value needs no case of its own.

#include "game.h"

// The cells of a move.
typedef struct {
    int64_t cut;
    int64_t keep; // END_LEFT or END_RIGHT
    int64_t gain;
} Cut;

static const Family family = {
    .name = "cuts",
    .picture = "splits",
    .move = {.notation = NOTATION_OBJECT,
             .description = "Where the remaining row is cut, and which part is kept.",
             .is_wide = true,
             MOVE_PARTS({"cut", "How many of the remaining values go left.", PART_INTEGER, 1},
                        {"keep", "The part that is kept.", PART_END, 0},
                        {"gain", "The sum of that part, which is scored.", PART_INTEGER, 1})},
};

enum { MAX_CUTS = 61 };
_Static_assert(MAX_MAGNITUDE >> MAX_CUTS == 1, "every cut at least halves the sum");

typedef struct {
    int64_t count;
    int64_t *sums;     // P
    int64_t *lefts;    // L(i,j) of the current row, by j
    int64_t *worths;   // W(i,j) of the current row, by j
    int64_t *suffixes; // R(i,count), by i
    int64_t *starts;   // R(i,j) is rights[starts[i] + j], for j from i to the row's last end
    int64_t *ends;     // the last end of each row, apart from `count`
    int64_t *rights;
} Board;

enum { BOARD_ARRAYS = 6 }; // of count + 1 cells each, before the table

// How far, as a value of P, an interval that starts at `before` can reach in play, unless it runs
// to the row's end. The first cut keeps a part within one half. And an interval is no heavier than
// all that was dropped on its left, if anything was, nor than all that was dropped on its right.
// All of that holds for any part that is kept from such an interval too.
static int64_t reach_from(int64_t before, int64_t total) {
    if (2 * before >= total) {
        return (before + total) / 2;
    }
    return before == 0 ? total / 2 : lesser(2 * before, total / 2);
}

// Finds each row's last end, and its place in the table if there is a board. Returns the cells.
static int64_t measure_rows(Argument row, const Board *board) {
    const int64_t total = sum_of(row.items, row.count);
    int64_t cells = 0;
    int64_t end = row.count;
    int64_t before = total;
    int64_t reached = total;
    for (int64_t i = row.count; i >= 0; i--) {
        // A reach falls with i, except that of row 0.
        while (i == 0 && end < row.count && reached + row.items[end] <= total / 2) {
            reached += row.items[end++];
        }
        while (reached > reach_from(before, total)) {
            reached -= row.items[--end];
        }
        if (board != NULL) {
            board->sums[i] = before;
            board->ends[i] = end;
            board->starts[i] = cells - i;
        }
        cells += end - i + 1;
        before -= i > 0 ? row.items[i - 1] : 0;
    }
    return cells;
}

static int64_t right_best(const Board *board, int64_t i, int64_t j) {
    return j == board->count ? board->suffixes[i] : board->rights[board->starts[i] + j];
}

// The last cut from `cut` on that keeps the left part, and the first that keeps the right.
typedef struct {
    int64_t left;
    int64_t right;
} Balance;

static inline Balance balance_of(const int64_t *sums, int64_t i, int64_t j, int64_t cut) {
    const int64_t middle = sums[i] + sums[j];
    // It usually moves by 0 or 1, as no branch predictor can foresee.
    cut += 2 * sums[cut + 1] <= middle;
    while (2 * sums[cut + 1] <= middle) {
        cut++;
    }
    return (Balance){cut, cut + (2 * sums[cut] != middle)};
}

// Fills `worths` and `lefts` for row i, from the rows after it.
static void sweep_row(const Board *board, int64_t i) {
    const Board own = *board;
    const int64_t end = own.ends[i];
    Balance balance = {i, i};
    int64_t best = own.lefts[i] = 0;
    for (int64_t j = i + 1; j <= end; j++) {
        balance = balance_of(own.sums, i, j, balance.left);
        int64_t score = greater(own.lefts[balance.left], own.rights[own.starts[balance.right] + j]);
        own.worths[j] = own.sums[j] - own.sums[i] + score;
        own.lefts[j] = best = greater(best, own.worths[j]);
    }
}

// f(i,j), once row i is the current one.
static int64_t score_of(const Board *board, int64_t i, int64_t j) {
    Balance balance = balance_of(board->sums, i, j, i);
    return greater(board->lefts[balance.left], right_best(board, balance.right, j));
}

static void keep_row(const Board *board, int64_t i) {
    const int64_t end = board->ends[i];
    const int64_t total = board->sums[board->count];
    int64_t *rights = board->rights + board->starts[i] + i;
    const int64_t *below = board->rights + board->starts[i + 1] + i + 1;
    rights[0] = 0;
    for (int64_t j = i + 1; j <= end; j++) {
        rights[j - i] = greater(below[j - i - 1], board->worths[j]);
    }
    if (2 * board->sums[i] >= total) {
        int64_t worth = total - board->sums[i] + score_of(board, i, board->count);
        board->suffixes[i] = greater(board->suffixes[i + 1], worth);
    }
}

// A running maximum was set where it first has its value.
static void follow_best_cuts(const Board *board, MoveList *moves) {
    Cut *cuts = (Cut *)moves->wide;
    for (int64_t i = 0, j = board->count; j - i > 1;) {
        sweep_row(board, i);
        int64_t score = score_of(board, i, j);
        Balance balance = balance_of(board->sums, i, j, i);
        if (board->lefts[balance.left] == score) {
            for (j = balance.left; board->lefts[j - 1] == score;) {
                j--;
            }
            cuts[moves->count++] = (Cut){j - i, END_LEFT, board->sums[j] - board->sums[i]};
        } else {
            int64_t cut = balance.right;
            while (right_best(board, cut + 1, j) == score) {
                cut++;
            }
            cuts[moves->count++] = (Cut){cut - i, END_RIGHT, board->sums[j] - board->sums[cut]};
            i = cut;
        }
    }
}

static void run(const Sweep *sweep) {
    const Argument row = *values_of(sweep->question);
    const int64_t size = row.count + 1;
    int64_t *cells = sweep->workspace;
    const Board board = {row.count,        cells,
                         cells + size,     cells + 2 * size,
                         cells + 3 * size, cells + 4 * size,
                         cells + 5 * size, cells + BOARD_ARRAYS * size};
    measure_rows(row, &board);
    board.suffixes[row.count] = 0;
    board.rights[0] = 0;
    for (int64_t i = row.count - 1; i >= 0; i--) {
        stop_if_asked(sweep->host);
        sweep_row(&board, i);
        if (i > 0) {
            keep_row(&board, i);
        }
    }
    sweep->solution->margins[0] = row.count > 0 ? score_of(&board, 0, row.count) : 0;
    if (sweep->goal == GOAL_LINE) {
        follow_best_cuts(&board, &sweep->solution->moves);
    }
}

static Plan plan(const Sweep *sweep) {
    const Argument row = *values_of(sweep->question);
    int64_t intervals = measure_rows(row, NULL);
    int64_t cells = intervals + BOARD_ARRAYS * (row.count + 1);
    return (Plan){.cost = {.nanoseconds = 20 * intervals, .bytes = (size_t)cells * sizeof(int64_t)},
                  .list_room = lesser(row.count, MAX_CUTS)};
}

const Game stone_game_v = {
    .id = "stone-game-v",
    .name = "Stone Game V",
    .known_as = {"LeetCode 1563"},
    .description = "One player cuts the row in two. The part with the greater sum is dropped, and "
                   "the other's sum is scored; of equal parts the player chooses. This is repeated "
                   "until one stone is left, for the highest score.",
    .noun = "stone",
    .example = "{\"values\":[6,2,3,4,5,5]}",
    .family = &family,
    .scoring = SCORING_SOLO,
    .members = {VALUES_MEMBER("The row, from the left.", .bounds = {1, MAX_EXACT})},
    .max_values = 5000,
    .max_sum = MAX_EXACT,
    .plan = plan,
    .run = run,
};
