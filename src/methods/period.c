#include "methods/period.h"

#include "arithmetic.h"

#include <string.h>

static const char *cell(Cells cells, int64_t place) {
    return (const char *)cells.bytes + place * cells.cell_bytes;
}

// The first place, from `from` on, at which the `length` cells from `tail` stand. At the latest
// that is `tail` itself.
static int64_t find_cells(Cells cells, int64_t from, int64_t tail, int64_t length) {
    for (;;) { // a match may begin in the middle of a cell
        const char *found =
            memmem(cell(cells, from), (size_t)((tail + length - from) * cells.cell_bytes),
                   cell(cells, tail), (size_t)(length * cells.cell_bytes));
        from = divide_up(found - cell(cells, 0), cells.cell_bytes);
        if (found == cell(cells, from)) {
            return from;
        }
    }
}

// memmem takes long to prepare for a long tail, so the search for its start goes first.
static int64_t find_tail(Cells cells, int64_t from, int64_t tail) {
    enum { START = 2048 };
    int64_t length = cells.count - tail;
    from = length > START ? find_cells(cells, from, tail, START) : from;
    return from == tail ? tail : find_cells(cells, from, tail, length);
}

// The tail's first two places are one least period apart, and the first is within the repeating
// part, which then reaches back as far as the cells agree.
Period find_period(Cells cells, int64_t from, int64_t tail) {
    int64_t first = from < tail ? find_tail(cells, from, tail) : tail;
    if (first == tail) {
        return (Period){0};
    }
    int64_t period = find_tail(cells, first + 1, tail) - first;
    while (first > 0 && memcmp(cell(cells, first - 1), cell(cells, first - 1 + period),
                               (size_t)cells.cell_bytes) == 0) {
        first--;
    }
    return (Period){first, period};
}
