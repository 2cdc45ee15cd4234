// Splits a judge file into numbers, punctuation and labels, a window at a time. It drops the
// answers and explanations of pasted examples.

#include "base/json.h"
#include "contest/judge/reader.h"

#include <strings.h>

#define CONTROL_Z '\x1a'

// A word of the longest length may go on beyond the window, so it is never taken for anything.
enum { LONGEST_WORD = LONGEST_TOKEN - 4 };

void tokens_refill(Reader *reader) {
    while (reader->end - reader->at < LONGEST_TOKEN && !reader->is_exhausted) {
        size_t kept = (size_t)(reader->end - reader->at);
        memmove(reader->window, reader->at, kept);
        size_t added = text_stream_read(&reader->stream, reader->window + kept);
        reader->is_exhausted = added == 0;
        reader->at = reader->window;
        reader->end = reader->window + kept + added;
        *reader->end = '\0';
        stop_if_asked(reader->host);
    }
}

// Unicode's spaces count, and so does the byte-order mark, which joined files have in the middle.
static size_t space_length(const Reader *reader, const char *at) {
    if ((unsigned char)*at < 0x80) {
        return *at == ' ' || (*at >= '\t' && *at <= '\r');
    }
    uint32_t c = 0;
    size_t length = utf8_read((Text){at, (size_t)(reader->end - at)}, &c);
    bool is_space = c == 0x85 || c == 0xa0 || c == 0x1680 || (c >= 0x2000 && c <= 0x200b) ||
                    c == 0x2028 || c == 0x2029 || c == 0x202f || c == 0x205f || c == 0x3000 ||
                    c == 0xfeff;
    return is_space ? length : 0;
}

static bool skip_space(Reader *reader) {
    for (bool found = false;; found = true) {
        tokens_refill(reader);
        size_t length = space_length(reader, reader->at);
        if (length == 0 || reader->options.is_strict) {
            return found;
        }
        reader->line += ends_line(reader->at);
        reader->at += length;
    }
}

static TokenKind punctuation(char c) {
    if (c == '[' || c == '{') {
        return TOKEN_OPEN;
    }
    return c == ']' || c == '}' ? TOKEN_CLOSE : c == ',' || c == ';' ? TOKEN_COMMA : TOKEN_OTHER;
}

static bool ends_word(const Reader *reader, const char *at) {
    return space_length(reader, at) > 0 || punctuation(*at) != TOKEN_OTHER || *at == CONTROL_Z ||
           at == reader->end;
}

static bool is_letter(char c) {
    return ((c | ' ') >= 'a' && (c | ' ') <= 'z') || c == '_';
}

static const char *after_name(const char *at) {
    at += strspn(at, NAME_CHARACTERS);
    return at + strspn(at, " \t");
}

// Of the "name =", "name[] =" or "name[n] =" at `start`; 0 if there is none.
static size_t label_length(const char *start) {
    const char *at = after_name(start);
    if (*at == '[' && *after_name(at + 1) == ']') {
        at = after_name(at + 1) + 1;
        at += strspn(at, " \t");
    }
    return is_letter(*start) && *at == '=' && at - start < LONGEST_WORD ? (size_t)(at + 1 - start)
                                                                        : 0;
}

// What a heading of a pasted example or result stands over.
typedef enum { OVER_NOTHING, OVER_EXAMPLE, OVER_INPUT, OVER_ANSWER, OVER_PROSE } Section;

typedef struct {
    Section section;
    size_t length;
} Heading;

// A number belongs to a heading only before a colon or the end of the line, and only if the heading
// may have one: "Input 4" gives a case.
static Heading heading_at(const Reader *reader, const char *start) {
    static const struct {
        const char *words;
        Section section;
        bool is_numbered;
    } headings[] = {{"Example", OVER_EXAMPLE, true},    {"Examples", OVER_EXAMPLE, false},
                    {"Input", OVER_INPUT, false},       {"Sample Input", OVER_INPUT, true},
                    {"Output", OVER_ANSWER, false},     {"Sample Output", OVER_ANSWER, true},
                    {"Expected", OVER_ANSWER, false},   {"Explanation", OVER_PROSE, false},
                    {"Constraints", OVER_PROSE, false}, {"Stdout", OVER_PROSE, false}};
    for (size_t i = 0; i < LENGTH_OF(headings); i++) {
        size_t length = strlen(headings[i].words);
        if (strncasecmp(start, headings[i].words, length) != 0 || label_length(start) > 0) {
            continue;
        }
        size_t longer =
            length + strspn(start + length, headings[i].is_numbered ? " 0123456789" : " ");
        bool has_colon = start[longer] == ':';
        length = has_colon || start[longer] == '\n' || start[longer] == '\r' ? longer : length;
        if (length < LONGEST_WORD && (has_colon || ends_word(reader, start + length))) {
            return (Heading){headings[i].section, length + has_colon};
        }
    }
    return (Heading){OVER_NOTHING, 0};
}

