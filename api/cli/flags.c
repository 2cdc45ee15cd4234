#include "cli/cli.h"

#include "base/text.h"
#include "cli/cli.h"
#include "operations/groups.h"

#include <ctype.h>
#include <stdlib.h>
#include <strings.h>
#include <unistd.h>

#define KIBIBYTE INT64_C(1024)
#define MEBIBYTE (1024 * KIBIBYTE)
#define GIBIBYTE (1024 * MEBIBYTE)
#define MOST_BYTES (INT64_C(1) << 50)
#define LONGEST_TIME (86400 * SECOND)
#define VALID_TIME "a time from 1ms to 86400s, such as 500ms, 30s or 2m"
#define VARIABLE_PREFIX "TAKEAWAY_"

typedef struct Flag {
    FlagGroups group;
    const char *name;
    const char *placeholder; // NULL for a switch
    const char *meaning;
    const char *valid;
    const char *default_text; // NULL where the default is none or is measured
    bool (*parse)(const struct Flag *flag, const char *text, void *field);
    size_t offset;
    int64_t least;
    int64_t most;
} Flag;

static bool store(const Flag *flag, Text digits, int64_t unit, int64_t *field) {
    return text_to_integer(digits, field) && !__builtin_mul_overflow(*field, unit, field) &&
           *field >= flag->least && *field <= flag->most;
}

static bool parse_count(const Flag *flag, const char *text, void *field) {
    return store(flag, text_of(text), 1, field);
}

typedef struct {
    const char *suffix;
    int64_t worth;
} Unit;

// 0 if there is no such unit. The list ends with the one that needs no suffix.
static int64_t worth_of(const char *suffix, const Unit *units) {
    while (*units->suffix != '\0' && strcasecmp(suffix, units->suffix) != 0) {
        units++;
    }
    return strcasecmp(suffix, units->suffix) == 0 ? units->worth : 0;
}

static bool parse_size(const Flag *flag, const char *text, void *field) {
    static const Unit units[] = {{"K", KIBIBYTE},  {"Ki", KIBIBYTE}, {"M", MEBIBYTE},
                                 {"Mi", MEBIBYTE}, {"G", GIBIBYTE},  {"Gi", GIBIBYTE},
                                 {"", 1}};
    Text digits = {text, strspn(text, "0123456789")};
    int64_t unit = worth_of(text + digits.length, units);
    return unit > 0 && store(flag, digits, unit, field);
}

static bool parse_time(const Flag *flag, const char *text, void *field) {
    static const Unit units[] = {
        {"ms", MILLISECOND}, {"s", SECOND}, {"m", 60 * SECOND}, {"", SECOND}};
    char *suffix = NULL;
    double count = strtod(text, &suffix);
    double rounded = count * (double)worth_of(suffix, units) + 0.5;
    bool is_valid = rounded >= (double)flag->least && rounded < (double)(flag->most + 1);
    *(Nanoseconds *)field = is_valid ? (Nanoseconds)rounded : 0;
    return is_valid;
}

static bool parse_address(const Flag *flag, const char *text, void *field) {
    (void)flag;
    return address_parse(text, field);
}

// Rewrites ":PORT" with no leading zeros, or as nothing if it is the scheme's own.
static bool tidy_port(const char *origin, char *colon) {
    int64_t port = 0;
    if (!text_to_integer(text_of(colon + 1), &port) || port < 1 || port > UINT16_MAX) {
        return false;
    }
    const char *own_scheme = port == 80 ? "http:" : "https:";
    bool is_default =
        (port == 80 || port == 443) && strncmp(origin, own_scheme, strlen(own_scheme)) == 0;
    snprintf(colon, is_default ? 1 : strlen(colon) + 1, ":%" PRId64, port);
    return true;
}

