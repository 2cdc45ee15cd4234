// The cases of a problem. case.c turns one into a request and solves it, case_writer.c prints
// them, case_source.c solves all those of a file or a suite, and game_problem.c makes up the
// problem where a game stands under its own id.
#ifndef TAKEAWAY_CASES_H
#define TAKEAWAY_CASES_H

#include "contest/judge/judge.h"
#include "operations/groups.h"

// The numbers of its input, in their order.
typedef struct {
    int64_t *numbers;
    int64_t length;
} Case;

// What a solved case keeps.
typedef union {
    int64_t figures[KEPT_FIGURES];
    NimTable table;   // for FIGURE_LETTERS
    Request *request; // where the input is JSON, and so is one case
} Result;

// The cases of one input.
typedef struct {
    const Problem *problem;
    Case *cases;
    Result *results; // once they are solved
    int64_t count;
} Sample;

// A case with the places of its words: word w has the numbers from starts[w] up to starts[w + 1].
typedef struct {
    const Problem *problem;
    int64_t *numbers;
    int64_t starts[MAX_WORDS + 1];
} CaseView;

CaseView case_view(const Problem *problem, Case viewed);

// How many numbers the field has, and where the one with this index is.
int64_t field_count(const CaseView *view, int field);
int64_t *field_at(const CaseView *view, int field, int64_t index);

// What checking the cases of one input has found. It starts zeroed.
typedef struct {
    int64_t totals[MAX_FIELDS];
    int64_t blamed; // the index of a number in the case that is refused
} Audit;

Status case_check_bounds(const Problem *problem, Case checked, Audit *audit, const Host *host,
                         Error *error);
bool case_is_within_bounds(const Problem *problem, Case checked, const Host *host);

// Into the numbers that `copy` has.
static inline void case_copy(Case *copy, Case original) {
    memcpy(copy->numbers, original.numbers, (size_t)original.length * sizeof *original.numbers);
    copy->length = original.length;
}

// Goes on from the hash of the cases before, or from 0. It skips some numbers of a very long case.
uint64_t case_hash(Case hashed, uint64_t hash);

static inline bool problem_has_letters(const Problem *problem) {
    return (problem->figures & FIGURE_BIT(FIGURE_LETTERS)) != 0;
}

// Whether a Result points into what the solver left, which must then stay.
static inline bool problem_keeps_lists(const Problem *problem) {
    return problem->is_json || problem_has_letters(problem);
}

// Asks for what the problem's output needs. The question points into the case, and into what it
// takes from the host. An unlimited case may pass the service's most values.
Status case_ask(Question *question, const Problem *problem, Case asked, bool is_unlimited,
                const Host *host, RuleError *error);

// What that takes for a list of so many numbers, if it cannot be used where it lies.
static inline size_t case_list_bytes(int64_t count) {
    return arena_size_of((size_t)count * sizeof(int64_t) + MAX_WORDS * sizeof(int32_t));
}

Result result_of_outcome(Outcome outcome);
Result result_of_answer(const Answer *answer);

// A longer case is taken as it is drawn.
enum { LONGEST_SEARCHED = 1 << 20 };

// Solves one case after another on this thread, and keeps the game's table from each to the next.
// It must stay where it is. What it gives is valid until it is next used.
typedef struct {
    const Problem *problem;
    // Each plan is taken from this. One that would take over half of it gets STATUS_OUTGROWN.
    Nanoseconds time_left;
    Request request;
    RuleError error;
    Host source; // of what does not fit the solver's block
    Arena scratch;
    Arena table_memory;
    SharedTable table;
} CaseSolver;

// It keeps one block of the host, and starts with no limit on its time.
size_t solver_bytes(const Problem *problem);
void solver_open(CaseSolver *solver, const Problem *problem, const Host *host);

// These two return if they lack time or memory, and give up only when they are asked to stop.
// Answers the question that is in `request`. Forget the table first if that has other rules.
Status solver_answer(CaseSolver *solver);
void solver_forget_table(CaseSolver *solver);

Status case_solve(CaseSolver *solver, Case solved, Goal goal, int64_t max_moves);

// Gives each case its result, however long that takes.
Status sample_solve(CaseSolver *solver, const Sample *sample);

