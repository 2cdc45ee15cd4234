// Finding a game or a problem by its name, and the list of the problems.

#include "base/document.h"
#include "base/text.h"
#include "contest/contest.h"
#include "contest/problems/problem_reader.h"

static void suggest_name(Text typed, NameKinds wanted, Error *error) {
    Guess guess = wanted == NAMES_PROBLEM ? guess_open(typed) : guess_game(typed);
    // Where either will do, a problem's number means the problem, whose id is the shorter alias.
    Guess among_problems = guess_open(typed);
    for (size_t i = 0; problem_at(i) != NULL; i++) {
        const char *name = wanted == NAMES_GAME ? problem_at(i)->game->id : problem_at(i)->id;
        guess_offer(&among_problems, name, problem_at(i)->id);
        guess_offer(&among_problems, name, problem_at(i)->name);
    }
    if (among_problems.distance <
        guess.distance + (wanted == NAMES_EITHER && guess.distance > 0 && guess.nearest != NULL)) {
        guess = among_problems;
    }
    if (guess.nearest != NULL) {
        error_append(error, " Did you mean \"%s\"?", guess.nearest);
    }
    if (guess.alias != guess.nearest) {
        error_append(error, " That is the one for %s.", guess.alias);
    }
}

static void refuse_name(Text typed, NameKinds wanted, Error *error) {
    static const char *const nouns[] = {[NAMES_GAME] = "game", "problem", "game or problem"};
    error_set(error, wanted == NAMES_PROBLEM ? ERROR_UNKNOWN_PROBLEM : ERROR_UNKNOWN_GAME,
              "There is no %s \"%s\".", nouns[wanted], quote(typed).text);
    const Problem *problem = problem_find(typed);
    const Game *game = game_find(typed.bytes, typed.length);
    size_t own = 0;
    while (problem_at(own) != NULL && problem_at(own)->game != game) {
        own++;
    }
    if (problem != NULL) {
        error_append(error, " That is a problem, and its game is \"%s\".", problem->game->id);
    } else if (problem_at(own) != NULL) {
        error_append(error, " That is a game, and one of its problems is \"%s\".",
                     problem_at(own)->id);
    } else {
        suggest_name(typed, wanted, error);
    }
}

Status find_game_or_problem(Text id, NameKinds wanted, Target *target, Error *error) {
    const Game *game = (wanted & NAMES_GAME) == 0 ? NULL : game_find(id.bytes, id.length);
    const Problem *problem =
        game != NULL || (wanted & NAMES_PROBLEM) == 0 ? NULL : problem_find(id);
    if (game == NULL && problem == NULL) {
        refuse_name(id, wanted, error);
        return STATUS_REFUSED;
    }
    *target = (Target){problem != NULL ? problem->game : game, target->operation, problem};
    return STATUS_OK;
}

static bool describe_argument(cJSON *json, const Member *member, const Argument *argument) {
    if (member->type == MEMBER_BOOLEAN) {
        return cJSON_AddBoolToObject(json, member->name, argument->number != 0) != NULL;
    }
    if (!member_is_list(member)) {
        return member->type == MEMBER_STRING
                   ? document_add_string(json, member->name, argument->text)
                   : document_add_integer(json, member->name, argument->number);
    }
    cJSON *list = cJSON_AddArrayToObject(json, member->name);
    bool complete = list != NULL;
    for (int64_t i = 0; i < argument->count && complete; i++) {
        complete = document_append(list, document_integer(argument->items[i])) != NULL;
    }
    return complete;
}

static bool describe_fixed_members(cJSON *json, const Problem *problem) {
    const Member *const *members = problem->game->members;
    bool complete = json != NULL;
    for (int slot = 0; members[slot] != NULL && complete; slot++) {
        complete = !problem->members[slot].is_given ||
                   describe_argument(json, members[slot], &problem->members[slot]);
    }
    return complete;
}

// What the judge wants, in a word.
static const char *answer_of(const Problem *problem) {
    unsigned figures = problem->figures & ~FIGURE_BIT(FIGURE_CASE);
    if (figures == FIGURE_BIT(FIGURE_MARGIN)) {
        return strchr(problem->lines[0], FIGURE_MARK(FIGURE_MARGIN)) != NULL ? "margin" : "winner";
    }
    if (figures == FIGURE_BIT(FIGURE_SCORE)) {
        return "score";
    }
    return figures == (FIGURE_BIT(FIGURE_SCORE) | FIGURE_BIT(FIGURE_SECOND_SCORE)) ? "totals"
                                                                                   : "other";
}

static bool describe_problem(cJSON *json, const Problem *problem) {
    return document_add_string(json, "id", problem->id) &&
           document_add_string(json, "name", problem->name) &&
           document_add_string(json, "game", problem->game->id) &&
           document_add_string(json, "url", problem->url) &&
           document_add_string(json, "answer", answer_of(problem)) &&
           describe_fixed_members(cJSON_AddObjectToObject(json, "members"), problem);
}

char *catalogue_print_problems(const struct Problem *only) {
    if (only != NULL) {
        return strndup(only->file.bytes, only->file.length);
    }
    cJSON *json = cJSON_CreateObject();
    cJSON *list = cJSON_AddArrayToObject(json, "problems");
    bool complete = true;
    for (size_t i = 0; problem_at(i) != NULL && complete; i++) {
        complete = describe_problem(document_append(list, cJSON_CreateObject()), problem_at(i));
    }
    return document_print(json, complete);
}