// Browsers compare origins to the letter. So one is put as they write it, in lower case and with
// no default port, and one with a path or a last slash is refused.
static bool parse_origin(const Flag *flag, const char *text, void *field) {
    char *origin = field;
    if (strlen(text) > (size_t)flag->most) {
        return false;
    }
    for (size_t i = 0; i <= strlen(text); i++) {
        origin[i] = (char)tolower((unsigned char)text[i]);
    }
    size_t scheme = strspn(origin, "abcdefghijklmnopqrstuvwxyz0123456789+-.");
    if (scheme == 0 || strncmp(origin + scheme, "://", strlen("://")) != 0) {
        return strcmp(origin, "*") == 0;
    }
    char *host = origin + scheme + strlen("://");
    char *end = host + strspn(host, "abcdefghijklmnopqrstuvwxyz0123456789-._");
    if (*host == '[') {
        end = host + 1 + strspn(host + 1, "abcdef0123456789:");
        end = *end == ']' ? end + 1 : host;
    }
    return end > host && (*end == '\0' || (*end == ':' && tidy_port(origin, end)));
}

static bool parse_switch(const Flag *flag, const char *text, void *field) {
    static const char *const words[] = {"0", "1", "false", "true", "off", "on", "no", "yes"};
    (void)flag;
    for (size_t i = 0; i < LENGTH_OF(words); i++) {
        if (strcasecmp(text, words[i]) == 0) {
            *(bool *)field = i % 2 == 1;
            return true;
        }
    }
    return false;
}

static const Flag table[] = {
    {FLAGS_SERVER, "listen", "HOST:PORT", "address to serve on; port 0 picks a free one",
     "an IP address or localhost, and a port, such as 0.0.0.0:8080 or [::1]:8080", "127.0.0.1:8080",
     parse_address, offsetof(CommandLine, settings.listen), 0, 0},
    {FLAGS_SERVER, "workers", "N", "threads for long solves (default: the CPUs available)",
     "a number from 1 to 1024", NULL, parse_count, offsetof(CommandLine, settings.workers), 1,
     1024},
    {FLAGS_SERVER, "max-queue", "N", "requests that may wait for a worker or for memory",
     "a number from 0 to 4096", "64", parse_count, offsetof(CommandLine, settings.max_queue), 0,
     4096},
    {FLAGS_SERVER, "max-body", "SIZE", "largest request body",
     "a size such as 1000, 64K, 128M or 1Gi", "128M", parse_size,
     offsetof(CommandLine, settings.max_body), 1, MOST_BYTES},
    {FLAGS_SERVER, "max-memory", "SIZE",
     "for all requests together (default: half of the memory available)",
     "a size of at least 1M, such as 512M or 2Gi", NULL, parse_size,
     offsetof(CommandLine, settings.max_memory), MEBIBYTE, MOST_BYTES},
    {FLAGS_SERVER, "timeout", "TIME", "for each upload, solve and download", VALID_TIME, "30s",
     parse_time, offsetof(CommandLine, settings.timeout), MILLISECOND, LONGEST_TIME},
    {FLAGS_SERVER, "drain-timeout", "TIME", "to finish requests when stopping (default: --timeout)",
     VALID_TIME, NULL, parse_time, offsetof(CommandLine, settings.drain_timeout), MILLISECOND,
     LONGEST_TIME},
    {FLAGS_SERVER, "cors-origin", "ORIGIN", "let pages from this origin, or *, call the API",
     "* or an origin such as https://example.com, with no path or last slash", NULL, parse_origin,
     offsetof(CommandLine, settings.cors_origin), 0, LONGEST_ORIGIN},
    {FLAGS_SERVER, "access-log", NULL, "write one JSON line a request to standard error",
     "true or false", NULL, parse_switch, offsetof(CommandLine, settings.access_log), 0, 0},
    {FLAGS_SERVER, "exit-on-eof", NULL, "drain and exit when standard input closes",
     "true or false", NULL, parse_switch, offsetof(CommandLine, settings.exit_on_eof), 0, 0},
    {FLAGS_CHECK, "time-limit", "TIME", "for each case, apart from waiting for a processor",
     VALID_TIME, "2s", parse_time, offsetof(CommandLine, time_limit), MILLISECOND, LONGEST_TIME},
    {FLAGS_CHECK, "memory-limit", "SIZE", "resident memory that the program may use",
     "a size of at least 1M, such as 256M or 2G", "1G", parse_size,
     offsetof(CommandLine, memory_limit), MEBIBYTE, MOST_BYTES},
    {FLAGS_JSON, "json", NULL, "print one JSON object", "true or false", NULL, parse_switch,
     offsetof(CommandLine, wants_json), 0, 0},
    {FLAGS_TEXT, "text", NULL, "print words and a table, for people", "true or false", NULL,
     parse_switch, offsetof(CommandLine, wants_text), 0, 0},
};

