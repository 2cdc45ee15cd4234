#include "json/framer.h"

static bool is_line_end(char c) {
    return c == '\n' || c == '\r';
}

static bool is_opener(char c) {
    return c == '[' || c == '{';
}

static void pass_in_string(Framer *framer, char c) {
    framer->is_in_string = c != '"' || framer->is_escaped;
    framer->is_escaped = c == '\\' && !framer->is_escaped;
}

static void pass_token(Framer *framer, char c) {
    if (is_opener(c) && framer->depth < MAX_JSON_DEPTH) {
        framer->closers[framer->depth++] = c == '[' ? ']' : '}';
    } else if (framer->depth == 0 || is_opener(c)) {
        framer->is_broken = true;
    } else if (c == ']' || c == '}') {
        framer->is_broken = c != framer->closers[--framer->depth];
        framer->is_whole = framer->depth == 0 && !framer->is_broken;
    }
    framer->has_begun = true;
    framer->is_at_line_start = false;
    framer->is_in_string = c == '"';
    // In an object, a comma is followed by a name.
    bool is_in_array = framer->depth > 0 && framer->closers[framer->depth - 1] == ']';
    framer->wants_value = c == '[' || c == ':' || (c == ',' && is_in_array);
}

// Returns whether the character belongs to the document.
static bool pass(Framer *framer, char c) {
    if (framer->is_broken || framer->is_in_string) {
        framer->is_whole = is_line_end(c);
        pass_in_string(framer, c);
    } else if (is_json_space(c)) {
        framer->is_at_line_start |= is_line_end(c);
    } else if (is_opener(c) && framer->has_begun && framer->is_at_line_start &&
               !framer->wants_value) {
        framer->is_whole = true; // it was cut short, and here is the next
        return false;
    } else {
        pass_token(framer, c);
    }
    return true;
}

void framer_advance(Framer *framer, Text text) {
    Framer own = *framer;
    while (own.length < text.length && !own.is_whole) {
        if (own.fallback == 0 && own.has_begun && is_opener(text.bytes[own.length]) &&
            is_line_end(text.bytes[own.length - 1])) {
            own.fallback = own.length;
        }
        own.length += pass(&own, text.bytes[own.length]);
    }
    *framer = own;
}

size_t framer_length(const Framer *framer) {
    bool is_balanced = framer->depth == 0 && !framer->is_broken;
    return is_balanced || framer->fallback == 0 ? framer->length : framer->fallback;
}
