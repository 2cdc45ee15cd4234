// Finds the cases that wrong programs fail, by asking the solver and playing by the game's own
// rules.

#include "contest/generate/generate.h"

#include <stdlib.h>

// A search on one case. After the first failure to solve it, nothing more is solved.
typedef struct {
    CaseSolver *solver;
    Case drawn;
    CaseView view;
    Dice *dice;
    Status status;
} Pursuit;

// The first player's; 0 after a failure.
static int64_t margin_of(Pursuit *pursuit, Goal goal) {
    if (pursuit->status == STATUS_OK) {
        pursuit->status = case_solve(pursuit->solver, pursuit->drawn, goal, goal == GOAL_LINE);
    }
    const Answer *answer = &pursuit->solver->request.answer;
    return pursuit->status == STATUS_OK ? report_outcome(answer).margin : 0;
}

static bool is_within_bounds(const Pursuit *pursuit) {
    return case_is_within_bounds(pursuit->view.problem, pursuit->drawn,
                                 &pursuit->solver->scratch.host);
}

// Wrong methods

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
        Play next = *greed->play; // in a game for points, the position is not in the state
        const size_t bytes = play_state_bytes(next.family, next.question);
        next.state = bytes == 0 ? NULL : memcpy(greed->room, next.state, bytes);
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
    if (problem->is_json) {
        return a.margin == b.margin;
    }
    char texts[2][LONGEST_FIGURES];
    const Result results[] = {result_of_outcome(a), result_of_outcome(b)};
    for (int i = 0; i < 2; i++) {
        *put_figures(texts[i], problem, &results[i], 0) = '\0';
    }
    return strcmp(texts[0], texts[1]) == 0;
}

// Looking ahead takes cubic time at worst, and is no trap on a long row, where it always fails.
static int count_lucky_methods(Pursuit *pursuit) {
    enum { LONGEST_TRAP = 100 };
    const Problem *problem = pursuit->view.problem;
    CaseSolver *solver = pursuit->solver;
    if (pursuit->drawn.length > LONGEST_TRAP) {
        return 0;
    }
    margin_of(pursuit, GOAL_SCORE);
    Answer *answer = &solver->request.answer;
    if (pursuit->status != STATUS_OK) {
        return 0;
    }
    void *room = host_allocate(&solver->scratch.host, answer->play_bytes);
    solver->time_left -= 20 * pursuit->drawn.length * pursuit->drawn.length;
    Outcome truth = report_outcome(answer);
    int misses = print_alike(problem, truth, guess_by_parity(&pursuit->view));
    misses += print_alike(problem, truth, play_greedily(&answer->play, NULL));
    return misses + print_alike(problem, truth, play_greedily(&answer->play, room));
}

// A bit for each member that the problem gives though the game can do without it, such as misere.
static SlotSet own_rules(const Problem *problem) {
    SlotSet slots = 0;
    for (int slot = 0; problem->game->members[slot] != NULL; slot++) {
        bool is_own = problem->members[slot].is_given && !problem->game->members[slot]->is_required;
        slots |= is_own ? SLOT_BIT(slot) : 0;
    }
    return slots;
}

static bool is_alike_without_own_rules(Pursuit *pursuit) {
    CaseSolver *solver = pursuit->solver;
    Question *question = &solver->request.question;
    int64_t margin = margin_of(pursuit, GOAL_SCORE);
    if (pursuit->status != STATUS_OK) {
        return false;
    }
    for (int slot = 0; question->members[slot] != NULL; slot++) {
        if ((own_rules(solver->problem) & SLOT_BIT(slot)) != 0) {
            question->arguments[slot] =
                (Argument){.number = question->members[slot]->default_value};
        }
    }
    solver_forget_table(solver);
    pursuit->status = solver_answer(solver);
    solver_forget_table(solver);
    return pursuit->status == STATUS_OK && report_outcome(&solver->request.answer).margin == margin;
}

// Losses, and positions near them

