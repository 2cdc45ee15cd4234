// The three ways in which a judge file is written: lists and other arguments, plain numbers, and
// strictly the lines of a problem's input.

#include "contest/judge/reader.h"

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

static _Noreturn void refuse_token(Reader *reader, const char *expected) {
    static const char *const invisible[][2] = {{" ", "a space"},
                                               {"\t", "a tab"},
                                               {"\n", "a line end"},
                                               {"\r", "CR. End each line with LF alone"},
                                               {"\ufeff", "a byte-order mark"}};
    const Token *token = &reader->token;
    if (token->kind == TOKEN_END) {
        reader_refuse(reader, token->line, "expected %s, but the input ends.", expected);
    }
    for (size_t i = 0; i < LENGTH_OF(invisible); i++) {
        if (text_is(token->source, invisible[i][0])) {
            reader_refuse(reader, token->line, "expected %s, but found %s.", expected,
                          invisible[i][1]);
        }
    }
    reader_refuse(reader, token->line, "expected %s, but found \"%s\"%s.", expected,
                  quote(token->source).text, reader->options.is_strict ? "" : advice_on(token));
}

// Passes over the token if it is this character.
static bool take(Reader *reader, char wanted) {
    bool is_wanted = reader->token.kind != TOKEN_END && reader->token.source.bytes[0] == wanted;
    if (is_wanted) {
        tokens_advance(reader);
    }
    return is_wanted;
}

static void require(Reader *reader, char wanted, const char *expected) {
    if (!take(reader, wanted)) {
        refuse_token(reader, expected);
    }
}

// Written as a program would print it.
static bool is_plain(const Token *token) {
    const char *digits = token->source.bytes + (token->value < 0);
    return (*digits != '0' || token->source.length == 1) &&
           digits + strspn(digits, "0123456789") == token->source.bytes + token->source.length;
}

// Leaves it as the token.
static int64_t add_integer(Reader *reader) {
    bool is_strict = reader->options.is_strict;
    if (reader->token.kind != TOKEN_NUMBER || (is_strict && !is_plain(&reader->token))) {
        refuse_token(reader, is_strict ? "a plain integer" : "an integer");
    }
    numbers_add(reader, reader->token.value);
    return reader->token.value;
}

static int64_t read_integer(Reader *reader) {
    int64_t value = add_integer(reader);
    tokens_advance(reader);
    return value;
}

// Reads from after the opening bracket, and keeps the list's length and then its values.
static int64_t read_list(Reader *reader, char closer) {
    JudgeFile *file = reader->file;
    numbers_add(reader, 0);
    int64_t first = file->count;
    for (bool has_more = !take(reader, closer); has_more;) {
        read_integer(reader);
        has_more = reader->token.kind == TOKEN_COMMA && reader->token.source.bytes[0] == ',';
        if (!has_more) {
            require(reader, closer, closer == ']' ? "a comma or ]" : "a comma or }");
        } else {
            numbers_add_run(reader, ',', INT64_MAX);
            tokens_advance(reader);
            take(reader, ' '); // a token only in a strict reading
        }
    }
    file->numbers[first - 1] = file->count - first;
    return file->count - first;
}

static void skip_headings(Reader *reader, bool and_labels) {
    while (reader->token.kind == TOKEN_HEADING ||
           (and_labels && reader->token.kind == TOKEN_LABEL)) {
        tokens_advance(reader);
    }
}

// Some sites state a list's length before or after it: "n = 2, arr[] = {4, 9}".
typedef struct {
    int64_t stated;   // and not yet matched with a list; or NO_INDEX
    int64_t previous; // of the last list
    bool was_stated;  // that one's was
} Lengths;

// NO_INDEX if none is stated here. A number with another name may be a rule of the game, so it is
// never passed over.
static int64_t read_length(Reader *reader) {
    const Token *token = &reader->token;
    Text name = {token->source.bytes,
                 token->kind == TOKEN_LABEL ? strcspn(token->source.bytes, " \t=") : 0};
    if (name.length == 0 || !(text_is(name, "n") || text_is(name, "N") || text_is(name, "size"))) {
        return NO_INDEX;
    }
    tokens_advance(reader);
    if (token->kind == TOKEN_OPEN) { // it is the list's own name
        return NO_INDEX;
    }
    int64_t length = token->value;
    if (token->kind != TOKEN_NUMBER || length < 0) {
        refuse_token(reader, "a length or a [list]");
    }
    tokens_advance(reader);
    take(reader, ',');
    return length;
}

static void match_length(Reader *reader, Lengths *lengths, int64_t length) {
    if (lengths->stated != NO_INDEX && lengths->stated != length) {
        reader_refuse(reader, reader->last_line,
                      "expected %" PRId64
                      " value%s, as the stated length says, but the list has %" PRId64 ".",
                      lengths->stated, plural(lengths->stated), length);
    }
    *lengths = (Lengths){NO_INDEX, length, lengths->stated != NO_INDEX};
}

