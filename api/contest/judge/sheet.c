#include "contest/judge/sheet.h"

#include "arithmetic.h"

#include <string.h>

static size_t start_bytes(int64_t count) {
    return (size_t)(count / 64 + 1) * sizeof(uint64_t);
}

// One number is to spare, since a case's answer may be longer than the case.
size_t sheet_bytes(int64_t capacity) {
    return (size_t)(capacity + 1) * sizeof(int64_t) + start_bytes(capacity);
}

// Growing costs a copy, and the old array's memory beside the new. So it aims at the final count,
// but reaches it by steps, in order that a false first number cannot claim much.
static int64_t next_capacity(const Sheet *sheet, const Tokens *tokens) {
    enum { FIRST_CAPACITY = 1024, STEP = 16 };
    int64_t size = tokens->stream.source.size;
    int64_t count = sheet->count;
    if (count == 0) {
        return size == 0 ? FIRST_CAPACITY : lesser(FIRST_CAPACITY, size / 2 + 2);
    }
    int64_t passed = greater(1, tokens->stream.bytes_read - (tokens->end - tokens->at));
    int64_t aim =
        size < passed ? 2 * count : (int64_t)((double)count * (double)size / (double)passed);
    if (sheet->announced > count && (size == 0 || sheet->announced <= 2 * aim)) {
        aim = sheet->announced;
    } else {
        aim = greater(aim + aim / 16, count + count / 4 + 1);
    }
    while (aim > 2 * STEP * count) {
        aim /= STEP;
    }
    return aim;
}

// Moves an array to a larger block.
static Status move_array(void *to, void *from, size_t bytes, const Host *host) {
    enum { PIECE = 1 << 20 };
    for (size_t at = 0; at < bytes; at += PIECE) {
        if (host_should_stop(host)) {
            return STATUS_STOPPED;
        }
        memcpy((char *)to + at, (char *)from + at, bytes - at < PIECE ? bytes - at : PIECE);
    }
    if (from != NULL) {
        host_release(host, from);
    }
    return STATUS_OK;
}

static Status grow(Sheet *sheet, const Tokens *tokens) {
    Sheet old = *sheet;
    int64_t capacity = next_capacity(sheet, tokens);
    int64_t *numbers = host_allocate(tokens->host, sheet_bytes(capacity));
    if (numbers == NULL) {
        return STATUS_NO_MEMORY;
    }
    sheet->numbers = numbers;
    sheet->capacity = capacity;
    sheet->starts = memset(numbers + capacity + 1, 0, start_bytes(capacity));
    if (old.count > 0) {
        memcpy(sheet->starts, old.starts, start_bytes(old.count));
    }
    return move_array(numbers, old.numbers, (size_t)old.count * sizeof *numbers, tokens->host);
}

// The array is full when its count is 0 or a power of two.
static Status add_anchor(Sheet *sheet, Anchor anchor, const Host *host) {
    size_t count = (size_t)sheet->anchor_count;
    Status status = STATUS_OK;
    if ((count & (count - 1)) == 0) {
        Anchor *anchors = host_allocate(host, (2 * count + 1) * sizeof anchor);
        if (anchors == NULL) {
            return STATUS_NO_MEMORY;
        }
        status = move_array(anchors, sheet->anchors, count * sizeof anchor, host);
        sheet->anchors = anchors;
    }
    sheet->anchors[sheet->anchor_count++] = anchor;
    return status;
}

static Status place(Sheet *sheet, int64_t index, int64_t line, const Host *host) {
    int64_t step = line - sheet->last_line;
    if (step > 0) {
        sheet_set_start(sheet, index);
        sheet->last_line = line;
        sheet->line_count++;
    }
    return step > 1 ? add_anchor(sheet, (Anchor){index, line}, host) : STATUS_OK;
}

static void add_magnitude(Sheet *sheet, uint64_t magnitude) {
    sheet->magnitude += sheet->magnitude <= UINT64_C(1) << 62 ? magnitude : 0;
}

