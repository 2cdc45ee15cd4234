// Makes a problem's tests. draw.c draws one case, aims.c tells how hard it is and makes it harder,
// generator.c keeps the best of several, and suite.c says which to look for. shrink.c makes a test
// that a program fails smaller.
//
// They use integers alone, and never two random numbers in one expression, whose order C leaves
// open. Time is what the plans say, not the clock. So a seed gives the same tests on every machine.
#ifndef TAKEAWAY_GENERATE_H
#define TAKEAWAY_GENERATE_H

#include "contest/problems/cases.h"

typedef struct {
    uint64_t state;
} Dice;

// Both bounds are included.
int64_t dice_roll(Dice *dice, int64_t least, int64_t most);

// Of a row; or of the numbers themselves, where a case is only numbers or has a heap.
typedef enum {
    SCALE_LEAST,
    SCALE_TINY,
    SCALE_SMALL,
    SCALE_MEDIUM,
    SCALE_LARGE,
    SCALE_ALMOST, // one short of the most, for the other parity
    SCALE_MOST,
} Scale;

typedef enum {
    PATTERN_UNIFORM,
    PATTERN_NARROW, // about 0, so with many ties
    PATTERN_LOW,
    PATTERN_HIGH,
    PATTERN_SKEWED, // of every order of magnitude
    PATTERN_SPIKES, // a few outweigh the rest
    PATTERN_EXTREMES,
    PATTERN_ZIGZAG,
    PATTERN_RISING,
    PATTERN_FALLING,
    PATTERN_VALLEY,
    PATTERN_CONSECUTIVE, // so that the remainders by any number are nearly balanced
    PATTERN_BALANCED,    // small, and cut somewhere into two parts with the same sum
    PATTERN_FIBONACCI,
    PATTERN_ZERO, // a memo that takes 0 for "unknown" never fills
    PATTERN_LEAST,
    PATTERN_MOST,
    PATTERN_COUNT,
} Pattern;

// The most numbers that a case of this scale has.
int64_t draw_longest(const Problem *problem, Scale scale);

// A few values that repeat. Each is the least (level 0), halfway (1) or the most (2).
enum { LONGEST_MOTIF = 6 };
typedef struct {
    int64_t levels[LONGEST_MOTIF];
    int64_t period;
    int64_t repeats;
} Motif;

typedef struct {
    Scale scale;
    Pattern pattern;
    int64_t room;               // for the case's numbers
    const int64_t *most_counts; // by field, where less than the bounds allow is left
    // 0 unless the case is to be quick to solve. Its lists are then short and all its heaps small,
    // but heaps and other single numbers may pass the scale by this much.
    int64_t stretch;
    // 0 to draw the rules that a case gives, such as max_take, at random. Otherwise each is at one
    // of its bounds: the greater if its bit in this number is set, from the lowest bit up.
    unsigned corner;
    const Motif *motifs; // NULL, or in place of the pattern: one for a row's head, one for the rest
} Drawing;

// False if the case does not fit its room. Bounds that are hard to meet may be missed, so the
// caller checks the case.
bool draw_case(Case *drawn, const Problem *problem, Drawing drawing, Dice *dice,
               const Host *scratch);

typedef enum {
    AIM_NONE,
    AIM_NEW,      // a small case that has not been drawn yet, with a pattern of its own
    AIM_COMEBACK, // see draw_comeback
    // Any case serves those above. These are judged by pursue_aim.
    AIM_FIRST_WINS,
    AIM_SECOND_WINS,
    AIM_NEAR_LOSS, // it differs from a loss in one bit, of its nim value or of one of its values
    AIM_TIE,
    AIM_TRAP, // the usual wrong methods all give a wrong output
} Aim;

// Counts what a legal case falls short by, so 0 is the best, and may change it to a better one.
// A case that cannot be solved in the solver's time or memory is left as it is.
int pursue_aim(CaseSolver *solver, Case drawn, Aim aim, Dice *dice);

// Like draw_case, for a game with points: a row whose tail one player wins by a great deal, and
// whose head costs that player so much that the last of the lead decides the game. A program whose
// "minus infinity" is too near loses part of the lead, and names the wrong winner. In a random row,
// leads stay small. Where no such head is found in the solver's time, the row is only a tail.
bool draw_comeback(Case *drawn, CaseSolver *solver, Drawing drawing, Dice *dice);

// How many cases an input has, where the problem allows several.
typedef enum { CASES_ONE, CASES_FEW, CASES_MANY, CASES_MOST } CaseCount;

typedef struct {
    Scale scale;
    Pattern pattern;
    Aim aim;
    CaseCount cases;
} Recipe;

// What drawing a sample takes at most.
typedef struct {
    int64_t cases;
    int64_t numbers;
    size_t bytes;
    Nanoseconds nanoseconds;
} SampleSize;

SampleSize recipe_size(const Problem *problem, Recipe recipe);

// Draws one input after another, and avoids those that it has drawn before.
typedef struct {
    CaseSolver solver;
    Dice dice;
    Error *error;
    Case best; // of the candidates so far
    int64_t most_counts[MAX_FIELDS];
    int64_t stretch;  // for AIM_NEW; it grows as the smallest numbers are used up
    bool has_run_out; // of new cases for AIM_NEW, so that it now repeats them
    uint64_t *seen;   // a hash table that is at most half full, with 0 in its free slots
    int64_t seen_count;
    int64_t most_seen; // with more, it forgets them and starts over
} Generator;

// It keeps this much of the host's memory, and must stay where it is.
size_t generator_bytes(const Problem *problem, int64_t most_seen);
void generator_open(Generator *generator, const Problem *problem, Dice dice, int64_t most_seen,
                    const Host *host, Error *error);

// The room is as large as the recipe's size says. Refuses bounds that the game does not take.
void generator_draw(Generator *generator, Recipe recipe, Sample *sample, void *room);

// A stream of tiny inputs with their answers. Some faults show in only one tiny case of a thousand,
// and are found only by trying many. It must stay where it is, and its memory stays with the host.
typedef struct {
    Generator generator;
    void *room;
    Sample sample; // the latest
    Error refusal;
} TinyCases;

void tiny_cases_open(TinyCases *stream, const Problem *problem, int64_t seed, const Host *host);

// False at the end, when no new case is left.
bool tiny_cases_next(TinyCases *stream);

// A set of tests for a problem: inputs within its bounds, from the smallest to the largest.
enum { DEFAULT_TESTS = 20 };

typedef struct {
    int64_t seed;
    int64_t count;
} Suite;

// Refuses bounds that allow no case.
void problem_probe(const Problem *problem, const Host *host, Error *error);

// Refuses bounds that no suite can reach.
void suite_check(const Problem *problem, Error *error);

// Drawing gives the source, whose problem and host are set, a sample for each test.
Needs suite_plan(Suite suite, const Problem *problem);
void suite_draw(Suite suite, Needs needs, CaseSource *cases, Error *error);

typedef enum { ATTEMPT_PASSED, ATTEMPT_FAILED, ATTEMPT_GAVE_UP } Attempt;

typedef struct {
    Attempt (*attempt)(void *context, const Sample *solved);
    void *context;
} Tester;

// Makes a solved input smaller and plainer, within its problem's bounds, for as long as it fails.
// Leaves in the sample the last one that failed, solved. Its memory stays with the host.
void shrink(Sample *sample, Tester tester, const Host *host);

#endif
