// Times one method on one seeded question and prints the result as JSON. Each measurement is a
// process of its own, so that its peak memory can be read.
//
//   stopwatch METHOD GAME KIND SIZE MAX_TAKE CODE
//
// METHOD is baseline; score, moves, analyze or review (the product's core); portable (score,
// without AVX2); cjson or scanner (parsing the request); or print (the request itself). A MAX_TAKE
// of 0 is the game's default. Only an octal game reads the CODE.

#include "base/budget.h"
#include "bench/baselines.h"
#include "bench/workload.h"
#include "support/whole_call.h"

#include <cjson/cJSON.h>
#include <stdlib.h>

typedef struct {
    Question question;
    bool is_narrow;
    Instructions instructions;
    Text json;
    Reservation reservation;
    Arena arena;
    size_t peak_bytes;
    int64_t estimate;
} Trial;

// The solvers ask whether to stop once they hold all their memory.
static bool note_memory(void *context) {
    Trial *trial = context;
    size_t used = trial->reservation.used;
    trial->peak_bytes = used > trial->peak_bytes ? used : trial->peak_bytes;
    return false;
}

static int64_t run_core(Trial *trial) {
    Answer answer;
    trial->arena.host.instructions = trial->instructions; // clearing the arena resets them
    if (ask(&answer, &trial->question, &trial->arena.host) != STATUS_OK) {
        abort();
    }
    bool is_review = trial->question.goal == GOAL_REVIEW;
    int64_t score = (is_review ? report_start_outcome : report_outcome)(&answer).score;
    trial->estimate = answer.plan.cost.nanoseconds + answer.plan.table_cost.nanoseconds;
    note_memory(trial);
    arena_clear(&trial->arena);
    return score;
}

static int64_t run_baseline(Trial *trial) {
    return baseline_score(&trial->question, trial->is_narrow);
}

// Freeing the tree is left out of the time.
static cJSON *parsed;

static int64_t run_cjson(Trial *trial) {
    parsed = cJSON_Parse(trial->json.bytes);
    return parsed != NULL;
}

static int64_t run_scanner(Trial *trial) {
    Call call = {.target = {.game = trial->question.game, .operation = &solve_operation}};
    bool is_valid = call_read(&call, trial->json, &trial->arena.host) == STATUS_OK;
    arena_clear(&trial->arena);
    return is_valid;
}

static Text request_of(const Question *question) {
    char *json = NULL;
    size_t length = 0;
    FILE *out = open_memstream(&json, &length);
    workload_print(question, out);
    fclose(out);
    return (Text){json, length};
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

// Every method runs on one thread, so this is its time on a machine with nothing else to do.
static Nanoseconds cpu_time(void) {
    struct timespec used;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);
    return used.tv_sec * SECOND + used.tv_nsec;
}

// Reading the clock takes as long as the quickest methods do, so those are timed in groups.
static void measure(Trial *trial, int64_t (*run)(Trial *)) {
    enum { GROUP = 100 };
    Nanoseconds best = INT64_MAX;
    int64_t result = 0;
    Nanoseconds end = clock_now() + SECOND / 4;
    // A first run meets cold memory, so all but the slowest methods get several.
    for (int runs = 0; clock_now() < end || (runs < 4 && (runs == 0 || best < SECOND)); runs++) {
        int repeats = best < 10 * MICROSECOND && parsed == NULL ? GROUP : 1;
        Nanoseconds start = cpu_time();
        for (int i = 0; i < repeats; i++) {
            result = run(trial);
        }
        best = lesser(best, divide_up(cpu_time() - start, repeats));
        cJSON_Delete(parsed);
        if (getenv("STOPWATCH_ONCE") != NULL) { // for `make bench-test`, which wants only answers
            break;
        }
    }
    printf("{\"nanoseconds\":%" PRId64 ",\"result\":%" PRId64
           ",\"memory\":%zu,\"estimate\":%" PRId64 "}\n",
           best, result, trial->peak_bytes > 0 ? trial->peak_bytes : peak_resident_bytes(),
           trial->estimate);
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
    if (count != 7) {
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
    const Game *game = game_find(arguments[2], strlen(arguments[2]));
    if (method == LENGTH_OF(methods) || kind == ROW_KIND_COUNT || game == NULL) {
        return EXIT_FAILURE;
    }
    static Budget budget;
    static Reservation keeper;
    static Trial trial;
    budget_open(&budget, SIZE_MAX / 2);
    reservation_open(&keeper, &budget, (Watch){0});
    reservation_open(&trial.reservation, &budget, (Watch){note_memory, &trial});
    arena_open(&trial.arena, &trial.reservation.host, NULL, 0);
    trial.instructions =
        strcmp(arguments[1], "portable") == 0 ? INSTRUCTIONS_PORTABLE : instructions_available();
    Position size = {NULL, strtoll(arguments[4], NULL, 10), strtoll(arguments[5], NULL, 10)};
    Goal goal = methods[method].goal == GOAL_OPTIONS ? analysis_goal(game) : methods[method].goal;
    trial.question = workload_of(game, goal, kind, size, arguments[6], &keeper.host);
    trial.is_narrow = baseline_may_be_narrow(&trial.question);
    if (methods[method].run == NULL) {
        workload_print(&trial.question, stdout);
        return fflush(stdout) != 0;
    }
    if (methods[method].run != run_core && methods[method].run != run_baseline) {
        trial.json = request_of(&trial.question);
    }
    measure(&trial, methods[method].run);
    return EXIT_SUCCESS;
}
