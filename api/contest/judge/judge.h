// An online judge's input file. Only a whole file tells its layout, so all its numbers are kept
// before any is given a meaning, and a bad file prints no answer.
#ifndef TAKEAWAY_JUDGE_H
#define TAKEAWAY_JUDGE_H

#include "contest/problems/problem.h"

// A number that comes after a blank line. Any other start of a line is one line further on.
typedef struct {
    int64_t index;
    int64_t line;
} Paragraph;

typedef struct {
    int64_t *numbers; // a [list] is its length and then its values
    int64_t count;
    int64_t case_count;
    int64_t first;         // where the first case starts
    uint64_t *case_starts; // this and the next have a bit for each number
    uint64_t *line_starts;
    Paragraph *paragraphs;
    int64_t paragraph_count;
} JudgeFile;

typedef struct {
    bool is_strict;     // the text must be just as the problem's input describes it
    bool is_over_http;  // advice on the layout also names the query parameter
    bool may_be_joined; // the text has no line end, and its sender may have removed them
} JudgeOptions;

// The values are checked against the game's limits, and not against the problem's bounds. If the
// layout has no counts, the problem's input loses its count too.
void judge_read(JudgeFile *file, Problem *problem, JudgeOptions options, ByteSource source,
                const Host *host, Error *error);

// The first of `count` bits that is set after `index`, or the count if there is none.
int64_t next_start(const uint64_t *starts, int64_t index, int64_t count);

// The line of a number, or of the last if `index` is beyond it. It takes a pass over the starts.
int64_t judge_line_of(const JudgeFile *file, int64_t index);

// As --layout has it. NULL if it has no name, or does not suit cases of this shape.
const char *layout_name(Layout layout, const Shape *shape);

#endif
