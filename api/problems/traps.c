#include "problems/traps.h"

#include "arithmetic.h"
#include "problems/posing.h"
#include "problems/sample.h"

// The greatest gain; with `looks_ahead`, less the greatest that the other player then has.
static Option greedy_option(const Play *play, bool looks_ahead) {
    Option best = {0};
    int64_t most = INT64_MIN;
    Option option = play->family->first_option(play);
    for (int64_t left = play_count_options(play); left > 0; left--) {
        int64_t state = 0;
        Play next = *play;
        if (looks_ahead) {
            next = play_copy(play, &state);
            play_move(&next, option.move);
        }
        int64_t worth =
            option.gain - (looks_ahead && !next.is_over ? greedy_option(&next, false).gain : 0);
        best = worth > most ? option : best;
        most = greater(most, worth);
        option = left > 1 ? play->family->next_option(play, option) : option;
    }
    return best;
}

static Outcome outcome_of(int64_t first, int64_t second) {
    return (Outcome){first - second, first, second};
}

static Outcome play_greedily(Play play, bool looks_ahead) {
    play_start(&play);
    while (!play.is_over) {
        play_move(&play, greedy_option(&play, looks_ahead).move);
    }
    return outcome_of(play.points[PLAYER_FIRST], play.points[PLAYER_SECOND]);
}

// The first player takes every other value, from the first or the second.
static Outcome guess_by_parity(Case drawn) {
    int64_t sums[2] = {0};
    for (int64_t i = 0; i < drawn.count; i++) {
        sums[i % 2] += drawn.values[i];
    }
    return outcome_of(greater(sums[0], sums[1]), lesser(sums[0], sums[1]));
}

static bool print_alike(const Problem *problem, Outcome a, Outcome b) {
    char texts[2][LONGEST_RESULT];
    *problem_put_result(texts[0], problem, problem_result_of(problem, a).numbers) = '\0';
    *problem_put_result(texts[1], problem, problem_result_of(problem, b).numbers) = '\0';
    return strcmp(texts[0], texts[1]) == 0;
}

// Copies of a play share its state, so only a family that has none can look ahead.
static int count_lucky_methods(const Posing *posing, Case drawn, Outcome truth) {
    const Problem *problem = posing->problem;
    const Play *play = &posing->answer.play;
    return print_alike(problem, truth, guess_by_parity(drawn)) +
           print_alike(problem, truth, play_greedily(*play, false)) +
           (posing->answer.play_bytes <= sizeof(int64_t) &&
            print_alike(problem, truth, play_greedily(*play, true)));
}

// The wrong method is to forget what sets the problem apart from the plain game.
static Status try_plain_rules(const Problem *problem, Case drawn, int64_t margin, const Host *host,
                              int *misses) {
    Problem plain = *problem;
    plain.is_misere = false;
    plain.max_take = 0;
    Result result;
    RuleError rule_error;
    Status status = problem_solve(&plain, drawn, host, &result, &rule_error);
    *misses = status == STATUS_OK && result.numbers[0] == margin;
    return status;
}

// Plays the first move of best play, if that leaves a case within bounds. Returns whether it did.
static bool hand_over(const Posing *posing, Case *drawn) {
    Play play = posing->answer.play;
    play_start(&play); // the solver has played the line on the state that they share
    play_move(&play, move_at(&posing->answer.solution.moves, 0));
    Case next = {(int64_t *)play.position.values, play.position.count, 0, NULL};
    if (problem_has_takes_as_input(posing->problem)) {
        next = (Case){drawn->values, drawn->count, play.position.values[0], NULL};
    }
    if (next.count != drawn->count || !problem_admits(posing->problem, next)) {
        return false;
    }
    memmove(drawn->values, next.values, (size_t)next.count * sizeof *next.values);
    drawn->other = next.other;
    return true;
}

Status count_misses(const Problem *problem, Case *drawn, Aim aim, const Host *host, int *misses) {
    const Game *game = problem->game;
    *misses = 0;
    if (aim == AIM_NONE || game->scoring == SCORING_SOLO || problem->output >= OUTPUT_EACH_HEAP) {
        return STATUS_OK;
    }
    bool has_own_rules = problem->is_misere || problem->max_take > 0;
    if (aim == AIM_NEAR_LOSS ||
        (!game_has_points(game) && (aim == AIM_TIE || (aim == AIM_TRAP && !has_own_rules)))) {
        aim = AIM_SECOND_WINS;
    }
    bool may_move = !game_has_points(game) && aim == AIM_SECOND_WINS;
    Posing posing;
    RuleError rule_error;
    Status status = posing_begin(&posing, problem, *drawn, may_move ? 1 : 0, host, &rule_error);
    status = status == STATUS_OK ? posing_solve(&posing, host, &rule_error) : status;
    if (status != STATUS_OK) {
        return status;
    }
    Outcome truth = report_outcome(&posing.answer);
    if (aim == AIM_TRAP && game_has_points(game)) {
        *misses = count_lucky_methods(&posing, *drawn, truth);
    } else if (aim == AIM_TRAP) {
        status = try_plain_rules(problem, *drawn, truth.margin, host, misses);
    } else if (aim == AIM_SECOND_WINS) {
        *misses = truth.margin >= 0 &&
                  !(may_move && report_length(&posing.answer) > 0 && hand_over(&posing, drawn));
    } else {
        *misses = aim == AIM_TIE ? truth.margin != 0 : truth.margin <= 0;
    }
    posing_end(&posing, host);
    return status;
}
