#include "contest/generate/swings.h"

#include "contest/problems/posing.h"

#include <stdlib.h>

// A lead grows in step with the repeats. So the search is on short rows, and what it finds is then
// drawn out.
enum { SEARCHED_LENGTH = 96 };

typedef struct {
    Case *drawn;
    const Problem *problem;
    int64_t counts[MAX_FIELDS]; // that no row may pass
    Dice dice;                  // the same for every row, so that only the motifs differ
    Arena *scratch;
    Status status;
    Nanoseconds spent;
} Search;

static int64_t length_of(Motif motif) {
    return motif.period * motif.repeats;
}

static void draw_row(const Search *search, Motif head, Motif tail) {
    int64_t most_counts[MAX_FIELDS];
    for (int i = 0; i < search->problem->field_count; i++) {
        most_counts[i] = lesser(search->counts[i], length_of(head) + length_of(tail));
    }
    Drawing drawing = {SCALE_MOST, .most_counts = most_counts, .motifs = (Motif[]){head, tail}};
    draw_case(search->drawn, search->problem, drawing, &(Dice){search->dice.state});
}

// A row that is beyond the bounds, or slow to solve, counts as a tie.
static int64_t margin_of(Search *search, Motif head, Motif tail) {
    enum { NANOSECONDS_A_ROW = 5000, NANOSECONDS_A_VALUE = 50 };
    Bench bench = {.scratch = &search->scratch->host};
    draw_row(search, head, tail);
    Status status = case_is_within_bounds(search->problem, *search->drawn, bench.scratch)
                        ? case_solve(&bench, search->problem, *search->drawn, 0)
                        : STATUS_REFUSED;
    int64_t margin = status == STATUS_OK ? report_outcome(&bench.answer).margin : 0;
    search->spent += NANOSECONDS_A_ROW + NANOSECONDS_A_VALUE * search->drawn->length +
                     bench.answer.plan.cost.nanoseconds;
    if (status == STATUS_STOPPED || status == STATUS_NO_MEMORY) {
        search->status = status;
    }
    arena_clear(search->scratch);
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

static bool may_go_on(const Search *search, Nanoseconds most) {
    return search->status == STATUS_OK && search->spent < most;
}

static const Motif no_head = {.period = 1};

// The one with the greatest lead.
static Motif find_tail(Search *search, Dice *dice, int64_t length) {
    enum { MOST_TRIES = 150 };
    Motif best = roll_motif(dice, length, length);
    int64_t greatest = 0;
    for (int i = 0; i < MOST_TRIES && may_go_on(search, SWING_NANOSECONDS / 4); i++) {
        Motif tail = roll_motif(dice, length, length);
        int64_t lead = llabs(margin_of(search, no_head, tail));
        best = lead > greatest ? tail : best;
        greatest = greater(greatest, lead);
    }
    return best;
}

// One after which the winner needs most of the tail: with a part of it, that player does not win.
static Motif find_head(Search *search, Dice *dice, Motif tail, int64_t most) {
    while (may_go_on(search, SWING_NANOSECONDS)) {
        Motif head = roll_motif(dice, most / 8, most);
        int64_t margin = margin_of(search, head, tail);
        int64_t sign = (margin > 0) - (margin < 0);
        if (sign != 0 && sign * margin_of(search, head, scaled(tail, 2, 3)) <= 0 &&
            sign * margin_of(search, head, scaled(tail, 1, 3)) <= 0) {
            return head;
        }
    }
    return no_head;
}

Status draw_swing(Case *drawn, const Problem *problem, Drawing drawing, Dice *dice,
                  Arena *scratch) {
    draw_case(drawn, problem, drawing, dice);
    CaseView view;
    case_view(&view, problem, *drawn);
    Search search = {drawn, problem, .dice = *dice, .scratch = scratch};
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
    draw_row(&search, scaled(head, times, 1), scaled(tail, times, 1));
    return search.status;
}
