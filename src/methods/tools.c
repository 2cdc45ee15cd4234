// Three small tools: answers from a table of margins, a sort, and the search for a period.

#include "methods/methods.h"

typedef struct {
    const Play *play;
    MarginAfter *margin_after;
    const void *table;
    int64_t *option_margins; // where the next one goes; NULL if they are not wanted
    int64_t margin;
    Move best_move;
} Lookup;

static void try_move(MoveVisitor *visitor, const int64_t *move, int64_t gain) {
    Lookup *lookup = visitor->own;
    int64_t margin = gain - lookup->margin_after(lookup->table, lookup->play, move);
    if (margin > lookup->margin) {
        lookup->margin = margin;
        move_copy(&lookup->play->family->move, lookup->best_move.parts, move);
    }
    if (lookup->option_margins != NULL) {
        *lookup->option_margins++ = margin;
    }
}

Status lookup_answer(const Sweep *sweep, MarginAfter *margin_after, const void *table) {
    Play *play = sweep_rewind(sweep);
    Lookup lookup = {play, margin_after, table, .option_margins = sweep->solution->option_margins};
    for (int64_t i = 0; sweep->goal == GOAL_LINE ? !play->is_over : i < sweep->position_count;
         i++) {
        lookup.margin = INT64_MIN;
        play_visit(play, &(MoveVisitor){try_move, &lookup, INT64_MAX});
        if (i < sweep->position_count) {
            sweep_judge(sweep, i, lookup.margin, lookup.best_move.parts);
        }
        if (sweep->goal == GOAL_LINE) {
            move_list_add(&sweep->solution->moves, lookup.best_move.parts);
            play_move(play, lookup.best_move.parts);
        } else if (play->move_count < sweep->question->history.count) {
            play_move(play, move_at(&sweep->question->history, play->move_count).parts);
        }
        if (host_should_stop(sweep->host)) {
            return STATUS_STOPPED;
        }
    }
    return STATUS_OK;
}

enum { MOST_BY_INSERTION = 40, MOST_WITH_SHORT_DIGITS = 4096, SHORT_DIGIT = 8, LONG_DIGIT = 11 };

static void sort_by_insertion(Keyed *items, int64_t count) {
    for (int64_t i = 1; i < count; i++) {
        Keyed item = items[i];
        int64_t place = i;
        for (; place > 0 && items[place - 1].key < item.key; place--) {
            items[place] = items[place - 1];
        }
        items[place] = item;
    }
}

// A digit of how far a key is below the largest.
typedef struct {
    int64_t largest;
    int shift;
    int64_t mask;
} Digit;

static inline int64_t digit_of(Keyed item, Digit digit) {
    return (digit.largest - item.key) >> digit.shift & digit.mask;
}

static void sort_by_digit(const Keyed *from, Keyed *to, int64_t count, Digit digit) {
    int64_t places[1 << LONG_DIGIT];
    memset(places, 0, (size_t)(digit.mask + 1) * sizeof *places);
    for (int64_t i = 0; i < count; i++) {
        places[digit_of(from[i], digit)]++;
    }
    for (int64_t value = 0, place = 0; value <= digit.mask; value++) {
        place += places[value];
        places[value] = place - places[value];
    }
    for (int64_t i = 0; i < count; i++) {
        to[places[digit_of(from[i], digit)]++] = from[i];
    }
}

// As even as the passes allow, since a pass with fewer buckets misses the cache less.
static int digit_bits(int64_t spread, int64_t count) {
    int most = count <= MOST_WITH_SHORT_DIGITS ? SHORT_DIGIT : LONG_DIGIT;
    int width = 1 + floor_log2((uint64_t)spread);
    int64_t passes = divide_up(width, most);
    return (int)divide_up(width, passes);
}

Status radix_sort(Keyed *items, Keyed *spare, int64_t count, const Host *host) {
    if (count <= MOST_BY_INSERTION) {
        sort_by_insertion(items, count);
        return STATUS_OK;
    }
    Digit digit = {.largest = INT64_MIN};
    int64_t least = INT64_MAX;
    for (int64_t i = 0; i < count; i++) {
        digit.largest = greater(digit.largest, items[i].key);
        least = lesser(least, items[i].key);
    }
    int64_t spread = digit.largest - least;
    int bits = digit_bits(spread, count);
    digit.mask = (1 << bits) - 1;
    Keyed *from = items;
    for (; spread > 0; spread >>= bits, digit.shift += bits) {
        if (host_should_stop(host)) {
            return STATUS_STOPPED;
        }
        Keyed *to = from == items ? spare : items;
        sort_by_digit(from, to, count, digit);
        from = to;
    }
    if (from != items) {
        memcpy(items, from, (size_t)count * sizeof *items);
    }
    return STATUS_OK;
}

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
