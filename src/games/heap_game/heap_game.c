// heap-game: the request's rules say what a heap may become. The family runs them to find the legal
// moves, and the solver searches those.

#include "games/heap_game/heap_game.h"

#include "methods/methods.h"

#include <stdlib.h>

enum { VALUES, RULES, MISERE, SEARCH, UP_TO };
enum { MOST_TIME, MOST_MOVES }; // a plan's notes
enum { MOST_SIDE = 1001 };      // of a table's square

typedef struct {
    Search *search;               // only while the question is being solved
    int64_t replaced[MOST_WIDTH]; // by the last move
    int64_t numbers[];
} HeapState;

static size_t state_bytes(const Question *question) {
    const int64_t line = question->goal == GOAL_LINE ? question_most_moves(question) : 0;
    const int64_t added = (question->history.count + line) * (MOST_NUMBERS - MOST_WIDTH);
    return sizeof(HeapState) + (size_t)(values_of(question)->count + added) * sizeof(int64_t);
}

static HeapState *state_of(const Play *play) {
    return play->state;
}

static int64_t count_heaps(const Play *play) {
    return play->position.count / play->width;
}

static const int64_t *heap_of(const Play *play, int64_t index) {
    return play->position.values + index * play->width;
}

static void start(Play *play) {
    play->mover_has_won = play->question->arguments[MISERE].number != 0;
}

// Also for a table, which has no play.
static void prepare(const Sweep *sweep) {
    const Argument *arguments = sweep->question->arguments;
    Search *search = sweep->table->memory;
    memset(search, 0, sweep->table->is_written ? 0 : offsetof(Search, machine));
    sweep->table->is_written = true;
    search->visited = search->is_at_work ? 0 : search->visited;
    search->is_at_work = search->lists_only_wins = false;
    const int64_t most = arguments[SEARCH].number;
    const int64_t time = sweep->attempt < LAST_ATTEMPT ? sweep->plan->notes[MOST_TIME] : INT64_MAX;
    search->meter = (Meter){sweep->table->host, sweep->error, most, 0, time, time};
    search->machine.meter = &search->meter;
    rules_compile(&search->machine.rules, &arguments[RULES], sweep->error);
    const int width = sweep->play->width = search->machine.rules.width;
    search->is_misere = arguments[MISERE].number != 0;
    search->has_nim_values = !search->is_misere && !search->machine.rules.has_players;
    search->blamed = sweep->goal == GOAL_TABLE ? "up_to" : "values";
    if (sweep->goal != GOAL_TABLE) {
        state_of(sweep->play)->search = search;
    }
    if (sweep->goal != GOAL_TABLE && arguments[VALUES].count % width != 0) {
        give_up(
            refuse(out_of_range(sweep->error, "values"), "values must be in groups of %d.", width));
    }
}

static bool walk_heap(const Play *play, int64_t heap, Visit *visit, void *own) {
    const Walk walk = {heap_of(play, heap), play_to_move(play), &(Place){0}, visit, own, 0};
    return machine_walk(&state_of(play)->search->machine, walk);
}

// A heap with no move never changes, so if both players move alike it is passed over from then on.
static void settle(Play *play) {
    int64_t heap = play->first_open;
    while (heap < count_heaps(play) && walk_heap(play, heap, NULL, NULL)) {
        heap++;
    }
    play->is_over = heap == count_heaps(play);
    play->first_open = state_of(play)->search->machine.rules.has_players ? 0 : heap;
}

static int64_t apply(Play *play, const int64_t *move) {
    HeapState *state = state_of(play);
    Position *now = &play->position;
    if (now->values != state->numbers) {
        now->values = memcpy(state->numbers, now->values, (size_t)now->count * sizeof *move);
    }
    memcpy(state->replaced, heap_of(play, *move), (size_t)play->width * sizeof *move);
    for (int i = 0; i < MOST_NUMBERS && move[1 + i] != UNUSED_CELL; i++) {
        state->numbers[i < play->width ? *move * play->width + i : now->count++] = move[1 + i];
    }
    return 0;
}

