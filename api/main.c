#include "commands/commands.h"
#include "commands/member_flags.h"
#include "commands/output.h"
#include "process.h"
#include "settings.h"
#include "text/guess.h"

static const struct {
    const char *name;
    const char *operands;
    const char *summary;
    int (*run)(char *const *arguments);
} commands[] = {
    {"serve", "[OPTIONS]", "serve the HTTP API and the playground; the default", command_serve},
    {"solve", "GAME [NUMBER...]", "find the outcome of best play", command_solve},
    {"analyze", "GAME [NUMBER...]", "score the moves of a position", command_analyze},
    {"review", "GAME [NUMBER...]", "find the mistakes of a --history", command_review},
    {"table", "GAME", "list the nim values of heaps, and their period", command_table},
    {"games", "[--json]", "list the games, or print the whole catalogue", command_games},
    {"problems", "[--json]", "list the published problems", command_problems},
    {"judge", "GAME|PROBLEM [FILE]", "answer an online judge's input, from FILE or stdin",
     command_judge},
    {"generate", "PROBLEM DIR", "write test cases with their answers", command_generate},
    {"check", "PROBLEM -- COMMAND", "find an input on which a solution is wrong", command_check},
    {"healthcheck", "[OPTIONS]", "exit 0 if the server at --listen is ready", command_healthcheck},
};

static void print_help(void) {
    enum { USAGE_WIDTH = 26 };
    puts("takeaway solves take-away games exactly.\n\nUsage:");
    for (size_t i = 0; i < LENGTH_OF(commands); i++) {
        printf("  takeaway %s %-*s%s\n", commands[i].name,
               USAGE_WIDTH - (int)strlen(commands[i].name), commands[i].operands,
               commands[i].summary);
    }
    puts("  takeaway --help | --version\n\n"
         "With no numbers, solve, analyze, review and table answer JSON requests from stdin.\n"
         "Each member of a request is also an option. The games, with the options of solve:");
    for (size_t i = 0; i < game_count; i++) {
        Form form = form_of(games[i], OPERATION_SOLVE);
        form.members[0] = form.members[0]->is_required ? NULL : form.members[0];
        form.members[SLOT_MOVES] = form.members[SLOT_MAX_MOVES] = form.members[SLOT_HISTORY] = NULL;
        printf("  %-*s", form.members[1] == NULL ? 0 : USAGE_WIDTH - 5, games[i]->id);
        member_flags_print_usage(&form, stdout);
        putchar('\n');
    }
    puts("All take --moves and, with two players, --max-moves N and --history MOVE,MOVE,...\n\n"
         "Options of judge, with a game:\n"
         "  --layout LAYOUT       counted, cases, rows, values or lists; by default it is guessed\n"
         "  --print WHAT          score, margin or winner; by default the first that the game has\n"
         "Options of generate and check:\n"
         "  --seed N              picks the cases (default: 1)\n"
         "  --cases N             how many, up to 1000 (default: 20 for generate, 300 for check)\n"
         "  --time-limit SECONDS  check: for each run of the command (default: 2)\n"
         "  --json                check: print the verdict as one JSON object\n\n"
         "Options of serve:");
    settings_print_help(stdout);
    puts("\nEach of these has a variable (--max-body is TAKEAWAY_MAX_BODY), and the option wins.\n"
         "Sizes take K, M or G. Exit status: 0, 1 for bad input or a failure, 2 for bad usage.");
}

static int run_command(char *const *arguments) {
    Guess guess = guess_open(text_of(arguments[0]));
    for (size_t i = 0; i < LENGTH_OF(commands); i++) {
        if (strcmp(arguments[0], commands[i].name) == 0) {
            return commands[i].run(arguments + 1);
        }
        guess_offer(&guess, commands[i].name);
    }
    return guess.nearest == NULL
               ? output_misuse("unknown command \"%s\". See takeaway --help.", guess.typed.text)
               : output_misuse("unknown command \"%s\". Did you mean \"%s\"?", guess.typed.text,
                               guess.nearest);
}

// What follows "--" belongs to another program.
static int run(char *const *arguments) {
    for (char *const *at = arguments; *at != NULL && strcmp(*at, "--") != 0; at++) {
        if (strcmp(*at, "--help") == 0 || strcmp(*at, "-h") == 0) {
            print_help();
            return EXIT_OK;
        }
        if (strcmp(*at, "--version") == 0) {
            puts("takeaway " TAKEAWAY_VERSION);
            return EXIT_OK;
        }
    }
    return arguments[0] == NULL || arguments[0][0] == '-' ? command_serve(arguments)
                                                          : run_command(arguments);
}

int main(int count, char **arguments) {
    process_begin();
    return process_end(run(arguments + (count > 0)));
}
