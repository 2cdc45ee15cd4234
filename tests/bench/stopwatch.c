// Times one method on one seeded row and prints the result as JSON. Each measurement is a process
// of its own, so that its peak memory can be read.
//
//   stopwatch METHOD GAME KIND COUNT
//
// METHOD is baseline; score, moves, analyze or review (the product's core); portable (score,
// without AVX2); cjson or scanner (parsing the row's JSON); or print (the JSON itself).

#include "arithmetic.h"
#include "call/call.h"
#include "reference/textbook.h"
#include "runtime/account_host.h"
#include "support/rows.h"
#include "text/printer.h"

#include <cjson/cJSON.h>
#include <stdio.h>
#include <stdlib.h>

typedef struct {
    const Game *game;
    Position row;
    Question question;
    Text json;
    AccountHost lender;
    size_t peak_bytes;
} Trial;

// The solvers ask whether to stop once they hold all their memory.
static bool note_memory(void *context) {
    Trial *trial = context;
    trial->peak_bytes =
        (size_t)greater((int64_t)trial->peak_bytes, (int64_t)trial->lender.account.holding.used);
    return false;
}

static int64_t run_core(Trial *trial) {
    Answer answer;
    if (ask(&answer, &trial->question, &trial->lender.host) != STATUS_OK) {
        abort();
    }
    bool is_review = trial->question.goal == GOAL_REVIEW;
    int64_t score = (is_review ? report_start_outcome : report_outcome)(&answer).score;
    account_clear(&trial->lender.account);
    return score;
}

static int64_t run_baseline(Trial *trial) {
    static const struct {
        const char *game;
        Textbook *narrow;
        Textbook *wide;
    } baselines[] = {{"coin-game", textbook_coin_32, textbook_coin_64},
                     {"card-game", textbook_card_32, textbook_card_64},
                     {"stone-game-ii", textbook_stone_ii_32, textbook_stone_ii_64},
                     {"stone-game-iii", textbook_stone_iii_32, textbook_stone_iii_64}};
    Position row = trial->row;
    uint64_t magnitude = 0;
    for (int64_t i = 0; i < row.count; i++) {
        magnitude += magnitude_of(row.values[i]);
    }
    for (size_t i = 0; i < LENGTH_OF(baselines); i++) {
        if (strcmp(baselines[i].game, trial->game->id) == 0) {
            return (magnitude < INT32_MAX ? baselines[i].narrow : baselines[i].wide)(row.values,
                                                                                     row.count);
        }
    }
    abort();
}

// Freeing the tree is left out of the time.
static cJSON *parsed;

static int64_t run_cjson(Trial *trial) {
    parsed = cJSON_Parse(trial->json.bytes);
    return parsed != NULL;
}

static int64_t run_scanner(Trial *trial) {
    Call call = {.target = {trial->game, OPERATION_SOLVE}};
    bool is_valid = call_read(&call, trial->json, &trial->lender.host) == STATUS_OK;
    account_clear(&trial->lender.account);
    return is_valid;
}

static Text print_row(Position row) {
    char *json = malloc((size_t)row.count * 21 + 64);
    char *out = put(json, "{\"values\":[");
    for (int64_t i = 0; i < row.count; i++) {
        out = put_member(out, i == 0 ? "" : ",", row.values[i]);
    }
    out = put(out, "]}");
    *out = '\0';
    return (Text){json, (size_t)(out - json)};
}

// A whole game of small takes has the most positions to judge.
static int64_t choose_small(void *random, int64_t turn, int64_t count) {
    (void)turn;
    return random_between(random, 1, lesser(count, 8)) - 1;
}

// getrusage would count the memory of the process that started this one.
static size_t peak_resident_bytes(void) {
    size_t kibibytes = 0;
    FILE *status = fopen("/proc/self/status", "re");
    for (char line[256]; status != NULL && fgets(line, sizeof line, status) != NULL;) {
        if (strncmp(line, "VmHWM:", strlen("VmHWM:")) == 0) {
            kibibytes = strtoul(line + strlen("VmHWM:"), NULL, 10);
        }
    }
    if (status == NULL || fclose(status) != 0) {
        abort();
    }
    return kibibytes * 1024;
}

static void measure(Trial *trial, int64_t (*run)(Trial *)) {
    Nanoseconds best = INT64_MAX;
    int64_t result = 0;
    Nanoseconds end = clock_now() + SECOND / 4;
    // A first run meets cold memory, so all but the slowest methods get several.
    for (int runs = 0; clock_now() < end || (runs < 4 && (runs == 0 || best < SECOND)); runs++) {
        Nanoseconds start = clock_now();
        result = run(trial);
        best = lesser(best, clock_now() - start);
        cJSON_Delete(parsed);
    }
    printf("{\"nanoseconds\":%" PRId64 ",\"result\":%" PRId64 ",\"memory\":%zu}\n", best, result,
           trial->peak_bytes > 0 ? trial->peak_bytes : peak_resident_bytes());
}

static const struct {
    const char *name;
    int64_t (*run)(Trial *trial);
    Goal goal;
} methods[] = {
    {"baseline", run_baseline, GOAL_SCORE},
    {"score", run_core, GOAL_SCORE},
    {"portable", run_core, GOAL_SCORE},
    {"moves", run_core, GOAL_LINE},
    {"analyze", run_core, GOAL_OPTIONS},
    {"review", run_core, GOAL_REVIEW},
    {"cjson", run_cjson, GOAL_SCORE},
    {"scanner", run_scanner, GOAL_SCORE},
    {"print", NULL, GOAL_SCORE},
};

int main(int count, char **arguments) {
    if (count != 5) {
        return EXIT_FAILURE;
    }
    size_t method = 0;
    while (method < LENGTH_OF(methods) && strcmp(methods[method].name, arguments[1]) != 0) {
        method++;
    }
    RowKind kind = 0;
    while (kind < ROW_KIND_COUNT && strcmp(row_kind_names[kind], arguments[3]) != 0) {
        kind++;
    }
    static Budget budget;
    static Trial trial;
    trial.game = game_find(arguments[2], strlen(arguments[2]));
    if (method == LENGTH_OF(methods) || kind == ROW_KIND_COUNT || trial.game == NULL) {
        return EXIT_FAILURE;
    }
    budget_open(&budget, SIZE_MAX / 2);
    account_host_open(&trial.lender, &budget, (Watch){note_memory, &trial});
    if (strcmp(arguments[1], "portable") == 0) {
        trial.lender.host.instructions = INSTRUCTIONS_PORTABLE;
    }
    static AccountHost keeper;
    account_host_open(&keeper, &budget, (Watch){0});
    Random random = {1};
    int64_t length = strtoll(arguments[4], NULL, 10);
    Position row = trial.row = (Position){random_row(&random, kind, length), length, 0};
    trial.question = row_question(trial.game, row, methods[method].goal);
    if (trial.question.goal == GOAL_REVIEW) {
        add_history(&trial.question, length, choose_small, &random, &keeper.host);
    }
    if (methods[method].run != run_core && methods[method].run != run_baseline) {
        trial.json = print_row(row);
    }
    if (methods[method].run == NULL) {
        return fputs(trial.json.bytes, stdout) < 0;
    }
    measure(&trial, methods[method].run);
    return EXIT_SUCCESS;
}
