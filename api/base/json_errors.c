#include "base/json.h"

#include <ctype.h>

static const struct {
    const char *starts[5]; // end with NULL
    const char *advice;
} mistakes[] = {
    {{"'"}, "That is a single quote; JSON needs straight double quotes (\")."},
    {{"\u2018", "\u2019", "\u201c", "\u201d"},
     "That is a curly quote; JSON needs straight double quotes (\")."},
    {{"\u2212"}, "That is a typographic minus sign; use a hyphen (-)."},
    {{"\u00a0"}, "That is a no-break space; use a plain space."},
    {{"//", "/*", "#"}, "JSON has no comments; remove the comment."},
    {{"`"}, "That is a Markdown fence; remove the ``` lines."},
    {{"+"}, "Leave out the plus sign."},
    {{"True"}, "Write true in lower case."},
    {{"False"}, "Write false in lower case."},
    {{"None"}, "Write null for None."},
    {{"---\n", "---\r"}, "That looks like YAML; write it as JSON."},
    {{"--"}, "A multipart upload is not read; send the file itself: curl --data-binary @FILE."},
};

static char character_before(const JsonScanner *json) {
    const char *at = json->error_at;
    while (at > json->document.bytes && is_json_space(at[-1])) {
        at--;
    }
    return (char)(at > json->document.bytes ? at[-1] : '\0');
}

static const char *advise(const JsonScanner *json, Text found, bool has_judge) {
    char before = character_before(json);
    if (found.length == 0) {
        return "The text may have been cut short.";
    }
    for (size_t i = 0; i < LENGTH_OF(mistakes); i++) {
        for (const char *const *start = mistakes[i].starts; *start != NULL; start++) {
            if (text_starts_with(found, *start)) {
                return mistakes[i].advice;
            }
        }
    }
    char first = found.bytes[0];
    if (before == ',' && (first == ']' || first == '}')) {
        return "Remove the trailing comma before it.";
    }
    if (strcmp(json->expected, EXPECTED_NAME) == 0 && isalpha((unsigned char)first)) {
        return "If the quotes were typed, the shell may have removed them.";
    }
    if (json->depth == 0 && is_digit(before) && first == ',') {
        return "A list of values goes in square brackets.";
    }
    bool is_another =
        is_digit(before) ? is_digit(first) || first == '-' : before == ']' && first == '[';
    return json->depth == 0 && is_another && has_judge
               ? "This looks like an online judge's input file, so use judge."
               : NULL;
}

// The error's character and the rest of its word.
static Text first_word(Text text) {
    uint32_t character = 0;
    size_t length = (size_t)greater(1, (int64_t)utf8_read(text, &character));
    bool is_word = character == '-' || (character < 0x80 && isalnum((int)character));
    while (is_word && length < text.length && length < QUOTE_MAX_BYTES &&
           (isalnum((unsigned char)text.bytes[length]) || text.bytes[length] == '.')) {
        length++;
    }
    return (Text){text.bytes, length};
}

void json_explain_error(const JsonScanner *json, const char *example, bool has_judge,
                        Error *error) {
    const TextPlace place = text_place(json->document.bytes, json->error_at);
    error_set(error, ERROR_INVALID_JSON, "Invalid JSON at line %" PRId64 ", column %" PRId64 ": ",
              place.line, place.column);
    if (json->depth > MAX_JSON_DEPTH) {
        error_append(error, "it is nested more than %d deep. It should be an object such as %s.",
                     MAX_JSON_DEPTH, example);
        return;
    }
    Text found = {json->error_at, (size_t)(json->end - json->error_at)};
    error_append(error, "expected %s, but found %s.", json->expected,
                 found.length == 0 ? "the end" : quote(first_word(found)).text);
    const char *advice = advise(json, found, has_judge);
    if (found.length == 0 && character_before(json) == '\0') {
        error_append(error, " The text is empty. It should be an object such as %s.", example);
    } else if (advice != NULL) {
        error_append(error, " %s", advice);
    }
}
