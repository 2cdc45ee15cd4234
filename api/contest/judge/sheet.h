// The numbers of a judge file, and the lines that they are on, in 65 bits a number. Only a whole
// file tells its layout, so they are all kept before any is given a meaning.
#ifndef TAKEAWAY_JUDGE_SHEET_H
#define TAKEAWAY_JUDGE_SHEET_H

#include "base/integer_run.h"
#include "contest/judge/tokens.h"

// A number that comes after a blank line.
typedef struct {
    int64_t index;
    int64_t line;
} Anchor;

typedef struct {
    int64_t *numbers;
    uint64_t *starts; // a bit a number: it starts a line or, once the layout is settled, a case
    int64_t count;
    int64_t capacity;
    int64_t announced;  // what `count` will be if the first number is right; only a hint
    uint64_t magnitude; // the sum of the absolute values, until it passes 2^62

    int64_t last_line;
    int64_t line_count; // of those that hold a number
    Anchor *anchors;
    int64_t anchor_count;
} Sheet;

// Adds a number on the current token's line.
Status sheet_add(Sheet *sheet, const Tokens *tokens, int64_t number);

// Adds the plain integers that follow the current token, as far as the fast path reads them, and
// passes over them. The current token's text is then gone.
Status sheet_add_run(Sheet *sheet, Tokens *tokens, Separator separator, bool stays_on_line);

static inline bool sheet_is_start(const Sheet *sheet, int64_t index) {
    return (sheet->starts[index / 64] >> index % 64 & 1) != 0;
}

static inline void sheet_set_start(Sheet *sheet, int64_t index) {
    sheet->starts[index / 64] |= UINT64_C(1) << index % 64;
}

void sheet_clear_starts(Sheet *sheet);

// The first start after `index`, or the count if there is none.
int64_t sheet_next_start(const Sheet *sheet, int64_t index);

// The line of a number, or of the last if `index` is beyond it. It takes a pass over the starts.
int64_t sheet_line_of(const Sheet *sheet, int64_t index);

// Of the block that holds this many numbers.
size_t sheet_bytes(int64_t capacity);

#endif
