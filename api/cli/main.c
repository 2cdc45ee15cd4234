// The table of commands, their help, and the choice of one with its game or problem.

#include "cli/cli.h"
#include "contest/check/check.h"

static void list_games(CommandLine *line) {
    if (line->wants_json) {
        output_document(catalogue_print_games(catalogue.operations, NULL));
    }
    for (size_t i = 0; i < game_count && !line->wants_json; i++) {
        printf("%-18s %s\n", games[i]->id, games[i]->name);
    }
}

static void list_problems(CommandLine *line) {
    const char *id = line->operands[0];
    if (id != NULL) {
        require_ok(find_game_or_problem(text_of(id), NAMES_PROBLEM, &line->target, &line->error));
    }
    if (id != NULL || line->wants_json) {
        output_document(catalogue_print_problems(line->target.problem));
        return;
    }
    for (size_t i = 0; problem_at(i) != NULL; i++) {
        printf("%-26s %s\n", problem_at(i)->id, problem_at(i)->name);
    }
}

typedef struct {
    const char *name;
    const char *operands;
    const char *summary;
    CommandFunction *run;
    FlagGroups flags;
    int least_operands; // apart from the target
    int most_operands;
    NameKinds target; // what its first operand names; 0 for nothing
    const Operation *operation;
} Command;

static const Command commands[] = {
    {"serve", "", "serve the HTTP API and the playground; the default", command_serve,
     .flags = FLAGS_SERVER},
    {"games", "", "list the games", list_games, .flags = FLAGS_JSON},
    {"problems", "[ID]", "list the published problems, or print one's file", list_problems,
     FLAGS_JSON, .most_operands = 1},
    {"judge", "GAME|PROBLEM [FILE]", "answer an online judge's input, from FILE or stdin",
     command_judge, .most_operands = 1, NAMES_EITHER, &judge_operation},
    {"generate", "GAME|PROBLEM DIR", "write test cases with their answers", command_generate,
     .least_operands = 1, 1, NAMES_EITHER, &generate_operation},
    {"check", "GAME|PROBLEM FILE", "find an input on which a solution is wrong", command_check,
     FLAGS_JSON | FLAGS_CHECK, 1, 1, NAMES_EITHER, &check_operation},
    {"healthcheck", "", "exit 0 if the server is ready", command_healthcheck,
     .flags = FLAGS_SERVER},
};

// It has no members if there is no operation. With no game, the first stands for any.
static Form form_for(const Game *game, const Operation *operation) {
    return operation == NULL ? (Form){0}
                             : form_of((Target){game == NULL ? games[0] : game, operation, NULL});
}

// Those of the table, with one for each operation that reads JSON requests after the first. Past
// the last it has no name.
static Command command_at(size_t index) {
    for (Operations each = catalogue.operations; *each != NULL && index > 0; each++) {
        if ((*each)->summary != NULL && --index == 0) {
            const char *operands =
                form_for(NULL, *each).takes_bare_values ? "GAME [NUMBER...]" : "GAME";
            return (Command){(*each)->name, operands,   (*each)->summary,
                             command_solve, FLAGS_TEXT, .most_operands = INT_MAX,
                             NAMES_GAME,    *each};
        }
    }
    return index < LENGTH_OF(commands) ? commands[index] : (Command){0};
}

static void print_overview(void) {
    enum { USAGE_WIDTH = 30 };
    puts("takeaway solves take-away games exactly.\n\nUsage:");
    Command each;
    for (size_t i = 0; (each = command_at(i)).name != NULL; i++) {
        printf("  takeaway %s %-*s%s\n", each.name, USAGE_WIDTH - (int)strlen(each.name),
               each.operands, each.summary);
    }
    puts("  takeaway --version\n\n"
         "\"takeaway COMMAND --help\" lists a command's options, and \"takeaway solve GAME "
         "--help\" a game's.\n"
         "Exit status: 0, 1 for bad input or a failure, 2 for bad usage.\n\nOptions of serve:");
    flags_print_help(FLAGS_SERVER, &(Form){0});
}

static void print_help(const Command *command, const Game *game) {
    printf("Usage: takeaway %s [OPTION...] %s\n\nTo %s.\n", command->name, command->operands,
           command->summary);
    Form form = form_for(game, command->operation);
    if (command->target == NAMES_GAME) {
        printf("It answers JSON on standard input, such as %s%s.\n", form_example(&form).text,
               takes_numbers(&form) ? ", unless it is given numbers" : "");
    } else if (command->target != 0) {
        puts("A PROBLEM is an id that \"takeaway problems\" lists, or a file whose name ends in "
             ".json.");
    }
    if ((command->flags & FLAGS_CHECK) != 0) {
        puts("FILE is the solution's source, and ends in " LANGUAGE_ENDINGS ".\n"
             "For any other program, write -- and the command that runs it in place of FILE.");
    }
    if (game != NULL) {
        printf("\n%s: %s\n", game->name, game->description);
    } else if (command->target != 0) {
        printf("\"takeaway games\" lists the games, and \"takeaway %s GAME --help\" describes "
               "one.\n",
               command->name);
        memset((void *)form.members, 0, MAX_GAME_MEMBERS * sizeof(Member *));
    }
    puts("\nOptions:");
    flags_print_help(command->flags, &form);
}