// Returns the bracket that will close the list.
static char open_list(Reader *reader, Lengths *lengths, const char *expected) {
    skip_headings(reader, false);
    lengths->stated = lengths->stated == NO_INDEX ? read_length(reader) : lengths->stated;
    skip_headings(reader, true);
    if (take(reader, '{')) {
        return '}';
    }
    require(reader, '[', expected);
    return ']';
}

// A game's list, or a function's arguments. `closer` is NUL unless the first list is already open.
static void read_arguments(Reader *reader, Lengths *lengths, char closer) {
    const Shape *shape = &reader->problem->input;
    for (int w = 0; w < shape->count; w++) {
        if (w > 0) {
            take(reader, ',');
        }
        if (shape->words[w].member != NULL) {
            skip_headings(reader, true);
            read_integer(reader);
            continue;
        }
        if (w > 0 || closer == '\0') {
            closer = open_list(reader, lengths, w > 0 ? "the next [list] of the case" : "a [list]");
        }
        match_length(reader, lengths, read_list(reader, closer));
        w++; // past the count and its list
    }
}

static void read_lists(Reader *reader) {
    const Token *token = &reader->token;
    Lengths lengths = {NO_INDEX, NO_INDEX, false};
    reader->has_lists = true;
    do {
        if (!shape_is_list(&reader->problem->input)) {
            read_arguments(reader, &lengths, '\0');
            continue;
        }
        char closer = open_list(reader, &lengths, "a [list]");
        if (token->kind == TOKEN_OPEN) { // a list of cases
            do {
                read_arguments(reader, &lengths, '\0');
            } while (take(reader, ','));
            require(reader, closer, closer == ']' ? "a comma or ]" : "a comma or }");
        } else {
            read_arguments(reader, &lengths, closer);
        }
        bool has_comma = take(reader, ',');
        lengths.stated = read_length(reader);
        if (has_comma && lengths.stated == NO_INDEX) {
            reader_refuse(reader, reader->last_line, "expected no comma after the case.");
        } else if (has_comma || (lengths.stated == lengths.previous && !lengths.was_stated)) {
            match_length(reader, &lengths, lengths.previous);
        }
    } while (token->kind != TOKEN_END || lengths.stated != NO_INDEX);
}

// The commas or semicolons among plain numbers. Those that end a line are a spreadsheet's padding.
typedef struct {
    char mark;          // that the file uses
    int64_t count;      // since the last number
    int64_t line;       // of the last
    bool line_has_them; // they separate the numbers of the last number's line
} Commas;

static void read_comma(Reader *reader, Commas *commas) {
    const Token *token = &reader->token;
    if (commas->mark == '\0') {
        commas->mark = token->source.bytes[0];
        reader->first_comma_line = token->line;
    } else if (token->source.bytes[0] != commas->mark) {
        reader_refuse(reader, token->line,
                      "expected commas or semicolons between the numbers, but found both. Write "
                      "integers with no decimal comma or separators, as in 1000.");
    }
    commas->count++;
    commas->line = token->line;
    reader->could_be_thousands &= commas->mark == ',' && !token->follows_space;
    if (commas->mark == ',' && commas->line_has_them && commas->count == 1 &&
        token->line == reader->last_line && !reader->could_be_thousands) {
        numbers_add_run(reader, ',', INT64_MAX);
    }
}

static void read_number(Reader *reader, Commas *commas) {
    const Token *token = &reader->token;
    const JudgeFile *file = reader->file;
    bool starts_line = token->line > reader->last_line;
    bool is_second = !starts_line && is_start(file->line_starts, file->count - 1);
    bool follows_comma = commas->count > 0 && commas->line == token->line;
    if (follows_comma && (starts_line || commas->count > 1)) {
        refuse_token(reader, commas->mark == ',' ? "a value before each comma"
                                                 : "a value before each semicolon");
    } else if (!starts_line && !is_second && follows_comma != commas->line_has_them) {
        reader_refuse(reader, token->line,
                      "expected %s or white space between the numbers, but found both. Write a "
                      "number without separators, as in 1000.",
                      commas->mark == ',' ? "commas" : "semicolons");
    }
    *commas = (Commas){.mark = commas->mark, .line_has_them = follows_comma};
    reader->comma_line_count += is_second && follows_comma;
    size_t sign = !is_digit(token->source.bytes[0]);
    reader->could_be_thousands &=
        starts_line ? token->source.length - sign <= 3
                    : token->source.length == 3 && sign == 0 && !token->follows_space;
    numbers_add(reader, token->value);
    if (!follows_comma) {
        numbers_add_run(reader, ' ', INT64_MAX);
    }
}

