// One case of a problem, as the numbers of its input in their order.
#ifndef TAKEAWAY_CASE_H
#define TAKEAWAY_CASE_H

#include "contest/problems/problem.h"

// What a solved case keeps.
typedef union {
    int64_t figures[KEPT_FIGURES];
    struct { // for FIGURE_LETTERS
        const NimValue *nim_values;
        int64_t heap_count;
    };
} Result;

typedef struct {
    int64_t *numbers;
    int64_t length;
} Case;

// A case with the places of its words: word w has the numbers from starts[w] up to starts[w + 1].
typedef struct {
    const Problem *problem;
    int64_t *numbers;
    int64_t starts[MAX_WORDS + 1];
} CaseView;

void case_view(CaseView *view, const Problem *problem, Case viewed);

// How many numbers the field has, and where the one with this index is.
int64_t field_count(const CaseView *view, int field);
int64_t *field_at(const CaseView *view, int field, int64_t index);

// What the field's bounds are in this case.
Bounds field_bounds(const CaseView *view, int field);

// Refuses a case that is beyond the problem's bounds, and gives the index of the number to blame.
Status case_check_bounds(const Problem *problem, Case checked, int64_t *blamed, const Host *host,
                         Error *error);

// A lack of memory counts as no.
bool case_is_within_bounds(const Problem *problem, Case checked, const Host *host);

// Into the numbers that `copy` has.
static inline void case_copy(Case *copy, Case original) {
    memcpy(copy->numbers, original.numbers, (size_t)original.length * sizeof *original.numbers);
    copy->length = original.length;
}

// Goes on from the hash of the cases before, or from 0.
uint64_t case_hash(Case hashed, uint64_t hash);

#endif