// The first word that is a known id or, with none, the first that cannot be an option's value.
static const char *find_target(char *const *arguments, NameKinds kinds, Target *target) {
    const char *unknown = NULL;
    for (char *const *at = arguments; *at != NULL && unknown == NULL && kinds != 0; at++) {
        if (((kinds & NAMES_PROBLEM) != 0 && is_problem_path(*at)) ||
            find_game_or_problem(text_of(*at), kinds, target, &(Error){0}) == STATUS_OK) {
            return *at;
        }
        bool follows_option = at > arguments && at[-1][0] == '-' && strpbrk(at[-1], "=") == NULL;
        unknown = **at == '-' || follows_option ? NULL : *at;
    }
    return unknown;
}

// Loads the target if it is a file, and checks that there is one that suits the command.
static void open_target(const Command *command, CommandLine *line, const char *typed) {
    Target *target = &line->target;
    const bool is_for_games = command->target == NAMES_GAME;
    Error error;
    if (!is_for_games && is_problem_path(typed)) {
        problem_file_load(typed, line);
    } else if (find_game_or_problem(text_of(typed), command->target, target, &error) != STATUS_OK) {
        exit_misused("%s See \"takeaway games\"%s.", error.detail,
                     is_for_games ? "" : " and \"takeaway problems\"");
    }
    if (!target->operation->suits(target)) {
        exit_misused(
            "%s has no operation \"%s\". Use solve%s.%s", target->game->id, command->name,
            is_for_games ? "" : ", or judge one of the problems that \"takeaway problems\" lists",
            game_hint(target->game, command->name));
    }
    line->form = form_of(*target);
}

static bool has_word(char *const *arguments, const char *word) {
    while (*arguments != NULL && strcmp(*arguments, "--") != 0 && strcmp(*arguments, word) != 0) {
        arguments++;
    }
    return *arguments != NULL && strcmp(*arguments, word) == 0;
}

static bool asks_for_help(char *const *arguments) {
    return has_word(arguments, "--help") || has_word(arguments, "-h");
}

static void run_command(const Command *command, CommandLine *line, char *const *arguments) {
    line->target.operation = command->operation;
    const char *typed = find_target(arguments, command->target, &line->target);
    if (asks_for_help(arguments)) {
        print_help(command, line->target.problem == NULL ? line->target.game : NULL);
        return;
    }
    const bool is_whole = typed != NULL || command->target == 0;
    if (typed != NULL) {
        open_target(command, line, typed);
    }
    if (is_whole) {
        flags_read(line, command->flags, arguments, typed);
    }
    // A command to run stands in place of the operand.
    const int count = line->operand_count + (line->program != NULL);
    if (count > command->most_operands) {
        const char *extra = line->operands[line->program == NULL ? command->most_operands : 0];
        output_note("unexpected argument \"%s\".", quote(text_of(extra)).text);
    }
    if (!is_whole || count < command->least_operands || count > command->most_operands) {
        exit_misused("usage: takeaway %s [OPTION...] %s%s", command->name, command->operands,
                     (command->flags & FLAGS_CHECK) != 0 ? ", or -- COMMAND in place of FILE" : "");
    }
    command->run(line);
}

static Status run(void *context) {
    CommandLine *line = context;
    char *const *arguments = line->arguments;
    if (has_word(arguments, "--version")) {
        puts("takeaway " TAKEAWAY_VERSION);
        return STATUS_OK;
    }
    const char *name = arguments[0] == NULL ? "-" : arguments[0];
    Guess guess = guess_open(text_of(name));
    Command each;
    for (size_t i = 0; (each = command_at(i)).name != NULL; i++) {
        if (strcmp(name, each.name) == 0) {
            run_command(&each, line, arguments + 1);
            return STATUS_OK;
        }
        guess_offer(&guess, each.name, each.name);
    }
    if (name[0] != '-' && !asks_for_help(arguments)) {
        exit_misused(guess.nearest == NULL ? "unknown command \"%s\". See takeaway --help."
                                           : "unknown command \"%s\". Did you mean \"%s\"?",
                     quote(text_of(name)).text, guess.nearest);
    }
    if (asks_for_help(arguments)) {
        print_overview();
    } else {
        run_command(&commands[0], line, arguments);
    }
    return STATUS_OK;
}

static Arena arena;

// However the process ends, so that a leak checker reports only real leaks.
static void clear_arena(void) {
    arena_clear(&arena);
}

int main(int count, char **arguments) {
    process_begin();
    Machine machine = machine_measure();
    // An error that names the bytes needed is kinder than the kernel's killing the process.
    static Budget budget;
    static Reservation reservation;
    budget_open(&budget, (size_t)machine.memory);
    reservation_open(&reservation, &budget, (Watch){0});
    static _Alignas(CACHE_LINE) char first_block[16 * 1024];
    arena_open(&arena, &reservation.host, first_block, sizeof first_block);
    atexit(clear_arena);
    CommandLine line = {.arguments = arguments + (count > 0),
                        .operands = calloc((size_t)count + 1, sizeof *line.operands),
                        .settings = {.catalogue = &catalogue,
                                     .workers = machine.cpus,
                                     .max_memory = machine.memory / 2,
                                     .cpus = machine.cpus},
                        .reservation = &reservation,
                        .arena = &arena};
    const Status status = line.operands == NULL ? STATUS_NO_MEMORY : run_guarded(run, &line);
    if (status == STATUS_REFUSED) {
        exit_misused("%s", line.error.detail);
    } else if (status != STATUS_OK) {
        exit_failed("out of memory.");
    }
    free((void *)line.operands);
    output_flush();
    return line.exit_status;
}
