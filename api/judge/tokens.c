#include "judge/tokens.h"

#include <string.h>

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

static void skip_space(Tokens *tokens) {
    for (;;) {
        refill(tokens);
        size_t length = space_length(tokens, tokens->at);
        if (length == 0) {
            return;
        }
        tokens->line += tokens->at[0] == '\n' || (tokens->at[0] == '\r' && tokens->at[1] != '\n');
        tokens->at += length;
    }
}

static TokenKind punctuation(char c) {
    if (c == '[' || c == ']') {
        return c == '[' ? TOKEN_OPEN : TOKEN_CLOSE;
    }
    return c == ',' ? TOKEN_COMMA : TOKEN_OTHER;
}

static bool ends_word(const Tokens *tokens, const char *at) {
    return space_length(tokens, at) > 0 || punctuation(*at) != TOKEN_OTHER || at == tokens->end;
}

// A word of the longest length may go on beyond the window, so it is never taken for a number.
static void read_word(Tokens *tokens) {
    enum { SAFE_DIGITS = 18, LONGEST_WORD = LONGEST_TOKEN - 4 };
    Token *token = &tokens->token;
    char *start = tokens->at;
    char *digits = start + (*start == '-' || *start == '+');
    char *at = digits;
    uint64_t value = 0;
    for (; is_digit(*at); at++) {
        value = value * 10 + (uint64_t)(*at - '0');
    }
    Text number = {digits, (size_t)(at - digits)};
    token->value = (int64_t)value;
    if (number.length == 0 || at - start >= LONGEST_WORD || !ends_word(tokens, at)) {
        token->kind = TOKEN_OTHER;
        while (at - start < LONGEST_WORD && !ends_word(tokens, at)) {
            at++;
        }
    } else if (number.length <= SAFE_DIGITS || text_to_integer(number, &token->value)) {
        token->kind = TOKEN_NUMBER;
        token->value = *start == '-' ? -token->value : token->value;
    } else {
        token->kind = TOKEN_HUGE_NUMBER;
    }
    tokens->at = at;
}

void tokens_advance(Tokens *tokens) {
    Token *token = &tokens->token;
    skip_space(tokens);
    const char *start = tokens->at;
    if (start == tokens->end) {
        token->kind = TOKEN_END;
    } else {
        token->line = tokens->line;
        token->kind = punctuation(*start);
        if (token->kind == TOKEN_OTHER) {
            read_word(tokens);
        } else {
            tokens->at++;
        }
    }
    token->source = (Text){start, (size_t)(tokens->at - start)};
}

void tokens_open(Tokens *tokens, ByteSource source, const Host *host) {
    *tokens = (Tokens){.stream = {.source = source}, .host = host, .token.line = 1, .line = 1};
    tokens->at = tokens->end = tokens->window;
    tokens_advance(tokens);
}
