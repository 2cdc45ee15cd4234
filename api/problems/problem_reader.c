// The parts of a file depend on each other, whatever their order in it. So an object is first split
// into its members' texts, and those are then read in the order in which they are needed.

#include "problems/problem_reader.h"

#include "requests/request_list.h"
#include "text/guess.h"
#include "json/syntax_errors.h"

#include <ctype.h>

#define EXAMPLE                                                                                    \
    "{\"game\":\"nim\",\"input\":[\"N\",\"values[N]\"],\"bounds\":{\"N\":{\"min\":1,\"max\":9},"   \
    "\"values\":{\"min\":1,\"max\":99}},\"output\":\"{winner}\"}"
#define NAMED(text, kind) (&(const Member){.name = (text), .type = (kind)})

enum { LONGEST_STRING = 200, MOST_FIGURES = 8, MOST_CASES = 1000000 };

typedef struct {
    Problem *problem;
    const Host *host;
    Error *error;
    Status status; // after the first failure, nothing more is reported
} Reader;

static int64_t line_of(const Reader *reader, JsonValue value) {
    const char *start = reader->problem->file.bytes;
    return 1 + count_line_ends((Text){start, (size_t)(value.source.bytes - start)});
}

PRINTF_LIKE(3, 4) static bool fail(Reader *reader, JsonValue at, const char *format, ...) {
    if (reader->status == STATUS_OK) {
        reader->status = STATUS_REFUSED;
        error_set(reader->error, ERROR_INVALID_TEXT, "line %" PRId64 ": ", line_of(reader, at));
        va_list values;
        va_start(values, format);
        error_append_from_list(reader->error, format, values);
        va_end(values);
    }
    return false;
}

static bool expect(Reader *reader, bool holds, const char *path, JsonValue value,
                   const char *rule) {
    return reader->status == STATUS_OK &&
           (holds || fail(reader, value, "%s is %s, but it must be %s.", path,
                          quote(value.source).text, rule));
}

static bool is_given(JsonValue value) {
    return value.kind != JSON_INVALID;
}

// Leaves each member's value in its slot, where one that is not given stays JSON_INVALID.
static bool split_object(Reader *reader, const char *path, JsonValue value, const Form *form,
                         JsonValue *values) {
    memset(values, 0, SLOT_COUNT * sizeof *values);
    if (!expect(reader, value.kind == JSON_OBJECT, path, value, "an object")) {
        return false;
    }
    JsonScanner json = json_open(value.source, reader->host);
    Error error;
    ObjectReader object = {
        .json = &json, .form = form, .error = &error, .batch_index = NO_INDEX, .is_in_file = true};
    for (int slot = 0; object_next(&object, &slot) && !object.has_error;) {
        values[slot] = json_take(&json);
    }
    object_check_required(&object);
    reader->status = json.status;
    value.source.bytes = object.error_at != NULL ? object.error_at : value.source.bytes;
    return reader->status == STATUS_OK &&
           (!object.has_error || fail(reader, value, "in %s, %s", path, error.detail));
}

// NULL if it is not given, or after a failure.
static char *read_string(Reader *reader, const char *path, JsonValue value) {
    if (!is_given(value) || !expect(reader, value.kind == JSON_STRING, path, value, "a string")) {
        return NULL;
    }
    char *string = host_allocate(reader->host, value.source.length);
    if (string == NULL) {
        reader->status = STATUS_NO_MEMORY;
        return NULL;
    }
    size_t length = json_unescape(value, string);
    bool is_plain = length <= LONGEST_STRING;
    for (size_t i = 0; i < length; i++) {
        is_plain &= !iscntrl((unsigned char)string[i]);
    }
    return expect(reader, is_plain, path, value, "one line of at most 200 bytes") ? string : NULL;
}

