// How a judge file's cases may be laid out, and the trial of one layout on a sheet of numbers.
#ifndef TAKEAWAY_JUDGE_LAYOUT_H
#define TAKEAWAY_JUDGE_LAYOUT_H

#include "judge/sheet.h"
#include "member.h"
#include "json/error.h"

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

// A case is a head of a few numbers and then its values: `fixed_count` of them, and as many more as
// the head's sizes add up to.
typedef struct {
    int head_count;
    unsigned sizes; // bit i is set if number i of the head is a size
    int fixed_count;
} Shape;

typedef struct {
    Layout layout;
    Shape shape;
    const Member *member; // whose bounds the values keep to
    int64_t max_sum;      // of the absolute values of a case; 0 if there is no bound
    bool is_published;    // the layout is a problem's own, so no other is suggested
    bool has_labels;      // "n =" may come before a number, as it always may before a list
    bool pairs_lists;     // a case is two lists of one length
    bool is_over_http;    // a suggestion also names the query parameter
    bool may_be_joined;   // it has no line end, and its sender may have removed them
} JudgeFormat;

// As --layout has it. Those from LAYOUT_COUNTED to LAYOUT_LISTS have one.
const char *layout_name(Layout layout);

// Whether --layout may name it for cases of this shape.
bool layout_suits(Layout layout, Shape shape);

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
    int64_t first;       // the index of the first case
    int head_count;      // the numbers of each case before its values
    bool ends_with_zero; // which is no case
    bool sizes_start_lines;
    bool sizes_are_alone; // each is a line, and all its values are the next
    bool lines_are_cases; // each is a size and its values
} LayoutTrial;

Status layout_try(LayoutTrial *trial, Sheet *sheet, const JudgeFormat *format, const Host *host,
                  Error *error);

#endif