// A text is printed twice: over and over into one page, to measure it, and then for good.
typedef struct {
    char *out;
    const Host *host; // is asked now and then whether to stop
    char *page;       // NULL unless it is measuring
    size_t measured;
    bool is_embedded; // a test's text is part of a reply in JSON
    int64_t unasked;  // how much has been written since the host was asked
} Printer;

typedef void Print(Printer *printer, const void *subject);

// The room must have what measure_text says. Given NULL, print_text takes that from the host.
size_t measure_text(Print *print, const void *subject, const Host *host);
Text print_text(Print *print, const void *subject, const Host *host, char *room);

// A word is short, and is written as it is. A string gets its quotes and escapes.
void print_word(Printer *printer, const char *word);
void print_string(Printer *printer, Text string);

// All but its closing brace.
void print_request(Printer *printer, const Game *game, const Argument *arguments);

void print_result(Printer *printer, const Problem *problem, const Result *result, int64_t index);
Print print_input, print_output; // of a solved Sample

// One line of a judge's output that is not letters. A problem file's limits keep it this short.
enum { LONGEST_FIGURES = 512 };
char *put_figures(char *out, const Problem *problem, const Result *result, int64_t index);

// The cases of a file or a suite. A file may have millions, so only their numbers are kept, and
// each is turned into a request twice: once to be planned, and once to be solved.
typedef struct {
    // The caller sets these, and zeroes the rest.
    Problem *problem;
    const Host *host;
    bool is_unlimited;
    bool keeps_numbers; // to print a file's cases as requests

    // One of these holds the cases.
    JudgeFile file;
    const Sample *samples;
    int64_t sample_count;
    int64_t number_count; // in all the samples

    // Of a file's cases. Where one figure is all that each needs, it takes the place of the case's
    // first number instead.
    Result *results;
    size_t reply_bytes;               // of one that is printed whole, once that is measured
    char *reply_room;                 // it stays for a step that is taken again
    Text reply;                       // what is left to send of it
    int64_t sent_cases, sent_numbers; // of one that is not
} CaseSource;

// A strict reading also holds each case to the problem's bounds.
void case_source_read(CaseSource *cases, JudgeOptions options, ByteSource input, Error *error);

Positions case_source_open(CaseSource *cases);

// Words an error that the groups met at this place.
void case_source_explain(const CaseSource *cases, int64_t place, const RuleError *rule_error,
                         Error *error);

// Says what is wrong with the problem's bounds, after its file and their line if it has one.
PRINTF_LIKE(3, 4)
Status problem_refuse_bounds(const Problem *problem, Error *error, const char *format, ...);

// A reply with inputs, requests or letters may be long for a single case. So once the cases are
// solved, one call of this measures it and the next prints it whole. Lines of figures need neither.
Status case_source_print_reply(CaseSource *cases);

// The next piece of either kind of reply, or NULL after the last.
char *case_source_put(char *out, CaseSource *cases);

// The slots of judge, generate and read.
enum { SLOT_LAYOUT = FIRST_OWN_SLOT, SLOT_PRINT, SLOT_STRICT };
enum { SLOT_SEED = FIRST_OWN_SLOT, SLOT_CASES, SLOT_LISTS_MOVES };
enum { SLOT_MIN_COUNT = SLOT_LISTS_MOVES + 1, SLOT_MAX_COUNT, SLOT_MIN_VALUE, SLOT_MAX_VALUE };
enum { SLOT_INPUT = FIRST_OWN_SLOT };

// A case is the game's first member. `layout` and `print` may be NULL.
void game_problem_for_judge(Problem *problem, const Game *game, const char *layout,
                            const char *print, Error *error);

// A case is a request with these rules, within the bounds that the object gives.
void game_problem_for_suite(Problem *problem, const Question *rules, ObjectReader *object);

// Tries a user's rules, to find how many numbers make a heap, and lowers the default bounds until
// the largest heaps are quick to search. It takes at most FITTING_NANOSECONDS.
#define FITTING_NANOSECONDS (50 * MILLISECOND)
void problem_fit_rules(Problem *problem, CaseSolver *solver, Error *error);

#endif
