#include "contest/problems/bounds_reader.h"

#include "operations/request_list.h"

static Bound read_bound(FileReader *reader, const char *path, JsonValue value) {
    if (value.kind != JSON_STRING) {
        return (Bound){file_integer(reader, path, value), NO_INDEX};
    }
    const char *name = file_string(reader, path, value);
    int field = name == NULL ? NO_INDEX : problem_field(reader->problem, text_of(name));
    bool is_one = field != NO_INDEX && reader->problem->fields[field].is_one;
    return (Bound){
        0, file_expect(reader, is_one, path, value,
                       "an integer with no quotes, or the name of a single number of the input")
               ? field
               : NO_INDEX};
}

static void read_entry(FileReader *reader, Field *field, JsonValue value) {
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
    file_members(reader, paths[0], value, &form, values);
    field->least = read_bound(reader, paths[1 + MIN], values[MIN]);
    field->most = read_bound(reader, paths[1 + MAX], values[MAX]);
    field->is_even = file_switch(reader, paths[1 + EVEN], values[EVEN]);
    field->total = file_integer(reader, paths[1 + TOTAL], values[TOTAL]);
    file_expect(reader, !file_has(values[TOTAL]) || field->total > 0, paths[1 + TOTAL],
                values[TOTAL], "at least 1");
    field->is_distinct = file_switch(reader, paths[1 + DISTINCT], values[DISTINCT]);
    field->is_ascending = file_switch(reader, paths[1 + ASCENDING], values[ASCENDING]);
    field->has_included = file_has(values[INCLUDES]);
    field->included = file_integer(reader, paths[1 + INCLUDES], values[INCLUDES]);
    field->has_odd_sum = file_switch(reader, paths[1 + ODD_SUM], values[ODD_SUM]);
}

static void check_range(FileReader *reader, const Field *field, Bounds allowed, JsonValue entry) {
    Bounds range = field->range;
    if (range.least > range.most) {
        file_fail(reader, entry,
                  "the bounds of %s leave it no value: it must be at least %" PRId64
                  " and at most %" PRId64 "%s%s. Widen them.",
                  field->name, range.least, range.most, field->is_even ? ", to be even" : "",
                  field->total > 0 ? ", within its total" : "");
    } else if (range.least < allowed.least || range.most > allowed.most) {
        file_fail(reader, entry,
                  "the bounds let %s be from %" PRId64 " to %" PRId64
                  ", but it must be from %" PRId64 " to %" PRId64 ". Narrow them.",
                  field->name, range.least, range.most, allowed.least, allowed.most);
    } else if (field->has_included &&
               (field->included < range.least || field->included > range.most)) {
        file_fail(reader, entry, "%s must include %" PRId64 ", but that is beyond its min and max.",
                  field->name, field->included);
    } else if (field->total > 0 && range.least * reader->problem->cases.least > field->total) {
        file_fail(reader, entry, "the total of %s is too small for the fewest cases. Raise it.",
                  field->name);
    }
}

// Whether the longest lists, of the largest numbers, are within the game's limits.
static void check_lists(FileReader *reader, const JsonValue *entries) {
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
            file_fail(
                reader, entries[i],
                "the bounds allow a case that %s does not take: %s Change the bounds of its count.",
                game->id, error.reason);
        } else if ((field->is_distinct || field->is_ascending) &&
                   problem_field_length(problem, i, false) - 1 >
                       field->range.most - field->range.least) {
            file_fail(
                reader, entries[i],
                "%s has too few distinct numbers for even its shortest list. Widen its bounds.",
                field->name);
        } else if (game->max_sum > 0 && member->role != ROLE_SET && most > 0 &&
                   largest > room / most) {
            file_fail(reader, entries[i],
                      "the bounds let %s sum to more than %s takes. Lower its max, or its count's.",
                      field->name, game->id);
        }
        room -= reader->status == STATUS_OK && game->max_sum > 0 && member->role != ROLE_SET
                    ? most * largest
                    : 0;
    }
}

void bounds_read(FileReader *reader, JsonValue value) {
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
    file_members(reader, "bounds", value, &form, entries);
    for (int i = 0; i <= problem->field_count && reader->status == STATUS_OK; i++) {
        if (file_has(entries[i])) {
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
        file_fail(reader, value,
                  "even the shortest input is too long to generate. Lower the least counts.");
    }
}
