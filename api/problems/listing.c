#include "problems/listing.h"

#include "problems/problem.h"
#include "text/guess.h"
#include "json/document.h"

static bool describe_members(cJSON *json, const Problem *problem) {
    cJSON *takes = problem->takes[0] == 0 ? NULL : cJSON_AddArrayToObject(json, "takes");
    bool complete = json != NULL;
    for (const int64_t *take = problem->takes; *take != 0 && complete; take++) {
        complete = document_append(takes, cJSON_CreateNumber((int)*take)) != NULL;
    }
    return complete &&
           (problem->max_take == 0 || document_add_integer(json, "max_take", problem->max_take)) &&
           (!problem->is_misere || cJSON_AddTrueToObject(json, "misere") != NULL);
}

static bool describe_problem(cJSON *json, const Problem *problem) {
    return document_add_string(json, "id", problem->id) &&
           document_add_string(json, "name", problem->name) &&
           document_add_string(json, "game", problem->game->id) &&
           document_add_string(json, "url", problem->url) &&
           document_add_string(json, "answer", output_name(problem->output)) &&
           describe_members(cJSON_AddObjectToObject(json, "members"), problem);
}

char *listing_print(void) {
    cJSON *json = cJSON_CreateObject();
    cJSON *list = cJSON_AddArrayToObject(json, "problems");
    bool complete = true;
    for (size_t i = 0; i < problem_count && complete; i++) {
        complete = describe_problem(document_append(list, cJSON_CreateObject()), &problems[i]);
    }
    return document_print(json, complete);
}

void listing_refuse_problem(Text id, Error *error) {
    Guess guess = guess_open(id);
    for (size_t i = 0; i < problem_count; i++) {
        guess_offer(&guess, problems[i].id);
    }
    error_set(error, ERROR_UNKNOWN_PROBLEM, "There is no problem \"%s\".", guess.typed.text);
    const Game *game = game_find(id.bytes, id.length);
    const Problem *own = problems;
    while (own < problems + problem_count && own->game != game) {
        own++;
    }
    if (own < problems + problem_count) {
        error_append(error, " That is a game, and one of its problems is \"%s\".", own->id);
    } else if (guess.nearest != NULL) {
        error_append(error, " Did you mean \"%s\"?", guess.nearest);
    }
    error_append(error, " The problems are listed at /v1/problems, and by \"takeaway problems\".");
}
