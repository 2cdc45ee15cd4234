#include "call/catalogue.h"
#include "commands/commands.h"
#include "commands/output.h"

#include <stdio.h>

int command_games(char *const *arguments) {
    bool wants_json = arguments[0] != NULL && strcmp(arguments[0], "--json") == 0;
    if (arguments[wants_json] != NULL) {
        return output_unknown_argument(arguments[wants_json]);
    }
    if (wants_json) {
        return output_document(catalogue_print());
    }
    for (size_t i = 0; i < game_count; i++) {
        printf("%-18s %s\n", games[i]->id, games[i]->name);
    }
    return EXIT_OK;
}