// As in max-take. An option may also keep its member's underscores.
static Quote option_name(Text name) {
    Quote dashed = quote(name);
    for (char *c = dashed.text; (c = strchr(c, '_')) != NULL;) {
        *c = '-';
    }
    return dashed;
}

typedef struct {
    CommandLine *line;
    FlagGroups groups;
    const char *values[LENGTH_OF(table)];
} Reading;

// Where the option's value goes, or NULL if the command has no such option.
static const char **value_of(Reading *reading, Text typed, bool *is_switch) {
    Quote name = option_name(typed);
    for (size_t i = 0; i < LENGTH_OF(table); i++) {
        if ((table[i].group & reading->groups) != 0 && strcmp(name.text, table[i].name) == 0) {
            *is_switch = table[i].placeholder == NULL;
            return &reading->values[i];
        }
    }
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        const Member *member = reading->line->form.members[slot];
        if (member != NULL && strcmp(name.text, option_name(text_of(member->name)).text) == 0) {
            *is_switch = member->type == MEMBER_BOOLEAN;
            return &reading->line->parameters.values[slot];
        }
    }
    return NULL;
}

static int refuse_option(const Reading *reading, const char *argument) {
    Error options = {0};
    for (size_t i = 0; i < LENGTH_OF(table) + SLOT_COUNT; i++) {
        const Member *member =
            i < LENGTH_OF(table) ? NULL : reading->line->form.members[i - LENGTH_OF(table)];
        if (member != NULL || (i < LENGTH_OF(table) && (table[i].group & reading->groups) != 0)) {
            error_append(&options, " --%s",
                         option_name(text_of(member != NULL ? member->name : table[i].name)).text);
        }
    }
    return output_misuse(
        "unknown option \"%s\". The options here are%s. See --help.%s",
        quote(text_of(argument)).text, options.detail,
        game_hint(reading->line->form.target.game, argument + strspn(argument, "-")));
}

// Leaves `*at` at the last argument that it used.
static int read_option(Reading *reading, char *const **at) {
    const char *argument = **at;
    size_t length = strcspn(argument, "=");
    bool is_switch = false;
    const char **value =
        argument[1] == '-' ? value_of(reading, (Text){argument + 2, length - 2}, &is_switch) : NULL;
    if (value == NULL) {
        return refuse_option(reading, argument);
    }
    if (argument[length] == '=') {
        *value = argument + length + 1;
    } else {
        *value = is_switch ? "true" : *++*at;
    }
    return *value != NULL ? EXIT_OK : output_misuse("%s needs a value. See --help.", argument);
}

static Quote variable_name(const char *option) {
    Quote name;
    snprintf(name.text, sizeof name.text, VARIABLE_PREFIX "%s", option);
    for (char *c = name.text; *c != '\0'; c++) {
        *c = (char)(*c == '-' ? '_' : toupper((unsigned char)*c));
    }
    return name;
}

// Kubernetes sets NAME_SERVICE_HOST, NAME_PORT and others like them for every Service.
static void warn_if_mistyped(const char *name) {
    size_t prefix = strlen(VARIABLE_PREFIX);
    if (strncasecmp(name, VARIABLE_PREFIX, prefix) != 0 || strstr(name, "_SERVICE_") != NULL ||
        strstr(name, "_PORT") != NULL) {
        return;
    }
    Guess guess = guess_open(text_of(name + prefix));
    for (const Flag *flag = table; flag < table + LENGTH_OF(table); flag++) {
        if (flag->group == FLAGS_SERVER) {
            guess_offer(&guess, flag->name, flag->name);
        }
    }
    if (guess.nearest != NULL && strcmp(name, variable_name(guess.nearest).text) != 0) {
        output_note("%s is not a setting, and is ignored. Did you mean %s?", name,
                    variable_name(guess.nearest).text);
    }
}

