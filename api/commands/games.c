#include "call/catalogue.h"
#include "commands/commands.h"
#include "commands/output.h"

#include <stdio.h>
#include <stdlib.h>

static int print_catalogue(void) {
    char *json = catalogue_print();
    if (json == NULL) {
        return output_failure("out of memory.");
    }
    fputs(json, stdout);
    free(json);
    return EXIT_OK;
}

int command_games(char *const *arguments) {
    bool wants_json = arguments[0] != NULL && strcmp(arguments[0], "--json") == 0;
    if (arguments[wants_json] != NULL) {
        return output_unknown_argument(arguments[wants_json]);
    }
    if (wants_json) {
        return print_catalogue();
    }
    for (size_t i = 0; i < game_count; i++) {
        printf("%-18s %s\n", games[i]->id, games[i]->name);
    }
    return EXIT_OK;
}
