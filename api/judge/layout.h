// Tries a layout on the numbers of a sheet.
#ifndef TAKEAWAY_JUDGE_LAYOUT_H
#define TAKEAWAY_JUDGE_LAYOUT_H

#include "judge/format.h"
#include "judge/sheet.h"
#include "json/error.h"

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
} Trial;

Status layout_try(Trial *trial, Sheet *sheet, const JudgeFormat *format, const Host *host,
                  Error *error);

#endif