static void read_numbers(Reader *reader) {
    const Problem *problem = reader->problem;
    const Token *token = &reader->token;
    bool takes_commas = problem->id == NULL && shape_is_list(&problem->input);
    Commas commas = {0};
    reader->could_be_thousands = problem->layout == LAYOUT_GUESSED;
    if (token->kind == TOKEN_NUMBER && shape_is_list(&problem->input) &&
        !layout_has_no_counts(problem->layout)) {
        reader->announced = token->value + (token->value < INT64_MAX);
    }
    do {
        if (problem->function.name != NULL) {
            skip_headings(reader, true);
        }
        if (token->kind == TOKEN_COMMA && takes_commas) {
            read_comma(reader, &commas);
        } else if (token->kind == TOKEN_NUMBER) {
            read_number(reader, &commas);
        } else if (reader->file->count == 0) {
            refuse_token(reader, takes_commas ? "an integer or a [list]" : "an integer");
        } else {
            refuse_token(reader,
                         commas.mark != '\0' ? "an integer" : "integers separated by white space");
        }
        tokens_advance(reader);
    } while (token->kind != TOKEN_END || reader->file->count == 0);
}

// An empty list leaves its line empty, unless it is a column, which then has no lines.
static void read_case_strictly(Reader *reader) {
    const Shape *shape = &reader->problem->input;
    enum { SHORT_LIST = 32 }; // for which a strict run's look through the window does not pay
    int64_t values[MAX_WORDS] = {0}; // the last of each word, which matters if it is a count
    bool has_begun_line = false;
    for (int w = 0; w < shape->count; w++) {
        const Word *word = &shape->words[w];
        int64_t size = word->size_word == NO_INDEX ? word->size : values[word->size_word];
        if (word->is_hidden) {
            require(reader, '[', "a [list]");
            read_list(reader, ']');
            size = 0; // which the list's own word will have too
        }
        for (int64_t i = 0; i < size; i++) {
            if (word->is_column && i > 0) {
                require(reader, '\n', "a line end");
            } else if (has_begun_line) {
                require(reader, ' ', "a space and another number");
            }
            values[w] = add_integer(reader);
            i += size - i > SHORT_LIST
                     ? numbers_add_run(reader, word->is_column ? '\n' : ' ', size - i - 1)
                     : 0;
            tokens_advance(reader);
            has_begun_line = true;
        }
        if (word->ends_line && (has_begun_line || !word->is_column || reader->has_lists)) {
            require(reader, '\n', "a line end");
            has_begun_line = false;
        }
    }
}

static void read_strictly(Reader *reader) {
    static const char zeros[] = "0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0\n";
    _Static_assert(sizeof zeros > 2 * MAX_WORDS, "a case's first line may be all zeros");
    const Problem *problem = reader->problem;
    const Token *token = &reader->token;
    const char *closing = strchr(zeros, '\0') - 2 * problem->input.closing_zeros;
    int64_t cases_left = problem->layout == LAYOUT_ONE ? 1 : INT64_MAX;
    reader->has_lists = problem->function.name != NULL;
    if (reader->stream.encoding != ENCODING_UTF8) {
        reader_refuse(reader, 1, "expected ASCII, but found UTF-16.");
    }
    if (problem->layout == LAYOUT_CASES) {
        cases_left = read_integer(reader);
        require(reader, '\n', "a line end");
    }
    // The window holds more than the closing line, unless the input ends there.
    do {
        if (cases_left-- <= 0) {
            refuse_token(reader, "the end of the input");
        }
        read_case_strictly(reader);
        if (token->kind == TOKEN_END && *closing != '\0') {
            refuse_token(reader, "another case or the closing line of 0");
        }
    } while (token->kind != TOKEN_END &&
             !text_is((Text){token->source.bytes, (size_t)(reader->end - token->source.bytes)},
                      closing));
}

void syntax_read(Reader *reader) {
    const Problem *problem = reader->problem;
    const Token *token = &reader->token;
    bool is_function = problem->function.name != NULL;
    reader->at = reader->end = reader->window;
    reader->line = reader->token.line = 1;
    tokens_advance(reader);
    if (!is_function && !reader->options.is_strict) {
        skip_headings(reader, false);
    }
    bool may_be_lists = problem->id == NULL && shape_is_list(&problem->input);
    if (reader->options.may_be_joined &&
        (token->kind == TOKEN_NUMBER || token->kind == TOKEN_HUGE_NUMBER)) {
        reader_refuse(reader, 1,
                      "the body is form-encoded and has no line end. curl -d @FILE removes line "
                      "ends, which joins numbers: use --data-binary @FILE, or send Content-Type: "
                      "text/plain.");
    } else if (reader->options.is_strict) {
        read_strictly(reader);
    } else if (is_function
                   ? problem->input.count > 1
                   : may_be_lists && (token->kind == TOKEN_OPEN || token->kind == TOKEN_LABEL)) {
        read_lists(reader);
    } else {
        read_numbers(reader);
    }
}
