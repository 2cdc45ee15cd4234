// Reads a problem file. Its parts depend on each other, whatever their order in it. So an object is
// first split into its members' texts, and those are then read in the order in which they are
// needed.

#include "contest/problems/problem.h"

#include "operations/groups.h"

#include <ctype.h>

#define EXAMPLE                                                                                    \
    "{\"game\":\"nim\",\"input\":[\"N\",\"values[N]\"],\"bounds\":{\"N\":{\"min\":1,\"max\":9},"   \
    "\"values\":{\"min\":1,\"max\":99}},\"output\":\"{winner}\"}"

#define NO_SUCH_GAME "game is %s, but it must be one of the ids that \"takeaway games\" lists."

enum { LONGEST_STRING = 200, MOST_CASES = 1000000, MOST_FIGURES = 8 };

typedef struct {
    Problem *problem;
    Text file;
    const Host *host;
    Error *error;
} FileReader;

typedef enum { UNWANTED, OPTIONAL, REQUIRED } Need;

// A value of the file, with what an error calls it.
typedef struct Part {
    const char *name;
    Need need;
    const struct Part *parent; // NULL at the top
    JsonValue json;            // JSON_INVALID if it is not given
} Part;

#define PART(called, needed) ((Part){.name = (called), .need = (needed)})

static bool is_given(const Part *part) {
    return part->json.kind != JSON_INVALID;
}

static int64_t line_of(const FileReader *reader, JsonValue value) {
    return text_place(reader->file.bytes, value.source.bytes).line;
}

#define fail(reader, at, ...)                                                                      \
    give_up(error_at_line((reader)->error, line_of(reader, at), __VA_ARGS__))

// As in bounds.N.max.
static Quote path_of(const Part *part) {
    bool is_inner = part->parent != NULL && part->parent->parent != NULL;
    return quote(text_of(is_inner ? words_of("%s.%s", path_of(part->parent).text, part->name).text
                                  : part->name));
}

// Fails if the part is given and does not hold to the rule.
static void expect(FileReader *reader, bool holds, const Part *part, const char *rule) {
    if (is_given(part) && !holds) {
        fail(reader, part->json, "%s is %s, but it must be %s.", path_of(part).text,
             quote(part->json.source).text, rule);
    }
}

// Gives each of the parts its member of the object, if that is given. A null stands for none.
static void split(FileReader *reader, const Part *object, Part *parts, int count) {
    if (!is_given(object)) {
        return;
    }
    expect(reader, object->json.kind == JSON_OBJECT, object, "an object");
    JsonScanner json = json_open(object->json.source, reader->host);
    JsonValue key;
    for (int64_t i = 0; json_next_member(&json, i, &key); i++) {
        char buffer[JSON_MAX_DECODED];
        Text name = json_decode(key, buffer);
        Part *part = parts;
        while (part < parts + count && (part->need == UNWANTED || !text_is(name, part->name))) {
            part++;
        }
        if (part == parts + count) {
            Error names = {0};
            for (part = parts; part < parts + count; part++) {
                error_append(&names, part->need == UNWANTED ? "%.0s" : ", \"%s\"", part->name);
            }
            fail(reader, key, "in %s, \"%s\" is not a member of this object. It takes%s.",
                 path_of(object).text, quote(name).text, names.detail + strlen(","));
        }
        if (part->parent != NULL) {
            fail(reader, key, "%s is given twice. Keep one.", path_of(part).text);
        }
        part->parent = object;
        part->json = json_take(&json);
        part->json.kind = part->json.kind == JSON_NULL ? JSON_INVALID : part->json.kind;
    }
    for (const Part *part = parts; part < parts + count; part++) {
        if (part->need == REQUIRED && !is_given(part)) {
            fail(reader, object->json, "in %s, \"%s\" is missing. Add it.", path_of(object).text,
                 part->name);
        }
    }
}

// This and the next three give NULL, 0 or false for a part that is not given.
static char *read_string(FileReader *reader, const Part *part) {
    if (!is_given(part)) {
        return NULL;
    }
    expect(reader, part->json.kind == JSON_STRING, part, "a string");
    char *string = host_allocate(reader->host, part->json.source.length);
    size_t length = json_unescape(part->json, string);
    bool is_plain = length <= LONGEST_STRING;
    for (size_t i = 0; i < length; i++) {
        is_plain &= !iscntrl((unsigned char)string[i]);
    }
    expect(reader, is_plain, part, "one line of at most 200 bytes");
    return string;
}

