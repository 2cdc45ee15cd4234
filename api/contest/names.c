#include "contest/names.h"

#include "base/guess.h"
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

void refuse_name(Text typed, NameKinds wanted, Error *error) {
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
