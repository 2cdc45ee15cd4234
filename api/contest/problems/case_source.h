// A problem's cases as a source of positions. There may be millions, so only their numbers are
// kept, and each is put to its game twice: once to be planned, and once to be solved.
#ifndef TAKEAWAY_CASE_SOURCE_H
#define TAKEAWAY_CASE_SOURCE_H

#include "contest/judge/judge.h"
#include "contest/problems/case_writer.h"

typedef struct {
    // The caller sets these, and zeroes the rest.
    Problem *problem;
    bool is_unlimited;  // a case may pass the service's most values
    bool keeps_numbers; // to write the cases as requests

    // One of these holds the cases.
    JudgeFile file;
    const Sample *samples;
    int64_t sample_count;

    // Of a file's cases. Where one figure is all that each needs, it takes the place of the case's
    // first number instead.
    Result *results;
    void *room; // for a CaseCursor
    size_t room_bytes;
} CaseSource;

// A strict reading also holds each case to the problem's bounds.
Status case_source_read(CaseSource *cases, JudgeOptions options, ByteSource input, const Host *host,
                        Error *error);

Positions case_source_open(CaseSource *cases);

// Words an error that the groups met at this place.
void case_source_explain(const CaseSource *cases, int64_t place, const RuleError *rule_error,
                         Error *error);

// How far a reply has got. It starts zeroed.
typedef struct {
    int64_t texts_begun; // in JSON, two for each case or sample
    int64_t passed;      // of a file's numbers
    CaseCursor text;
} CasesCursor;

// Each writes the next piece, or returns NULL after the last: a file's answers as its judge wants
// them; or as JSON, each case of a file or each sample with its answer.
char *case_source_put_answers(char *out, const CaseSource *cases, CasesCursor *cursor);
char *case_source_put_json(char *out, const CaseSource *cases, CasesCursor *cursor);

// Gives each case of one sample its result, on this thread.
Status sample_solve(const Sample *sample, const Host *host);

#endif
