#include "contest/judge/syntax.h"

#include "arithmetic.h"

#include <string.h>

typedef struct {
    Syntax *syntax;
    Sheet *sheet;
    const JudgeFormat *format;
    Error *error;
    Status status;
    TokenKind separator; // the last comma or semicolon outside brackets
    Tokens tokens;
} Reader;

static bool goes_on(Reader *reader, Status status) {
    reader->status = status;
    return status == STATUS_OK;
}

static const char *advice_on(const Token *token) {
    static const char json[] = ". For a JSON request, use solve";
    static const char *const by_content[][2] = {
        {"{", json},
        {"\":", json},
        {"\"", ". Quotes may hold one integer with no separators, as in \"1000\""},
        {";", ". Semicolons may only separate the values of a game's row, with no brackets"},
        {"\u2212", ". Write the minus sign as -"}};
    if (token->kind == TOKEN_AMBIGUOUS) {
        return ", which could be thousands. Write it without the point";
    }
    for (size_t i = 0; i < LENGTH_OF(by_content); i++) {
        const char *mark = by_content[i][0];
        if (memmem(token->source.bytes, token->source.length, mark, strlen(mark)) != NULL) {
            return by_content[i][1];
        }
    }
    return token->kind == TOKEN_HUGE_NUMBER ? ", which is too large" : "";
}

static bool expect(Reader *reader, bool holds, const char *expected) {
    const Token *token = &reader->tokens.token;
    Error *error = reader->error;
    if (holds) {
        return true;
    }
    error_set(error, ERROR_INVALID_TEXT, "line %" PRId64 ": expected %s, but ", token->line,
              expected);
    if (token->kind == TOKEN_END) {
        error_append(error, "the input ends.");
        return goes_on(reader, STATUS_REFUSED);
    }
    error_append(error, "found \"%s\"%s.", quote(token->source).text, advice_on(token));
    return goes_on(reader, STATUS_REFUSED);
}

static bool keep(Reader *reader, int64_t number) {
    return goes_on(reader, sheet_add(reader->sheet, &reader->tokens, number));
}

static bool keep_run(Reader *reader, Separator separator, bool stays_on_line) {
    return goes_on(reader, sheet_add_run(reader->sheet, &reader->tokens, separator, stays_on_line));
}

static void skip_labels(Reader *reader) {
    while (reader->tokens.token.kind == TOKEN_LABEL) {
        tokens_advance(&reader->tokens);
    }
}

// Returns the bracket that will close the list, or NUL after an error.
static char open_list(Reader *reader, const char *expected) {
    const Token *token = &reader->tokens.token;
    skip_labels(reader);
    if (!expect(reader, token->kind == TOKEN_OPEN, expected)) {
        return '\0';
    }
    char closer = token->source.bytes[0] == '[' ? ']' : '}';
    tokens_advance(&reader->tokens);
    return closer;
}

// After an element, passes over the comma if there is one. False at the bracket or after an error.
static bool list_goes_on(Reader *reader, char closer) {
    const Token *token = &reader->tokens.token;
    if (token->kind != TOKEN_COMMA) {
        expect(reader, token->kind == TOKEN_CLOSE && token->source.bytes[0] == closer,
               closer == ']' ? "a comma or ]" : "a comma or }");
    }
    return token->kind == TOKEN_COMMA;
}

// Reads from after the opening bracket to after the closing one.
static bool read_values(Reader *reader, char closer) {
    const Token *token = &reader->tokens.token;
    bool has_more = token->kind != TOKEN_CLOSE || token->source.bytes[0] != closer;
    while (has_more && expect(reader, token->kind == TOKEN_NUMBER, "an integer") &&
           keep(reader, token->value)) {
        tokens_advance(&reader->tokens);
        has_more = list_goes_on(reader, closer) && keep_run(reader, SEPARATOR_COMMA, false);
        if (has_more) {
            tokens_advance(&reader->tokens);
        }
    }
    tokens_advance(&reader->tokens);
    return reader->status == STATUS_OK;
}

