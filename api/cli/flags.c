// The options of the commands: their table, their variables and their help.

#include "cli/cli.h"

#include <ctype.h>
#include <strings.h>
#include <unistd.h>

#define MEBIBYTE (INT64_C(1) << 20)
#define MOST_BYTES (INT64_C(1) << 50)
#define VARIABLE_PREFIX "TAKEAWAY_"

typedef struct Flag {
    FlagGroups group;
    const char *name;
    const char *placeholder; // NULL for a switch
    const char *meaning;
    const char *default_text; // NULL where the default is none or is measured
    const char *valid;
    bool (*parse)(const struct Flag *flag, const char *text, void *field);
    size_t offset;
    int64_t least;
    int64_t most;
    const Member *member; // of the request, for an option that is not in the table
    const char *typed;    // its value on the command line
} Flag;

static bool store(const Flag *flag, Text digits, int64_t unit, int64_t *field) {
    return text_to_integer(digits, field) && !__builtin_mul_overflow(*field, unit, field) &&
           *field >= flag->least && *field <= flag->most;
}

static bool parse_count(const Flag *flag, const char *text, void *field) {
    return store(flag, text_of(text), 1, field);
}

// Its place in the list, which ends with NULL; or NO_INDEX.
static int find_word(const char *word, const char *const *words) {
    int index = 0;
    while (words[index] != NULL && strcasecmp(word, words[index]) != 0) {
        index++;
    }
    return words[index] == NULL ? NO_INDEX : index;
}

static bool parse_size(const Flag *flag, const char *text, void *field) {
    static const char *const units[] = {"", "K", "Ki", "M", "Mi", "G", "Gi", NULL};
    Text digits = {text, strspn(text, "0123456789")};
    int unit = find_word(text + digits.length, units);
    return unit != NO_INDEX && store(flag, digits, INT64_C(1) << (unit + 1) / 2 * 10, field);
}

static bool parse_time(const Flag *flag, const char *text, void *field) {
    static const Nanoseconds worths[] = {MILLISECOND, SECOND, SECOND, 60 * SECOND};
    char *suffix = NULL;
    double count = strtod(text, &suffix);
    int unit = find_word(suffix, (const char *[]){"ms", "s", "", "m", NULL});
    double rounded = unit == NO_INDEX ? 0 : count * (double)worths[unit] + 0.5;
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
    int end = 0; // of the host
    sscanf(origin, "%*[a-z0-9+.-]://%*[a-z0-9._-]%n", &end);
    sscanf(origin, "%*[a-z0-9+.-]://[%*[a-f0-9:]]%n", &end);
    return end == 0
               ? strcmp(origin, "*") == 0
               : origin[end] == '\0' || (origin[end] == ':' && tidy_port(origin, origin + end));
}

static bool parse_switch(const Flag *flag, const char *text, void *field) {
    static const char *const words[] = {"0", "1", "false", "true", "off", "on", "no", "yes", NULL};
    (void)flag;
    *(bool *)field = find_word(text, words) % 2 == 1;
    return find_word(text, words) != NO_INDEX;
}

#define FIELD(name) .offset = offsetof(CommandLine, name)
#define A_TIME                                                                                     \
    .valid = "a time from 1ms to 86400s, such as 500ms, 30s or 2m", .parse = parse_time,           \
    .least = MILLISECOND, .most = 86400 * SECOND
#define A_MEMORY                                                                                   \
    .valid = "a size of at least 1M, such as 512M or 2Gi", .parse = parse_size, .least = MEBIBYTE, \
    .most = MOST_BYTES
#define A_SWITCH .valid = "true or false", .parse = parse_switch

