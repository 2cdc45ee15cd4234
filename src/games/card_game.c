// card-game in O(n), by Tomasz Idziaszek's method for "Termites".
//
// Three neighbours x <= y >= z are worth the same as one card x - y + z: whoever takes an outer
// one is answered with y and takes the other. With all such peaks fused the row falls, then rises,
// so its largest card is always at an end and taking it is optimal.

#include "arithmetic.h"
#include "play.h"

// A row without peaks. Card i stands for the original cards starts[i] to starts[i + 1] - 1.
typedef struct {
    int64_t *cards;
    int32_t *starts; // NULL unless the moves are wanted
    int64_t count;
} Valley;

// Two cards below the stack that never form a peak, so the loop needs no test of its depth.
enum { GUARDS = 2 };

// Fuses every peak that stands out now, with no branch on the values, and so leaves about a third
// of a random row. Peaks that share a neighbour fuse into one card. `fused` may be `cards`.
static int64_t fuse_current_peaks(const int64_t *cards, int64_t count, int64_t *fused) {
    int64_t kept = 0;
    int64_t sum = cards[0];
    int64_t fell = -(int64_t)(cards[0] > cards[1]); // these flags are all ones or all zeros
    int64_t was_peak = 0;
    for (int64_t i = 1; i < count - 1; i++) {
        int64_t falls = -(int64_t)(cards[i] > cards[i + 1]);
        int64_t is_peak = falls & ~fell;
        int64_t joins = is_peak | was_peak;
        int64_t signed_card = (cards[i] ^ is_peak) - is_peak;
        fused[kept] = sum;
        kept += 1 + joins;
        sum = (sum & joins) + signed_card;
        fell = falls;
        was_peak = is_peak;
    }
    int64_t last = cards[count - 1];
    fused[kept] = sum;
    kept += 1 + was_peak;
    fused[kept] = (sum & was_peak) + last;
    return kept + 1;
}

// The stack below mispredicts a branch for most cards, so it is given as few as possible.
static Position shorten(Position piece, int64_t *buffer) {
    enum { WORTH_A_PASS = 24 };
    for (int64_t before = INT64_MAX; piece.count >= WORTH_A_PASS && piece.count < before / 4 * 3;) {
        before = piece.count;
        piece.count = fuse_current_peaks(piece.values, piece.count, buffer);
        piece.values = buffer;
    }
    return piece;
}

// Pushes each card, after fusing the peaks that it completes. `first` is the index of the piece.
static void push_cards(Valley *valley, Position piece, int64_t first) {
    int64_t *cards = valley->cards;
    int32_t *starts = valley->starts;
    int64_t top = valley->count;
    for (int64_t i = 0; i < piece.count; i++) {
        int64_t card = piece.values[i];
        if (starts != NULL) {
            starts[top] = (int32_t)(first + i);
        }
        while (cards[top - 1] >= greater(cards[top - 2], card)) {
            card += cards[top - 2] - cards[top - 1];
            top -= 2;
        }
        cards[top++] = card;
    }
    valley->count = top;
}

static Status fuse_peaks(Position position, Valley *valley, const Host *host) {
    enum { PIECE = 2048 };
    int64_t buffer[PIECE];
    valley->cards[-2] = INT64_MAX;
    valley->cards[-1] = INT64_MAX - 1;
    for (int64_t first = 0; first < position.count; first += PIECE) {
        if (host_should_stop(host)) {
            return STATUS_STOPPED;
        }
        Position piece = {.values = position.values + first,
                          .count = lesser(PIECE, position.count - first)};
        push_cards(valley, valley->starts == NULL ? shorten(piece, buffer) : piece, first);
    }
    if (valley->starts != NULL) {
        valley->starts[valley->count] = (int32_t)position.count;
    }
    return STATUS_OK;
}

static Move larger_end(const int64_t *cards, int64_t left, int64_t right) {
    return cards[left] >= cards[right] ? MOVE_LEFT : MOVE_RIGHT;
}

// Plays the valley greedily and returns the mover's margin. Fills `line` unless it is NULL.
static int64_t take_larger_ends(const Valley *valley, Move *line) {
    int64_t margin = 0;
    int64_t sign = 1;
    for (int64_t left = 0, right = valley->count - 1; left <= right; sign = -sign) {
        Move end = larger_end(valley->cards, left, right);
        int64_t taken = end == MOVE_LEFT ? left++ : right--;
        margin += sign * valley->cards[taken];
        if (line != NULL && valley->starts != NULL) {
            for (int32_t i = valley->starts[taken]; i < valley->starts[taken + 1]; i++) {
                *line++ = end;
            }
        }
    }
    return margin;
}

static Status solve(Position position, Valley valley, const Host *host, Verdict *verdict,
                    Move *line) {
    Status status = fuse_peaks(position, &valley, host);
    if (status == STATUS_OK) {
        int64_t margin = take_larger_ends(&valley, line);
        verdict->total = (sum_of(position.values, position.count) + margin) / 2;
        verdict->best_move =
            valley.count == 0 ? MOVE_NONE : larger_end(valley.cards, 0, valley.count - 1);
    }
    return status;
}

static Status solve_options(Sweep *sweep, Valley valley, const Host *host) {
    Position position = sweep->positions[0];
    int64_t sum = sum_of(position.values, position.count);
    sweep->verdicts[0].total = INT64_MIN;
    for (Move end = MOVE_LEFT; end <= lesser(MOVE_RIGHT, position.count); end++) {
        Position rest = {.values = position.values + (end == MOVE_LEFT),
                         .count = position.count - 1};
        Verdict reply;
        Status status = solve(rest, valley, host, &reply, NULL);
        if (status != STATUS_OK) {
            return status;
        }
        sweep->replies[end - MOVE_LEFT] = reply.total;
        sweep->verdicts[0].total = greater(sweep->verdicts[0].total, sum - reply.total);
    }
    return STATUS_OK;
}

static Status run(Sweep *sweep, void *workspace, const Host *host) {
    int64_t count = sweep->positions[0].count;
    Valley valley = {.cards = (int64_t *)workspace + GUARDS};
    if (sweep->goal == GOAL_OPTIONS) {
        return solve_options(sweep, valley, host);
    }
    if (sweep->goal == GOAL_LINE) {
        valley.starts = (int32_t *)(valley.cards + count);
    }
    Status status = STATUS_OK;
    for (int64_t i = 0; i < sweep->position_count && status == STATUS_OK; i++) {
        status = solve(sweep->positions[i], valley, host, &sweep->verdicts[i], sweep->line);
    }
    if (sweep->goal == GOAL_LINE) {
        sweep->line[count - 1] = MOVE_LEFT;
        sweep->line_length = count;
    }
    return status;
}

static Cost cost(const Sweep *sweep) {
    int64_t count = sweep->positions[0].count;
    size_t starts = sweep->goal == GOAL_LINE ? (size_t)(count + 1) * sizeof(int32_t) : 0;
    return (Cost){.nanoseconds = 10 * count * sweep->position_count,
                  .bytes = (size_t)(GUARDS + count) * sizeof(int64_t) + starts};
}

const Game card_game = {
    .id = "card-game",
    .name = "Card Game",
    .known_as = {"BOJ 11062", "CSES Removal Game", "AtCoder Deque", "LeetCode 486", "LeetCode 877"},
    .rules = "Two players take turns to take one card from the left or the right end of the row. "
             "Each keeps what they take and wants the highest total.",
    .row = &(const RowRules){.max_values = 10000000, .cost = cost, .run = run},
};
