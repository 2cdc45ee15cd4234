// Reads the text of a judge file onto a sheet: either plain numbers or lists.
#ifndef TAKEAWAY_JUDGE_SYNTAX_H
#define TAKEAWAY_JUDGE_SYNTAX_H

#include "contest/judge/layout.h"

// What the sheet does not show of the text.
typedef struct {
    bool has_lists;           // each is on the sheet as its size and its values
    int64_t first_comma_line; // among plain numbers; 0 if there is none
    int64_t comma_count;      // of those that stand between two numbers
    bool could_be_thousands;  // every line reads as one number, like 1,200
} Syntax;

// After STATUS_OK the sheet holds a number at least.
Status syntax_read(Syntax *syntax, Sheet *sheet, const JudgeFormat *format, ByteSource source,
                   const Host *host, Error *error);

#endif