// Keeps the list's length, and then its values.
static bool read_list(Reader *reader, char closer) {
    Sheet *sheet = reader->sheet;
    int64_t first = sheet->count + 1;
    if (closer == '\0' || !keep(reader, 0) || !read_values(reader, closer)) {
        return false;
    }
    sheet->numbers[first - 1] = sheet->count - first;
    return true;
}

// A function's arguments, from this word on.
static bool read_arguments(Reader *reader, int w) {
    const Shape *shape = reader->format->shape;
    const Token *token = &reader->tokens.token;
    for (; w < shape->count && reader->status == STATUS_OK; w += 1 + shape->words[w].is_hidden) {
        if (w > 0 && token->kind == TOKEN_COMMA) {
            tokens_advance(&reader->tokens);
        }
        skip_labels(reader);
        if (shape->words[w].is_hidden) {
            read_list(reader, open_list(reader, "the next [list] of the case"));
        } else if (expect(reader, token->kind == TOKEN_NUMBER, "an integer") &&
                   keep(reader, token->value)) {
            tokens_advance(&reader->tokens);
        }
    }
    return reader->status == STATUS_OK;
}

// From within its first list, which is two words.
static bool read_case(Reader *reader, char closer) {
    return read_list(reader, closer) && read_arguments(reader, 2);
}

static void read_list_of_lists(Reader *reader, char closer) {
    while (read_case(reader, open_list(reader, "a [list]")) && list_goes_on(reader, closer)) {
        tokens_advance(&reader->tokens);
    }
    tokens_advance(&reader->tokens);
}

static void read_lists(Reader *reader) {
    const Token *token = &reader->tokens.token;
    const char *expected = "a [list]";
    reader->syntax->has_lists = true;
    do {
        char closer = open_list(reader, expected);
        if (closer != '\0' && token->kind == TOKEN_OPEN) {
            read_list_of_lists(reader, closer);
        } else {
            read_case(reader, closer);
        }
        expected = "another [list] or the end of the input";
    } while (reader->status == STATUS_OK && token->kind != TOKEN_END);
}

// The commas or semicolons since the last number. Those that end a line are a spreadsheet's
// padding.
typedef struct {
    int64_t count;
    int64_t line;       // of the last
    bool line_has_them; // they separate the numbers of the last number's line
} Commas;

static bool could_be_group_of_digits(const Token *token, bool starts_line) {
    size_t sign = !is_digit(token->source.bytes[0]);
    return starts_line ? token->source.length - sign <= 3
                       : token->source.length == 3 && sign == 0 && !token->follows_space;
}

static bool read_comma(Reader *reader, Commas *commas) {
    Syntax *syntax = reader->syntax;
    const Token *token = &reader->tokens.token;
    int64_t before = reader->sheet->count;
    if (syntax->first_comma_line > 0 && token->kind != reader->separator) {
        error_set(reader->error, ERROR_INVALID_TEXT,
                  "line %" PRId64 ": expected commas or semicolons between the numbers, but "
                  "found both. Write integers with no decimal comma or separators, as in 1000.",
                  token->line);
        return goes_on(reader, STATUS_REFUSED);
    }
    reader->separator = token->kind;
    commas->count++;
    commas->line = token->line;
    syntax->first_comma_line =
        syntax->first_comma_line == 0 ? token->line : syntax->first_comma_line;
    syntax->could_be_thousands &= token->kind == TOKEN_COMMA && !token->follows_space;
    if (token->kind == TOKEN_COMMA && commas->line_has_them && commas->count == 1 &&
        token->line == reader->sheet->last_line && !syntax->could_be_thousands) {
        keep_run(reader, SEPARATOR_COMMA, true);
    }
    syntax->comma_count += reader->sheet->count - before;
    return reader->status == STATUS_OK;
}

