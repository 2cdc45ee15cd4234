// What a judge file is expected to hold.
#ifndef TAKEAWAY_JUDGE_FORMAT_H
#define TAKEAWAY_JUDGE_FORMAT_H

#include "member.h"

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
    Bounds bounds;      // of each value
    int64_t max_sum;    // of the absolute values of a case; 0 if there is no bound
    bool is_published;  // the layout is a problem's own, so no other is suggested
    bool has_labels;    // "n =" may come before a number, as it always may before a list
    bool pairs_lists;   // a case is two lists of one length
    bool is_over_http;  // a suggestion also names the query parameter
    bool may_be_joined; // it has no line end, and its sender may have removed them
} JudgeFormat;

#endif
