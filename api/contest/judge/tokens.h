// Splits an online judge's input into numbers and list punctuation, a window at a time.
#ifndef TAKEAWAY_JUDGE_TOKENS_H
#define TAKEAWAY_JUDGE_TOKENS_H

#include "base/text.h"
#include "host.h"

typedef enum {
    TOKEN_END,
    TOKEN_NUMBER,
    TOKEN_HUGE_NUMBER, // its absolute value is 2^63 or more
    TOKEN_AMBIGUOUS,   // "1.000" is one or a thousand
    TOKEN_OPEN,        // [ or {
    TOKEN_COMMA,
    TOKEN_SEMICOLON,
    TOKEN_CLOSE,
    TOKEN_LABEL, // "Example 1:", "Input:" or "name ="
    TOKEN_OTHER,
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
    TextStream stream;
    const Host *host;
    Token token;
    bool was_stopped; // the input then seems to end
    bool is_exhausted;
    bool has_examples; // "Input" has been read, so an output or an explanation may follow
    int64_t line;
    char *at;
    char *end;
    char window[LONGEST_TOKEN + TEXT_STREAM_PIECE + 1];
} Tokens;

// Both leave the next token in `tokens->token`.
void tokens_open(Tokens *tokens, ByteSource source, const Host *host);
void tokens_advance(Tokens *tokens);

// What is at hand of the text after the current token, for a faster reader. It may end anywhere.
Text tokens_ahead(Tokens *tokens);

// Passes over the start of that text, which must not end in white space.
void tokens_skip(Tokens *tokens, size_t length, int64_t line_ends);

#endif
