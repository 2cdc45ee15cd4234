// What the stages of reading a judge file share: tokens.c splits the text, syntax.c parses it,
// numbers.c keeps its numbers, and layout.c divides them into cases.
#ifndef TAKEAWAY_JUDGE_READER_H
#define TAKEAWAY_JUDGE_READER_H

#include "contest/judge/judge.h"

typedef enum {
    TOKEN_END,
    TOKEN_NUMBER,
    TOKEN_HUGE_NUMBER, // its absolute value is 2^63 or more
    TOKEN_AMBIGUOUS,   // "1.000" is one or a thousand
    TOKEN_OPEN,        // [ or {
    TOKEN_COMMA,       // or a semicolon
    TOKEN_CLOSE,
    TOKEN_HEADING, // "Example 1:" or "Input:"
    TOKEN_LABEL,   // "name =" or "name[] ="
    TOKEN_OTHER,   // in a strict reading, each character of white space too
} TokenKind;

typedef struct {
    TokenKind kind;
    int64_t value;
    int64_t line; // at the end, that of the last token
    Text source;  // valid until the next token is read
    bool follows_space;
} Token;

enum { LONGEST_TOKEN = 128 };

typedef struct {
    JudgeFile *file;
    const Problem *problem;
    JudgeOptions options;
    const Host *host;
    Error *error;

    int64_t capacity;   // of the file's numbers
    int64_t announced;  // what their count will be if the first is right; only a hint
    uint64_t magnitude; // the sum of their absolute values, until it passes 2^62
    int64_t last_line;  // that holds a number
    int64_t line_count; // of those that do

    bool has_lists;
    bool has_examples;        // "Input" has been read, so an output or an explanation may follow
    bool could_be_thousands;  // every line reads as one number, like 1,200
    int64_t first_comma_line; // among plain numbers; 0 if there is none
    int64_t comma_line_count; // of the lines that have one between two numbers

    Token token;
    TextStream stream;
    bool is_exhausted;
    int64_t line; // that `at` is on
    char *at;     // after the token
    char *end;
    char window[LONGEST_TOKEN + TEXT_STREAM_PIECE + 1];
} Reader;

static inline bool layout_has_no_counts(Layout layout) {
    return layout == LAYOUT_ROWS || layout == LAYOUT_VALUES;
}

static inline bool is_start(const uint64_t *starts, int64_t index) {
    return (starts[index / 64] >> index % 64 & 1) != 0;
}

static inline void set_start(uint64_t *starts, int64_t index) {
    starts[index / 64] |= UINT64_C(1) << index % 64;
}

static inline size_t start_bytes(int64_t count) {
    return (size_t)(count / 64 + 1) * sizeof(uint64_t);
}

#define reader_refuse(reader, line, ...) give_up(error_at_line((reader)->error, line, __VA_ARGS__))

// Keeps a whole token in the window, and a NUL after the window to end every scan.
void tokens_refill(Reader *reader);
void tokens_advance(Reader *reader);

// Adds a number on the token's line.
void numbers_add(Reader *reader, int64_t number);

// Adds up to `most` plain integers after the token, as far as the fast path reads them, and passes
// over them. Each has the gap after it; unless the reading is strict, ' ' stands for any white
// space.
int64_t numbers_add_run(Reader *reader, char gap, int64_t most);

// The file then holds a number at least.
void syntax_read(Reader *reader);

#endif
