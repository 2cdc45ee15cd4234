#include "base/splitter.h"

static bool is_line_end(char c) {
    return c == '\n' || c == '\r';
}

static bool is_opener(char c) {
    return c == '[' || c == '{';
}

static void pass_in_string(Splitter *splitter, char c) {
    splitter->is_in_string = c != '"' || splitter->is_escaped;
    splitter->is_escaped = c == '\\' && !splitter->is_escaped;
}

static void pass_token(Splitter *splitter, char c) {
    if (is_opener(c) && splitter->depth < MAX_JSON_DEPTH) {
        splitter->closers[splitter->depth++] = c == '[' ? ']' : '}';
    } else if (splitter->depth == 0 || is_opener(c)) {
        splitter->is_broken = true;
    } else if (c == ']' || c == '}') {
        splitter->is_broken = c != splitter->closers[--splitter->depth];
        splitter->is_whole = splitter->depth == 0 && !splitter->is_broken;
    }
    splitter->has_begun = true;
    splitter->is_at_line_start = false;
    splitter->is_in_string = c == '"';
    // In an object, a comma is followed by a name.
    bool is_in_array = splitter->depth > 0 && splitter->closers[splitter->depth - 1] == ']';
    splitter->wants_value = c == '[' || c == ':' || (c == ',' && is_in_array);
}

// Returns whether the character belongs to the document.
static bool pass(Splitter *splitter, char c) {
    if (splitter->is_broken || splitter->is_in_string) {
        splitter->is_whole = is_line_end(c);
        pass_in_string(splitter, c);
    } else if (is_json_space(c)) {
        splitter->is_at_line_start |= is_line_end(c);
    } else if (is_opener(c) && splitter->has_begun && splitter->is_at_line_start &&
               !splitter->wants_value) {
        splitter->is_whole = true; // it was cut short, and here is the next
        return false;
    } else {
        pass_token(splitter, c);
    }
    return true;
}

// Digits, commas and spaces that end in a digit leave the splitter as that digit alone would.
static size_t last_digit_of_run(Text text, size_t at) {
    size_t last = at;
    for (; at < text.length &&
           (is_digit(text.bytes[at]) || text.bytes[at] == ',' || text.bytes[at] == ' ');
         at++) {
        last = is_digit(text.bytes[at]) ? at : last;
    }
    return last;
}

void splitter_advance(Splitter *splitter, Text text) {
    Splitter own = *splitter;
    while (own.length < text.length && !own.is_whole) {
        if (is_digit(text.bytes[own.length])) {
            own.length = last_digit_of_run(text, own.length);
        } else if (own.fallback == 0 && own.has_begun && is_opener(text.bytes[own.length]) &&
                   is_line_end(text.bytes[own.length - 1])) {
            own.fallback = own.length;
        }
        own.length += pass(&own, text.bytes[own.length]);
    }
    *splitter = own;
}

size_t splitter_length(const Splitter *splitter) {
    bool is_balanced = splitter->depth == 0 && !splitter->is_broken;
    return is_balanced || splitter->fallback == 0 ? splitter->length : splitter->fallback;
}
