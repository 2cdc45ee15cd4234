#include "settings.h"

#include "arithmetic.h"
#include "runtime/machine.h"
#include "text/text.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define KIBIBYTE INT64_C(1024)
#define MEBIBYTE (1024 * KIBIBYTE)
#define MOST_BYTES (INT64_C(1) << 50)
#define MOST_SECONDS 86400

typedef struct Setting {
    const char *flag;
    const char *placeholder; // NULL for a switch
    const char *meaning;
    const char *valid;
    const char *default_text; // NULL where the default is none or is measured
    bool (*parse)(const struct Setting *setting, const char *text, void *field);
    size_t offset;
    int64_t least;
    int64_t most;
} Setting;

static bool store(const Setting *setting, Text digits, int64_t unit, int64_t *field) {
    return text_to_integer(digits, field) && !__builtin_mul_overflow(*field, unit, field) &&
           *field >= setting->least && *field <= setting->most;
}

static bool parse_count(const Setting *setting, const char *text, void *field) {
    return store(setting, text_of(text), 1, field);
}

static bool parse_size(const Setting *setting, const char *text, void *field) {
    static const char suffixes[] = "KMG";
    Text digits = {text, strspn(text, "0123456789")};
    const char *suffix = text + digits.length;
    if (*suffix == '\0') {
        return store(setting, digits, 1, field);
    }
    const char *known = strchr(suffixes, toupper((unsigned char)*suffix));
    return known != NULL && suffix[1] == '\0' &&
           store(setting, digits, KIBIBYTE << (10 * (known - suffixes)), field);
}

static bool parse_seconds(const Setting *setting, const char *text, void *field) {
    Text whole = {text, strcspn(text, ".")};
    Text fraction = text_of(text[whole.length] == '.' ? text + whole.length + 1 : "0");
    int64_t seconds = 0;
    int64_t part = 0;
    if (!text_to_integer(whole, &seconds) || seconds > MOST_SECONDS || fraction.length > 3 ||
        !text_to_integer(fraction, &part)) {
        return false;
    }
    for (size_t places = fraction.length; places < 3; places++) {
        part *= 10;
    }
    Nanoseconds *duration = field;
    *duration = seconds * SECOND + part * MILLISECOND;
    return *duration >= setting->least && *duration <= setting->most;
}

