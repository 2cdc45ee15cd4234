// Plain numbers are one case (N and N values) or T such cases, and only the whole file tells
// which. Both readings are followed at once, so the input is read once.
#ifndef TAKEAWAY_JUDGE_LAYOUT_H
#define TAKEAWAY_JUDGE_LAYOUT_H

#include "json/problem.h"

// A running sum of absolute values that notes the line where it passes the limit.
typedef struct {
    uint64_t sum;
    int64_t too_large_at; // 0 until it is
} Magnitude;

void magnitude_add(Magnitude *magnitude, int64_t value, int64_t line);
void magnitude_refuse(const Magnitude *magnitude, Problem *problem);

typedef struct {
    int64_t announced; // the first number: N or T
    int64_t count;     // of the numbers after it

    int64_t line;
    int64_t lines_with_numbers;
    bool second_line_has_several;
    bool later_line_has_several;

    Magnitude one_case_magnitude;
    int64_t one_case_excess_line;

    int64_t cases_begun;
    int64_t case_size;
    int64_t case_values_left;
    Magnitude case_magnitude;
    Problem cases_fault;
} Layout;

typedef enum { LAYOUT_NEITHER, LAYOUT_ONE_CASE, LAYOUT_CASES } LayoutKind;

void layout_open(Layout *layout, int64_t first_number, int64_t line);

// Returns false once neither reading can hold.
bool layout_add(Layout *layout, int64_t number, int64_t line);

// Sets the problem if the result is LAYOUT_NEITHER.
LayoutKind layout_close(Layout *layout, Problem *problem);

#endif
