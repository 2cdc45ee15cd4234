// The judge reader, in every layout and for every problem: against the C library's reading of the
// same numbers, against itself when the file is saved another way, and against its own advice.

#include "contest/judge/judge.h"
#include "contest/problems/cases.h"
#include "fuzz/require.h"
#include "support/heap_host.h"
#include "support/whole_call.h"

#include <ctype.h>

static bool is_ascii(Text text) {
    for (size_t i = 0; i < text.length; i++) {
        if (text.bytes[i] == 0 || (uint8_t)text.bytes[i] >= 0x80) {
            return false;
        }
    }
    return true;
}

// False at the end. Words that start with a letter are labels.
static bool next_number(char **at, long double *number) {
    for (const char *word = NULL; (word = strsep(at, " \t\n\v\f\r,;\"[]{}=:\x1a")) != NULL;) {
        if (*word != '\0' && *word != '_' && !isalpha(*word)) {
            *number = strtold(word, NULL);
            return true;
        }
    }
    return false;
}

// The headings, answers and explanations of pasted examples have numbers of their own.
static bool may_have_remarks(const char *text) {
    static const char *const headings[] = {"example",     "output", "expected",
                                           "explanation", "stdout", "constraints"};
    bool found = false;
    for (size_t i = 0; i < LENGTH_OF(headings); i++) {
        found |= strcasestr(text, headings[i]) != NULL;
    }
    return found;
}

static bool comes_next(char **at, int64_t value, bool may_skip) {
    for (long double number = 0; next_number(at, &number);) {
        if (number == value || !may_skip) {
            return number == value;
        }
    }
    return false;
}

static void compare_numbers(const JudgeFile *file, Text text) {
    char *copy = strndup(text.bytes, text.length);
    char *at = copy;
    bool has_lists = strpbrk(copy, "[{") != NULL;
    bool has_remarks = may_have_remarks(copy);
    long double number = 0;
    require(file->first == 0 || comes_next(&at, file->case_count, has_remarks),
            "the count of cases is the first number");
    for (int64_t i = file->first, next_length = i; i < file->count; i++) {
        if (has_lists && i == next_length) { // a list's length is not in the text
            next_length += 1 + file->numbers[i];
        } else {
            require(comes_next(&at, file->numbers[i], has_remarks), "numbers agree");
        }
    }
    require(has_remarks || !next_number(&at, &number) ||
                (number == 0 && !next_number(&at, &number)),
            "no number is ignored but a last 0");
    free(copy);
}

static Call call_for(Target target, Layout layout) {
    static Parameters parameters[LAYOUT_LISTS + 1];
    Call call = {.target = target, .parameters = &parameters[layout]};
    Shape shape = {.words[0].member =
                       member_is_list(target.game->members[0]) ? NULL : target.game->members[0]};
    parameters[layout].values[SLOT_LAYOUT] = layout_name(layout, &shape);
    return call;
}

// The spaces in front put the text across two windows, and those behind let the fast path read it.
static void compare_saved_again(const Host *host, Call call, Text text, const WholeCall *first) {
    size_t padding = TEXT_STREAM_PIECE / 3 - 1 - text.length % 64;
    size_t units = padding + text.length + 100;
    char *utf16 = calloc(units, 2);
    for (size_t i = 0; i < units; i++) {
        utf16[2 * i] =
            (char)(i < padding || i - padding >= text.length ? ' ' : text.bytes[i - padding]);
    }
    WholeCall again = whole_call_of(host, call, (Text){utf16, 2 * units});
    require(again.status == STATUS_STOPPED ||
                (again.status == first->status &&
                 strcmp(first->reply != NULL ? first->reply : first->error.detail,
                        again.reply != NULL ? again.reply : again.error.detail) == 0),
            "the way a file is saved changes nothing");
    free(again.reply);
    free(utf16);
}

static void follow_advice(const Host *host, Target target, Text text, const char *message) {
    for (Layout layout = LAYOUT_COUNTED; layout <= LAYOUT_LISTS; layout++) {
        char advice[32];
        snprintf(advice, sizeof advice, "use --layout %s", layout_name(layout, &(Shape){0}));
        Call call = call_for(target, layout);
        require(strstr(message, advice) == NULL || call_read(&call, text, host) != STATUS_REFUSED,
                "a layout that is advised reads the file");
    }
}

static void check(HeapHost *heap, Target target, Layout layout, Text text) {
    const Host *host = &heap->host;
    Call call = call_for(target, layout);
    WholeCall outcome = whole_call_of(host, call, text);
    if (outcome.status == STATUS_STOPPED) {
        return;
    }
    require(outcome.status != STATUS_NO_MEMORY, "a short file needs little memory");
    if (outcome.reply == NULL) {
        require_clean_error(&outcome.error);
        require(target.problem != NULL || strncmp(outcome.error.detail, "line ", 5) == 0 ||
                    strncmp(outcome.error.detail, "Case ", 5) == 0,
                "a refusal names its line, or the case that the game refuses");
        follow_advice(host, target, text, outcome.error.detail);
    }
    if (is_ascii(text)) {
        heap->host.instructions = text.length % 2 == 0 ? INSTRUCTIONS_PORTABLE : host->instructions;
        compare_saved_again(host, call, text, &outcome);
    }
    if (is_ascii(text) && outcome.reply != NULL && call_read(&call, text, host) == STATUS_OK) {
        compare_numbers(&((ContestCall *)call.state)->cases.file, text);
    }
    free(outcome.reply);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    enum { MOST_CHECKS = 100 }; // a few numbers can ask for seconds of solving
    size_t problem_count = 1;
    while (problem_at(problem_count) != NULL) {
        problem_count++;
    }
    const Problem *problem = problem_at(size % problem_count);
    size_t game = size % game_count;
    while (!game_supports(games[game], &judge_operation) ||
           form_of((Target){games[game], &judge_operation, NULL}).required != 0) {
        game--;
    }
    const Target targets[] = {{games[game], &judge_operation, NULL},
                              {games[game], &judge_operation, NULL},
                              {problem->game, &judge_operation, problem}};
    for (size_t i = 0; i < LENGTH_OF(targets); i++) {
        HeapHost heap;
        heap_host_open(&heap, instructions_available());
        heap.checks_left = MOST_CHECKS;
        check(&heap, targets[i], i == 1 ? (Layout)(1 + size % LAYOUT_LISTS) : LAYOUT_GUESSED,
              (Text){(const char *)data, size});
        heap_host_close(&heap);
    }
    return 0;
}