// Gathers the first `room` moves of a heap, in memory that does not grow with the rest.
typedef struct {
    Search *search;
    int64_t heap, room;
    const int64_t *only; // the one move that is wanted, or NULL
} Listing;

// UNUSED_CELL is below any number, so a list comes before those that it starts, as in Python.
static int compare_moves(const void *a, const void *b) {
    const int64_t *left = a;
    const int64_t *right = b;
    int i = 1;
    while (i < MOST_NUMBERS && left[i] == right[i]) {
        i++;
    }
    return (left[i] > right[i]) - (left[i] < right[i]);
}

// Sorts the moves and keeps the first that differ. Returns how many.
static int64_t tidy(Search *search, int64_t room) {
    Move *moves = search->moves.items;
    const int64_t count = (int64_t)(search->moves.bytes / sizeof *moves);
    if (count == 0) {
        return 0;
    }
    meter_spend(&search->meter, 25 * count * floor_log2((uint64_t)count));
    qsort(moves, (size_t)count, sizeof *moves, compare_moves);
    int64_t kept = 1;
    for (int64_t i = 1; i < count && kept < room; i++) {
        moves[kept] = moves[i];
        kept += compare_moves(&moves[kept - 1], &moves[kept]) != 0;
    }
    search->moves.bytes = (size_t)kept * sizeof *moves;
    return kept;
}

static bool gather(void *own, const Batch *batch) {
    const Listing *listing = own;
    Search *search = listing->search;
    int values[MOST_LANES];
    const bool is_any = !search->lists_only_wins || !search_values_left(search, batch, values);
    const int64_t *heap = search->machine.walk.heap;
    const int64_t winning = is_any ? 0 : search->value ^ search_change(search, heap, 0);
    meter_spend(&search->meter, 20 * batch->count);
    for (int lane = 0; lane < batch->count; lane++) {
        Move move = {{listing->heap}};
        for (int i = 0; i < MOST_NUMBERS; i++) {
            move.parts[1 + i] = i < batch->length ? batch->numbers[i][lane] : UNUSED_CELL;
        }
        if ((listing->only == NULL || compare_moves(&move, listing->only) == 0) &&
            (is_any || values[lane] == winning)) {
            buffer_add(&search->moves, &move, sizeof move, &search->meter);
        }
        if (search->moves.bytes == 2 * (size_t)listing->room * sizeof move) {
            tidy(search, listing->room);
        }
    }
    return true;
}

// Leaves them in the search's `moves`, and returns how many there are.
static int64_t list_heap(const Play *play, Listing listing) {
    listing.search->moves.bytes = 0;
    walk_heap(play, listing.heap, gather, &listing);
    return tidy(listing.search, listing.room);
}

static Status check(const Play *play, const int64_t *move, RuleError *error) {
    Search *search = state_of(play)->search;
    if (*move < 0 || *move >= count_heaps(play)) {
        return refuse(error, "the heap must be from 0 to %" PRId64, count_heaps(play) - 1);
    }
    if (list_heap(play, (Listing){search, *move, 1, move}) > 0) {
        return STATUS_OK;
    }
    return refuse(error, "no rule makes it legal for %s on the heap %s", mover_of(play),
                  rules_heap(&search->machine.rules, heap_of(play, *move)).text);
}

// In misere play, whoever leaves the other player with no move has lost.
static void list(const Play *play, MoveVisitor *visitor) {
    Search *search = state_of(play)->search;
    const Player other = other_player(play_to_move(play));
    int open_count = play->mover_has_won ? 0 : 2; // of heaps where the other may move, up to two
    int64_t open = NO_INDEX;
    for (int64_t heap = play->first_open; heap < count_heaps(play) && open_count < 2; heap++) {
        open = machine_may_move(&search->machine, heap_of(play, heap), other) ? heap : open;
        open_count += open == heap;
    }
    for (int64_t heap = play->first_open; heap < count_heaps(play) && visitor->room > 0; heap++) {
        const int64_t count = list_heap(play, (Listing){search, heap, visitor->room, NULL});
        for (int64_t i = 0; i < count; i++) {
            const int64_t *move = ((const Move *)search->moves.items)[i].parts;
            bool loses = open_count == (heap == open);
            for (int at = 1; loses && at < MOVE_CELLS && move[at] >= 0; at += play->width) {
                loses = !machine_may_move(&search->machine, move + at, other);
            }
            offer(visitor, move, loses ? LOSES_AT_ONCE : 0);
        }
    }
}

