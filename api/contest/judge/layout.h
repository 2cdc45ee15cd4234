// How a judge file's cases may be laid out, and the trial of one layout on a sheet of numbers.
#ifndef TAKEAWAY_JUDGE_LAYOUT_H
#define TAKEAWAY_JUDGE_LAYOUT_H

#include "base/error.h"
#include "contest/judge/sheet.h"
#include "question.h"

// How the cases follow one another.
typedef enum {
    LAYOUT_GUESSED,
    LAYOUT_COUNTED, // again and again, to the end or to a size of 0
    LAYOUT_CASES,   // as many as the first number says
    LAYOUT_ROWS,    // one a line, with no size
    LAYOUT_VALUES,  // one, with no size
    LAYOUT_LISTS,   // one a [list]
    LAYOUT_ONE,     // one, with its size; it has no name
} Layout;

// One number of a case, or a stretch of them.
typedef struct {
    const Member *member; // that the numbers are for; NULL for a count
    int field;            // the same for the words of one count or member
    int size_word;        // the count that gives its size, or NO_INDEX
    int64_t size;         // where none does
    bool is_list;         // it is written with a size, so a function takes it in brackets
    bool is_hidden;       // a function's count, which is its next list's length and has no text
    bool is_column;
    bool ends_line;
} Word;

enum { MAX_WORDS = 16, ALL_THAT_IS_LEFT = -1 };

// The words of a case.
typedef struct {
    int count;
    Word words[MAX_WORDS];
    int closing_zeros; // that are written after the last case
} Shape;

// Of a game's own shape, which is either a count and a list or one number.
static inline bool shape_is_list(const Shape *shape) {
    return shape->words[0].member == NULL;
}

static inline bool are_zeros(const int64_t *numbers, int count) {
    while (count > 0 && numbers[count - 1] == 0) {
        count--;
    }
    return count == 0;
}

typedef struct {
    Layout layout;
    const Shape *shape;
    int closing_zeros;  // that end the cases where they go on to the end; 0 if none do
    int64_t max_sum;    // of the absolute values of a case; 0 if there is no bound
    bool is_published;  // the layout is a problem's own, so no other is suggested
    bool is_function;   // its words are arguments, each of which may have a label
    bool is_over_http;  // a suggestion also names the query parameter
    bool may_be_joined; // it has no line end, and its sender may have removed them

    // NULL, or a further check of each case. It gives the index of the number whose line to name.
    Status (*check_case)(void *context, int64_t *numbers, int64_t length, int64_t *blamed,
                         Error *error);
    void *context;
} JudgeFormat;

// As --layout has it. Those from LAYOUT_COUNTED to LAYOUT_LISTS have one.
const char *layout_name(Layout layout);

static inline bool layout_has_no_counts(Layout layout) {
    return layout == LAYOUT_ROWS || layout == LAYOUT_VALUES;
}

// Whether --layout may name it for cases of this shape.
bool layout_suits(Layout layout, const Shape *shape);

typedef enum {
    DEPTH_SIZES,  // see whether the sizes and counts agree with the file
    DEPTH_VALUES, // and whether the values are within their bounds
    DEPTH_SETTLE, // after those have passed: turn the sheet's starts of lines into starts of cases
} Depth;

typedef struct {
    // The caller sets these, and zeroes the rest.
    Layout layout;
    Depth depth;
    int64_t least_size;

    int64_t case_count;
    int64_t first;     // the index of the first case
    int closing_zeros; // that were found
    bool sizes_start_lines;
    bool sizes_are_alone; // each is a line, and all its values are the next
    bool lines_are_cases; // each is a size and its values
} LayoutTrial;

Status layout_try(LayoutTrial *trial, Sheet *sheet, const JudgeFormat *format, const Host *host,
                  Error *error);

#endif
