#include "problems/traps.h"

#include "problems/sample.h"

// The greatest gain; given room to look ahead in, less the greatest that the other player then has.
static Option greedy_option(const Play *play, void *room) {
    Option best = {0};
    int64_t most = INT64_MIN;
    Option option = play->family->first_option(play);
    for (int64_t left = play_count_options(play); left > 0; left--) {
        int64_t worth = option.gain;
        if (room != NULL) {
            Play next = play_copy(play, room);
            play_move(&next, option.move);
            worth -= next.is_over ? 0 : greedy_option(&next, NULL).gain;
        }
        best = worth > most ? option : best;
        most = greater(most, worth);
        option = left > 1 ? play->family->next_option(play, option) : option;
    }
    return best;
}

static Outcome outcome_of(int64_t first, int64_t second) {
    return (Outcome){first - second, first, second};
}

static Outcome play_greedily(Play *play, void *room) {
    play_start(play);
    while (!play->is_over) {
        play_move(play, greedy_option(play, room).move);
    }
    return outcome_of(play->points[PLAYER_FIRST], play->points[PLAYER_SECOND]);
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
    char texts[2][LONGEST_CASE_PIECE];
    *result_put(texts[0], problem, result_of_outcome(problem, a), &(int64_t){0}) = '\0';
    *result_put(texts[1], problem, result_of_outcome(problem, b), &(int64_t){0}) = '\0';
    return strcmp(texts[0], texts[1]) == 0;
}

static Status count_lucky_methods(const Problem *problem, Bench *bench, Case drawn, int *misses) {
    Outcome truth = report_outcome(&bench->answer);
    Play *play = &bench->answer.play;
    void *room = host_allocate(bench->scratch, bench->answer.play_bytes);
    *misses = print_alike(problem, truth, guess_by_parity(drawn)) +
              print_alike(problem, truth, play_greedily(play, NULL));
    *misses += print_alike(problem, truth, play_greedily(play, room));
    return room == NULL ? STATUS_NO_MEMORY : STATUS_OK;
}

// The wrong method is to forget what sets the problem apart from the plain game.
static Status try_plain_rules(const Problem *problem, Bench *bench, Case drawn, int *misses) {
    int64_t margin = report_outcome(&bench->answer).margin;
    Problem plain = *problem;
    plain.is_misere = false;
    plain.max_take = 0;
    Status status = case_solve(bench, &plain, &drawn, 0);
    *misses = status == STATUS_OK && report_outcome(&bench->answer).margin == margin;
    return status;
}

// Plays the first move of best play, if that leaves a case within bounds. Returns whether it did.
static bool hand_over(const Problem *problem, Answer *answer, Case *drawn) {
    answer_rewind(answer);
    play_move(&answer->play, move_at(&answer->solution.moves, 0));
    Position left = answer->play.position;
    Case next = problem_has_takes_as_input(problem)
                    ? case_of(drawn->values, drawn->count, left.values[0])
                    : case_of((int64_t *)left.values, left.count, 0);
    if (next.count != drawn->count || !problem_admits(problem, next)) {
        return false;
    }
    memmove(drawn->values, next.values, (size_t)next.count * sizeof *next.values);
    drawn->other = next.other;
    return true;
}

Status count_misses(const Problem *problem, Case *drawn, Aim aim, const Host *scratch,
                    int *misses) {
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
    Bench bench = {.scratch = scratch};
    Status status = case_solve(&bench, problem, drawn, may_move ? 1 : 0);
    if (status != STATUS_OK) {
        return status;
    }
    if (aim == AIM_TRAP) {
        return (game_has_points(game) ? count_lucky_methods : try_plain_rules)(problem, &bench,
                                                                               *drawn, misses);
    }
    int64_t margin = report_outcome(&bench.answer).margin;
    if (aim == AIM_SECOND_WINS) {
        *misses = margin >= 0 && !(may_move && report_length(&bench.answer) > 0 &&
                                   hand_over(problem, &bench.answer, drawn));
    } else {
        *misses = aim == AIM_TIE ? margin != 0 : margin <= 0;
    }
    return STATUS_OK;
}