// Makes the case what the first move of its line leaves, if that is within bounds.
static bool play_first_move(Pursuit *pursuit) {
    const CaseView *view = &pursuit->view;
    const int field = view->problem->main_field;
    Answer *answer = &pursuit->solver->request.answer;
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
        if (trade == 0 && is_within_bounds(pursuit)) {
            return true;
        }
    }
    return false;
}

// One of the position's values, or NULL if it has none.
static int64_t *pick_value(const Pursuit *pursuit) {
    const int field = pursuit->view.problem->main_field;
    const int64_t count = field_count(&pursuit->view, field);
    return count == 0 ? NULL
                      : field_at(&pursuit->view, field, dice_roll(pursuit->dice, 0, count - 1));
}

// The position's nim value once the heap has this size; where there is none, 1 for a win.
static int64_t nim_value_at(Pursuit *pursuit, int64_t *heap, int64_t size) {
    const Solution *solution = &pursuit->solver->request.answer.solution;
    *heap = size;
    bool wins = margin_of(pursuit, GOAL_SCORE) > 0;
    return wins && solution->has_nim_value ? solution->nim_value : wins;
}

// Resizes one heap so that the position's nim value is the target. The heap's own must then be the
// target XOR that of the others. In Nim, with or without limits on a take, it rises by at most 1
// from a size to the next. So halving between a size where it is too low and one where it is not
// ends on it, however often it falls on the way.
static bool steer_by_halving(Pursuit *pursuit, int64_t *heap, int64_t least, int64_t target) {
    int64_t high = *heap;
    const int64_t others = nim_value_at(pursuit, heap, 0);
    for (int64_t low = least - 1; high - low > 1 && pursuit->status == STATUS_OK;) {
        int64_t middle = low + (high - low) / 2;
        bool is_low = (nim_value_at(pursuit, heap, middle) ^ others) < (target ^ others);
        *(is_low ? &low : &high) = middle;
    }
    return nim_value_at(pursuit, heap, high) == target && pursuit->status == STATUS_OK;
}

// Other nim values follow no rule, but they come from a table. So this tries each size downwards,
// and skips those whose table is too slow to make.
static bool steer_by_steps(Pursuit *pursuit, int64_t *heap, int64_t least, int64_t target) {
    for (int64_t size = *heap; size >= least && pursuit->solver->time_left > 0; size--) {
        if (pursuit->status == STATUS_OUTGROWN) {
            pursuit->status = STATUS_OK;
            size -= (size - least) / 2;
        }
        if (nim_value_at(pursuit, heap, size) == target && pursuit->status == STATUS_OK) {
            return true;
        }
        if (pursuit->status != STATUS_OK && pursuit->status != STATUS_OUTGROWN) {
            break;
        }
    }
    return false;
}

// Leaves the case as it was if it fails. Halving would end on the smallest loss that a table has.
static bool steer(Pursuit *pursuit, int64_t *heap, int64_t target) {
    const Problem *problem = pursuit->view.problem;
    const int64_t least = problem->fields[problem->main_field].range.least;
    const int64_t before = *heap;
    bool has_table = pursuit->solver->request.answer.plan.table_cost.bytes > 0;
    bool is_found = (target != 0 || !has_table) && steer_by_halving(pursuit, heap, least, target);
    *heap = is_found ? *heap : before;
    is_found = is_found || (has_table && steer_by_steps(pursuit, heap, least, target));
    is_found = is_found && is_within_bounds(pursuit);
    *heap = is_found ? *heap : before;
    return is_found;
}

// Random heaps are nearly always a win. A winning move leaves a loss; but where it also sets a
// limit or changes whose rules apply, what it leaves may be a win again as a case of its own.
static bool make_loss(Pursuit *pursuit) {
    const Answer *answer = &pursuit->solver->request.answer;
    int64_t margin = margin_of(pursuit, GOAL_LINE);
    while (margin > 0 && report_length(answer) > 0 && play_first_move(pursuit)) {
        margin = margin_of(pursuit, GOAL_LINE);
    }
    bool may_steer = margin >= 0 && pursuit->view.problem->game->has_nim_value &&
                     (pursuit->status == STATUS_OK || pursuit->status == STATUS_OUTGROWN);
    int64_t *heap = may_steer ? pick_value(pursuit) : NULL;
    return margin < 0 || (heap != NULL && steer(pursuit, heap, 0));
}

