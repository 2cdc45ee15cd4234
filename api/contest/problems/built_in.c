// The problems in files/, which are embedded in the program and read when one is first wanted: how
// they are found, suggested and listed.

#include "contest/contest.h"

#include <ctype.h>
#include <stdlib.h>
#include <strings.h>

extern const EmbeddedFile problem_files[];

enum { MEMORY_BYTES = 1 << 20 }; // only the part that is used takes any room

static Problem *problems[MEMORY_BYTES / sizeof(Problem) + 1]; // ends with NULL
static Text listing;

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

static void print_listing(Printer *printer, const void *subject) {
    static const char *const names[] = {
        "{\"id\":", ",\"name\":", ",\"game\":", ",\"url\":", ",\"answer\":"};
    print_word(printer, "{\"problems\":[");
    for (Problem *const *each = subject; *each != NULL; each++) {
        const Problem *problem = *each;
        const char *strings[] = {problem->id, problem->name, problem->game->id, problem->url,
                                 answer_of(problem)};
        for (size_t i = 0; i < LENGTH_OF(names); i++) {
            print_word(printer, names[i]);
            print_string(printer, text_of(strings[i]));
        }
        print_word(printer, ",\"members\":");
        print_request(printer, problem->game, problem->members);
        print_word(printer, each[1] != NULL ? "}}," : "}}]}\n");
    }
}

// A file that is refused or does not fit is a fault of the build, which the tests catch.
static void read_all(void) {
    static _Alignas(CACHE_LINE) char memory[MEMORY_BYTES];
    const Host source = {.watch = &(Watch){0}, .instructions = instructions_available()};
    Arena arena;
    arena_open(&arena, &source, memory, sizeof memory);
    for (size_t i = 0; problem_files[i].name != NULL; i++) {
        const EmbeddedFile *file = &problem_files[i];
        Problem *problem = problems[i] = host_allocate(&arena.host, sizeof *problem);
        char *id = host_allocate(&arena.host, strlen(file->name));
        *put_bytes(id, file->name, strlen(file->name) - strlen(".json")) = '\0';
        Error error;
        Text text = {(const char *)file->bytes, file->size};
        if (problem_read(problem, id, text, &arena.host, &error) != STATUS_OK) {
            fprintf(stderr, "takeaway: %s: %s\n", file->name, error.detail);
            abort();
        }
    }
    listing = print_text(print_listing, problems, &arena.host, NULL);
}

const Problem *problem_at(size_t index) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, read_all);
    return problems[index];
}

static const char *after_prefix(const char *text, const char *prefix) {
    return strncasecmp(text, prefix, strlen(prefix)) == 0 ? text + strlen(prefix) : text;
}

static const char *from_site(const char *address) {
    return after_prefix(after_prefix(after_prefix(address, "https://"), "http://"), "www.");
}

// A browser's address may go on, to a tab or a query. One that is only a site names no page of it.
static bool is_address_of(const char *typed, const char *url) {
    url = from_site(url);
    typed = from_site(typed);
    size_t length = strlen(url) - (strchr(url, '\0')[-1] == '/');
    if (strncasecmp(typed, url, length) != 0) {
        return false;
    }
    const char *rest = typed + length;
    return memchr(url, '/', length) == NULL ? rest[*rest == '/'] == '\0'
                                            : strchr("/?#&", *rest) != NULL;
}

const Problem *problem_find(Text name) {
    const Quote typed = quote(name);
    for (size_t i = 0; problem_at(i) != NULL; i++) {
        if (text_is(name, problems[i]->id) || is_address_of(typed.text, problems[i]->url)) {
            return problems[i];
        }
    }
    return NULL;
}

// The numbers and lone letters of a name, with a space on either side of each: " 381 a ".
static Words numbers_of(const char *name) {
    Words numbers = {" "};
    char *out = numbers.text + 1;
    for (const unsigned char *start = (const void *)name, *at = start; *at != '\0'; at++) {
        if (isdigit(*at) ||
            (isalpha(*at) && !isalpha(at[1]) && (at == start || !isalpha(at[-1])))) {
            *out++ = (char)tolower(*at);
            out = isdigit(at[0]) && isdigit(at[1]) ? out : stpcpy(out, " ");
        }
    }
    return numbers;
}

// A site tells its problems apart by a number or a letter, so a different one is no typing mistake.
static bool has_same_numbers(const char *typed, const char *alias) {
    return strstr(numbers_of(quote(text_of(alias)).text).text, numbers_of(typed).text) != NULL;
}

static void suggest_name(Text typed, NameKinds wanted, Error *error) {
    const Quote text = quote(typed);
    bool has_number = strpbrk(text.text, "0123456789") != NULL;
    Guess guess = guess_game(typed);
    // A game's other names are those of its problems.
    if (wanted == NAMES_PROBLEM ||
        (guess.alias != guess.nearest && !has_same_numbers(text.text, guess.alias))) {
        guess = guess_open(typed);
    }
    Guess among_problems = guess_open(typed);
    const Problem *problem = NULL;
    for (size_t i = 0; (problem = problem_at(i)) != NULL; i++) {
        // With no number to go by, a site's name would make any title seem near.
        const char *aliases[] = {problem->id,
                                 has_number ? problem->name : strchr(problem->name, ':') + 2};
        for (size_t a = 0; a < LENGTH_OF(aliases); a++) {
            if (has_same_numbers(text.text, aliases[a])) {
                guess_offer(&among_problems, wanted == NAMES_GAME ? problem->game->id : problem->id,
                            aliases[a]);
            }
        }
    }
    // Where either will do, a problem's number means the problem, whose id is the shorter alias.
    if (among_problems.distance < guess.distance + (wanted == NAMES_EITHER && has_number &&
                                                    guess.distance > 0 && guess.nearest != NULL)) {
        guess = among_problems;
    }
    if (guess.nearest != NULL) {
        error_append(error, " Did you mean \"%s\"?", guess.nearest);
    }
    if (guess.alias != guess.nearest) {
        error_append(error, " That is the one for %s.", guess.alias);
    }
}

Status find_game_or_problem(Text id, NameKinds wanted, Target *target, Error *error) {
    static const char *const nouns[] = {[NAMES_GAME] = "game", "problem", "game or problem"};
    const Game *game = game_find(id.bytes, id.length);
    const Problem *problem = game != NULL ? NULL : problem_find(id);
    if ((wanted & (game != NULL ? NAMES_GAME : problem != NULL ? NAMES_PROBLEM : 0)) != 0) {
        *target = (Target){problem != NULL ? problem->game : game, target->operation, problem};
        return STATUS_OK;
    }
    error_set(error, wanted == NAMES_PROBLEM ? ERROR_UNKNOWN_PROBLEM : ERROR_UNKNOWN_GAME,
              "There is no %s \"%s\".", nouns[wanted], quote(id).text);
    size_t own = 0;
    while (problem_at(own) != NULL && problems[own]->game != game) {
        own++;
    }
    if (problem != NULL) {
        error_append(error, " That is a problem, and its game is \"%s\".", problem->game->id);
    } else if (problems[own] != NULL) {
        error_append(error, " That is a game, and one of its problems is \"%s\".",
                     problems[own]->id);
    } else {
        suggest_name(id, wanted, error);
    }
    return STATUS_REFUSED;
}

char *catalogue_print_problems(const struct Problem *only) {
    problem_at(0); // reads the files
    Text text = only != NULL ? only->file : listing;
    return strndup(text.bytes, text.length);
}
