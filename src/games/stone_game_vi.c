// stone-game-vi in O(n).
//
// Count every stone as the opponent's at first. To take one then gains the mover its weight, the
// sum of what it is worth to each, whoever moves. That is a plain draft, where taking the heaviest
// stone is optimal: the mover gets the weights at the even ranks.

#include "methods/methods.h"

enum { VALUES, SECOND_VALUES }; // the slots of the members

typedef struct {
    Play *play;
    Keyed *stones;    // those in play, the heaviest first, tagged with their indexes
    int64_t *margins; // by stone
} Draft;

// What each stone is worth to the player.
static const int64_t *worths_to(Player player, const Play *play) {
    return player == PLAYER_FIRST ? play->position.values
                                  : play->question->arguments[SECOND_VALUES].items;
}

static int64_t gain(const Play *play, int64_t stone) {
    return worths_to(play_to_move(play), play)[stone];
}

// Opening with rank r leaves the ranks after it where they were, and moves those before it on by
// one turn. So the mover has r and the odd ranks before it, in place of the even ranks up to r.
// Returns the first of the best stones.
static int64_t score_stones(const Draft *draft, int64_t margin) {
    int64_t best = INT64_MAX;
    int64_t lost = 0; // the even ranks so far, less the odd ones before this
    for (int64_t r = 0; r < draft->play->position.count; r++) {
        Keyed stone = draft->stones[r];
        lost += r % 2 == 0 ? stone.key : 0;
        draft->margins[stone.tag] = margin - lost + stone.key;
        best = lost == stone.key && stone.tag < best ? stone.tag : best;
        lost -= r % 2 == 0 ? 0 : stone.key;
    }
    return best;
}

static void list_margins(const Draft *draft, int64_t *option_margins) {
    for (int64_t stone = 0; stone < values_of(draft->play->question)->count; stone++) {
        if (!taken_stones(draft->play)[stone]) {
            *option_margins++ = draft->margins[stone];
        }
    }
}

static void review(Draft *draft, const Sweep *sweep) {
    for (int64_t i = 0; i < sweep->question->history.count; i++) {
        stop_if_asked(sweep->host);
        int64_t *margins = sweep->solution->margins + i;
        move_list_add(&sweep->solution->moves, MOVE(score_stones(draft, margins[0])));
        const int64_t stone = sweep->question->history.narrow[i];
        int64_t r = 0;
        while (draft->stones[r].tag != stone) {
            r++;
        }
        margins[1] = play_move(draft->play, MOVE(stone)) - draft->margins[stone];
        memmove(draft->stones + r, draft->stones + r + 1,
                (size_t)(draft->play->position.count - r) * sizeof(Keyed));
    }
}

static void run(const Sweep *sweep) {
    Solution *solution = sweep->solution;
    Draft draft = {.play = sweep_rewind(sweep), .stones = sweep->workspace};
    const Play *play = draft.play;
    const bool *is_taken = taken_stones(play);
    const int64_t *movers = worths_to(play_to_move(play), play);
    const int64_t *opponents = worths_to(other_player(play_to_move(play)), play);
    Keyed *spare = draft.stones;
    int64_t margin = 0;
    for (int64_t stone = 0, count = values_of(play->question)->count; stone < count; stone++) {
        if (!is_taken[stone]) {
            *spare++ = (Keyed){movers[stone] + opponents[stone], stone};
            margin -= opponents[stone];
        }
    }
    stop_if_asked(sweep->host);
    radix_sort(draft.stones, spare, play->position.count, sweep->host);
    draft.margins = (int64_t *)spare;
    for (int64_t r = 0; r < play->position.count; r++) {
        margin += r % 2 == 0 ? draft.stones[r].key : 0;
        if (sweep->goal == GOAL_LINE) {
            move_list_add(&solution->moves, MOVE(draft.stones[r].tag));
        }
    }
    solution->margins[0] = margin;
    if (sweep->goal == GOAL_OPTIONS) {
        score_stones(&draft, solution->margins[0]);
        list_margins(&draft, solution->option_margins);
    } else if (sweep->goal == GOAL_REVIEW) {
        review(&draft, sweep);
    }
}

static Plan plan(const Sweep *sweep) {
    int64_t count = values_of(sweep->question)->count;
    return (Plan){.cost = {.nanoseconds = count * (60 + 2 * sweep->position_count),
                           .bytes = 2 * (size_t)count * sizeof(Keyed)}};
}

static Status check(const Question *question, RuleError *error) {
    int64_t wanted = values_of(question)->count;
    int64_t count = question->arguments[SECOND_VALUES].count;
    return count == wanted ? STATUS_OK
                           : refuse(out_of_range(error, "second_values"),
                                    "second_values has %" PRId64
                                    " number%s, but it must have as many as values, "
                                    "which has %" PRId64 ".",
                                    count, plural(count), wanted);
}

const Game stone_game_vi = {
    .id = "stone-game-vi",
    .name = "Stone Game VI",
    .known_as = {"LeetCode 1686"},
    .description = "Two players take turns to take any stone. Each has their own value for every "
                   "stone, scores that, and wants the greatest lead.",
    .noun = "stone",
    .example = "{\"values\":[5,1,4,2],\"second_values\":[1,7,3,2]}",
    .family = &picks_family,
    .rules = {.gain = gain},
    FOR_A_MARGIN,
    .members = {VALUES_MEMBER("What each stone scores for the first player."),
                [SECOND_VALUES] = MEMBER(
                    "second_values",
                    "What each stone scores for the second player. It is as long as `values`.",
                    MEMBER_LIST, .is_required = true, .role = ROLE_MORE_VALUES,
                    .mistaken_names = {"bobValues", "secondValues", "second"})},
    .max_values = 1000000,
    .max_review_values = 5000,
    .check = check,
    .plan = plan,
    .run = run,
};