// A program that drops the high bits of a nim value takes such a position for a loss. The bit is
// the highest of the other heaps, so that this one need only cancel their lower bits. Returns how
// far it is from the highest that any has.
static int make_one_high_bit(Pursuit *pursuit, int64_t *heap) {
    enum { BITS = 64 };
    const int64_t size = *heap;
    const int64_t others = nim_value_at(pursuit, heap, 0);
    const int64_t all = nim_value_at(pursuit, heap, size);
    const int bit = floor_log2((uint64_t)(others != 0 ? others : all) | 1);
    return pursuit->status == STATUS_OK && steer(pursuit, heap, INT64_C(1) << bit) ? BITS - 1 - bit
                                                                                   : BITS;
}

// A program that drops high bits, or is off by one, takes the result for the case that it was.
static void flip_one_bit(const Pursuit *pursuit, int64_t *value) {
    int64_t top = floor_log2(magnitude_of(*value) | 1);
    int64_t place = dice_roll(pursuit->dice, -top, 2 * top);
    int64_t bit = INT64_C(1) << greater(0, lesser(place, top));
    *value ^= bit;
    *value ^= is_within_bounds(pursuit) ? 0 : bit;
}

static int count_misses(Pursuit *pursuit, Aim aim) {
    const Problem *problem = pursuit->view.problem;
    const bool has_points = game_has_points(problem->game);
    if (aim == AIM_TRAP && (has_points || own_rules(problem) != 0)) {
        return has_points ? count_lucky_methods(pursuit) : is_alike_without_own_rules(pursuit);
    }
    if (aim == AIM_FIRST_WINS || (aim == AIM_TIE && has_points)) {
        int64_t margin = margin_of(pursuit, GOAL_SCORE);
        return aim == AIM_TIE ? margin != 0 : margin <= 0;
    }
    int64_t *value = aim == AIM_NEAR_LOSS ? pick_value(pursuit) : NULL;
    if (value != NULL && margin_of(pursuit, GOAL_SCORE) != 0 &&
        pursuit->solver->request.answer.solution.has_nim_value) {
        return make_one_high_bit(pursuit, value);
    }
    bool is_lost = has_points ? margin_of(pursuit, GOAL_SCORE) < 0 : make_loss(pursuit);
    if (value != NULL) {
        flip_one_bit(pursuit, value);
    }
    return !is_lost;
}

// One that the game refuses is named when the suite is solved.
int pursue_aim(CaseSolver *solver, Case drawn, Aim aim, Dice *dice) {
    const Problem *problem = solver->problem;
    if (aim < AIM_FIRST_WINS || problem->game->scoring == SCORING_SOLO ||
        problem_has_letters(problem)) {
        return 0;
    }
    Pursuit pursuit = {solver, drawn, case_view(problem, drawn), .dice = dice};
    return count_misses(&pursuit, aim);
}

// Comebacks

typedef struct {
    Case *drawn;
    CaseSolver *solver;
    int64_t room;
    int64_t counts[MAX_FIELDS]; // that no row may pass
    Dice dice;                  // the same for every row, so that only the motifs differ
} RowSearch;

static int64_t length_of(Motif motif) {
    return motif.period * motif.repeats;
}

static bool draw_row(const RowSearch *search, Motif head, Motif tail) {
    const Problem *problem = search->solver->problem;
    int64_t most_counts[MAX_FIELDS];
    for (int i = 0; i < problem->field_count; i++) {
        most_counts[i] = greater(problem->fields[i].range.least,
                                 lesser(search->counts[i], length_of(head) + length_of(tail)));
    }
    Drawing drawing = {SCALE_MOST, .room = search->room, .most_counts = most_counts,
                       .motifs = (Motif[]){head, tail}};
    arena_clear(&search->solver->scratch);
    return draw_case(search->drawn, problem, drawing, &(Dice){search->dice.state},
                     &search->solver->scratch.host);
}

