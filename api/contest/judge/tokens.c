#include "contest/judge/tokens.h"

#include "arithmetic.h"
#include "base/integer_run.h"
#include "base/json.h"

#include <string.h>
#include <strings.h>

#define CONTROL_Z '\x1a'

// Keeps a whole token in the window, and a NUL after the window to end every scan.
static void refill(Tokens *tokens) {
    while (tokens->end - tokens->at < LONGEST_TOKEN && !tokens->is_exhausted) {
        size_t kept = (size_t)(tokens->end - tokens->at);
        memmove(tokens->window, tokens->at, kept);
        tokens->was_stopped = host_should_stop(tokens->host);
        size_t added =
            tokens->was_stopped ? 0 : text_stream_read(&tokens->stream, tokens->window + kept);
        tokens->is_exhausted = added == 0;
        tokens->at = tokens->window;
        tokens->end = tokens->window + kept + added;
        *tokens->end = '\0';
    }
}

// Unicode's spaces, and the byte-order mark, which joined files have in the middle.
static bool is_wide_space(uint32_t c) {
    return c == 0x85 || c == 0xa0 || c == 0x1680 || (c >= 0x2000 && c <= 0x200b) || c == 0x2028 ||
           c == 0x2029 || c == 0x202f || c == 0x205f || c == 0x3000 || c == 0xfeff;
}

static size_t space_length(const Tokens *tokens, const char *at) {
    if ((unsigned char)*at < 0x80) {
        return *at == ' ' || (*at >= '\t' && *at <= '\r');
    }
    uint32_t character = 0;
    size_t length = utf8_read((Text){at, (size_t)(tokens->end - at)}, &character);
    return is_wide_space(character) ? length : 0;
}

static bool skip_space(Tokens *tokens) {
    for (bool found = false;; found = true) {
        refill(tokens);
        size_t length = space_length(tokens, tokens->at);
        if (length == 0) {
            return found;
        }
        tokens->line += ends_line(tokens->at);
        tokens->at += length;
    }
}

static TokenKind punctuation(char c) {
    if (c == '[' || c == '{') {
        return TOKEN_OPEN;
    }
    if (c == ']' || c == '}') {
        return TOKEN_CLOSE;
    }
    return c == ',' ? TOKEN_COMMA : c == ';' ? TOKEN_SEMICOLON : TOKEN_OTHER;
}

static bool ends_word(const Tokens *tokens, const char *at) {
    return space_length(tokens, at) > 0 || punctuation(*at) != TOKEN_OTHER || *at == CONTROL_Z ||
           at == tokens->end;
}

// A word of the longest length may go on beyond the window, so it is never taken for anything.
enum { LONGEST_WORD = LONGEST_TOKEN - 4 };

static bool is_letter(char c) {
    return ((c | ' ') >= 'a' && (c | ' ') <= 'z') || c == '_';
}

// Returns 0 if no "name =" is at `start`.
static size_t name_length(const char *start) {
    size_t length = 0;
    while (is_letter(start[length]) || (length > 0 && is_digit(start[length]))) {
        length++;
    }
    length += length > 0 ? strspn(start + length, " \t") : 0;
    return length > 0 && length < LONGEST_WORD && start[length] == '=' ? length + 1 : 0;
}

// What a heading of a pasted example or result stands over.
typedef enum { PART_NONE, PART_EXAMPLE, PART_INPUT, PART_ANSWER, PART_PROSE } Part;

typedef struct {
    Part part;
    size_t length;
} Heading;

static Heading heading_at(const Tokens *tokens, const char *start) {
    static const struct {
        const char *word;
        Part part;
    } headings[] = {{"Example", PART_EXAMPLE},   {"Input", PART_INPUT},
                    {"Output", PART_ANSWER},     {"Expected", PART_ANSWER},
                    {"Explanation", PART_PROSE}, {"Stdout", PART_PROSE},
                    {"Constraints", PART_PROSE}};
    for (size_t i = 0; i < LENGTH_OF(headings); i++) {
        size_t length = strlen(headings[i].word);
        if (strncasecmp(start, headings[i].word, length) != 0 || name_length(start) > 0) {
            continue;
        }
        bool is_numbered = headings[i].part == PART_EXAMPLE;
        length += is_numbered ? strspn(start + length, " 0123456789") : 0;
        bool has_colon = start[length] == ':';
        if (length < LONGEST_WORD &&
            (has_colon || (!is_numbered && ends_word(tokens, start + length)))) {
            return (Heading){headings[i].part, length + has_colon};
        }
    }
    return (Heading){PART_NONE, 0};
}

