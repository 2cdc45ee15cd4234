// card-game in O(n), by Tomasz Idziaszek's method for "Termites".
//
// Three neighbours x <= y >= z are worth the same as one card x - y + z: whoever takes an outer
// one is answered with y and takes the other. With all such peaks fused the row falls, then rises,
// so its largest card is always at an end and taking it is optimal.
//
// The row is held as posts, one in each gap, such that every card is the sum of the two beside it.
// Neighbouring cards then compare as their outer posts do, and to fuse a peak is to drop its posts.

#include "arithmetic.h"
#include "game.h"

// A row without peaks: a stack of posts.
typedef struct {
    int64_t *posts;
    int32_t *gaps; // where each post stood in the original row; NULL unless the moves are wanted
    int64_t count;
    int64_t sum; // of the original cards
} Valley;

// Posts below the stack that never form a peak, so that its depth needs no test.
enum { GUARDS = 2 };

// Fuses every peak that stands out now, with no branch on the values. That leaves about a third of
// a random row. Returns the new count.
static int64_t drop_current_peaks(int64_t *posts, int64_t count) {
    int64_t kept = 0;
    int64_t fell = 1;
    int64_t was_peak = 0;
    for (int64_t i = 0; i < count - 2; i++) {
        int64_t falls = posts[i] > posts[i + 2];
        int64_t is_peak = falls & ~fell;
        posts[kept] = posts[i];
        kept += 1 - is_peak - was_peak;
        fell = falls;
        was_peak = is_peak;
    }
    posts[kept] = posts[count - 2];
    kept += 1 - was_peak;
    posts[kept] = posts[count - 1];
    return kept + 1;
}

// The stack mispredicts a branch for most posts, so it is given as few as possible.
static int64_t thin_out(int64_t *posts, int64_t count) {
    enum { WORTH_A_PASS = 24 };
    for (int64_t before = INT64_MAX; count >= WORTH_A_PASS && count < before / 4 * 3;) {
        before = count;
        count = drop_current_peaks(posts, count);
    }
    return count;
}

// Pushes the posts that lie just above the stack, dropping the peaks that each one completes.
static void push_posts(Valley *valley, int64_t count, int64_t first_gap) {
    int64_t *posts = valley->posts;
    const int64_t *pending = posts + valley->count;
    int64_t top = valley->count;
    for (int64_t i = 0; i < count; i++) {
        int64_t post = pending[i];
        while (posts[top - 3] <= posts[top - 1] && posts[top - 2] >= post) {
            top -= 2;
        }
        if (valley->gaps != NULL) {
            valley->gaps[top] = (int32_t)(first_gap + i);
        }
        posts[top++] = post;
    }
    valley->count = top;
}

static Status fuse_peaks(Position position, Valley *valley, const Host *host) {
    enum { PIECE = 2048 }; // stays in the first-level cache
    valley->posts[-2] = valley->posts[-1] = INT64_MAX;
    valley->posts[valley->count++] = 0;
    for (int64_t first = 0; first < position.count; first += PIECE) {
        if (host_should_stop(host)) {
            return STATUS_STOPPED;
        }
        int64_t *pending = valley->posts + valley->count;
        int64_t count = lesser(PIECE, position.count - first);
        int64_t sum = 0;
        for (int64_t i = 0, post = pending[-1]; i < count; i++) {
            sum += position.values[first + i];
            pending[i] = post = position.values[first + i] - post;
        }
        valley->sum += sum;
        push_posts(valley, valley->gaps == NULL ? thin_out(pending, count) : count, first + 1);
    }
    return STATUS_OK;
}

// Of the cards between the posts `left` and `right`.
static Move larger_end(const int64_t *posts, int64_t left, int64_t right) {
    return posts[left] + posts[left + 1] >= posts[right - 1] + posts[right] ? MOVE_LEFT
                                                                            : MOVE_RIGHT;
}

// Plays the valley greedily and returns the mover's margin. Fills `line` unless it is NULL.
static int64_t take_larger_ends(const Valley *valley, Move *line) {
    int64_t margin = 0;
    for (int64_t left = 0, right = valley->count - 1, sign = 1; left < right; sign = -sign) {
        Move end = larger_end(valley->posts, left, right);
        int64_t card = end == MOVE_LEFT ? left++ : --right;
        margin += sign * (valley->posts[card] + valley->posts[card + 1]);
        if (line != NULL && valley->gaps != NULL) {
            for (int32_t i = valley->gaps[card]; i < valley->gaps[card + 1]; i++) {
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
        verdict->sum = valley.sum;
        verdict->total = (valley.sum + margin) / 2;
        verdict->best_move =
            position.count == 0 ? MOVE_NONE : larger_end(valley.posts, 0, valley.count - 1);
    }
    return status;
}

static Status solve_options(Sweep *sweep, Valley valley, const Host *host) {
    Position position = sweep->positions[0];
    Verdict *verdict = &sweep->verdicts[0];
    verdict->total = INT64_MIN;
    for (Move end = MOVE_LEFT; end <= lesser(MOVE_RIGHT, position.count); end++) {
        Position rest = {.values = position.values + (end == MOVE_LEFT),
                         .count = position.count - 1};
        Verdict reply;
        Status status = solve(rest, valley, host, &reply, NULL);
        if (status != STATUS_OK) {
            return status;
        }
        sweep->replies[end - MOVE_LEFT] = reply.total;
        verdict->sum = reply.sum + position.values[end == MOVE_LEFT ? 0 : rest.count];
        verdict->total = greater(verdict->total, verdict->sum - reply.total);
    }
    return STATUS_OK;
}

static Status run(Sweep *sweep, void *workspace, const Host *host) {
    int64_t count = sweep->positions[0].count;
    Valley valley = {.posts = (int64_t *)workspace + GUARDS};
    if (sweep->goal == GOAL_OPTIONS) {
        return solve_options(sweep, valley, host);
    }
    if (sweep->goal == GOAL_LINE) {
        valley.gaps = (int32_t *)(valley.posts + count + 1);
        valley.gaps[0] = 0;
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
    size_t gaps = sweep->goal == GOAL_LINE ? (size_t)(count + 1) * sizeof(int32_t) : 0;
    return (Cost){.nanoseconds = 10 * count * sweep->position_count,
                  .bytes = (size_t)(GUARDS + count + 1) * sizeof(int64_t) + gaps};
}

const Game card_game = {
    .id = "card-game",
    .name = "Card Game",
    .known_as = {"BOJ 11062", "CSES Removal Game", "AtCoder Deque", "LeetCode 486", "LeetCode 877"},
    .rules = "Two players take turns to take one card from the left or the right end of the row. "
             "Each keeps what they take and wants the highest total.",
    .row = &(const RowRules){.max_values = 10000000, .cost = cost, .run = run},
};
