// The rules of heap-game: a refusal is clean, one lane at a time finds the same moves as many do,
// and a search agrees with the moves that it lists. The first byte gives the heaps and `misere`.

#include "fuzz/require.h"
#include "games/heap_game/heap_game.h"
#include "support/asking.h"
#include "support/heap_host.h"

enum { SEARCH = 60, MOST_CHECKS = 100 }; // more is too slow to fuzz

static void require_clean_reason(const RuleError *error) {
    require(strlen(error->reason) < sizeof error->reason - 1, "a reason is not cut short");
    for (const char *c = error->reason; *c != '\0'; c++) {
        require((*c >= ' ' && *c <= '~') || *c == '\t', "a reason is one line of ASCII");
    }
}

static bool mix_moves(void *own, const Batch *batch) {
    uint64_t *checksum = own;
    for (int lane = 0; lane < batch->count; lane++) {
        for (int i = 0; i < batch->length; i++) {
            const int64_t number = batch->numbers[i][lane];
            require(number >= 0 && number <= MAX_EXACT, "a move leaves heaps");
            *checksum = (*checksum + (uint64_t)number + 1) * UINT64_C(0x100000001b3);
        }
    }
    return true;
}

static Status walk(void *context) {
    Machine *machine = context;
    machine_walk(machine, machine->walk);
    return STATUS_OK;
}

static Status walk_in(Machine *machine, int lanes, const int64_t *heap, const Host *host,
                      void *checksum) {
    enum { NANOSECONDS = 1000000 };
    RuleError error;
    Meter meter = {host, &error, SEARCH, 0, NANOSECONDS, NANOSECONDS};
    machine->meter = &meter;
    machine->rules.lanes = lanes;
    machine->walk = (Walk){heap, PLAYER_FIRST, &(Place){0}, mix_moves, checksum, 0};
    const Status status = run_guarded(walk, machine);
    machine->meter = NULL;
    if (status == STATUS_REFUSED) {
        require_clean_reason(&error);
    }
    return status;
}

static void compare_lanes(Machine *machine, const int64_t *heap, const Host *host) {
    uint64_t together = 0;
    uint64_t singly = 0;
    const Status first = walk_in(machine, machine->rules.lanes, heap, host, &together);
    const Status second = walk_in(machine, 1, heap, host, &singly);
    if (first != STATUS_OUTGROWN && second != STATUS_OUTGROWN) {
        require(first == second, "lanes neither make a fault nor hide one");
        require(first != STATUS_OK || together == singly, "lanes change no move");
    }
}

static void analyze(Argument values, Argument rules, bool is_misere, const Host *host) {
    Question question;
    question_start(&question, game_find("heap-game", strlen("heap-game")), GOAL_WINNING_MOVES);
    question.arguments[0] = values;
    question.arguments[slot_named(question.members, "rules")] = rules;
    question.arguments[slot_named(question.members, "misere")].number = is_misere;
    question.arguments[slot_named(question.members, "search")].number = SEARCH;
    Answer answer;
    if (ask(&answer, &question, host) != STATUS_OK || answer.is_finished) {
        return;
    }
    const MoveList winning = answer.solution.moves;
    require((winning.count > 0) == (answer.margin > 0), "a position is won if a move wins");
    question.goal = GOAL_SCORE;
    question.history = winning;
    question.history.count = lesser(winning.count, 1);
    const Status status = ask(&answer, &question, host);
    require(status != STATUS_REFUSED, "a winning move is legal");
    require(status != STATUS_OK || answer.margin < 0, "a winning move leaves a loss");
}

typedef struct {
    Rules *rules;
    const Argument *text;
    RuleError *error;
} Compilation;

static Status compile(void *context) {
    const Compilation *compilation = context;
    rules_compile(compilation->rules, compilation->text, compilation->error);
    return STATUS_OK;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static Machine machine;
    if (size == 0 || size - 1 > MOST_RULE_BYTES) {
        return 0;
    }
    const int64_t heaps[2 * MOST_WIDTH] = {*data & 7, *data >> 3 & 7, 1, 2, 0, 1, 1, 0};
    char *text = calloc(size, 1);
    require(text != NULL, "there is memory");
    const Argument rules = {.text = memcpy(text, data + 1, size - 1), .count = (int64_t)size - 1};
    HeapHost heap;
    heap_host_open(&heap, instructions_available());
    RuleError error;
    if (is_accepted(compile, &(Compilation){&machine.rules, &rules, &error})) {
        const Argument values = {.items = heaps, .count = machine.rules.width << (*data >> 6 & 1)};
        compare_lanes(&machine, heaps, &heap.host);
        heap.checks_left = MOST_CHECKS;
        analyze(values, rules, *data >> 7, &heap.host);
    } else {
        require_clean_reason(&error);
    }
    heap_host_close(&heap);
    free(text);
    return 0;
}
