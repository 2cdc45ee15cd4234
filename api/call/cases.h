// The cases of a judge file. Each is put to its game as a request would be, but a file may hold
// millions, so only its numbers and its plan are kept, and its answer takes their place.
#ifndef TAKEAWAY_CASES_H
#define TAKEAWAY_CASES_H

#include "call/shares.h"
#include "problems/problem.h"

// Cases that one thread solves together, by where they start in the file.
typedef struct Stretch {
    struct Stretch *next;
    int64_t start;
    int64_t end;
    const Plan *plans; // of its cases that are not tiny
} Stretch;

typedef struct {
    Problem problem; // a published one, or the game's own with its options
    bool has_layout;
    bool has_output;
    bool is_unlimited; // a case may pass the service's most values

    JudgeFile file;
    Text word; // of an answer that is longer than its case
    _Atomic(Stretch *) unclaimed;
    _Atomic int64_t solved_count;
} Cases;

// How far a reply has got, and what is left of the text that it is in.
typedef struct {
    int64_t at;
    Text rest;
} TextCursor;

// No step of a reply takes more of a text.
enum { LONGEST_TEXT_STEP = 512 };

// `problem` is NULL where the game is judged under its own id. Does nothing the second time.
void cases_open(Cases *cases, const Game *game, const Problem *problem);

// Takes "layout" or "print". `value` may be NULL.
Status cases_take_option(Cases *cases, const char *name, const char *value, Error *error);

Status cases_plan(Cases *cases, size_t memory_limit, const Host *host, Needs *needs, Error *error);
Status cases_solve_next(Cases *cases, const Host *host, Error *error);

// The cursor starts at the file's first case with the word, and is done at the sheet's count.
char *cases_put_step(char *out, const Cases *cases, TextCursor *cursor);

#endif