static const Flag table[] = {
    {FLAGS_SERVER, "listen", "HOST:PORT", "address to serve on; port 0 picks a free one",
     "127.0.0.1:8080", "an IP address or localhost, and a port, such as 0.0.0.0:8080 or [::1]:8080",
     parse_address, FIELD(settings.listen)},
    {FLAGS_SERVER, "workers", "N", "threads for long solves (default: the CPUs available)", NULL,
     "a number from 1 to 1024", parse_count, FIELD(settings.workers), 1, 1024},
    {FLAGS_SERVER, "max-queue", "N", "requests that may wait for a worker or for memory", "64",
     "a number from 0 to 4096", parse_count, FIELD(settings.max_queue), 0, 4096},
    {FLAGS_SERVER, "max-body", "SIZE", "largest request body", "128M",
     "a size such as 1000, 64K, 128M or 1Gi", parse_size, FIELD(settings.max_body), 1, MOST_BYTES},
    {FLAGS_SERVER, "max-memory", "SIZE",
     "for all requests together (default: half of the memory available)", A_MEMORY,
     FIELD(settings.max_memory)},
    {FLAGS_SERVER, "timeout", "TIME", "for each upload, solve and download", "30s", A_TIME,
     FIELD(settings.timeout)},
    {FLAGS_SERVER, "drain-timeout", "TIME", "to finish requests when stopping (default: --timeout)",
     A_TIME, FIELD(settings.drain_timeout)},
    {FLAGS_SERVER, "cors-origin", "ORIGIN", "let pages from this origin, or *, call the API", NULL,
     "* or an origin such as https://example.com, with no path or last slash", parse_origin,
     FIELD(settings.cors_origin), 0, LONGEST_ORIGIN},
    {FLAGS_SERVER, "access-log", NULL, "write one JSON line a request to standard error", A_SWITCH,
     FIELD(settings.access_log)},
    {FLAGS_SERVER, "exit-on-eof", NULL, "drain and exit when standard input closes", A_SWITCH,
     FIELD(settings.exit_on_eof)},
    {FLAGS_CHECK, "time-limit", "TIME", "for each case, apart from waiting for a processor", "2s",
     A_TIME, FIELD(time_limit)},
    {FLAGS_CHECK, "memory-limit", "SIZE", "resident memory that the program may use", "1G",
     A_MEMORY, FIELD(memory_limit)},
    {FLAGS_JSON, "json", NULL, "print one JSON object", A_SWITCH, FIELD(wants_json)},
    {FLAGS_TEXT, "text", NULL, "print words and a table, for people", A_SWITCH, FIELD(wants_text)},
};

typedef struct {
    Flag all[SLOT_COUNT + LENGTH_OF(table) + 1]; // ends with one that has no name
} Flags;

// A member with no description is a whole request or reply, and no option.
static Flags flags_of(FlagGroups groups, const Form *form) {
    static const char *const placeholders[] = {
        [MEMBER_INTEGER] = "N",    [MEMBER_LONG_INTEGER] = "N", [MEMBER_STRING] = "TEXT",
        [MEMBER_LIST] = "N,N,...", [MEMBER_LISTS] = "JSON",     [MEMBER_MOVES] = "MOVES"};
    Flags flags = {0};
    Flag *next = flags.all;
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        const Member *member = form->members[slot];
        if (member != NULL && member->description != NULL) {
            *next++ = (Flag){0, member->name, placeholders[member->type], member->description,
                             .member = member};
        }
    }
    for (size_t i = 0; i < LENGTH_OF(table); i++) {
        if ((table[i].group & groups) != 0) {
            *next++ = table[i];
        }
    }
    return flags;
}

// As in max-take. An option may also keep its member's underscores.
static Quote option_name(Text name) {
    Quote dashed = quote(name);
    for (char *c = dashed.text; (c = strchr(c, '_')) != NULL;) {
        *c = '-';
    }
    return dashed;
}

