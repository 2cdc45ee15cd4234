#include "judge/tokens.h"

#include "text/integer_run.h"
#include "json/number.h"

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
    return c == ',' ? TOKEN_COMMA : TOKEN_OTHER;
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

// Returns 0 if there is no label at `start`.
static size_t label_length(const char *start) {
    if (strncasecmp(start, "Input:", strlen("Input:")) == 0) {
        return strlen("Input:");
    }
    size_t length = 0;
    while (is_letter(start[length]) || (length > 0 && is_digit(start[length]))) {
        length++;
    }
    length += length > 0 ? strspn(start + length, " \t") : 0;
    return length > 0 && length < LONGEST_WORD && start[length] == '=' ? length + 1 : 0;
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
    char *digits = start + (*start == '-' || *start == '+');
    char *at = digits;
    uint64_t value = 0;
    for (; is_digit(*at) && at - start < LONGEST_WORD; at++) {
        value = value * 10 + (uint64_t)(*at - '0');
    }
    const char *last_digit = at;
    while (at - start < LONGEST_WORD && !ends_word(tokens, at)) {
        at++;
    }
    Text number = {digits, (size_t)(at - digits)};
    token->value = (int64_t)value;
    if (last_digit == digits || at - start == LONGEST_WORD) {
        size_t label = label_length(start);
        token->kind = label > 0 ? TOKEN_LABEL : TOKEN_OTHER;
        at = label > 0 ? start + label : at;
    } else if (at > last_digit) {
        token->kind = read_decimal(number, &token->value);
    } else if (number.length <= SAFE_DIGITS || text_to_integer(number, &token->value)) {
        token->kind = TOKEN_NUMBER;
    } else {
        token->kind = TOKEN_HUGE_NUMBER;
    }
    token->value = token->kind == TOKEN_NUMBER && *start == '-' ? -token->value : token->value;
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