static bool read_number(Reader *reader, Commas *commas) {
    const Token *token = &reader->tokens.token;
    Sheet *sheet = reader->sheet;
    bool starts_line = token->line > sheet->last_line;
    bool follows_comma = commas->count > 0 && commas->line == token->line;
    if (follows_comma && (starts_line || commas->count > 1)) {
        return expect(reader, false,
                      reader->separator == TOKEN_COMMA ? "a value before each comma"
                                                       : "a value before each semicolon");
    }
    if (!starts_line && !sheet_is_start(sheet, sheet->count - 1) &&
        follows_comma != commas->line_has_them) {
        error_set(reader->error, ERROR_INVALID_TEXT,
                  "line %" PRId64 ": expected %s or white space between the numbers, but "
                  "found both. Write a number without separators, as in 1000.",
                  token->line, reader->separator == TOKEN_COMMA ? "commas" : "semicolons");
        return goes_on(reader, STATUS_REFUSED);
    }
    *commas = (Commas){.line_has_them = follows_comma};
    reader->syntax->comma_count += follows_comma;
    reader->syntax->could_be_thousands &= could_be_group_of_digits(token, starts_line);
    return keep(reader, token->value) &&
           (follows_comma || keep_run(reader, SEPARATOR_SPACE, false));
}

static void read_plain(Reader *reader) {
    const JudgeFormat *format = reader->format;
    const Token *token = &reader->tokens.token;
    bool takes_commas = !format->is_published && shape_is_list(format->shape);
    Commas commas = {0};
    reader->syntax->could_be_thousands = format->layout == LAYOUT_GUESSED;
    do {
        if (format->is_function) {
            skip_labels(reader);
        }
        if ((token->kind == TOKEN_COMMA || token->kind == TOKEN_SEMICOLON) && takes_commas) {
            read_comma(reader, &commas);
        } else if (token->kind == TOKEN_NUMBER) {
            if (reader->sheet->count == 0 && shape_is_list(format->shape) &&
                format->layout != LAYOUT_ROWS && format->layout != LAYOUT_VALUES) {
                reader->sheet->announced = token->value + (token->value < INT64_MAX);
            }
            read_number(reader, &commas);
        } else if (reader->sheet->count > 0) {
            expect(reader, false,
                   reader->syntax->first_comma_line > 0 ? "an integer"
                                                        : "integers separated by white space");
        } else {
            expect(reader, false, takes_commas ? "an integer or a [list]" : "an integer");
        }
        tokens_advance(&reader->tokens);
    } while (reader->status == STATUS_OK &&
             (token->kind != TOKEN_END || reader->sheet->count == 0));
}

Status syntax_read(Syntax *syntax, Sheet *sheet, const JudgeFormat *format, ByteSource source,
                   const Host *host, Error *error) {
    Reader reader = {.syntax = syntax, .sheet = sheet, .format = format, .error = error};
    tokens_open(&reader.tokens, source, host);
    TokenKind first = reader.tokens.token.kind;
    if (format->may_be_joined && (first == TOKEN_NUMBER || first == TOKEN_HUGE_NUMBER)) {
        error_set(error, ERROR_INVALID_TEXT,
                  "line 1: the body is form-encoded and has no line end. curl -d @FILE removes "
                  "line ends, which joins numbers: use --data-binary @FILE, or send "
                  "Content-Type: text/plain.");
        return STATUS_REFUSED;
    }
    if (format->is_function && format->shape->count > 1 && !shape_is_list(format->shape)) {
        while (read_arguments(&reader, 0) && reader.tokens.token.kind != TOKEN_END) {
        }
    } else if (shape_is_list(format->shape) &&
               (format->is_published ? format->is_function
                                     : first == TOKEN_OPEN || first == TOKEN_LABEL)) {
        read_lists(&reader);
    } else {
        read_plain(&reader);
    }
    return reader.tokens.was_stopped ? STATUS_STOPPED : reader.status;
}
