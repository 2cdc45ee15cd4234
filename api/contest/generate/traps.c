#include "contest/generate/traps.h"

#include "contest/problems/case_writer.h"

typedef struct {
    const Play *play;
    void *room; // to look ahead in, or NULL
    int64_t most;
    Option best;
} Greed;

static Option greedy_option(const Play *play, void *room);

static void weigh_move(MoveVisitor *visitor, const int64_t *move, int64_t gain) {
    Greed *greed = visitor->own;
    int64_t worth = gain;
    if (greed->room != NULL) {
        Play next = play_copy(greed->play, greed->room);
        play_move(&next, move);
        worth -= greedy_option(&next, NULL).gain;
    }
    if (worth > greed->most) {
        greed->most = worth;
        greed->best.gain = gain;
        move_copy(&greed->play->family->move, greed->best.move.parts, move);
    }
}

// The greatest gain; given room to look ahead in, less the greatest that the other player then has.
static Option greedy_option(const Play *play, void *room) {
    Greed greed = {play, room, .most = INT64_MIN};
    play_visit(play, &(MoveVisitor){weigh_move, &greed, INT64_MAX});
    return greed.best;
}

static Outcome outcome_of(int64_t first, int64_t second) {
    return (Outcome){first - second, first, second};
}

static Outcome play_greedily(Play *play, void *room) {
    play_start(play);
    while (!play->is_over) {
        play_move(play, greedy_option(play, room).move.parts);
    }
    return outcome_of(play->points[PLAYER_FIRST], play->points[PLAYER_SECOND]);
}

// The first player takes every other value, from the first or the second.
static Outcome guess_by_parity(const CaseView *view) {
    int field = view->problem->main_field;
    int64_t sums[2] = {0};
    for (int64_t i = 0; i < field_count(view, field); i++) {
        sums[i % 2] += *field_at(view, field, i);
    }
    return outcome_of(greater(sums[0], sums[1]), lesser(sums[0], sums[1]));
}

static bool print_alike(const Problem *problem, Outcome a, Outcome b) {
    char texts[2][LONGEST_CASE_PIECE];
    const Result results[] = {result_of_outcome(a), result_of_outcome(b)};
    for (int i = 0; i < 2; i++) {
        *case_put_output(texts[i], problem, &results[i], &(CaseCursor){0}) = '\0';
    }
    return strcmp(texts[0], texts[1]) == 0;
}

static Status count_lucky_methods(const CaseView *view, Bench *bench, int *misses) {
    Outcome truth = report_outcome(&bench->answer);
    Play *play = &bench->answer.play;
    void *room = host_allocate(bench->scratch, bench->answer.play_bytes);
    *misses = print_alike(view->problem, truth, guess_by_parity(view)) +
              print_alike(view->problem, truth, play_greedily(play, NULL));
    *misses += print_alike(view->problem, truth, play_greedily(play, room));
    return room == NULL ? STATUS_NO_MEMORY : STATUS_OK;
}

// Puts the members that the game can do without back at their defaults. Returns whether any was
// given.
static bool forget_own_rules(Problem *problem) {
    bool had_any = false;
    for (int slot = 0; problem->game->members[slot] != NULL; slot++) {
        const Member *member = problem->game->members[slot];
        if (!member->is_required && problem->members[slot].is_given) {
            problem->members[slot] = (Argument){.number = member->default_value};
            had_any = true;
        }
    }
    return had_any;
}

// Plays the first move of best play, if that leaves a case within bounds. Returns whether it did.
static bool hand_over(const CaseView *view, Case drawn, Bench *bench) {
    Answer *answer = &bench->answer;
    const int field = view->problem->main_field;
    answer_rewind(answer);
    play_move(&answer->play, move_at(&answer->solution.moves, 0).parts);
    Position left = answer->play.position;
    if (view->problem->fields[field].slot != 0 || left.count != field_count(view, field)) {
        return false;
    }
    // The play has heaps of its own by now. They trade places with the case's, and back if need be.
    for (int trade = 0; trade < 2; trade++) {
        for (int64_t i = 0; i < left.count; i++) {
            int64_t before = *field_at(view, field, i);
            *field_at(view, field, i) = left.values[i];
            ((int64_t *)left.values)[i] = before;
        }
        if (trade == 0 && case_is_within_bounds(view->problem, drawn, bench->scratch)) {
            return true;
        }
    }
    return false;
}

static Status count_solved_misses(const Problem *problem, Case drawn, Aim aim, Bench *bench,
                                  int *misses) {
    bool has_points = game_has_points(problem->game);
    CaseView view;
    case_view(&view, problem, drawn);
    Problem plain;
    bool has_own_rules =
        aim == AIM_TRAP && !has_points && (plain = *problem, forget_own_rules(&plain));
    if (aim == AIM_NEAR_LOSS ||
        (!has_points && (aim == AIM_TIE || (aim == AIM_TRAP && !has_own_rules)))) {
        aim = AIM_SECOND_WINS;
    }
    bool may_move = !has_points && aim == AIM_SECOND_WINS;
    Status status = case_solve(bench, problem, drawn, may_move ? 1 : 0);
    if (status != STATUS_OK || (aim == AIM_TRAP && has_points)) {
        return status == STATUS_OK ? count_lucky_methods(&view, bench, misses) : status;
    }
    int64_t margin = report_outcome(&bench->answer).margin;
    if (has_own_rules) { // the wrong method is to forget them
        status = case_solve(bench, &plain, drawn, 0);
        *misses = status == STATUS_OK && report_outcome(&bench->answer).margin == margin;
    } else if (aim == AIM_SECOND_WINS) {
        *misses = margin >= 0 && !(may_move && report_length(&bench->answer) > 0 &&
                                   hand_over(&view, drawn, bench));
    } else {
        *misses = aim == AIM_TIE ? margin != 0 : margin <= 0;
    }
    return status;
}

// A case that is slow to solve is kept as it is. One that is refused is named when the suite is
// solved.
Status count_misses(const Problem *problem, Case drawn, Aim aim, const Host *scratch, int *misses) {
    *misses = 0;
    if (aim < AIM_FIRST_WINS || problem->game->scoring == SCORING_SOLO ||
        (problem->figures & FIGURE_BIT(FIGURE_LETTERS)) != 0) {
        return STATUS_OK;
    }
    Bench bench;
    bench.scratch = scratch;
    Status status = count_solved_misses(problem, drawn, aim, &bench, misses);
    return status == STATUS_OUTGROWN || status == STATUS_REFUSED ? STATUS_OK : status;
}