static const Family rules_family = {
    .move =
        {NOTATION_OBJECT, .is_wide = true, .cell_count = MOVE_CELLS, .part_count = 2,
         .description = "A heap, and the numbers that replace it.",
         .parts = {{"heap", "Its index: those of `values`, then the new ones.", PART_INTEGER, 0},
                   {"to", "The first heap keeps the index; others go last.", PART_INTEGERS, 0}}},
    .state_bytes = state_bytes,
    .start = start,
    .check = check,
    .list = list,
    .apply = apply,
    .prepare = prepare,
    .settle = settle,
    .name = "rules",
    .picture = "heaps",
};

static int64_t value(const void *own, const Play *play) {
    (void)play;
    return ((const Search *)own)->value;
}

static void list_winning(void *own, const Play *play, MoveList *moves) {
    Search *search = own;
    search->lists_only_wins = true;
    play_list(play, moves, NULL);
    search->lists_only_wins = false;
}

static void follow(void *own, const Play *play, const int64_t *move) {
    search_change(own, state_of(play)->replaced, -1);
    for (int at = 1; at < MOVE_CELLS && move[at] != UNUSED_CELL; at += play->width) {
        search_change(own, move + at, 1);
    }
    search_judge(own, play_to_move(play));
}

static void explain(const void *own, const Play *play, char *reason) {
    const Search *search = own;
    if (!search->has_nim_values) {
        reason_add(reason, "A full search shows that the %s player %s leave the other lost.",
                   mover_of(play), search->value != 0 ? "wins: a move can" : "loses: no move can");
        return;
    }
    int64_t values[REASON_MOST_LISTED];
    for (int64_t heap = 0; heap < lesser(count_heaps(play), REASON_MOST_LISTED); heap++) {
        values[heap] = search_change(state_of(play)->search, heap_of(play, heap), 0);
    }
    reason_add_xor(reason, "heap", "nim value", values, count_heaps(play), search->value);
    reason_add_xor_rule(reason, play, search->value);
}

// Nobody can foresee what rules will do, so only the last attempt has no limit on time or moves.
static Plan plan(const Sweep *sweep) {
    enum { HOPE = 100000, PER_NUMBER = 200, PER_BYTE = 200 }; // nanoseconds
    const Argument *arguments = sweep->question->arguments;
    const int64_t numbers = arguments[VALUES].count + sweep->question->history.count;
    const int64_t side = arguments[UP_TO].number + 1;
    const int64_t moves = sweep->attempt < LAST_ATTEMPT ? 32 << 3 * sweep->attempt : INT64_MAX;
    Plan plan = win_plan(sweep, (WinLimits){moves, moves, 0});
    plan.list_room += sweep->goal != GOAL_TABLE ? 0 : side <= MOST_SIDE ? side * side : side;
    plan.notes[MOST_TIME] = sweep_allowance(sweep, HOPE + PER_NUMBER * numbers, INT64_C(1) << 40);
    plan.cost.nanoseconds += plan.notes[MOST_TIME] + PER_BYTE * arguments[RULES].count;
    plan.notes[MOST_MOVES] = moves;
    plan.table_cost.bytes = sizeof(Search);
    return plan;
}