// A function's answer is one line, or nothing if a heading comes first. A program's answer and
// prose may hold anything, so only the next input ends them. Inside a line, a heading needs its
// capital.
static void skip_section(Reader *reader, Section section) {
    bool is_one_line =
        section == OVER_ANSWER && (reader->has_lists || reader->problem->function.name != NULL);
    int64_t line = reader->line;
    for (bool has_begun = false;; has_begun = true) {
        skip_space(reader);
        bool starts_line = reader->line > line;
        Section next = starts_line || (*reader->at >= 'A' && *reader->at <= 'Z')
                           ? heading_at(reader, reader->at).section
                           : OVER_NOTHING;
        if (reader->at == reader->end || next == OVER_INPUT ||
            (is_one_line && (next != OVER_NOTHING || (has_begun && starts_line)))) {
            return;
        }
        line = reader->line;
        reader->at++;
    }
}

// Reads digits with a fraction or an exponent, as JSON has them.
static TokenKind read_decimal(Text text, int64_t *value) {
    JsonNumber number = json_number_read(text);
    *value = number.value;
    if (number.length != text.length || number.kind != NUMBER_INTEGER) {
        return number.length == text.length && number.kind == NUMBER_HUGE ? TOKEN_HUGE_NUMBER
                                                                          : TOKEN_OTHER;
    }
    bool could_be_thousands = number.value > 0 && number.value < 1000 && text.length > 4 &&
                              memcmp(text.bytes + text.length - 4, ".000", 4) == 0;
    return could_be_thousands ? TOKEN_AMBIGUOUS : TOKEN_NUMBER;
}

static void read_word(Reader *reader) {
    enum { SAFE_DIGITS = 18 };
    Token *token = &reader->token;
    char *start = reader->at;
    bool opens_quote = *start == '"';
    char *sign = start + opens_quote;
    char *digits = sign + (*sign == '-' || *sign == '+');
    char *at = digits;
    uint64_t value = 0;
    for (; is_digit(*at) && at - start < LONGEST_WORD; at++) {
        value = value * 10 + (uint64_t)(*at - '0');
    }
    const char *last_digit = at;
    while (at - start < LONGEST_WORD && !ends_word(reader, at)) {
        at++;
    }
    Text number = {digits, (size_t)(at - digits) - opens_quote};
    token->value = (int64_t)value;
    if (last_digit == digits || at - start == LONGEST_WORD || (opens_quote && at[-1] != '"')) {
        Heading heading = heading_at(reader, start);
        bool is_heading = heading.section == OVER_EXAMPLE || heading.section == OVER_INPUT;
        size_t length = is_heading ? heading.length : label_length(start);
        reader->has_examples |= heading.section == OVER_INPUT;
        token->kind = is_heading ? TOKEN_HEADING : length > 0 ? TOKEN_LABEL : TOKEN_OTHER;
        at = length > 0 ? start + length : at;
    } else if (at - opens_quote > last_digit) {
        token->kind = read_decimal(number, &token->value);
    } else {
        bool fits = number.length <= SAFE_DIGITS || text_to_integer(number, &token->value);
        token->kind = fits ? TOKEN_NUMBER : TOKEN_HUGE_NUMBER;
    }
    token->value = token->kind == TOKEN_NUMBER && *sign == '-' ? -token->value : token->value;
    reader->at = at;
}

// DOS ends a text file with it. Anywhere else it is an error.
static void read_control_z(Reader *reader) {
    int64_t line = reader->line;
    while (*reader->at == CONTROL_Z) {
        reader->at++;
        skip_space(reader);
    }
    reader->token.kind = TOKEN_END;
    if (reader->at < reader->end || reader->options.is_strict) {
        reader->token = (Token){.kind = TOKEN_OTHER, .line = line, .source = text_of("\x1a")};
    }
}

void tokens_advance(Reader *reader) {
    Token *token = &reader->token;
    token->follows_space = skip_space(reader);
    for (Heading heading; reader->has_examples && is_letter(*reader->at) &&
                          (heading = heading_at(reader, reader->at)).section >= OVER_ANSWER;) {
        reader->at += heading.length;
        skip_section(reader, heading.section);
    }
    const char *start = reader->at;
    token->source = (Text){start, 0};
    if (start == reader->end) {
        token->kind = TOKEN_END;
        return;
    }
    if (*start == CONTROL_Z) {
        read_control_z(reader);
        return;
    }
    token->line = reader->line;
    token->kind = punctuation(*start);
    if (token->kind != TOKEN_OTHER) {
        reader->at++;
    } else if (reader->options.is_strict && space_length(reader, start) > 0) {
        reader->line += *start == '\n';
        reader->at += space_length(reader, start);
    } else {
        read_word(reader);
    }
    token->source.length = (size_t)(reader->at - start);
}