Status sheet_add(Sheet *sheet, const Tokens *tokens, int64_t number) {
    Status status = sheet->count == sheet->capacity ? grow(sheet, tokens) : STATUS_OK;
    if (status != STATUS_OK) {
        return status;
    }
    sheet->numbers[sheet->count] = number;
    add_magnitude(sheet, magnitude_of(number));
    return place(sheet, sheet->count++, tokens->token.line, tokens->host);
}

static void place_one_a_line(Sheet *sheet, int64_t count) {
    for (int64_t at = sheet->count, end = at + count; at < end; at = round_up(at + 1, 64)) {
        sheet->starts[at / 64] |= UINT64_MAX >> (64 - lesser(64, end - at)) << at % 64;
    }
    sheet->last_line += count;
    sheet->line_count += count;
}

// Places the numbers of a run, which follow the sheet's count.
static Status place_run(Sheet *sheet, Tokens *tokens, Text text, int64_t count) {
    int64_t line = tokens->line;
    int64_t line_ends = count_line_ends(text);
    tokens_skip(tokens, text.length, line_ends);
    if (line_ends == 0) {
        return place(sheet, sheet->count, line, tokens->host);
    }
    // With nothing but line ends between them, every number has one before it.
    if (line_ends == count && is_digit(text.bytes[text.length - 1]) &&
        memchr(text.bytes, ' ', text.length) == NULL &&
        memchr(text.bytes, '\t', text.length) == NULL) {
        place_one_a_line(sheet, count);
        return STATUS_OK;
    }
    Status status = STATUS_OK;
    int64_t index = sheet->count;
    for (const char *at = text.bytes, *end = at + text.length; at < end && status == STATUS_OK;
         at++) {
        line += ends_line(at);
        if (line > sheet->last_line && is_digit(*at)) {
            status = place(sheet, index, line, tokens->host);
        }
        index += is_digit(at[0]) && !is_digit(at[1]);
    }
    return status;
}

static Text first_line_of(Text text) {
    for (const char *ends = "\n\r"; *ends != '\0'; ends++) {
        const char *found = memchr(text.bytes, *ends, text.length);
        text.length = found == NULL ? text.length : (size_t)(found - text.bytes);
    }
    return text;
}

Status sheet_add_run(Sheet *sheet, Tokens *tokens, Separator separator, bool stays_on_line) {
    for (Status status = STATUS_OK;;) {
        Text text = stays_on_line ? first_line_of(tokens_ahead(tokens)) : tokens_ahead(tokens);
        IntegerRun run =
            integer_run_split(text, separator, tokens->host->instructions,
                              sheet->numbers + sheet->count, sheet->capacity - sheet->count);
        if (status != STATUS_OK || run.count == 0) {
            return status;
        }
        text.length = run.length - (separator == SEPARATOR_SPACE); // it may be half of CR LF
        status = place_run(sheet, tokens, text, run.count);
        sheet->count += run.count;
        add_magnitude(sheet, run.magnitude);
    }
}

void sheet_clear_starts(Sheet *sheet) {
    memset(sheet->starts, 0, start_bytes(sheet->count));
}

int64_t sheet_next_start(const Sheet *sheet, int64_t index) {
    for (int64_t at = index + 1; at < sheet->count; at = round_up(at + 1, 64)) {
        uint64_t later = sheet->starts[at / 64] >> at % 64;
        if (later != 0) {
            return at + __builtin_ctzll(later);
        }
    }
    return sheet->count;
}

int64_t sheet_line_of(const Sheet *sheet, int64_t index) {
    if (index >= sheet->count - 1) {
        return sheet->last_line;
    }
    Anchor from = {0, 1};
    for (int64_t i = 0; i < sheet->anchor_count && sheet->anchors[i].index <= index; i++) {
        from = sheet->anchors[i];
    }
    for (int64_t at = from.index + 1; at <= index; at = round_up(at + 1, 64)) {
        uint64_t wanted = UINT64_MAX >> (64 - lesser(64, index + 1 - at));
        from.line += __builtin_popcountll(sheet->starts[at / 64] >> at % 64 & wanted);
    }
    return from.line;
}