// The choices end with NULL. Returns the index of the string among them, or 0.
static int read_choice(Reader *reader, const char *path, JsonValue value,
                       const char *const *choices, const char *rule) {
    const char *string = read_string(reader, path, value);
    int chosen = 0;
    while (string != NULL && choices[chosen] != NULL && strcmp(string, choices[chosen]) != 0) {
        chosen++;
    }
    return expect(reader, choices[chosen] != NULL, path, value, rule) ? chosen : 0;
}

static int64_t read_integer(Reader *reader, const char *path, JsonValue value) {
    bool is_integer = value.kind == JSON_NUMBER && value.number.kind == NUMBER_INTEGER &&
                      magnitude_of(value.number.value) <= MAX_MAGNITUDE;
    return is_given(value) &&
                   expect(reader, is_integer, path, value, "an integer from -2^61 to 2^61")
               ? value.number.value
               : 0;
}

static bool read_switch(Reader *reader, const char *path, JsonValue value) {
    return is_given(value) &&
           expect(reader, value.kind == JSON_TRUE || value.kind == JSON_FALSE, path, value,
                  "true or false") &&
           value.kind == JSON_TRUE;
}

static void read_members(Reader *reader, JsonValue value) {
    Problem *problem = reader->problem;
    if (!is_given(value) ||
        !expect(reader, value.kind == JSON_OBJECT, "members", value, "an object")) {
        return;
    }
    Form form = form_of(problem->game, OPERATION_ANALYZE);
    form.members[SLOT_HISTORY] = NULL;
    form.required = 0;
    JsonScanner json = json_open(value.source, reader->host);
    Error error;
    ObjectReader object = {.json = &json,
                           .form = &form,
                           .error = &error,
                           .batch_index = NO_INDEX,
                           .is_in_file = true,
                           .value_room = INT64_MAX};
    Question question;
    Extras extras;
    request_read_members(&object, NULL, &question, &extras);
    reader->status = json.status;
    if (object.has_error) {
        fail(reader, value, "in members, %s", error.detail);
    }
    for (int slot = 0; question.members[slot] != NULL; slot++) {
        problem->members[slot] = question.arguments[slot];
    }
}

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
static Word *add_sized_word(Reader *reader, JsonValue line, const char *typed, const char *name,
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
        fail(reader, line,
             "input has \"%s\", but the size must be a number from 1 to 1000000, or a count "
             "that comes before it.",
             typed);
        return NULL;
    }
    Word *count = has_hidden_count ? problem_add_word(problem, size, NO_INDEX) : NULL;
    int size_word = has_hidden_count || !is_fixed ? count_word(problem, size) : NO_INDEX;
    Word *word = has_hidden_count && count == NULL ? NULL : problem_add_word(problem, name, slot);
    if (word == NULL) {
        fail(reader, line, "input is too long: it may have %d words, with %d names.", MAX_WORDS,
             MAX_FIELDS);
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
static bool read_word(Reader *reader, JsonValue line, char *name) {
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
        return fail(reader, line,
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
        return fail(reader, line, "input has \"%s\", but %s %s.", typed.text, name, fault);
    }
    Word *word = add_sized_word(reader, line, typed.text, name, size);
    if (word == NULL) {
        return false;
    }
    word->is_column = form != NULL && strcmp(form, "column") == 0;
    bool is_gapped = form != NULL && strcmp(form, "gaps") == 0 && strcmp(name, "rows") == 0;
    problem->fields[word->field].is_gapped |= is_gapped;
    return form == NULL || (size != NULL && (word->is_column || is_gapped)) ||
           fail(reader, line,
                "input has \"%s\", but the only forms are :column after a list, and :gaps after "
                "rows[N].",
                typed.text);
}

static void read_input(Reader *reader, JsonValue value, bool ends_with_zeros) {
    Problem *problem = reader->problem;
    Shape *input = &problem->input;
    JsonScanner json = json_open(value.source, reader->host);
    expect(reader, value.kind == JSON_ARRAY, "input", value,
           "a list of lines, such as [\"N\", \"values[N]\"]");
    for (int64_t i = 0; reader->status == STATUS_OK && json_next_element(&json, i); i++) {
        JsonValue line = json_take(&json);
        int words = 0;
        char *rest = read_string(reader, "a line of input", line);
        for (char *word = NULL;
             (word = strsep(&rest, " ")) != NULL && reader->status == STATUS_OK;) {
            words += *word != '\0' && read_word(reader, line, word);
        }
        bool is_function = problem->function.name != NULL;
        if (expect(reader,
                   words > 0 && (!is_function ||
                                 (words == 1 && input->words[input->count - 1].member != NULL)),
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
    expect(reader, has_member, "input", value,
           "a list of lines that give at least one member, such as values");
    expect(reader, rows == NO_INDEX || !problem->fields[rows].is_gapped || lists == 1, "input",
           value, "without other rows or stacks, since it has :gaps");
    expect(reader, input->closing_zeros <= MAX_WORDS, "input", value,
           "shorter in its first line, since that is written as zeros at the end");
}

static Bound read_bound(Reader *reader, const char *path, JsonValue value) {
    if (value.kind != JSON_STRING) {
        return (Bound){read_integer(reader, path, value), NO_INDEX};
    }
    const char *name = read_string(reader, path, value);
    int field = name == NULL ? NO_INDEX : problem_field(reader->problem, text_of(name));
    bool is_one = field != NO_INDEX && reader->problem->fields[field].is_one;
    return (Bound){0,
                   expect(reader, is_one, path, value,
                          "an integer with no quotes, or the name of a single number of the input")
                       ? field
                       : NO_INDEX};
}

static void read_entry(Reader *reader, Field *field, JsonValue value) {
    enum { MIN, MAX, EVEN, TOTAL, DISTINCT, ASCENDING, INCLUDES, ODD_SUM };
    Form form = {.members = {NAMED("min", MEMBER_LONG_INTEGER), NAMED("max", MEMBER_LONG_INTEGER),
                             NAMED("even", MEMBER_BOOLEAN), NAMED("total", MEMBER_INTEGER),
                             NAMED("distinct", MEMBER_BOOLEAN), NAMED("ascending", MEMBER_BOOLEAN),
                             NAMED("includes", MEMBER_INTEGER), NAMED("odd_sum", MEMBER_BOOLEAN)},
                 .required = SLOT_BIT(MIN) | SLOT_BIT(MAX),
                 .example = "{\"min\":1,\"max\":100}"};
    bool is_cases = strcmp(field->name, "cases") == 0;
    char paths[1 + ODD_SUM + 1][2 * LONGEST_STRING];
    snprintf(paths[0], sizeof paths[0], "bounds.%s", field->name);
    for (int slot = MIN; slot <= ODD_SUM; slot++) {
        snprintf(paths[1 + slot], sizeof paths[0], "bounds.%s.%s", field->name,
                 form.members[slot]->name);
        bool suits = slot >= DISTINCT ? !field->is_one : slot == EVEN || field->slot == NO_INDEX;
        form.members[slot] = slot <= MAX || (suits && !is_cases && (slot != EVEN || field->is_one))
                                 ? form.members[slot]
                                 : NULL;
    }
    JsonValue values[SLOT_COUNT];
    split_object(reader, paths[0], value, &form, values);
    field->least = read_bound(reader, paths[1 + MIN], values[MIN]);
    field->most = read_bound(reader, paths[1 + MAX], values[MAX]);
    field->is_even = read_switch(reader, paths[1 + EVEN], values[EVEN]);
    field->total = read_integer(reader, paths[1 + TOTAL], values[TOTAL]);
    expect(reader, !is_given(values[TOTAL]) || field->total > 0, paths[1 + TOTAL], values[TOTAL],
           "at least 1");
    field->is_distinct = read_switch(reader, paths[1 + DISTINCT], values[DISTINCT]);
    field->is_ascending = read_switch(reader, paths[1 + ASCENDING], values[ASCENDING]);
    field->has_included = is_given(values[INCLUDES]);
    field->included = read_integer(reader, paths[1 + INCLUDES], values[INCLUDES]);
    field->has_odd_sum = read_switch(reader, paths[1 + ODD_SUM], values[ODD_SUM]);
}

static void check_range(Reader *reader, const Field *field, Bounds allowed, JsonValue entry) {
    Bounds range = field->range;
    if (range.least > range.most) {
        fail(reader, entry,
             "the bounds of %s leave it no value: it must be at least %" PRId64
             " and at most %" PRId64 "%s%s. Widen them.",
             field->name, range.least, range.most, field->is_even ? ", to be even" : "",
             field->total > 0 ? ", within its total" : "");
    } else if (range.least < allowed.least || range.most > allowed.most) {
        fail(reader, entry,
             "the bounds let %s be from %" PRId64 " to %" PRId64 ", but it must be from %" PRId64
             " to %" PRId64 ". Narrow them.",
             field->name, range.least, range.most, allowed.least, allowed.most);
    } else if (field->has_included &&
               (field->included < range.least || field->included > range.most)) {
        fail(reader, entry, "%s must include %" PRId64 ", but that is beyond its min and max.",
             field->name, field->included);
    } else if (field->total > 0 && range.least * reader->problem->cases.least > field->total) {
        fail(reader, entry, "the total of %s is too small for the fewest cases. Raise it.",
             field->name);
    }
}

// Whether the longest lists, of the largest numbers, are within the game's limits.
static void check_lists(Reader *reader, const JsonValue *entries) {
    const Problem *problem = reader->problem;
    const Game *game = problem->game;
    Tally tally = {.owner = game->id, .max_values = game->max_values};
    int64_t room = problem_format(problem).max_sum;
    for (int i = 0; i < problem->field_count && reader->status == STATUS_OK; i++) {
        const Field *field = &problem->fields[i];
        const Member *member = field->slot == NO_INDEX ? NULL : game->members[field->slot];
        if (member == NULL || !member_is_list(member)) {
            continue;
        }
        int64_t most = problem_field_length(problem, i, true);
        int64_t largest = greater(-field->range.least, field->range.most);
        Tally unused = tally;
        RuleError error;
        if (check_list_size(member, problem_field_length(problem, i, false), 0, &unused, &error) !=
                STATUS_OK ||
            check_list_size(member, most, 0, &tally, &error) != STATUS_OK) {
            fail(
                reader, entries[i],
                "the bounds allow a case that %s does not take: %s Change the bounds of its count.",
                game->id, error.reason);
        } else if ((field->is_distinct || field->is_ascending) &&
                   problem_field_length(problem, i, false) - 1 >
                       field->range.most - field->range.least) {
            fail(reader, entries[i],
                 "%s has too few distinct numbers for even its shortest list. Widen its bounds.",
                 field->name);
        } else if (game->max_sum > 0 && member->role != ROLE_SET && most > 0 &&
                   largest > room / most) {
            fail(reader, entries[i],
                 "the bounds let %s sum to more than %s takes. Lower its max, or its count's.",
                 field->name, game->id);
        }
        room -= reader->status == STATUS_OK && game->max_sum > 0 && member->role != ROLE_SET
                    ? most * largest
                    : 0;
    }
}

static void read_bounds(Reader *reader, JsonValue value) {
    Problem *problem = reader->problem;
    Member names[MAX_FIELDS + 1];
    Form form = {.example = "\"N\":{\"min\":1,\"max\":100}"};
    Field cases = {"cases", NO_INDEX, .is_one = true, .least = {1, NO_INDEX},
                   .most = {1, NO_INDEX}};
    problem_finish(problem);
    for (int i = 0; i <= problem->field_count; i++) {
        names[i] =
            (Member){.name = i < problem->field_count ? problem->fields[i].name : cases.name};
        bool is_wanted =
            i < problem->field_count ? !is_digit(*names[i].name) : problem->layout != LAYOUT_ONE;
        form.members[i] = is_wanted ? &names[i] : NULL;
        form.required |= is_wanted ? SLOT_BIT(i) : 0;
    }
    JsonValue entries[SLOT_COUNT];
    split_object(reader, "bounds", value, &form, entries);
    for (int i = 0; i <= problem->field_count && reader->status == STATUS_OK; i++) {
        if (is_given(entries[i])) {
            read_entry(reader, i < problem->field_count ? &problem->fields[i] : &cases, entries[i]);
        } else {
            entries[i] = value;
        }
    }
    if (reader->status != STATUS_OK) {
        return;
    }
    problem->cases = cases.range = (Bounds){cases.least.number, cases.most.number};
    check_range(reader, &cases, (Bounds){1, MOST_CASES}, entries[problem->field_count]);
    problem_finish(problem);
    for (int i = 0; i < problem->field_count && reader->status == STATUS_OK; i++) {
        const Field *field = &problem->fields[i];
        Bounds own = field->slot == NO_INDEX ? (Bounds){0, MAX_BATCH_VALUES}
                                             : problem->game->members[field->slot]->bounds;
        check_range(reader, field,
                    bounds_are_set(own) ? own : (Bounds){1 - MAX_MAGNITUDE, MAX_MAGNITUDE - 1},
                    entries[i]);
    }
    check_lists(reader, entries);
    if (reader->status == STATUS_OK &&
        problem_longest_input(problem) > 4 * (int64_t)MAX_BATCH_VALUES) {
        fail(reader, value,
             "even the shortest input is too long to generate. Lower the least counts.");
    }
}

static bool has_figure(const Problem *problem, Figure figure) {
    const Game *game = problem->game;
    const MoveShape *move = &game->family->move;
    int misere = member_index(game->members, "misere");
    const bool has[FIGURE_COUNT] = {
        [FIGURE_MARGIN] = game_has_points(game),
        [FIGURE_SCORE] = game->scoring == SCORING_TOTALS || game->scoring == SCORING_SOLO,
        [FIGURE_SECOND_SCORE] = game->scoring == SCORING_TOTALS,
        [FIGURE_NIM_VALUE] =
            game->has_nim_value && (misere == NO_INDEX || problem->members[misere].number == 0),
        [FIGURE_MOVE] = move->notation == NOTATION_BARE && move->parts[0].type == PART_INTEGER,
        [FIGURE_WINNER] = game->scoring != SCORING_SOLO,
        [FIGURE_CASE] = true,
        [FIGURE_LETTERS] = problem_field(problem, text_of("up_to")) != NO_INDEX};
    return has[figure];
}

// Replaces each {name} by its figure's mark.
static const char *read_line(Reader *reader, const char *path, JsonValue value) {
    static const char *const names[FIGURE_COUNT] = {
        "{margin}", "{score}",  "{second_player_score}", "{nim_value}", "{move}", "{winner}",
        "{case}",   "{letters}"};
    Problem *problem = reader->problem;
    char *line = read_string(reader, path, value);
    int count = 0;
    for (char *at = line;
         at != NULL && (at = strchr(at, '{')) != NULL && reader->status == STATUS_OK; at++) {
        Figure figure = 0;
        while (figure < FIGURE_COUNT && strncmp(at, names[figure], strlen(names[figure])) != 0) {
            figure++;
        }
        if (figure == FIGURE_COUNT || !has_figure(problem, figure)) {
            fail(reader, value, "%s has %s, but this problem has only", path,
                 quote((Text){at, strcspn(at, "} ") + (strpbrk(at, "} ") != NULL)}).text);
            for (Figure each = 0; each < FIGURE_COUNT; each++) {
                error_append(reader->error, has_figure(problem, each) ? " %s" : "%.0s",
                             names[each]);
            }
            error_append(reader->error, ".");
            return NULL;
        }
        problem->figures |= FIGURE_BIT(figure == FIGURE_WINNER ? FIGURE_MARGIN : figure);
        *at = FIGURE_MARK(figure);
        memmove(at + 1, at + strlen(names[figure]), strlen(at + strlen(names[figure])) + 1);
        expect(reader, ++count <= MOST_FIGURES, path, value, "a line of at most 8 figures");
    }
    return line;
}

static void read_output(Reader *reader, JsonValue value) {
    Problem *problem = reader->problem;
    const char **lines = problem->lines;
    if (value.kind == JSON_OBJECT && expect(reader, has_figure(problem, FIGURE_WINNER), "output",
                                            value, "a string, since the game has no winner")) {
        bool has_ties = game_has_points(problem->game);
        Form form = {.members = {NAMED("first", MEMBER_STRING), NAMED("second", MEMBER_STRING),
                                 has_ties ? NAMED("tie", MEMBER_STRING) : NULL},
                     .required = has_ties ? SLOT_BIT(3) - 1 : SLOT_BIT(2) - 1,
                     .example = "\"first\":\"Alice\""};
        JsonValue values[SLOT_COUNT];
        split_object(reader, "output", value, &form, values);
        lines[0] = read_line(reader, "output.first", values[0]);
        lines[1] = read_line(reader, "output.second", values[1]);
        lines[2] = has_ties ? read_line(reader, "output.tie", values[2]) : lines[1];
        problem->figures |= FIGURE_BIT(FIGURE_MARGIN);
    } else {
        lines[0] = lines[1] = lines[2] = read_line(reader, "output", value);
    }
    if (has_figure(problem, FIGURE_LETTERS) && reader->status == STATUS_OK) {
        expect(reader,
               problem->figures == FIGURE_BIT(FIGURE_LETTERS) && lines[0] != NULL &&
                   strlen(lines[0]) == 1,
               "output", value, "\"{letters}\", since the input has up_to");
    }
}

static void read_function(Reader *reader, JsonValue value) {
    static const char *const types[] = {"int", "long", "bool", "string", NULL};
    Form form = {.members = {NAMED("name", MEMBER_STRING), NAMED("returns", MEMBER_STRING)},
                 .required = SLOT_BIT(2) - 1,
                 .example = "{\"name\":\"stoneGame\",\"returns\":\"int\"}"};
    JsonValue values[SLOT_COUNT];
    if (is_given(value) && split_object(reader, "function", value, &form, values)) {
        const char *name = reader->problem->function.name =
            read_string(reader, "function.name", values[0]);
        bool is_name = name != NULL && *name != '\0' && !is_digit(*name);
        for (; is_name && *name != '\0'; name++) {
            is_name = isalnum((unsigned char)*name) || *name == '_';
        }
        expect(reader, is_name, "function.name", values[0],
               "a name of letters, digits and underscores");
        reader->problem->function.returns = types[read_choice(reader, "function.returns", values[1],
                                                              types, "int, long, bool or string")];
    }
}

static const char *read_file_name(Reader *reader, const char *path, JsonValue value) {
    const char *name = read_string(reader, path, value);
    expect(reader, name != NULL && name[strspn(name, ".")] != '\0' && strpbrk(name, "/\\") == NULL,
           path, value, "a plain name, with no folder");
    return name;
}

static void read_files(Reader *reader, JsonValue value) {
    Form form = {.members = {NAMED("input", MEMBER_STRING), NAMED("output", MEMBER_STRING)},
                 .required = SLOT_BIT(2) - 1,
                 .example = "{\"input\":\"game1.in\",\"output\":\"game1.out\"}"};
    JsonValue values[SLOT_COUNT];
    if (is_given(value) && split_object(reader, "files", value, &form, values)) {
        reader->problem->files.input = read_file_name(reader, "files.input", values[0]);
        reader->problem->files.output = read_file_name(reader, "files.output", values[1]);
    }
}

static void check_required(Reader *reader, JsonValue input) {
    const Problem *problem = reader->problem;
    bool is_table = (problem->figures & FIGURE_BIT(FIGURE_LETTERS)) != 0;
    for (int slot = 0; problem->game->members[slot] != NULL; slot++) {
        const Member *member = problem->game->members[slot];
        if (member->is_required && !(is_table && member->use == FOR_POSITIONS) &&
            !problem->members[slot].is_given &&
            problem_field(problem, text_of(member->name)) == NO_INDEX) {
            fail(reader, input, "%s needs %s. Give it in input or in members.", problem->game->id,
                 member->name);
        }
    }
}

static void read_parts(Reader *reader, JsonValue whole) {
    enum { NAME, URL, GAME, MEMBERS, CASES, INPUT, BOUNDS, OUTPUT, FUNCTION, FILES };
    static const char *const plenties[] = {"one", "counted", "until-end", "until-zero", NULL};
    static const Layout layouts[] = {LAYOUT_ONE, LAYOUT_CASES, LAYOUT_COUNTED, LAYOUT_COUNTED};
    const Form form = {.members = {NAMED("name", MEMBER_STRING), NAMED("url", MEMBER_STRING),
                                   NAMED("game", MEMBER_STRING), NAMED("members", MEMBER_LIST),
                                   NAMED("cases", MEMBER_STRING), NAMED("input", MEMBER_LIST),
                                   NAMED("bounds", MEMBER_LIST), NAMED("output", MEMBER_STRING),
                                   NAMED("function", MEMBER_LIST), NAMED("files", MEMBER_LIST)},
                       .required =
                           SLOT_BIT(GAME) | SLOT_BIT(INPUT) | SLOT_BIT(BOUNDS) | SLOT_BIT(OUTPUT),
                       .example = EXAMPLE};
    Problem *problem = reader->problem;
    JsonValue values[SLOT_COUNT];
    split_object(reader, "the file", whole, &form, values);
    const char *id = read_string(reader, "game", values[GAME]);
    const Game *game = id == NULL ? NULL : game_find(id, strlen(id));
    if (!expect(reader, game != NULL, "game", values[GAME],
                "one of the ids that \"takeaway games\" lists") ||
        game == NULL) {
        const char *nearest = id == NULL ? NULL : guess_game(text_of(id)).nearest;
        if (nearest != NULL) {
            error_append(reader->error, " Did you mean \"%s\"?", nearest);
        }
        return;
    }
    Text file = problem->file;
    problem_start(problem, game);
    problem->file = file;
    problem->name = read_string(reader, "name", values[NAME]);
    problem->url = read_string(reader, "url", values[URL]);
    read_members(reader, values[MEMBERS]);
    read_function(reader, values[FUNCTION]);
    read_files(reader, values[FILES]);
    int plenty = read_choice(reader, "cases", values[CASES], plenties,
                             "one, counted, until-end or until-zero");
    expect(reader, plenty == 0 || problem->function.name == NULL, "cases", values[CASES],
           "one, since the problem has a function");
    problem->layout = layouts[plenty];
    read_input(reader, values[INPUT], strcmp(plenties[plenty], "until-zero") == 0);
    if (reader->status == STATUS_OK) {
        read_output(reader, values[OUTPUT]);
        check_required(reader, values[INPUT]);
        read_bounds(reader, values[BOUNDS]);
    }
}

Status problem_read(Problem *problem, const char *id, Text text, const Host *host, Error *error) {
    JsonScanner json = json_open(without_byte_order_mark(text), host);
    JsonValue whole = json_take(&json);
    json_close(&json);
    if (json.error != SYNTAX_NONE) {
        json_explain_error(&json, EXAMPLE, false, error);
        return STATUS_REFUSED;
    }
    Reader reader = {problem, host, error, json.status};
    problem->file = text;
    read_parts(&reader, whole);
    problem->id = id;
    return reader.status;
}
