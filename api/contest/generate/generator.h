// Draws one input after another, each to a recipe, and avoids those that it has drawn before.
#ifndef TAKEAWAY_GENERATOR_H
#define TAKEAWAY_GENERATOR_H

#include "base/arena.h"
#include "contest/generate/draw.h"
#include "contest/generate/traps.h"
#include "contest/problems/case_writer.h"

// How many cases an input has, where the problem allows several.
typedef enum { CASES_ONE, CASES_FEW, CASES_MANY, CASES_MOST } Plenty;

int64_t most_cases(const Problem *problem, Plenty plenty);

// With AIM_NEW each case has a pattern of its own, and a scale of at most SCALE_SMALL.
typedef struct {
    Scale scale;
    Pattern pattern;
    Aim aim;
    Plenty plenty;
} Recipe;

typedef struct {
    Arena scratch;    // for solving a candidate; the caller opens it
    Sample sample;    // the latest, with no results
    bool has_run_out; // of new cases for AIM_NEW, so that it now repeats them

    Dice dice;
    int64_t *numbers; // of all the sample's cases, with room for one more
    Case candidate;
    int64_t most_counts[MAX_FIELDS];
    int64_t stretch; // for AIM_NEW; it grows as the smallest numbers are used up
    uint64_t *seen;  // a hash table that is at most half full, with 0 in its free slots
    int64_t seen_count;
    int64_t most_seen;
} Generator;

// The room for a generator that remembers so many cases. With more, it forgets them and starts
// over.
size_t generator_bytes(const Problem *problem, int64_t most_seen);
void generator_open(Generator *generator, const Problem *problem, Dice dice, int64_t most_seen,
                    void *room);

// Refuses if it finds too few cases within the bounds.
Status generator_draw(Generator *generator, Recipe recipe);

#endif