// The index of the string among the choices, which end with NULL.
static int read_choice(FileReader *reader, const Part *part, const char *const *choices,
                       const char *rule) {
    const char *string = read_string(reader, part);
    int chosen = 0;
    while (string != NULL && choices[chosen] != NULL && strcmp(string, choices[chosen]) != 0) {
        chosen++;
    }
    expect(reader, choices[chosen] != NULL, part, rule);
    return chosen;
}

static int64_t read_integer(FileReader *reader, const Part *part) {
    JsonNumber number = part->json.number;
    expect(reader, number.kind == NUMBER_INTEGER && magnitude_of(number.value) <= MAX_MAGNITUDE,
           part, "an integer from -2^61 to 2^61");
    return number.value;
}

static bool read_switch(FileReader *reader, const Part *part) {
    expect(reader, part->json.kind == JSON_TRUE || part->json.kind == JSON_FALSE, part,
           "true or false");
    return part->json.kind == JSON_TRUE;
}

// They are read as in a request, and refused in the same words.
static void read_members(FileReader *reader, const Part *part) {
    Problem *problem = reader->problem;
    expect(reader, part->json.kind == JSON_OBJECT, part, "an object");
    problem->members_line = line_of(reader, part->json);
    Form form = {.target = {problem->game, &solve_operation, NULL},
                 .max_values = problem->game->max_values};
    form_add_position(&form);
    form.members[SLOT_HISTORY] = NULL;
    form.required = 0;
    JsonScanner json = json_open(part->json.source, reader->host);
    Error error;
    ObjectReader object = object_open(&json, &form, &error);
    object.is_in_file = true;
    Question question;
    request_read_members(&object, NULL, &question);
    if (object.has_error) {
        fail(reader, part->json, "in members, %s", error.detail);
    }
    memcpy(problem->members, question.arguments, sizeof problem->members);
}

static void read_function(FileReader *reader, const Part *part) {
    static const char *const types[] = {"int", "long", "bool", "string", NULL};
    Part parts[] = {PART("name", REQUIRED), PART("returns", REQUIRED)};
    split(reader, part, parts, LENGTH_OF(parts));
    const char *name = reader->problem->function.name = read_string(reader, &parts[0]);
    if (name != NULL) {
        expect(reader,
               *name != '\0' && !is_digit(*name) && name[strspn(name, NAME_CHARACTERS)] == '\0',
               &parts[0], "a name of letters, digits and underscores");
        reader->problem->function.returns =
            types[read_choice(reader, &parts[1], types, "int, long, bool or string")];
    }
}

static const char *read_file_name(FileReader *reader, const Part *part) {
    const char *name = read_string(reader, part);
    expect(reader, name != NULL && name[strspn(name, ".")] != '\0' && strpbrk(name, "/\\") == NULL,
           part, "a plain name, with no folder");
    return name;
}

static bool is_count_name(const char *name) {
    return isupper((unsigned char)*name) &&
           name[strspn(name, "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_")] == '\0';
}

// What is wrong with the word NAME[SIZE]:FORM of the input, or NULL. Only the name need be there.
static const char *word_fault(const Problem *problem, const char *name, const char *size,
                              const char *form) {
    int slot = member_index(problem->game->members, name);
    bool is_repeated = problem_field(problem, text_of(name)) != NO_INDEX;
    if (form != NULL &&
        (size == NULL || (strcmp(form, "column") != 0 &&
                          (strcmp(form, "gaps") != 0 || strcmp(name, "rows") != 0)))) {
        return "the only forms are :column after a list, and :gaps after rows[N]";
    }
    if (slot == NO_INDEX) {
        return is_repeated ? "that count is there already. Give it once" : NULL;
    }
    const Member *member = problem->game->members[slot];
    if (problem->members[slot].is_given) {
        return "that is in members too. Keep one";
    }
    if (member->type == MEMBER_BOOLEAN || member->type == MEMBER_STRING) {
        return "that is not a number. Give it in members";
    }
    if (!member_is_list(member) && (size != NULL || is_repeated)) {
        return "that is one number, so give it once, with no brackets";
    }
    int64_t number = 0;
    bool is_size =
        size == NULL ||
        (text_to_integer(text_of(size), &number) && number > 0 && number <= MOST_CASES) ||
        (is_count_name(size) &&
         (problem->function.name != NULL || problem_field(problem, text_of(size)) != NO_INDEX));
    return is_size ? NULL
                   : "the size must be a number from 1 to 1000000, or a count that comes before it";
}