// Only the server's options have variables.
static int apply(const Flag *flag, const char *text, CommandLine *line) {
    Quote name;
    snprintf(name.text, sizeof name.text, "--%s", flag->name);
    if (text == NULL) {
        name = variable_name(flag->name);
        // Compose and Kubernetes templates pass unset variables as empty ones.
        text = flag->group == FLAGS_SERVER ? getenv(name.text) : NULL;
        text = text == NULL || *text == '\0' ? flag->default_text : text;
    }
    return text == NULL || flag->parse(flag, text, (char *)line + flag->offset)
               ? EXIT_OK
               : output_misuse("%s is \"%s\", but it must be %s.", name.text,
                               quote(text_of(text)).text, flag->valid);
}

int flags_read(CommandLine *line, FlagGroups groups, char *const *arguments, const char *target) {
    Reading reading = {.line = line, .groups = groups};
    bool reads_options = true;
    for (char *const *at = arguments; *at != NULL && line->program == NULL; at++) {
        const char *word = *at;
        if (reads_options && strcmp(word, "--") == 0) {
            reads_options = false;
            line->program = (groups & FLAGS_CHECK) != 0 && at[1] != NULL ? at + 1 : NULL;
        } else if (reads_options && word[0] == '-' && word[1] != '\0' && !is_digit(word[1])) {
            if (read_option(&reading, &at) != EXIT_OK) {
                return EXIT_USAGE;
            }
        } else if (word != target) {
            line->operands[line->operand_count++] = word;
        }
    }
    for (char **variable = environ; (groups & FLAGS_SERVER) != 0 && *variable != NULL; variable++) {
        warn_if_mistyped(quote((Text){*variable, strcspn(*variable, "=")}).text);
    }
    int status = EXIT_OK;
    for (size_t i = 0; i < LENGTH_OF(table); i++) {
        if ((table[i].group & groups) != 0 &&
            apply(&table[i], reading.values[i], line) != EXIT_OK) {
            status = EXIT_USAGE;
        }
    }
    return status;
}

Call command_call(const CommandLine *line, Error *error) {
    return (Call){.target = line->target,
                  .parameters = &line->parameters,
                  .host = &line->arena->host,
                  .error = error,
                  .share = groups_share_among_cpus,
                  .context = line->reservation,
                  .is_local = true};
}

static void print_option(const char *name, const char *placeholder, const char *meaning,
                         const char *default_text) {
    char usage[2 * sizeof(Quote)];
    snprintf(usage, sizeof usage, "--%s %s", option_name(text_of(name)).text,
             placeholder == NULL ? "" : placeholder);
    printf("  %-24s%s", usage, meaning);
    printf(default_text == NULL ? "\n" : " (default: %s)\n", default_text);
}

void flags_print_help(FlagGroups groups, const Form *form) {
    static const char *const placeholders[] = {
        [MEMBER_INTEGER] = "N",    [MEMBER_LONG_INTEGER] = "N", [MEMBER_STRING] = "TEXT",
        [MEMBER_LIST] = "N,N,...", [MEMBER_LISTS] = "JSON",     [MEMBER_MOVES] = "MOVES"};
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        const Member *member = form->members[slot];
        char number[sizeof "-9223372036854775808"];
        if (member != NULL) {
            snprintf(number, sizeof number, "%" PRId64, member->default_value);
            print_option(member->name, placeholders[member->type], member->description,
                         member->has_default ? number : NULL);
        }
    }
    for (const Flag *flag = table; flag < table + LENGTH_OF(table); flag++) {
        if ((flag->group & groups) != 0) {
            print_option(flag->name, flag->placeholder, flag->meaning, flag->default_text);
        }
    }
    if ((groups & FLAGS_SERVER) != 0) {
        puts("\nEach has a variable (--max-body is TAKEAWAY_MAX_BODY), and the option wins.\n"
             "A SIZE is written as 1000, 64K, 512Mi or 2G, and a TIME as 500ms, 30s or 2m.");
    }
}
