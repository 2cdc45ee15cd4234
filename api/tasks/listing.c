#include "tasks/listing.h"

#include "tasks/task.h"
#include "text/guess.h"
#include "json/document.h"

static bool describe_members(cJSON *json, const Task *task) {
    cJSON *takes = task->takes[0] == 0 ? NULL : cJSON_AddArrayToObject(json, "takes");
    bool complete = json != NULL;
    for (const int64_t *take = task->takes; *take != 0 && complete; take++) {
        complete = document_append(takes, cJSON_CreateNumber((int)*take)) != NULL;
    }
    return complete &&
           (task->max_take == 0 || document_add_integer(json, "max_take", task->max_take)) &&
           (!task->is_misere || cJSON_AddTrueToObject(json, "misere") != NULL);
}

static bool describe_task(cJSON *json, const Task *task) {
    return document_add_string(json, "id", task->id) &&
           document_add_string(json, "name", task->name) &&
           document_add_string(json, "game", task->game->id) &&
           document_add_string(json, "url", task->url) &&
           document_add_string(json, "answer", output_name(task->output)) &&
           describe_members(cJSON_AddObjectToObject(json, "members"), task);
}

char *listing_print(void) {
    cJSON *json = cJSON_CreateObject();
    cJSON *list = cJSON_AddArrayToObject(json, "problems");
    bool complete = true;
    for (size_t i = 0; i < task_count && complete; i++) {
        complete = describe_task(document_append(list, cJSON_CreateObject()), &tasks[i]);
    }
    return document_print(json, complete);
}

void listing_refuse_task(Text id, Problem *problem) {
    Guess guess = guess_open(id);
    for (size_t i = 0; i < task_count; i++) {
        guess_offer(&guess, tasks[i].id);
    }
    problem_set(problem, PROBLEM_UNKNOWN_PROBLEM, "There is no problem \"%s\".", guess.typed.text);
    const Game *game = game_find(id.bytes, id.length);
    const Task *own = tasks;
    while (own < tasks + task_count && own->game != game) {
        own++;
    }
    if (own < tasks + task_count) {
        problem_append(problem, " That is a game, and one of its problems is \"%s\".", own->id);
    } else if (guess.nearest != NULL) {
        problem_append(problem, " Did you mean \"%s\"?", guess.nearest);
    }
    problem_append(problem,
                   " The problems are listed at /v1/problems, and by \"takeaway problems\".");
}
