#include "judge/judge.h"

#include "arithmetic.h"
#include "judge/layout.h"
#include "judge/tokens.h"

#include <string.h>

typedef struct {
    Tokens tokens;
    JudgeFile *file;
    int64_t count;
    int64_t capacity;
    Status status;
    Problem *problem;
} Reader;

static bool grow(Reader *reader) {
    enum { FIRST_CAPACITY = 256 };
    const Host *host = reader->tokens.host;
    reader->capacity = greater(FIRST_CAPACITY, 2 * reader->capacity);
    int64_t *numbers = host_allocate(host, (size_t)reader->capacity * sizeof *numbers);
    if (numbers == NULL) {
        reader->status = STATUS_NO_MEMORY;
        return false;
    }
    if (reader->count > 0) {
        memcpy(numbers, reader->file->numbers, (size_t)reader->count * sizeof *numbers);
        host_release(host, reader->file->numbers);
    }
    reader->file->numbers = numbers;
    return true;
}

static bool keep(Reader *reader, int64_t number) {
    if (reader->count == reader->capacity && !grow(reader)) {
        return false;
    }
    reader->file->numbers[reader->count++] = number;
    return true;
}

static bool expect(Reader *reader, bool holds, const char *expected) {
    const Token *token = &reader->tokens.token;
    if (holds) {
        return true;
    }
    problem_set(reader->problem, PROBLEM_INVALID_TEXT, "line %" PRId64 ": expected %s, but ",
                token->line, expected);
    if (token->kind == TOKEN_END) {
        problem_append(reader->problem, "the input ends.");
    } else {
        problem_append(reader->problem, "found \"%s\"%s.", quote(token->source).text,
                       token->kind == TOKEN_HUGE_NUMBER ? ", which is too large" : "");
    }
    if (token->source.length > 0 && token->source.bytes[0] == '{') {
        problem_append(reader->problem, " A JSON request goes to the /solve route.");
    }
    return false;
}

static bool is_count(const Token *token) {
    return token->kind == TOKEN_NUMBER && token->value >= 0;
}

static void read_lengths(Reader *reader) {
    const Token *token = &reader->tokens.token;
    do {
        if (!expect(reader, is_count(token), "a length from 0 to 9223372036854775807") ||
            !keep(reader, token->value)) {
            return;
        }
        tokens_advance(&reader->tokens);
    } while (token->kind != TOKEN_END);
    reader->file->case_count = reader->count;
}

static bool read_list(Reader *reader) {
    const Token *token = &reader->tokens.token;
    int64_t size_at = reader->count;
    Magnitude magnitude = {0};
    if (!expect(reader, token->kind == TOKEN_OPEN, "another [list] or the end of the input") ||
        !keep(reader, 0)) {
        return false;
    }
    tokens_advance(&reader->tokens);
    for (bool is_first = true; token->kind != TOKEN_CLOSE; is_first = false) {
        if (!is_first) {
            if (!expect(reader, token->kind == TOKEN_COMMA, "a comma or ]")) {
                return false;
            }
            tokens_advance(&reader->tokens);
        }
        if (!expect(reader, token->kind == TOKEN_NUMBER, "an integer") ||
            !keep(reader, token->value)) {
            return false;
        }
        magnitude_add(&magnitude, token->value, token->line);
        tokens_advance(&reader->tokens);
    }
    if (magnitude.too_large_at != 0) {
        magnitude_refuse(&magnitude, reader->problem);
        return false;
    }
    reader->file->numbers[size_at] = reader->count - size_at - 1;
    reader->file->case_count++;
    tokens_advance(&reader->tokens);
    return token->kind != TOKEN_END;
}

static void read_counted(Reader *reader) {
    const Token *token = &reader->tokens.token;
    if (!expect(reader, is_count(token), "the number of values or of cases, or a [list]") ||
        !keep(reader, token->value)) {
        return;
    }
    Layout layout;
    layout_open(&layout, token->value, token->line);
    for (tokens_advance(&reader->tokens); token->kind != TOKEN_END;
         tokens_advance(&reader->tokens)) {
        if (!expect(reader, token->kind == TOKEN_NUMBER, "integers separated by white space") ||
            !keep(reader, token->value)) {
            return;
        }
        if (!layout_add(&layout, token->value, token->line)) {
            break;
        }
    }
    bool has_cases = layout_close(&layout, reader->problem) == LAYOUT_CASES;
    reader->file->case_count = has_cases ? layout.announced : 1;
    reader->file->numbers += has_cases;
}

Status judge_read(JudgeFile *file, ByteSource source, const Host *host, Problem *problem) {
    Reader reader = {.file = file, .problem = problem};
    problem->code = PROBLEM_NONE;
    tokens_open(&reader.tokens, source, host);
    if (file->game->members[0]->type != MEMBER_LIST) {
        read_lengths(&reader);
    } else if (reader.tokens.token.kind == TOKEN_OPEN) {
        while (read_list(&reader)) {
        }
    } else {
        read_counted(&reader);
    }
    if (reader.status == STATUS_OK && problem->code != PROBLEM_NONE) {
        reader.status = STATUS_REFUSED;
    }
    return reader.tokens.was_stopped ? STATUS_STOPPED : reader.status;
}