// An answer is one line, or nothing if a heading comes first. Prose may hold anything, so only the
// next input ends it. Inside a line, a heading needs its capital.
static void skip_part(Tokens *tokens, Part part) {
    int64_t line = tokens->line;
    for (bool has_begun = false;; has_begun = true) {
        skip_space(tokens);
        bool starts_line = tokens->line > line;
        Part next = starts_line || (*tokens->at >= 'A' && *tokens->at <= 'Z')
                        ? heading_at(tokens, tokens->at).part
                        : PART_NONE;
        if (tokens->at == tokens->end || next == PART_INPUT ||
            (part == PART_ANSWER && (next != PART_NONE || (has_begun && starts_line)))) {
            return;
        }
        line = tokens->line;
        tokens->at++;
    }
}

static void skip_remarks(Tokens *tokens) {
    for (Heading heading; (heading = heading_at(tokens, tokens->at)).part >= PART_ANSWER;) {
        tokens->at += heading.length;
        skip_part(tokens, heading.part);
    }
}

// Returns 0 if there is no label at `start`.
static size_t read_label(Tokens *tokens, const char *start) {
    Heading heading = heading_at(tokens, start);
    tokens->has_examples |= heading.part == PART_INPUT;
    return heading.part == PART_EXAMPLE || heading.part == PART_INPUT ? heading.length
                                                                      : name_length(start);
}

// Reads digits with a fraction or an exponent, as JSON has them.
static TokenKind read_decimal(Text text, int64_t *value) {
    JsonNumber number = json_number_read(text, NULL);
    *value = number.value;
    if (number.kind == NUMBER_HUGE && number.length == text.length) {
        return TOKEN_HUGE_NUMBER;
    }
    if (number.kind != NUMBER_INTEGER || number.length != text.length) {
        return TOKEN_OTHER;
    }
    bool could_be_thousands = number.value > 0 && number.value < 1000 && text.length > 4 &&
                              memcmp(text.bytes + text.length - 4, ".000", 4) == 0;
    return could_be_thousands ? TOKEN_AMBIGUOUS : TOKEN_NUMBER;
}

static void read_word(Tokens *tokens) {
    enum { SAFE_DIGITS = 18 };
    Token *token = &tokens->token;
    char *start = tokens->at;
    bool opens_quote = *start == '"';
    char *sign = start + opens_quote;
    char *digits = sign + (*sign == '-' || *sign == '+');
    char *at = digits;
    uint64_t value = 0;
    for (; is_digit(*at) && at - start < LONGEST_WORD; at++) {
        value = value * 10 + (uint64_t)(*at - '0');
    }
    const char *last_digit = at;
    while (at - start < LONGEST_WORD && !ends_word(tokens, at)) {
        at++;
    }
    Text number = {digits, (size_t)(at - digits) - opens_quote};
    token->value = (int64_t)value;
    if (last_digit == digits || at - start == LONGEST_WORD || (opens_quote && at[-1] != '"')) {
        size_t label = read_label(tokens, start);
        token->kind = label > 0 ? TOKEN_LABEL : TOKEN_OTHER;
        at = label > 0 ? start + label : at;
    } else if (at - opens_quote > last_digit) {
        token->kind = read_decimal(number, &token->value);
    } else if (number.length <= SAFE_DIGITS || text_to_integer(number, &token->value)) {
        token->kind = TOKEN_NUMBER;
    } else {
        token->kind = TOKEN_HUGE_NUMBER;
    }
    token->value = token->kind == TOKEN_NUMBER && *sign == '-' ? -token->value : token->value;
    tokens->at = at;
}

// DOS ends a text file with it. Anywhere else it is an error.
static void read_control_z(Tokens *tokens) {
    int64_t line = tokens->line;
    while (*tokens->at == CONTROL_Z) {
        tokens->at++;
        skip_space(tokens);
    }
    tokens->token.kind = TOKEN_END;
    if (tokens->at < tokens->end) {
        tokens->token = (Token){.kind = TOKEN_OTHER, .line = line, .source = text_of("\x1a")};
    }
}

void tokens_advance(Tokens *tokens) {
    Token *token = &tokens->token;
    token->follows_space = skip_space(tokens);
    if (tokens->has_examples && is_letter(*tokens->at)) {
        skip_remarks(tokens);
    }
    const char *start = tokens->at;
    token->source = (Text){start, 0};
    if (start == tokens->end || *start == CONTROL_Z) {
        read_control_z(tokens);
        return;
    }
    token->line = tokens->line;
    token->kind = punctuation(*start);
    if (token->kind == TOKEN_OTHER) {
        read_word(tokens);
    } else {
        tokens->at++;
    }
    token->source.length = (size_t)(tokens->at - start);
}

Text tokens_ahead(Tokens *tokens) {
    refill(tokens);
    return (Text){tokens->at, (size_t)(tokens->end - tokens->at)};
}

void tokens_skip(Tokens *tokens, size_t length, int64_t line_ends) {
    tokens->at += length;
    tokens->line += line_ends;
    tokens->token.line = tokens->line;
}

void tokens_open(Tokens *tokens, ByteSource source, const Host *host) {
    *tokens = (Tokens){.stream = {.source = source}, .host = host, .token.line = 1, .line = 1};
    tokens->at = tokens->end = tokens->window;
    tokens_advance(tokens);
}
