// A problem's cases as a source of positions. There may be millions, so only their numbers are
// kept, and each is put to its game twice: once to be planned, and once to be solved.
#ifndef TAKEAWAY_CASES_H
#define TAKEAWAY_CASES_H

#include "problems/sample.h"

typedef struct {
    Problem problem;   // a published one, or the game's own with its options
    bool is_unlimited; // a case may pass the service's most values

    // One of these holds the cases. In a file, each answer takes the place of its case's numbers.
    JudgeFile file;
    const Sample *samples;
    int64_t sample_count;
} Cases;

// `problem` is NULL where the game is judged under its own id. `layout` and `print` may be NULL.
Status cases_open(Cases *cases, const Game *game, const Problem *problem, const char *layout,
                  const char *print, Error *error);

Source cases_source(Cases *cases);

// Words an error that the pipeline met at this place.
void cases_explain(const Cases *cases, int64_t place, const RuleError *rule_error, Error *error);

// Writes the next piece of a file's answers. NULL after the last.
char *cases_put_answers(char *out, const Cases *cases, CaseCursor *cursor);

// Gives each case of one sample its result, on this thread.
Status sample_solve(const Sample *sample, const Host *host);

#endif
