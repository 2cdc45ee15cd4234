#include "commands/commands.h"
#include "game.h"
#include "settings.h"
#include "text/text.h"

#include <string.h>

static void print_help(void) {
    puts("takeaway solves take-away games exactly.\n"
         "\n"
         "Usage:\n"
         "  takeaway [serve] [OPTIONS]      serve the HTTP API and the playground\n"
         "  takeaway judge GAME [FILE]      score an online judge's input, from FILE or stdin\n"
         "  takeaway healthcheck [OPTIONS]  exit 0 if the server at --listen is ready\n"
         "  takeaway --help | --version\n"
         "\n"
         "Games:");
    for (size_t i = 0; i < game_count; i++) {
        printf("  %-22s%s\n", games[i]->id, games[i]->known_as[0]);
    }
    puts("\nOptions:");
    settings_print_help(stdout);
    puts("\nEach option has a variable (--max-body is TAKEAWAY_MAX_BODY), and the option wins.\n"
         "Sizes take K, M or G. Exit status: 0, 1 for bad input or a failure, 2 for bad usage.");
}

int main(int count, char **arguments) {
    for (int i = 1; i < count; i++) {
        if (strcmp(arguments[i], "--help") == 0 || strcmp(arguments[i], "-h") == 0) {
            print_help();
            return EXIT_OK;
        }
        if (strcmp(arguments[i], "--version") == 0) {
            puts("takeaway " TAKEAWAY_VERSION);
            return EXIT_OK;
        }
    }
    if (count < 2 || arguments[1][0] == '-') {
        return command_serve(arguments + (count > 0));
    }
    const char *command = arguments[1];
    if (strcmp(command, "serve") == 0) {
        return command_serve(arguments + 2);
    }
    if (strcmp(command, "judge") == 0) {
        return command_judge(arguments + 2);
    }
    if (strcmp(command, "healthcheck") == 0) {
        return command_healthcheck(arguments + 2);
    }
    fprintf(stderr,
            "takeaway: unknown command \"%s\". The commands are serve, judge and healthcheck.\n",
            quote(text_of(command)).text);
    return EXIT_USAGE;
}