static void read_word(FileReader *reader, JsonValue line, char *name) {
    Problem *problem = reader->problem;
    const Member *first = problem->game->members[0];
    Quote typed = quote(text_of(name));
    char *form = name;
    strsep(&form, ":");
    char *size = name;
    strsep(&size, "[");
    char *after = size;
    strsep(&after, "]");
    int slot = member_index(problem->game->members, name);
    const char *fault = word_fault(problem, name, size, form);
    if (size == NULL ? slot == NO_INDEX && !is_count_name(name)
                     : slot == NO_INDEX || after == NULL || *after != '\0') {
        fail(reader, line,
             "input has \"%s\", which is neither a count in capitals, such as N, nor a member of "
             "%s, such as %s%s.",
             typed.text, problem->game->id, first->name, member_is_list(first) ? "[N]" : "");
    } else if (fault != NULL) {
        fail(reader, line, "input has \"%s\", but %s.", typed.text, fault);
    } else if (problem_add_word(problem, name, slot, size) == NULL) {
        fail(reader, line, "input is too long: it may have %d words, with %d names.", MAX_WORDS,
             MAX_FIELDS);
    } else if (form != NULL) {
        Word *word = &problem->input.words[problem->input.count - 1];
        word->is_column = strcmp(form, "column") == 0;
        problem->fields[word->field].is_gapped |= !word->is_column;
    }
}