static void fill_table(const Sweep *sweep, Search *search) {
    prepare(sweep);
    NimTable *table = &sweep->solution->table;
    const int64_t side = sweep->question->arguments[UP_TO].number + 1;
    const int width = sweep->play->width;
    const bool is_too_wide = width > (sweep->question->skips_period ? 1 : 2);
    if (is_too_wide || (width == 2 && side > MOST_SIDE)) {
        give_up(refuse(out_of_range(sweep->error, is_too_wide ? "rules" : "up_to"),
                       "Heaps must be one number; or two, for a table with up_to at most 1000."));
    }
    table->columns = width == 2 ? side : 0;
    table->count = width == 2 ? side * side : side;
    search->is_at_work = true;
    search_start(search);
    if (table->count > search->meter.search) {
        meter_refuse_search(&search->meter, "positions", table->count);
    }
    for (int64_t i = 0; i < table->count; i++) {
        const int64_t heap[] = {width == 2 ? i / side : i, i % side};
        search_change(search, heap, 1);
        search_judge(search, PLAYER_FIRST);
        table->nim_values[i] = (NimValue)search->value;
        search_change(search, heap, -1);
    }
    search->is_at_work = false;
}

static Status search_position(void *context) {
    const Play *play = context;
    Search *search = state_of(play)->search;
    search_start(search);
    for (int64_t heap = 0; heap < count_heaps(play); heap++) {
        search_change(search, heap_of(play, heap), 1);
    }
    search_judge(search, play_to_move(play));
    search->tries = search->meter.tries;
    search->meter.tries = 0; // the moves that are listed are counted apart
    return STATUS_OK;
}

// What earlier questions left in the memo counts against `search`. If the position is then refused,
// it is searched again from nothing, so that it gets just what it would by itself.
static void run(const Sweep *sweep) {
    Search *search = sweep->table->memory;
    if (sweep->goal == GOAL_TABLE) {
        fill_table(sweep, search);
        return;
    }
    sweep->solution->has_nim_value = search->has_nim_values;
    search->is_at_work = true;
    Play *play = sweep_rewind(sweep);
    if (search->visited == 0 || !is_accepted(search_position, play)) {
        search->visited = 0;
        search_position(play);
    }
    win_sweep(sweep, &(WinMethod){value, list_winning, follow, explain, NULL}, search);
    search->is_at_work = false;
    give_up_if(sweep->solution->moves.count == sweep->plan->notes[MOST_MOVES], STATUS_OUTGROWN);
}

static Status check_length(const Question *question, RuleError *error) {
    const bool fits = question->arguments[RULES].count <= MOST_RULE_BYTES;
    return fits ? STATUS_OK : refuse(out_of_range(error, "rules"), "rules is over 4000 bytes.");
}

#define FOR_THE_MEMO .use = FOR_BOTH, .shapes_table = true

const Game heap_game = {
    .id = "heap-game",
    .name = "Heap Game",
    .known_as = {"Euclid's game", "Lasker's Nim", "Moore's Nim", "LeetCode 464", "LeetCode 1025"},
    .description = "Two players take turns to replace one heap as one of the request's rules "
                   "allows. A player who cannot move loses, or in misere play wins.",
    .example = "{\"values\":[12,7],\"rules\":\"n -> n - k for k in range(1, n) if n % k == 0\"}",
    .family = &rules_family,
    TO_WIN_ON_HEAPS,
    .has_nim_value = true,
    .table_example = "{\"rules\":\"n -> n - k for k in range(1, n // 2 + 1)\",\"up_to\":8}",
    .members =
        {[VALUES] = HEAPS_MEMBER("The heaps, each as the rules write one."),
         [RULES] = MEMBER(
             "rules",
             "What a heap may become, in Python's terms, as in `n -> n - k for k in [1, 3]`.",
             MEMBER_STRING, .is_required = true, .is_whole_text = true, FOR_THE_MEMO),
         [MISERE] = MISERE_MEMBER("Having no move wins.", FOR_THE_MEMO),
         [SEARCH] =
             MEMBER("search", "The most positions to visit. It may try 1,000 moves for each.",
                    MEMBER_INTEGER, .bounds = {1, MOST_SEARCH}, DEFAULT(1000000), FOR_THE_MEMO),
         [UP_TO] = UP_TO_MEMBER},
    .max_values = 100000,
    .check = check_length,
    .plan = plan,
    .run = run,
};
