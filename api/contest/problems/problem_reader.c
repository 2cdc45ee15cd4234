// The parts of a file depend on each other, whatever their order in it. So an object is first split
// into its members' texts, and those are then read in the order in which they are needed.

#include "contest/problems/problem_reader.h"

#include "base/guess.h"
#include "base/syntax_errors.h"
#include "contest/problems/bounds_reader.h"
#include "contest/problems/input_reader.h"
#include "operations/request_list.h"

#include <ctype.h>

#define EXAMPLE                                                                                    \
    "{\"game\":\"nim\",\"input\":[\"N\",\"values[N]\"],\"bounds\":{\"N\":{\"min\":1,\"max\":9},"   \
    "\"values\":{\"min\":1,\"max\":99}},\"output\":\"{winner}\"}"

enum { MOST_FIGURES = 8 };

static void read_members(FileReader *reader, JsonValue value) {
    Problem *problem = reader->problem;
    if (!file_has(value) ||
        !file_expect(reader, value.kind == JSON_OBJECT, "members", value, "an object")) {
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
        file_fail(reader, value, "in members, %s", error.detail);
    }
    for (int slot = 0; question.members[slot] != NULL; slot++) {
        problem->members[slot] = question.arguments[slot];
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
static const char *read_line(FileReader *reader, const char *path, JsonValue value) {
    static const char *const names[FIGURE_COUNT] = {
        "{margin}", "{score}",  "{second_player_score}", "{nim_value}", "{move}", "{winner}",
        "{case}",   "{letters}"};
    Problem *problem = reader->problem;
    char *line = file_string(reader, path, value);
    int count = 0;
    for (char *at = line;
         at != NULL && (at = strchr(at, '{')) != NULL && reader->status == STATUS_OK; at++) {
        Figure figure = 0;
        while (figure < FIGURE_COUNT && strncmp(at, names[figure], strlen(names[figure])) != 0) {
            figure++;
        }
        if (figure == FIGURE_COUNT || !has_figure(problem, figure)) {
            file_fail(reader, value, "%s has %s, but this problem has only", path,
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
        file_expect(reader, ++count <= MOST_FIGURES, path, value, "a line of at most 8 figures");
    }
    return line;
}

static void read_output(FileReader *reader, JsonValue value) {
    Problem *problem = reader->problem;
    const char **lines = problem->lines;
    if (value.kind == JSON_OBJECT &&
        file_expect(reader, has_figure(problem, FIGURE_WINNER), "output", value,
                    "a string, since the game has no winner")) {
        bool has_ties = game_has_points(problem->game);
        Form form = {.members = {NAMED("first", MEMBER_STRING), NAMED("second", MEMBER_STRING),
                                 has_ties ? NAMED("tie", MEMBER_STRING) : NULL},
                     .required = has_ties ? SLOT_BIT(3) - 1 : SLOT_BIT(2) - 1,
                     .example = "\"first\":\"Alice\""};
        JsonValue values[SLOT_COUNT];
        file_members(reader, "output", value, &form, values);
        lines[0] = read_line(reader, "output.first", values[0]);
        lines[1] = read_line(reader, "output.second", values[1]);
        lines[2] = has_ties ? read_line(reader, "output.tie", values[2]) : lines[1];
        problem->figures |= FIGURE_BIT(FIGURE_MARGIN);
    } else {
        lines[0] = lines[1] = lines[2] = read_line(reader, "output", value);
    }
    if (has_figure(problem, FIGURE_LETTERS) && reader->status == STATUS_OK) {
        file_expect(reader,
                    problem->figures == FIGURE_BIT(FIGURE_LETTERS) && lines[0] != NULL &&
                        strlen(lines[0]) == 1,
                    "output", value, "\"{letters}\", since the input has up_to");
    }
}

static void read_function(FileReader *reader, JsonValue value) {
    static const char *const types[] = {"int", "long", "bool", "string", NULL};
    Form form = {.members = {NAMED("name", MEMBER_STRING), NAMED("returns", MEMBER_STRING)},
                 .required = SLOT_BIT(2) - 1,
                 .example = "{\"name\":\"stoneGame\",\"returns\":\"int\"}"};
    JsonValue values[SLOT_COUNT];
    if (file_has(value) && file_members(reader, "function", value, &form, values)) {
        const char *name = reader->problem->function.name =
            file_string(reader, "function.name", values[0]);
        bool is_name = name != NULL && *name != '\0' && !is_digit(*name);
        for (; is_name && *name != '\0'; name++) {
            is_name = isalnum((unsigned char)*name) || *name == '_';
        }
        file_expect(reader, is_name, "function.name", values[0],
                    "a name of letters, digits and underscores");
        reader->problem->function.returns = types[file_choice(reader, "function.returns", values[1],
                                                              types, "int, long, bool or string")];
    }
}

static const char *read_file_name(FileReader *reader, const char *path, JsonValue value) {
    const char *name = file_string(reader, path, value);
    file_expect(reader,
                name != NULL && name[strspn(name, ".")] != '\0' && strpbrk(name, "/\\") == NULL,
                path, value, "a plain name, with no folder");
    return name;
}

static void read_files(FileReader *reader, JsonValue value) {
    Form form = {.members = {NAMED("input", MEMBER_STRING), NAMED("output", MEMBER_STRING)},
                 .required = SLOT_BIT(2) - 1,
                 .example = "{\"input\":\"game1.in\",\"output\":\"game1.out\"}"};
    JsonValue values[SLOT_COUNT];
    if (file_has(value) && file_members(reader, "files", value, &form, values)) {
        reader->problem->files.input = read_file_name(reader, "files.input", values[0]);
        reader->problem->files.output = read_file_name(reader, "files.output", values[1]);
    }
}

static void check_required(FileReader *reader, JsonValue input) {
    const Problem *problem = reader->problem;
    bool is_table = (problem->figures & FIGURE_BIT(FIGURE_LETTERS)) != 0;
    for (int slot = 0; problem->game->members[slot] != NULL; slot++) {
        const Member *member = problem->game->members[slot];
        if (member->is_required && !(is_table && member->use == FOR_POSITIONS) &&
            !problem->members[slot].is_given &&
            problem_field(problem, text_of(member->name)) == NO_INDEX) {
            file_fail(reader, input, "%s needs %s. Give it in input or in members.",
                      problem->game->id, member->name);
        }
    }
}

static void read_parts(FileReader *reader, JsonValue whole) {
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
    file_members(reader, "the file", whole, &form, values);
    const char *id = file_string(reader, "game", values[GAME]);
    const Game *game = id == NULL ? NULL : game_find(id, strlen(id));
    if (!file_expect(reader, game != NULL, "game", values[GAME],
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
    problem->name = file_string(reader, "name", values[NAME]);
    problem->url = file_string(reader, "url", values[URL]);
    read_members(reader, values[MEMBERS]);
    read_function(reader, values[FUNCTION]);
    read_files(reader, values[FILES]);
    int plenty = file_choice(reader, "cases", values[CASES], plenties,
                             "one, counted, until-end or until-zero");
    file_expect(reader, plenty == 0 || problem->function.name == NULL, "cases", values[CASES],
                "one, since the problem has a function");
    problem->layout = layouts[plenty];
    input_read(reader, values[INPUT], strcmp(plenties[plenty], "until-zero") == 0);
    if (reader->status == STATUS_OK) {
        read_output(reader, values[OUTPUT]);
        check_required(reader, values[INPUT]);
        bounds_read(reader, values[BOUNDS]);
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
    FileReader reader = {problem, host, error, json.status};
    problem->file = text;
    read_parts(&reader, whole);
    problem->id = id;
    return reader.status;
}
