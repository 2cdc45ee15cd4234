// Makes a failing input smaller and plainer, one edit at a time.

#include "contest/generate/generate.h"

// Each attempt is a run of a program, so an edit is first tried at only a few places for each
// length of stretch, and at more whenever that gains nothing.
enum { FEWEST_PLACES = 4, MOST_PLACES = 256 };

// Of cases or values, to work on one by one.
enum { FEW = 32 };

// Work is counted in numbers, of which a run is worth this many.
enum { RUN_WORK = 10000, MOST_WORK = 3000 * RUN_WORK };

typedef struct {
    Sample *sample;
    const Problem *problem;
    Tester tester;
    CaseSolver *solver;
    bool has_given_up;
    int64_t places;
    int64_t successes;
    int64_t work;
    uint64_t passed[2039]; // hashes of samples that need not be run again
    Sample spare;
    Case *current; // the case that is being changed
    int field;     // of it
    Case changed;  // with numbers of its own
    CaseView view; // of `changed`, before it is cut
} Shrinker;

// Only the case that has changed is solved again, unless the results lie in the solver's memory.
// A change that the game refuses is no failure.
static bool still_fails(Shrinker *shrinker, const Sample *sample, Sample changed) {
    uint64_t hash = 0;
    int64_t work = RUN_WORK;
    for (int64_t i = 0; i < sample->count; i++) {
        hash = case_hash(sample->cases[i], hash);
        work += sample->cases[i].length;
    }
    uint64_t *passed = &shrinker->passed[hash % LENGTH_OF(shrinker->passed)];
    if (*passed == hash || shrinker->has_given_up) {
        return false;
    }
    Status status =
        sample_solve(shrinker->solver, problem_keeps_lists(shrinker->problem) ? sample : &changed);
    Attempt attempt = status == STATUS_OK
                          ? shrinker->tester.attempt(shrinker->tester.context, sample)
                      : status == STATUS_REFUSED ? ATTEMPT_PASSED
                                                 : ATTEMPT_GAVE_UP;
    *passed = attempt == ATTEMPT_PASSED ? hash : *passed;
    shrinker->work += work;
    shrinker->has_given_up = attempt == ATTEMPT_GAVE_UP || shrinker->work > MOST_WORK;
    shrinker->successes += attempt == ATTEMPT_FAILED;
    return attempt == ATTEMPT_FAILED;
}

static const CaseView *start_change(Shrinker *shrinker) {
    case_copy(&shrinker->changed, *shrinker->current);
    shrinker->view = case_view(shrinker->problem, shrinker->changed);
    return &shrinker->view;
}

// Keeps the change if it is one, is within bounds and still fails.
static bool try_change(Shrinker *shrinker) {
    Case before = *shrinker->current;
    Case after = shrinker->changed;
    size_t bytes = (size_t)after.length * sizeof(int64_t);
    if (!case_is_within_bounds(shrinker->problem, after, &shrinker->solver->source) ||
        (after.length == before.length && memcmp(after.numbers, before.numbers, bytes) == 0)) {
        return false;
    }
    Result *result = shrinker->sample->results + (shrinker->current - shrinker->sample->cases);
    Result old_result = *result;
    *shrinker->current = after;
    bool fails = still_fails(shrinker, shrinker->sample,
                             (Sample){shrinker->problem, shrinker->current, result, 1});
    *result = fails ? *result : old_result;
    *shrinker->current =
        fails ? (Case){memcpy(before.numbers, after.numbers, bytes), after.length} : before;
    return fails;
}

// The things that are tried on a stretch of the cases, or of a field's numbers.
typedef bool Edit(Shrinker *shrinker, int64_t at, int64_t length);

static bool drop_cases(Shrinker *shrinker, int64_t at, int64_t length) {
    Sample *sample = shrinker->sample;
    Sample fewer = shrinker->spare;
    fewer.count = sample->count - length;
    for (int64_t i = 0; i < fewer.count; i++) {
        fewer.cases[i] = sample->cases[i < at ? i : i + length];
        fewer.results[i] = sample->results[i < at ? i : i + length];
    }
    if (fewer.count < shrinker->problem->cases.least ||
        !still_fails(shrinker, &fewer, (Sample){0})) {
        return false;
    }
    shrinker->spare = *sample;
    *sample = fewer;
    return true;
}

// Two neighbours often fail as one value does, though neither may be dropped: their XOR where
// heaps have nim values, and otherwise their sum, which keeps the sums around them.
static int64_t merged(const Game *game, int64_t a, int64_t b) {
    return game->has_nim_value ? a ^ b : (int64_t)((uint64_t)a + (uint64_t)b);
}

// Drops the stretch from every list that the field counts, or merges it into the number before.
static bool cut_lists(Shrinker *shrinker, int64_t at, int64_t length, bool merges) {
    const CaseView *view = start_change(shrinker);
    const Word *words = shrinker->problem->input.words;
    Case *changed = &shrinker->changed;
    for (int w = shrinker->problem->input.count - 1; w >= 0; w--) {
        int64_t *first = changed->numbers + view->starts[w];
        *first -= words[w].field == shrinker->field ? length : 0;
        if (words[w].size_word == NO_INDEX || words[words[w].size_word].field != shrinker->field) {
            continue;
        }
        for (int64_t i = 0; merges && i < length; i++) {
            first[at - 1] = merged(shrinker->problem->game, first[at - 1], first[at + i]);
        }
        changed->length -= length;
        memmove(first + at, first + at + length,
                (size_t)(changed->length - view->starts[w] - at) * sizeof *first);
    }
    return try_change(shrinker);
}

static bool drop_or_merge(Shrinker *shrinker, int64_t at, int64_t length) {
    return cut_lists(shrinker, at, length, false) ||
           (at > 0 && cut_lists(shrinker, at, length, true));
}

