// stacks-game in O(n), by the method of "Termites".
//
// Fusing the peaks of a pile leaves a valley. A stack's valley may still rise at its closed end.
// While its last card y is at least the card x before it, whoever takes x is answered with y and
// gains x - y, so nobody does until nothing else is left. That pair is set aside, and falls to
// the player who is to move when an even number of values remain. All the other cards can then be
// reached in descending order, and are taken in it.

#include "methods/methods.h"

// Fused cards. While a line is wanted, each is tagged with the moves that take it.
typedef struct {
    Keyed *cards;
    int64_t count;
    Keyed *pairs;       // those set aside, which grow downwards; NULL unless a line is wanted
    int64_t pairs_gain; // for the player who opens them
    int64_t sum;        // of the original values
} Pool;

typedef struct {
    const Sweep *sweep;
    Play *play;
    Valley valley;
    Pool pool;     // of all the piles, in descending order
    Keyed *spares; // twice as many as there are values
    int64_t margin;
} Board;

enum { PILE_SHIFT = 32 };

static int64_t tag_of(const Valley *valley, int64_t pile, int64_t end, Span cards) {
    int64_t moves = valley->gaps == NULL ? 0 : valley->gaps[cards.right] - valley->gaps[cards.left];
    return pile << PILE_SHIFT | moves << 1 | end;
}

static void add_tagged_moves(MoveList *line, const Keyed *cards, const Keyed *end) {
    for (; cards < end; cards++) {
        for (int64_t moves = (uint32_t)cards->tag >> 1; moves > 0; moves--) {
            move_list_add(line, MOVE(cards->tag >> PILE_SHIFT, cards->tag & 1));
        }
    }
}

// Adds a pile's cards in descending order, and its pairs so that the topmost comes first.
static void add_pile(Board *board, Pool *pool, Pile pile, int64_t index) {
    Valley *valley = &board->valley;
    valley_fuse(valley, (Position){pile.values, pile.count, 0}, 1, board->sweep->host);
    pool->sum += valley->sum;
    Span rest = {0, valley->count - 1};
    for (; pile.is_stack && rest.right >= 2 &&
           valley_card(valley, rest.right - 1) >= valley_card(valley, rest.right - 2);
         rest.right -= 2) {
        pool->pairs_gain +=
            valley_card(valley, rest.right - 2) - valley_card(valley, rest.right - 1);
        if (pool->pairs != NULL) {
            (--pool->pairs)->tag =
                tag_of(valley, index, END_LEFT, (Span){rest.right - 2, rest.right});
        }
    }
    while (rest.left < rest.right) {
        int32_t end = valley_larger_end(valley, rest);
        int64_t card = span_take(&rest, end);
        pool->cards[pool->count++] =
            (Keyed){valley_card(valley, card), tag_of(valley, index, end, (Span){card, card + 1})};
    }
}

static int64_t with_turn(int64_t turn, int64_t value) {
    return turn % 2 == 0 ? value : -value;
}

static void solve(Board *board) {
    const Play *play = board->play;
    Pool *pool = &board->pool;
    *pool = (Pool){.cards = pool->cards, .pairs = pool->pairs};
    for (int64_t i = 0; i < pile_count_of(play->question); i++) {
        if (piles_of(play)[i].count > 0) {
            add_pile(board, pool, piles_of(play)[i], i);
        }
    }
    radix_sort(pool->cards, board->spares, pool->count, board->sweep->host);
    board->margin = with_turn(play->position.count, pool->pairs_gain);
    for (int64_t i = 0; i < pool->count; i++) {
        board->margin += with_turn(i, pool->cards[i].key);
    }
}

// Tags each card, and one place more, with the alternating sum of the cards before it.
static void tag_with_sums(Pool *pool) {
    pool->cards[0].tag = 0;
    for (int64_t i = 0; i < pool->count; i++) {
        pool->cards[i + 1].tag = pool->cards[i].tag + with_turn(i, pool->cards[i].key);
    }
}

static int64_t count_larger(const Pool *pool, int64_t low, int64_t card) {
    for (int64_t high = pool->count; low < high;) {
        int64_t middle = (low + high) / 2;
        bool is_larger = pool->cards[middle].key > card;
        low = is_larger ? middle + 1 : low;
        high = is_larger ? high : middle;
    }
    return low;
}

// The alternating sum of the pool with a pile's old cards replaced by its new ones. Two equal
// cards cancel in such a sum, so to remove a card is the same as to add it. Each card that is
// added flips the sign of all that come after it.
static int64_t sum_with_change(const Pool *pool, const Pool *old, const Pool *new) {
    int64_t sum = 0;
    int64_t passed = 0; // of the pool's cards
    int64_t added = 0;
    for (int64_t i = 0, j = 0; i < old->count || j < new->count;) {
        int64_t from_old = i < old->count ? old->cards[i].key : INT64_MIN;
        int64_t from_new = j < new->count ? new->cards[j].key : INT64_MIN;
        i += from_old >= from_new;
        j += from_new >= from_old;
        if (from_old != from_new) {
            int64_t card = greater(from_old, from_new);
            int64_t place = count_larger(pool, passed, card);
            sum += with_turn(added++, pool->cards[place].tag - pool->cards[passed].tag +
                                          with_turn(place, card));
            passed = place;
        }
    }
    return sum + with_turn(added, pool->cards[pool->count].tag - pool->cards[passed].tag);
}

