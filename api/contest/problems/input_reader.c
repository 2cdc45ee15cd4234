#include "contest/problems/input_reader.h"

#include <ctype.h>

static bool is_count_name(const char *name) {
    return isupper((unsigned char)*name) &&
           name[strspn(name, "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_")] == '\0';
}

// The latest word that gives this count.
static int count_word(const Problem *problem, const char *name) {
    int w = problem->input.count - 1;
    while (w >= 0 && strcmp(problem->fields[problem->input.words[w].field].name, name) != 0) {
        w--;
    }
    return w;
}

// NULL if the member may stand in the input with or without a size, and otherwise why not.
static const char *member_fault(const Problem *problem, int slot, bool has_size) {
    const Member *member = problem->game->members[slot];
    if (problem->members[slot].is_given) {
        return "is in members too. Keep one";
    }
    if (member_is_list(member)) {
        return NULL;
    }
    if (member->type == MEMBER_BOOLEAN || member->type == MEMBER_STRING) {
        return "is not a number. Give it in members";
    }
    return has_size || problem_field(problem, text_of(member->name)) != NO_INDEX
               ? "is one number, so give it once, with no brackets"
               : NULL;
}

// `size` is NULL for a word with no brackets. Returns NULL after a failure.
static Word *add_sized_word(FileReader *reader, JsonValue line, const char *typed, const char *name,
                            const char *size) {
    Problem *problem = reader->problem;
    int slot = member_index(problem->game->members, name);
    // A function's list comes with its own count, which the reader puts before it.
    bool has_hidden_count = problem->function.name != NULL && size != NULL;
    int64_t fixed = 1;
    bool is_fixed = size == NULL ||
                    (text_to_integer(text_of(size), &fixed) && fixed > 0 && fixed <= MOST_CASES);
    if (!is_fixed &&
        !(is_count_name(size) && (has_hidden_count || count_word(problem, size) >= 0))) {
        file_fail(reader, line,
                  "input has \"%s\", but the size must be a number from 1 to 1000000, or a count "
                  "that comes before it.",
                  typed);
        return NULL;
    }
    Word *count = has_hidden_count ? problem_add_word(problem, size, NO_INDEX) : NULL;
    int size_word = has_hidden_count || !is_fixed ? count_word(problem, size) : NO_INDEX;
    Word *word = has_hidden_count && count == NULL ? NULL : problem_add_word(problem, name, slot);
    if (word == NULL) {
        file_fail(reader, line, "input is too long: it may have %d words, with %d names.",
                  MAX_WORDS, MAX_FIELDS);
        return NULL;
    }
    if (count != NULL) {
        count->is_hidden = true;
        problem->fields[count->field].least.number = problem->fields[count->field].most.number =
            is_fixed ? fixed : 0;
    }
    word->size_word = size_word;
    word->size = fixed;
    word->is_list = size != NULL;
    return word;
}

// A word is NAME, NAME[SIZE] or NAME[SIZE]:FORM, and is cut into those here.
static bool read_word(FileReader *reader, JsonValue line, char *name) {
    Problem *problem = reader->problem;
    Quote typed = quote(text_of(name));
    char *form = name;
    strsep(&form, ":");
    char *size = name;
    strsep(&size, "[");
    char *after = size;
    bool is_closed =
        size == NULL || (strsep(&after, "]") != NULL && after != NULL && *after == '\0');
    int slot = member_index(problem->game->members, name);
    if (!is_closed || (slot == NO_INDEX && (!is_count_name(name) || size != NULL))) {
        return file_fail(reader, line,
                         "input has \"%s\", which is neither a count in capitals, such as N, nor a "
                         "member of %s, such as %s%s.",
                         typed.text, problem->game->id, problem->game->members[0]->name,
                         member_is_list(problem->game->members[0]) ? "[N]" : "");
    }
    const char *fault = slot == NO_INDEX ? NULL : member_fault(problem, slot, size != NULL);
    fault = slot == NO_INDEX && count_word(problem, name) >= 0
                ? "is there already. Give a count once"
                : fault;
    if (fault != NULL) {
        return file_fail(reader, line, "input has \"%s\", but %s %s.", typed.text, name, fault);
    }
    Word *word = add_sized_word(reader, line, typed.text, name, size);
    if (word == NULL) {
        return false;
    }
    word->is_column = form != NULL && strcmp(form, "column") == 0;
    bool is_gapped = form != NULL && strcmp(form, "gaps") == 0 && strcmp(name, "rows") == 0;
    problem->fields[word->field].is_gapped |= is_gapped;
    return form == NULL || (size != NULL && (word->is_column || is_gapped)) ||
           file_fail(
               reader, line,
               "input has \"%s\", but the only forms are :column after a list, and :gaps after "
               "rows[N].",
               typed.text);
}

void input_read(FileReader *reader, JsonValue value, bool ends_with_zeros) {
    Problem *problem = reader->problem;
    Shape *input = &problem->input;
    JsonScanner json = json_open(value.source, reader->host);
    file_expect(reader, value.kind == JSON_ARRAY, "input", value,
                "a list of lines, such as [\"N\", \"values[N]\"]");
    for (int64_t i = 0; reader->status == STATUS_OK && json_next_element(&json, i); i++) {
        JsonValue line = json_take(&json);
        int words = 0;
        char *rest = file_string(reader, "a line of input", line);
        for (char *word = NULL;
             (word = strsep(&rest, " ")) != NULL && reader->status == STATUS_OK;) {
            words += *word != '\0' && read_word(reader, line, word);
        }
        bool is_function = problem->function.name != NULL;
        if (file_expect(
                reader,
                words > 0 &&
                    (!is_function || (words == 1 && input->words[input->count - 1].member != NULL)),
                "a line of input", line,
                is_function ? "one argument of the function; its counts have no line"
                            : "one word or more")) {
            input->words[input->count - 1].ends_line = true;
        }
        for (int w = 0; i == 0 && ends_with_zeros && w < input->count; w++) {
            input->closing_zeros +=
                input->words[w].size_word == NO_INDEX ? (int)input->words[w].size : 0;
        }
    }
    int rows = problem_field(problem, text_of("rows"));
    int lists = 0;
    bool has_member = false;
    for (int w = 0; w < input->count; w++) {
        has_member |= input->words[w].member != NULL;
        lists += input->words[w].member != NULL && input->words[w].member->type == MEMBER_LISTS;
    }
    file_expect(reader, has_member, "input", value,
                "a list of lines that give at least one member, such as values");
    file_expect(reader, rows == NO_INDEX || !problem->fields[rows].is_gapped || lists == 1, "input",
                value, "without other rows or stacks, since it has :gaps");
    file_expect(reader, input->closing_zeros <= MAX_WORDS, "input", value,
                "shorter in its first line, since that is written as zeros at the end");
}
