// Keeps the numbers of a judge file, and the lines that they are on.

#include "contest/judge/reader.h"

// Growing costs a copy, and the old array's memory beside the new. So it aims at the final count,
// but reaches it by steps, in order that a false first number cannot claim much.
static int64_t next_capacity(const Reader *reader) {
    enum { FIRST_CAPACITY = 1024, STEP = 16 };
    int64_t size = reader->stream.source.size;
    int64_t count = reader->file->count;
    if (count == 0) {
        return size == 0 ? FIRST_CAPACITY : lesser(FIRST_CAPACITY, size / 2 + 2);
    }
    int64_t passed = greater(1, reader->stream.bytes_read - (reader->end - reader->at));
    int64_t aim =
        size < passed ? 2 * count : (int64_t)((double)count * (double)size / (double)passed);
    if (reader->announced > count && (size == 0 || reader->announced <= 2 * aim)) {
        aim = reader->announced;
    } else {
        aim = greater(aim + aim / 16, count + count / 4 + 1);
    }
    while (aim > 2 * STEP * count) {
        aim /= STEP;
    }
    return aim;
}

// Returns a larger block in place of the old one.
static void *enlarged(Reader *reader, void *old, size_t old_bytes, size_t bytes) {
    enum { PIECE = 1 << 20 };
    char *block = host_allocate(reader->host, bytes);
    for (size_t at = 0; at < old_bytes; at += PIECE) {
        stop_if_asked(reader->host);
        memcpy(block + at, (char *)old + at, old_bytes - at < PIECE ? old_bytes - at : PIECE);
    }
    host_release(reader->host, old);
    return block;
}

// After the starts of lines there is room for the starts of cases.
static void grow(Reader *reader) {
    JudgeFile *file = reader->file;
    const int64_t capacity = next_capacity(reader);
    const size_t starts = start_bytes(capacity);
    const size_t kept = file->count == 0 ? 0 : start_bytes(file->count);
    file->numbers = enlarged(reader, file->numbers, (size_t)file->count * sizeof(int64_t),
                             (size_t)capacity * sizeof(int64_t));
    file->line_starts = enlarged(reader, file->line_starts, kept, 2 * starts);
    memset((char *)file->line_starts + kept, 0, starts - kept);
    file->case_starts = file->line_starts + starts / sizeof(uint64_t);
    reader->capacity = capacity;
}

// The array is full when its count is 0 or a power of two.
static void add_paragraph(Reader *reader, Paragraph added) {
    JudgeFile *file = reader->file;
    size_t count = (size_t)file->paragraph_count;
    if ((count & (count - 1)) == 0) {
        file->paragraphs = enlarged(reader, file->paragraphs, count * sizeof added,
                                    (2 * count + 1) * sizeof added);
    }
    file->paragraphs[file->paragraph_count++] = added;
}

static inline void place(Reader *reader, int64_t index, int64_t line) {
    if (line > reader->last_line + 1) {
        add_paragraph(reader, (Paragraph){index, line});
    }
    if (line > reader->last_line) {
        set_start(reader->file->line_starts, index);
        reader->last_line = line;
        reader->line_count++;
    }
}

static void count_in(Reader *reader, int64_t count, uint64_t magnitude) {
    reader->file->count += count;
    reader->magnitude += reader->magnitude <= UINT64_C(1) << 62 ? magnitude : 0;
}

void numbers_add(Reader *reader, int64_t number) {
    JudgeFile *file = reader->file;
    if (file->count == reader->capacity) {
        grow(reader);
    }
    file->numbers[file->count] = number;
    place(reader, file->count, reader->token.line);
    count_in(reader, 1, magnitude_of(number));
}

// Finds the lines of a run's numbers, which are not yet counted in, and passes over its text.
static void place_run(Reader *reader, Text text, int64_t count) {
    int64_t index = reader->file->count;
    int64_t line = reader->line;
    int64_t line_ends = count_line_ends(text);
    reader->at += text.length;
    reader->token.line = reader->line += line_ends;
    if (line_ends == 0) {
        place(reader, index, line);
    } else if (line_ends == count && is_digit(text.bytes[text.length - 1]) &&
               memchr(text.bytes, ' ', text.length) == NULL &&
               memchr(text.bytes, '\t', text.length) == NULL) {
        // With nothing but line ends between them, every number has one before it.
        for (int64_t at = index, end = at + count; at < end; at = round_up(at + 1, 64)) {
            reader->file->line_starts[at / 64] |= UINT64_MAX >> (64 - lesser(64, end - at))
                                                                    << at % 64;
        }
        reader->last_line += count;
        reader->line_count += count;
    } else {
        for (const char *at = text.bytes; at < text.bytes + text.length; at++) {
            if (!is_digit(*at)) {
                line += ends_line(at);
            } else if (!is_digit(at[1])) {
                place(reader, index++, line);
            }
        }
    }
}

// As much of the window as a run may read. The fast path takes any white space before a number, and
// -0, so a strict reading keeps those from it. Commas between plain numbers stay on their line.
static Text run_text(const Reader *reader, char gap) {
    const char *at = reader->at;
    const char *end = reader->end;
    const char *stops[2] = {NULL, NULL};
    if (reader->options.is_strict) {
        char allowed[] = "_-0123456789";
        allowed[0] = gap;
        end = at + strspn(at, allowed);
        stops[0] = strstr(at, (char[]){gap, gap, '\0'});
        stops[1] = strstr(at, "-0");
    } else if (gap == ',' && !reader->has_lists) {
        end = strchrnul(at, '\n');
        stops[0] = memchr(at, '\r', (size_t)(end - at));
    }
    for (size_t i = 0; i < LENGTH_OF(stops); i++) {
        end = stops[i] != NULL && stops[i] < end ? stops[i] : end;
    }
    return (Text){at, (size_t)(end - at)};
}

int64_t numbers_add_run(Reader *reader, char gap, int64_t most) {
    JudgeFile *file = reader->file;
    int64_t added = 0;
    for (IntegerRun run = {.count = 1}; run.count > 0; added += run.count) {
        tokens_refill(reader);
        Text text = run_text(reader, gap);
        run = integer_run_split(text, gap == ',' ? SEPARATOR_COMMA : SEPARATOR_SPACE,
                                reader->host->instructions, file->numbers + file->count,
                                lesser(most - added, reader->capacity - file->count));
        if (run.count > 0) {
            text.length = run.length - (gap != ','); // it may be half of CR LF
            place_run(reader, text, run.count);
            count_in(reader, run.count, run.magnitude);
        }
    }
    return added;
}

int64_t next_start(const uint64_t *starts, int64_t index, int64_t count) {
    for (int64_t at = index + 1; at < count; at = round_up(at + 1, 64)) {
        uint64_t later = starts[at / 64] >> at % 64;
        if (later != 0) {
            return at + __builtin_ctzll(later);
        }
    }
    return count;
}

int64_t judge_line_of(const JudgeFile *file, int64_t index) {
    index = lesser(index, file->count - 1);
    Paragraph from = {0, 1};
    for (int64_t i = 0; i < file->paragraph_count && file->paragraphs[i].index <= index; i++) {
        from = file->paragraphs[i];
    }
    for (int64_t at = from.index + 1; at <= index; at = round_up(at + 1, 64)) {
        uint64_t wanted = UINT64_MAX >> (64 - lesser(64, index + 1 - at));
        from.line += __builtin_popcountll(file->line_starts[at / 64] >> at % 64 & wanted);
    }
    return from.line;
}