// Only the one pile is fused again. The pool must be tagged with its sums.
static int64_t margin_of_move(Board *board, const int64_t *move) {
    Pile pile = piles_of(board->play)[move[0]];
    Pool old = {.cards = board->spares};
    Pool new = {.cards = board->spares + pile.count};
    add_pile(board, &old, pile, 0);
    add_pile(board, &new, pile_without(pile, move[1]), 0);
    int64_t pairs_gain = board->pool.pairs_gain - old.pairs_gain + new.pairs_gain;
    return pile_end(pile, move[1]) - sum_with_change(&board->pool, &old, &new) -
           with_turn(board->play->position.count - 1, pairs_gain);
}

static void stop_at_best_move(MoveVisitor *visitor, const int64_t *move, int64_t gain) {
    (void)gain;
    Board *board = visitor->own;
    if (margin_of_move(board, move) == board->margin) {
        move_list_set(&board->sweep->solution->moves, board->play->move_count, move);
        visitor->room = 0;
    }
}

static void review(Board *board, const Sweep *sweep) {
    for (int64_t i = 0; i < sweep->question->history.count; i++) {
        const Move move = move_at(&sweep->question->history, i);
        if (i > 0) {
            solve(board);
        }
        tag_with_sums(&board->pool);
        const int64_t margin = margin_of_move(board, move.parts);
        if (margin < board->margin) {
            play_visit(board->play, &(MoveVisitor){stop_at_best_move, board, INT64_MAX});
        }
        sweep->solution->margins[i + 1] = play_move(board->play, move.parts) - margin;
    }
}

// The cards and one place more, the spares, and a valley.
static size_t keyed_count(const Sweep *sweep) {
    bool scores_moves = sweep->goal == GOAL_OPTIONS || sweep->goal == GOAL_REVIEW;
    return (size_t)(sweep->positions[0].count * (scores_moves ? 3 : 2) + 1);
}

static void run(const Sweep *sweep) {
    Solution *solution = sweep->solution;
    int64_t count = sweep->positions[0].count;
    bool wants_line = sweep->goal == GOAL_LINE;
    Keyed *cards = sweep->workspace;
    Board board = {.sweep = sweep,
                   .play = sweep_rewind(sweep),
                   .valley = valley_in(cards + keyed_count(sweep), count, wants_line),
                   .pool = {.cards = cards, .pairs = wants_line ? cards + count : NULL},
                   .spares = cards + count + 1};
    solve(&board);
    solution->margins[0] = board.margin;
    solution->sum = board.pool.sum;
    if (wants_line) {
        add_tagged_moves(&solution->moves, cards, cards + board.pool.count);
        add_tagged_moves(&solution->moves, board.pool.pairs, cards + count);
    } else if (sweep->goal == GOAL_OPTIONS) {
        tag_with_sums(&board.pool);
        for (int64_t i = 0; i < solution->moves.count; i++) {
            solution->option_margins[i] =
                margin_of_move(&board, move_at(&solution->moves, i).parts);
        }
    } else if (sweep->goal == GOAL_REVIEW) {
        review(&board, sweep);
    }
}

static Plan plan(const Sweep *sweep) {
    int64_t count = sweep->positions[0].count;
    int64_t nanoseconds = 50 * count + 40 * pile_count_of(sweep->question);
    return (Plan){.cost = {.nanoseconds = nanoseconds *
                                          (sweep->goal == GOAL_OPTIONS ? 4 : sweep->position_count),
                           .bytes = keyed_count(sweep) * sizeof(Keyed) +
                                    valley_bytes(count, sweep->goal == GOAL_LINE)}};
}

static Status check(const Question *question, RuleError *error) {
    if (question->arguments[PILES_ROWS].is_given || question->arguments[PILES_STACKS].is_given) {
        return STATUS_OK;
    }
    *error = (RuleError){.kind = RULE_MISSING, .member = "rows", .index = NO_INDEX};
    return refuse(error, "\"rows\" and \"stacks\" are both missing. Add either or both");
}

const Game stacks_game = {
    .id = "stacks-game",
    .name = "Stacks Game",
    .known_as = {"Termites", "Luogu P3210", "AtCoder TDPC B"},
    .description = "Two players take turns to take one card from an open end of any pile. A row is "
                   "open at both ends, and a stack only at the left. Each keeps what they take and "
                   "wants the highest total.",
    .noun = "card",
    .example = "{\"rows\":[[4,1,6]],\"stacks\":[[2,9],[5,3]]}",
    .family = &piles_family,
    FOR_TOTALS,
    .members = {[PILES_ROWS] = MEMBER(
                    "rows", "The piles that are open at both ends. This or `stacks` must be given.",
                    MEMBER_LISTS, .mistaken_names = {"row", "deques"}),
                [PILES_STACKS] =
                    MEMBER("stacks", "The piles that are open only at the left, their top.",
                           MEMBER_LISTS, .mistaken_names = {"stack"})},
    .max_values = 1000000,
    .max_review_values = 5000,
    .check = check,
    .plan = plan,
    .run = run,
};