// A row that is beyond the bounds, or slow to solve, counts as a tie.
static int64_t margin_of_row(RowSearch *search, Motif head, Motif tail) {
    enum { NANOSECONDS_A_ROW = 4000, NANOSECONDS_A_VALUE = 40 };
    const bool fits = draw_row(search, head, tail);
    Pursuit pursuit = {search->solver, *search->drawn, .view.problem = search->solver->problem};
    int64_t margin = fits && is_within_bounds(&pursuit) ? margin_of(&pursuit, GOAL_SCORE) : 0;
    search->solver->time_left -= NANOSECONDS_A_ROW + NANOSECONDS_A_VALUE * search->drawn->length;
    return margin;
}

// It has from `least` to `most` values, as nearly as its period allows.
static Motif roll_motif(Dice *dice, int64_t least, int64_t most) {
    Motif motif = {.period = dice_roll(dice, 2, LONGEST_MOTIF)};
    for (int64_t i = 0; i < motif.period; i++) {
        motif.levels[i] = dice_roll(dice, 0, 2);
    }
    motif.repeats = dice_roll(dice, least, most) / motif.period;
    return motif;
}

static Motif scaled(Motif motif, int64_t times, int64_t divisor) {
    motif.repeats = motif.repeats * times / divisor;
    return motif;
}

static const Motif no_head = {.period = 1};

// The one with the greatest lead.
static Motif find_tail(RowSearch *search, Dice *dice, int64_t length) {
    enum { MOST_TRIES = 150 };
    Motif best = roll_motif(dice, length, length);
    int64_t greatest = 0;
    const Nanoseconds kept = search->solver->time_left / 4 * 3; // for the head
    for (int i = 0; i < MOST_TRIES && search->solver->time_left > kept; i++) {
        Motif tail = roll_motif(dice, length, length);
        int64_t lead = llabs(margin_of_row(search, no_head, tail));
        best = lead > greatest ? tail : best;
        greatest = greater(greatest, lead);
    }
    return best;
}

// One after which the winner needs most of the tail: with a part of it, that player does not win.
static Motif find_head(RowSearch *search, Dice *dice, Motif tail, int64_t most) {
    while (search->solver->time_left > 0) {
        Motif head = roll_motif(dice, most / 8, most);
        int64_t margin = margin_of_row(search, head, tail);
        int64_t sign = (margin > 0) - (margin < 0);
        if (sign != 0 && sign * margin_of_row(search, head, scaled(tail, 2, 3)) <= 0 &&
            sign * margin_of_row(search, head, scaled(tail, 1, 3)) <= 0) {
            return head;
        }
    }
    return no_head;
}

// A lead grows in step with the repeats. So the search is on short rows, and what it finds is then
// drawn out.
bool draw_comeback(Case *drawn, CaseSolver *solver, Drawing drawing, Dice *dice) {
    enum { SEARCHED_LENGTH = 96 };
    const Problem *problem = solver->problem;
    if (!draw_case(drawn, problem, drawing, dice, &solver->scratch.host)) {
        return false;
    }
    const CaseView view = case_view(problem, *drawn);
    RowSearch search = {drawn, solver, drawing.room, .dice = *dice};
    int64_t most = 0;
    for (int i = 0; i < problem->field_count; i++) {
        search.counts[i] = problem->fields[i].slot == NO_INDEX ? *field_at(&view, i, 0) : 0;
        most = greater(most, search.counts[i]);
    }
    most = most > 0 ? most : field_count(&view, problem->main_field); // its length is fixed
    int64_t searched = lesser(most, SEARCHED_LENGTH);
    Motif tail = find_tail(&search, dice, searched * 3 / 8);
    Motif head = find_head(&search, dice, tail, searched - length_of(tail));
    int64_t times = most / greater(1, length_of(head) + length_of(tail));
    return draw_row(&search, scaled(head, times, 1), scaled(tail, times, 1));
}