static bool parse_address(const Setting *setting, const char *text, void *field) {
    (void)setting;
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
static bool parse_origin(const Setting *setting, const char *text, void *field) {
    char *origin = field;
    if (strlen(text) > (size_t)setting->most) {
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

static bool parse_switch(const Setting *setting, const char *text, void *field) {
    static const char *const words[] = {"0", "1", "false", "true", "off", "on", "no", "yes"};
    (void)setting;
    for (size_t i = 0; i < LENGTH_OF(words); i++) {
        if (strcasecmp(text, words[i]) == 0) {
            *(bool *)field = i % 2 == 1;
            return true;
        }
    }
    return false;
}

static const Setting table[] = {
    {"listen", "HOST:PORT", "address to serve on; port 0 picks a free one",
     "an IP address or localhost, and a port, such as 0.0.0.0:8080 or [::1]:8080", "127.0.0.1:8080",
     parse_address, offsetof(Settings, listen), 0, 0},
    {"workers", "N", "threads for long solves (default: the CPUs available)",
     "a number from 1 to 1024", NULL, parse_count, offsetof(Settings, workers), 1, 1024},
    {"max-queue", "N", "requests that may wait for a worker or for memory",
     "a number from 0 to 4096", "64", parse_count, offsetof(Settings, max_queue), 0, 4096},
    {"max-body", "SIZE", "largest request body", "a size such as 1000, 64K, 128M or 1G", "128M",
     parse_size, offsetof(Settings, max_body), 1, MOST_BYTES},
    {"max-memory", "SIZE", "for all requests together (default: half of the memory available)",
     "a size of at least 1M, such as 512M or 2G", NULL, parse_size, offsetof(Settings, max_memory),
     MEBIBYTE, MOST_BYTES},
    {"timeout", "SECONDS", "for each upload, solve, download and the drain",
     "a number of seconds from 0.001 to 86400", "30", parse_seconds, offsetof(Settings, timeout),
     MILLISECOND, MOST_SECONDS *SECOND},
    {"cors-origin", "ORIGIN", "let pages from this origin, or *, call the API",
     "* or an origin such as https://example.com, with no path or last slash", NULL, parse_origin,
     offsetof(Settings, cors_origin), 0, LONGEST_ORIGIN},
    {"access-log", NULL, "write one JSON line a request to standard error", "true or false", NULL,
     parse_switch, offsetof(Settings, access_log), 0, 0},
    {"exit-on-eof", NULL, "drain and exit when standard input closes", "true or false", NULL,
     parse_switch, offsetof(Settings, exit_on_eof), 0, 0},
};

// Returns the number of arguments used, or 0 after saying what is wrong.
static int read_flag(char *const *arguments, const char *values[]) {
    const char *argument = arguments[0];
    size_t length = strcspn(argument, "=");
    for (size_t i = 0; i < LENGTH_OF(table) && strncmp(argument, "--", 2) == 0; i++) {
        if (!text_is((Text){argument + 2, length - 2}, table[i].flag)) {
            continue;
        }
        if (argument[length] == '=' || table[i].placeholder == NULL) {
            values[i] = argument[length] == '=' ? argument + length + 1 : "true";
            return 1;
        }
        values[i] = arguments[1];
        if (values[i] == NULL) {
            fprintf(stderr, "takeaway: %s needs a value: %s.\n", argument, table[i].valid);
        }
        return values[i] == NULL ? 0 : 2;
    }
    fprintf(stderr, "takeaway: unknown option \"%s\". See takeaway --help.\n",
            quote(text_of(argument)).text);
    return 0;
}

static bool apply(const Setting *setting, const char *flag_value, Settings *settings) {
    char name[32];
    snprintf(name, sizeof name, flag_value != NULL ? "--%s" : "TAKEAWAY_%s", setting->flag);
    const char *text = flag_value;
    if (text == NULL) {
        for (char *c = name; *c != '\0'; c++) {
            *c = (char)(*c == '-' ? '_' : toupper((unsigned char)*c));
        }
        // Compose and Kubernetes templates pass unset variables as empty ones.
        text = getenv(name);
        text = text == NULL || *text == '\0' ? setting->default_text : text;
    }
    if (text != NULL && !setting->parse(setting, text, (char *)settings + setting->offset)) {
        fprintf(stderr, "takeaway: %s is \"%s\", but it must be %s.\n", name,
                quote(text_of(text)).text, setting->valid);
        return false;
    }
    return true;
}

bool settings_read(Settings *settings, char *const *arguments) {
    const char *flag_values[LENGTH_OF(table)] = {NULL};
    for (int used = 0; *arguments != NULL; arguments += used) {
        used = read_flag(arguments, flag_values);
        if (used == 0) {
            return false;
        }
    }
    Machine machine = machine_measure();
    *settings =
        (Settings){.workers = machine.cpus, .max_memory = machine.memory / 2, .cpus = machine.cpus};
    bool is_valid = true;
    for (size_t i = 0; i < LENGTH_OF(table); i++) {
        is_valid = apply(&table[i], flag_values[i], settings) && is_valid;
    }
    return is_valid;
}

void settings_print_help(FILE *out) {
    for (const Setting *setting = table; setting < table + LENGTH_OF(table); setting++) {
        char usage[32];
        snprintf(usage, sizeof usage, "--%s %s", setting->flag,
                 setting->placeholder == NULL ? "" : setting->placeholder);
        fprintf(out, "  %-22s%s", usage, setting->meaning);
        if (setting->default_text != NULL) {
            fprintf(out, " (default: %s)", setting->default_text);
        }
        fputc('\n', out);
    }
}