static void read_input(FileReader *reader, const Part *part, bool ends_with_zeros) {
    Problem *problem = reader->problem;
    Shape *input = &problem->input;
    bool is_function = problem->function.name != NULL;
    JsonScanner json = json_open(part->json.source, reader->host);
    expect(reader, part->json.kind == JSON_ARRAY, part,
           "a list of lines, such as [\"N\", \"values[N]\"]");
    for (int64_t i = 0; json_next_element(&json, i); i++) {
        Part line = {.name = "a line of input", .json = json_take(&json)};
        int words = 0;
        char *rest = read_string(reader, &line);
        for (char *word = NULL; (word = strtok_r(rest, " ", &rest)) != NULL; words++) {
            read_word(reader, line.json, word);
        }
        expect(reader, words > 0, &line, "one word or more");
        Word *last = &input->words[input->count - 1];
        last->ends_line = true;
        expect(reader, !is_function || (words == 1 && last->member != NULL), &line,
               "one argument of the function; its counts have no line");
        for (int w = 0; i == 0 && ends_with_zeros && w < input->count; w++) {
            input->closing_zeros +=
                input->words[w].size_word == NO_INDEX ? (int)input->words[w].size : 0;
        }
    }
    int lists = 0;
    bool has_member = false;
    bool has_gaps = false;
    for (const Word *word = input->words; word < input->words + input->count; word++) {
        has_member |= word->member != NULL;
        has_gaps |= problem->fields[word->field].is_gapped;
        lists += word->member != NULL && word->member->type == MEMBER_LISTS;
    }
    expect(reader, has_member, part,
           "a list of lines that give at least one member, such as values");
    expect(reader, !has_gaps || lists == 1, part,
           "without other rows or stacks, since it has :gaps");
    expect(reader, input->closing_zeros <= MAX_WORDS, part,
           "shorter in its first line, since that is written as zeros at the end");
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
static const char *read_output_line(FileReader *reader, const Part *part) {
    static const char *const names[FIGURE_COUNT] = {
        "{margin}", "{score}",  "{second_player_score}", "{nim_value}", "{move}", "{winner}",
        "{case}",   "{letters}"};
    Problem *problem = reader->problem;
    char *line = read_string(reader, part);
    int count = 0;
    for (char *at = line; (at = strchr(at, '{')) != NULL; at++) {
        expect(reader, ++count <= MOST_FIGURES, part, "a line of at most 8 figures");
        Text name = {at, strcspn(at, "} ") + (strpbrk(at, "} ") != NULL)};
        Figure figure = 0;
        while (figure < FIGURE_COUNT && !text_is(name, names[figure])) {
            figure++;
        }
        if (figure == FIGURE_COUNT || !has_figure(problem, figure)) {
            Error others = {0};
            for (Figure each = 0; each < FIGURE_COUNT; each++) {
                error_append(&others, has_figure(problem, each) ? " %s" : "%.0s", names[each]);
            }
            fail(reader, part->json, "%s has %s, but this problem has only%s.", path_of(part).text,
                 quote(name).text, others.detail);
        }
        problem->figures |= FIGURE_BIT(figure == FIGURE_WINNER ? FIGURE_MARGIN : figure);
        *at = FIGURE_MARK(figure);
        memmove(at + 1, at + name.length, strlen(at + name.length) + 1);
    }
    return line;
}

static void read_output(FileReader *reader, const Part *part) {
    Problem *problem = reader->problem;
    const char **lines = problem->lines;
    if (part->json.kind == JSON_OBJECT) {
        Part parts[] = {PART("first", REQUIRED), PART("second", REQUIRED),
                        PART("tie", game_has_points(problem->game) ? REQUIRED : UNWANTED)};
        expect(reader, has_figure(problem, FIGURE_WINNER), part,
               "a string, since the game has no winner");
        split(reader, part, parts, LENGTH_OF(parts));
        lines[0] = read_output_line(reader, &parts[0]);
        lines[1] = read_output_line(reader, &parts[1]);
        lines[2] = is_given(&parts[2]) ? read_output_line(reader, &parts[2]) : lines[1];
        problem->figures |= FIGURE_BIT(FIGURE_MARGIN);
    } else {
        lines[0] = lines[1] = lines[2] = read_output_line(reader, part);
    }
    bool is_letters = problem->figures == FIGURE_BIT(FIGURE_LETTERS) && strlen(lines[0]) == 1;
    expect(reader, is_letters || !has_figure(problem, FIGURE_LETTERS), part,
           "\"{letters}\", since the input has up_to");
}

static Bound read_bound(FileReader *reader, const Part *part) {
    if (part->json.kind != JSON_STRING) {
        return (Bound){read_integer(reader, part), NO_INDEX};
    }
    int field = problem_field(reader->problem, text_of(read_string(reader, part)));
    expect(reader, field != NO_INDEX && reader->problem->fields[field].is_one, part,
           "an integer with no quotes, or the name of a single number of the input");
    return (Bound){0, field};
}

// 0 if it is not given.
static int64_t read_greatest_sum(FileReader *reader, const Part *part) {
    int64_t sum = read_integer(reader, part);
    expect(reader, sum > 0, part, "at least 1");
    return sum;
}

static void read_field(FileReader *reader, const Part *entry, Field *field) {
    enum { MIN, MAX, EVEN, TOTAL, DISTINCT, ASCENDING, INCLUDES, ODD_SUM, MAX_SUM };
    Need of_number = field->is_one && field->name != NULL ? OPTIONAL : UNWANTED;
    Need of_list = field->is_one ? UNWANTED : OPTIONAL;
    Part parts[] = {
        PART("min", REQUIRED),     PART("max", REQUIRED),
        PART("even", of_number),   PART("total", field->slot == NO_INDEX ? of_number : UNWANTED),
        PART("distinct", of_list), PART("ascending", of_list),
        PART("includes", of_list), PART("odd_sum", of_list),
        PART("max_sum", of_list)};
    split(reader, entry, parts, LENGTH_OF(parts));
    field->least = read_bound(reader, &parts[MIN]);
    field->most = read_bound(reader, &parts[MAX]);
    field->is_even = read_switch(reader, &parts[EVEN]);
    field->total = read_greatest_sum(reader, &parts[TOTAL]);
    field->is_distinct = read_switch(reader, &parts[DISTINCT]);
    field->is_ascending = read_switch(reader, &parts[ASCENDING]);
    field->has_included = is_given(&parts[INCLUDES]);
    field->included = read_integer(reader, &parts[INCLUDES]);
    field->has_odd_sum = read_switch(reader, &parts[ODD_SUM]);
    field->max_sum = read_greatest_sum(reader, &parts[MAX_SUM]);
}

static void check_range(FileReader *reader, const Part *entry, const Field *field, Bounds allowed) {
    Bounds range = field->range;
    if (range.least > range.most) {
        fail(reader, entry->json,
             "the bounds of %s leave it no value: it must be at least %" PRId64
             " and at most %" PRId64 "%s%s. Widen them.",
             entry->name, range.least, range.most, field->is_even ? ", to be even" : "",
             field->total > 0 ? ", within its total" : "");
    } else if (range.least < allowed.least || range.most > allowed.most) {
        fail(reader, entry->json,
             "the bounds let %s be from %" PRId64 " to %" PRId64 ", but it must be from %" PRId64
             " to %" PRId64 ". Narrow them.",
             entry->name, range.least, range.most, allowed.least, allowed.most);
    } else if (field->has_included &&
               (field->included < range.least || field->included > range.most)) {
        fail(reader, entry->json,
             "%s must include %" PRId64 ", but that is beyond its min and max.", entry->name,
             field->included);
    } else if (field->total > 0 && range.least * reader->problem->cases.least > field->total) {
        fail(reader, entry->json, "the total of %s is too small for the fewest cases. Raise it.",
             entry->name);
    }
}

// The shortest list must be possible. The longest, of the largest numbers, must be within what the
// lists before it have left of the game's limits.
static void check_list(FileReader *reader, const Part *entry, int index, Tally *used) {
    const Field *field = &reader->problem->fields[index];
    const Member *member = reader->problem->game->members[field->slot];
    int64_t shortest = problem_field_length(reader->problem, index, false);
    int64_t longest = problem_field_length(reader->problem, index, true);
    int64_t smallest = greater(0, greater(field->range.least, -field->range.most));
    int64_t largest = greater(1, greater(-field->range.least, field->range.most));
    int64_t cap = field->max_sum > 0 ? field->max_sum : MAX_MAGNITUDE + 1;
    int64_t sum = longest > cap / largest ? cap : longest * largest;
    Tally unchanged = *used;
    RuleError error;
    if (check_list_size(member, shortest, 0, &unchanged, &error) != STATUS_OK ||
        check_list_size(member, longest, 0, used, &error) != STATUS_OK) {
        fail(reader, entry->json,
             "the bounds allow a case that %s does not take: %s Change the bounds of its count.",
             used->owner, error.reason);
    } else if ((field->is_distinct || field->is_ascending) &&
               shortest - 1 > field->range.most - field->range.least) {
        fail(reader, entry->json,
             "%s has too few distinct numbers for even its shortest list. Widen its bounds.",
             field->name);
    } else if (field->max_sum > 0 && smallest > 0 && shortest > field->max_sum / smallest) {
        fail(reader, entry->json, "the max_sum of %s is too small for its shortest list. Raise it.",
             field->name);
    } else if (used->max_sum > 0 && member->role != ROLE_SET &&
               (used->magnitude += (uint64_t)sum) > (uint64_t)used->max_sum) {
        fail(reader, entry->json,
             "the bounds let %s sum to more than %s takes. Lower its max, or its count's.",
             field->name, used->owner);
    }
}

// There is an entry for each field, and then one for the cases. A size such as the 3 of a
// function's values[3] is a field that needs none.
static void read_bounds(FileReader *reader, const Part *part) {
    Problem *problem = reader->problem;
    const Game *game = problem->game;
    const int count = problem->field_count;
    Part entries[MAX_FIELDS + 1];
    for (int i = 0; i < count; i++) {
        const char *name = problem->fields[i].name;
        entries[i] = PART(name, is_digit(*name) ? UNWANTED : REQUIRED);
    }
    entries[count] = PART("cases", problem->layout == LAYOUT_ONE ? UNWANTED : REQUIRED);
    problem->bounds_line = line_of(reader, part->json);
    Field cases = {.is_one = true, .least.number = 1, .most.number = 1};
    split(reader, part, entries, count + 1);
    for (int i = 0; i <= count; i++) {
        if (is_given(&entries[i])) {
            read_field(reader, &entries[i], i < count ? &problem->fields[i] : &cases);
        } else {
            entries[i].json = part->json;
        }
    }
    problem->cases = cases.range = (Bounds){cases.least.number, cases.most.number};
    check_range(reader, &entries[count], &cases, (Bounds){1, MOST_CASES});
    problem_finish(problem);
    for (int i = 0; i < count; i++) {
        int slot = problem->fields[i].slot;
        Bounds own = slot == NO_INDEX ? (Bounds){0, MAX_BATCH_VALUES} : game->members[slot]->bounds;
        check_range(reader, &entries[i], &problem->fields[i],
                    bounds_are_set(own) ? own : (Bounds){1 - MAX_MAGNITUDE, MAX_MAGNITUDE - 1});
    }
    Tally used = {
        .owner = game->id, .max_values = game->max_values, .max_sum = problem_max_sum(problem)};
    for (int i = 0; i < count; i++) {
        int slot = problem->fields[i].slot;
        if (slot != NO_INDEX && member_is_list(game->members[slot])) {
            check_list(reader, &entries[i], i, &used);
        }
    }
}

static void check_required(FileReader *reader, const Part *input) {
    const Problem *problem = reader->problem;
    for (int slot = 0; problem->game->members[slot] != NULL; slot++) {
        const Member *member = problem->game->members[slot];
        if (member->is_required && !problem->members[slot].is_given &&
            !(member->use == FOR_POSITIONS && has_figure(problem, FIGURE_LETTERS)) &&
            problem_field(problem, text_of(member->name)) == NO_INDEX) {
            fail(reader, input->json, "%s needs %s. Give it in input or in members.",
                 problem->game->id, member->name);
        }
    }
}

static Status read_problem(void *context) {
    enum { NAME, URL, GAME, MEMBERS, CASES, INPUT, BOUNDS, OUTPUT, FUNCTION, FILES };
    enum { ONE, COUNTED, UNTIL_END, UNTIL_ZERO };
    static const char *const endings[] = {"one", "counted", "until-end", "until-zero", NULL};
    Part parts[] = {PART("name", OPTIONAL),    PART("url", OPTIONAL),    PART("game", REQUIRED),
                    PART("members", OPTIONAL), PART("cases", OPTIONAL),  PART("input", REQUIRED),
                    PART("bounds", REQUIRED),  PART("output", REQUIRED), PART("function", OPTIONAL),
                    PART("files", OPTIONAL)};
    Part files[] = {PART("input", REQUIRED), PART("output", REQUIRED)};
    FileReader *reader = context;
    Problem *problem = reader->problem;
    JsonScanner json = json_open(without_byte_order_mark(reader->file), reader->host);
    const Part whole = {.name = "the file", .json = json_take(&json)};
    json_close(&json);
    if (!json_is_sound(&json)) {
        json_explain_error(&json, EXAMPLE, false, reader->error);
        return STATUS_REFUSED;
    }
    split(reader, &whole, parts, LENGTH_OF(parts));
    const char *id = read_string(reader, &parts[GAME]);
    const Game *game = game_find(id, strlen(id));
    if (game == NULL) {
        const char *nearest = guess_game(text_of(id)).nearest;
        fail(reader, parts[GAME].json,
             nearest == NULL ? NO_SUCH_GAME : NO_SUCH_GAME " Did you mean \"%s\"?",
             quote(parts[GAME].json.source).text, nearest);
    }
    problem_start(problem, game);
    problem->name = read_string(reader, &parts[NAME]);
    problem->url = read_string(reader, &parts[URL]);
    if (is_given(&parts[MEMBERS])) {
        read_members(reader, &parts[MEMBERS]);
    }
    read_function(reader, &parts[FUNCTION]);
    split(reader, &parts[FILES], files, LENGTH_OF(files));
    problem->files.input = read_file_name(reader, &files[0]);
    problem->files.output = read_file_name(reader, &files[1]);
    int ending =
        read_choice(reader, &parts[CASES], endings, "one, counted, until-end or until-zero");
    expect(reader, ending == ONE || problem->function.name == NULL, &parts[CASES],
           "one, since the problem has a function");
    problem->layout = (Layout[]){LAYOUT_ONE, LAYOUT_CASES, LAYOUT_COUNTED, LAYOUT_COUNTED}[ending];
    read_input(reader, &parts[INPUT], ending == UNTIL_ZERO);
    read_output(reader, &parts[OUTPUT]);
    check_required(reader, &parts[INPUT]);
    read_bounds(reader, &parts[BOUNDS]);
    return STATUS_OK;
}

Status problem_read(Problem *problem, const char *id, Text text, const Host *host, Error *error) {
    const Status status = run_guarded(read_problem, &(FileReader){problem, text, host, error});
    problem->id = id;
    problem->file = text;
    return status;
}