// Leaves `*at` at the last argument that it used.
static void read_option(Flags *flags, const Game *game, char *const **at) {
    const char *argument = **at;
    const size_t length = strcspn(argument, "=");
    Error options = {0};
    for (Flag *flag = flags->all; flag->name != NULL; flag++) {
        const Quote name = option_name(text_of(flag->name));
        if (argument[1] == '-' &&
            strcmp(option_name((Text){argument + 2, length - 2}).text, name.text) == 0) {
            flag->typed = argument[length] == '='     ? argument + length + 1
                          : flag->placeholder == NULL ? "true"
                                                      : *++*at;
            if (flag->typed == NULL) {
                exit_misused("%s needs a value. See --help.", argument);
            }
            return;
        }
        error_append(&options, " --%s", name.text);
    }
    exit_misused("unknown option \"%s\". The options here are%s. See --help.%s",
                 quote(text_of(argument)).text, options.detail,
                 game_hint(game, argument + strspn(argument, "-")));
}

static Words variable_name(const char *option) {
    Words name = words_of(VARIABLE_PREFIX "%s", option);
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

// A member is checked with the rest of its request. Only the server's options have variables.
static void apply(const Flag *flag, CommandLine *line) {
    const char *text = flag->typed;
    if (flag->member != NULL) {
        line->parameters.values[form_slot(&line->form, flag->name)] = text;
        return;
    }
    const Words variable = variable_name(flag->name);
    if (text == NULL) {
        // Compose and Kubernetes templates pass unset variables as empty ones.
        text = flag->group == FLAGS_SERVER ? getenv(variable.text) : NULL;
        text = text == NULL || *text == '\0' ? flag->default_text : text;
    }
    if (text != NULL && !flag->parse(flag, text, (char *)line + flag->offset)) {
        output_note("%s%s is \"%s\", but it must be %s.", flag->typed == NULL ? "" : "--",
                    flag->typed == NULL ? variable.text : flag->name, quote(text_of(text)).text,
                    flag->valid);
        line->exit_status = EXIT_USAGE;
    }
}

void flags_read(CommandLine *line, FlagGroups groups, char *const *arguments, const char *target) {
    Flags flags = flags_of(groups, &line->form);
    bool reads_options = true;
    for (char *const *at = arguments; *at != NULL && line->program == NULL; at++) {
        const char *word = *at;
        if (reads_options && strcmp(word, "--") == 0) {
            reads_options = false;
            line->program = (groups & FLAGS_CHECK) != 0 && at[1] != NULL ? at + 1 : NULL;
        } else if (reads_options && word[0] == '-' && word[1] != '\0' && !is_digit(word[1])) {
            read_option(&flags, line->target.game, &at);
        } else if (word != target) {
            line->operands[line->operand_count++] = word;
        }
    }
    for (char **variable = environ; (groups & FLAGS_SERVER) != 0 && *variable != NULL; variable++) {
        warn_if_mistyped(quote((Text){*variable, strcspn(*variable, "=")}).text);
    }
    for (const Flag *flag = flags.all; flag->name != NULL; flag++) {
        apply(flag, line);
    }
    if (line->exit_status != EXIT_OK) {
        exit(line->exit_status);
    }
}

Call command_call(CommandLine *line) {
    return (Call){.target = line->target,
                  .parameters = &line->parameters,
                  .host = &line->arena->host,
                  .error = &line->error,
                  .share = groups_share_among_cpus,
                  .context = line->reservation,
                  .is_local = true};
}

void flags_print_help(FlagGroups groups, const Form *form) {
    const Flags flags = flags_of(groups, form);
    for (const Flag *flag = flags.all; flag->name != NULL; flag++) {
        const Quote name = option_name(text_of(flag->name));
        printf("  --%s %-*s%s", name.text, 21 - (int)strlen(name.text),
               flag->placeholder == NULL ? "" : flag->placeholder, flag->meaning);
        if (flag->member != NULL && flag->member->has_default) {
            printf(" (default: %" PRId64 ")", flag->member->default_value);
        }
        printf(flag->default_text == NULL ? "\n" : " (default: %s)\n", flag->default_text);
    }
    if ((groups & FLAGS_SERVER) != 0) {
        puts("\nEach has a variable (--max-body is TAKEAWAY_MAX_BODY), and the option wins.\n"
             "A SIZE is written as 1000, 64K, 512Mi or 2G, and a TIME as 500ms, 30s or 2m.");
    }
}