static int64_t plainest_value(const Shrinker *shrinker, int field) {
    Bounds range = shrinker->problem->fields[field].range;
    return greater(range.least, lesser(0, range.most));
}

static bool flatten_values(Shrinker *shrinker, int64_t at, int64_t length) {
    const CaseView *view = start_change(shrinker);
    for (int64_t i = at; i < at + length; i++) {
        *field_at(view, shrinker->field, i) = plainest_value(shrinker, shrinker->field);
    }
    return try_change(shrinker);
}

// Tries an edit on ever shorter stretches of `*count` things.
static void sweep(Shrinker *shrinker, const int64_t *count, Edit *edit) {
    int64_t longest = INT64_C(1) << floor_log2((uint64_t)*count);
    for (int64_t length = longest; length > 0 && !shrinker->has_given_up; length /= 2) {
        int64_t step = greater(shrinker->places > *count ? 1 : length, *count / shrinker->places);
        for (int64_t at = *count - length; at >= 0;) {
            edit(shrinker, at, length);
            at = lesser(at > 0 ? greater(0, at - step) : -1, *count - length);
        }
    }
}

// Values often fail only in proportion to each other, or at their distance. So this lowers those of
// the field, and of any other with the same largest value.
static bool lower_all(Shrinker *shrinker, int64_t divisor, int64_t less) {
    const CaseView *view = start_change(shrinker);
    const Field *fields = shrinker->problem->fields;
    for (int f = 0; f < shrinker->problem->field_count; f++) {
        bool is_alike = fields[f].slot != NO_INDEX &&
                        fields[f].is_one == fields[shrinker->field].is_one &&
                        fields[f].range.most == fields[shrinker->field].range.most;
        int64_t plainest = plainest_value(shrinker, f);
        for (int64_t i = 0, count = is_alike ? field_count(view, f) : 0; i < count; i++) {
            int64_t above = (*field_at(view, f, i) - plainest) / divisor;
            *field_at(view, f, i) =
                plainest + (above < 0 ? lesser(0, above + less) : greater(0, above - less));
        }
    }
    return try_change(shrinker);
}

// By powers of two, which finds a threshold exactly and keeps a parity until the last step.
static void lower_one(Shrinker *shrinker, int64_t index) {
    int64_t above = *field_at(start_change(shrinker), shrinker->field, index) -
                    plainest_value(shrinker, shrinker->field);
    int64_t sign = above < 0 ? -1 : 1;
    above *= sign;
    for (int64_t less = INT64_C(1) << 62; less > 0; less /= 2) {
        if (less <= above) {
            *field_at(start_change(shrinker), shrinker->field, index) -= sign * less;
            above -= try_change(shrinker) ? less : 0;
        }
    }
}

// The count keeps its place, since only lists that come after it are cut.
static void shrink_count(Shrinker *shrinker) {
    const int64_t *count =
        shrinker->current->numbers +
        (field_at(start_change(shrinker), shrinker->field, 0) - shrinker->changed.numbers);
    sweep(shrinker, count, drop_or_merge);
}

static void shrink_member(Shrinker *shrinker) {
    const int64_t count = field_count(start_change(shrinker), shrinker->field);
    sweep(shrinker, &count, flatten_values);
    for (int64_t divisor = INT64_C(1) << 16; divisor > 1; divisor /= 2) {
        while (lower_all(shrinker, divisor, 0)) {
        }
    }
    Bounds range = shrinker->problem->fields[shrinker->field].range;
    for (int64_t less = greater(range.most, -range.least) / 2; less > 0 && count <= FEW;
         less /= 2) {
        lower_all(shrinker, 1, less);
    }
    for (int64_t i = 0; i < count && count <= FEW && shrinker->places > FEW; i++) {
        lower_one(shrinker, i);
    }
}

// Of each case, either the members or the counts.
static void shrink_fields(Shrinker *shrinker, bool is_member) {
    Sample *sample = shrinker->sample;
    for (int64_t i = 0; i < sample->count && sample->count <= FEW; i++) {
        shrinker->current = &sample->cases[i];
        for (shrinker->field = 0; shrinker->field < shrinker->problem->field_count;
             shrinker->field++) {
            if ((shrinker->problem->fields[shrinker->field].slot != NO_INDEX) == is_member) {
                (is_member ? shrink_member : shrink_count)(shrinker);
            }
        }
    }
}

void shrink(Sample *sample, Tester tester, const Host *host) {
    const Problem *problem = sample->problem;
    CaseSolver *solver = host_allocate(
        host, sizeof *solver + (size_t)sample->count * (sizeof(Case) + sizeof(Result)) +
                  (size_t)(problem_longest_case(problem) + 1) * sizeof(int64_t));
    solver_open(solver, problem, host);
    Shrinker shrinker = {sample, problem, tester, solver, .places = FEWEST_PLACES};
    shrinker.spare = (Sample){problem, .cases = (Case *)(solver + 1)};
    shrinker.spare.results = (Result *)(shrinker.spare.cases + sample->count);
    shrinker.changed.numbers = (int64_t *)(shrinker.spare.results + sample->count);
    // Values are changed only when nothing can be cut.
    while (shrinker.places <= MOST_PLACES && !shrinker.has_given_up) {
        int64_t before = shrinker.successes;
        sweep(&shrinker, &sample->count, drop_cases);
        shrink_fields(&shrinker, false);
        if (shrinker.successes == before) {
            shrink_fields(&shrinker, true);
        }
        shrinker.places *= shrinker.successes == before ? 4 : 1;
    }
    require_ok(problem_keeps_lists(problem) ? sample_solve(solver, sample) : STATUS_OK);
}
