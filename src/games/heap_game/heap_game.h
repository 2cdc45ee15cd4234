// The parts of heap-game: a parser of rules, a machine that runs them, and a search of their moves.
#ifndef TAKEAWAY_HEAP_GAME_H
#define TAKEAWAY_HEAP_GAME_H

#include "play.h"

enum { MOST_RULE_BYTES = 4000, MOST_WIDTH = 4, MOST_NUMBERS = 3 * MOST_WIDTH, MOST_LOOPS = 4 };
enum { MOST_SEARCH = 100000000, TRIES_PER_POSITION = 1000, MOST_LANES = 256 };

// clang-format off
typedef enum { // the slow ones come last
    OP_NONE, OP_ADD, OP_SUBTRACT, OP_MULTIPLY, OP_BIT_AND, OP_BIT_OR, OP_BIT_XOR, OP_AND, OP_OR,
    OP_EQUAL, OP_UNEQUAL, OP_LESS, OP_AT_MOST, OP_GREATER, OP_AT_LEAST, OP_MIN, OP_MAX, OP_ABS,
    OP_LEFT, OP_RIGHT, OP_DIVIDE, OP_MODULO, OP_POPCOUNT, OP_POWER, OP_ISQRT, OP_IS_PRIME, OP_GCD,
} Operation;
// clang-format on

// An expression is a run of nodes, each of which applies one operation to earlier ones. There are
// no jumps. Where Python would skip an operand, as after a false `and`, its nodes have a guard: a
// node that is 0 exactly then. Under a guard of 0, a node is 0 and cannot fail. So the innermost
// `for` of a rule can go through the nodes with many values at once, each in a lane of its own.
typedef struct {
    Operation operation;
    int left, right, guard;
    int vector;    // its number, from 1, if it varies with the innermost `for`
    int at;        // in the text
    int64_t value; // if it does not
} Node;

// The nodes that all rules share. Each other node has a byte of the text to itself.
enum { NODE_ZERO, NODE_ONE, NODE_MINUS_ONE, NODE_FIRST, NODE_SECOND, NODE_HEAP, MOST_NODES = 4096 };
enum { NODE_LOOP = NODE_HEAP + MOST_WIDTH, NODE_INNERMOST = NODE_LOOP + MOST_LOOPS - 1 };

// Its items are the nodes of the condition, the range's arguments, the list or the result.
typedef struct {
    int at, first_node, first_item, end_node, item_count;
    enum { CLAUSE_IF, CLAUSE_RANGE, CLAUSE_LIST, CLAUSE_RESULT } kind;
    int loop, name; // of a `for`: how many are around it, and its name's node
} Clause;

typedef struct {
    int at, length, first_clause; // the last clause is the result
} Rule;

typedef struct {
    const char *text;
    int rule_count, clause_count, item_count, node_count, vector_count;
    int depth;        // the most loops of any rule
    int width;        // how many numbers a heap has
    int lanes;        // how many each vector has
    bool has_players; // it says `first` or `second`
    Node nodes[MOST_NODES];
    Rule rules[MOST_NODES / 5];     // the shortest is "n->0;"
    Clause clauses[MOST_NODES / 4]; // "if-n"
    int items[MOST_NODES / 2];      // "n,"
} Rules;

// The text has up to MOST_RULE_BYTES, and must outlast the rules. A fault is refused by giving up.
void rules_compile(Rules *rules, const Argument *text, RuleError *error);
Words rules_line_and_column(const Rules *rules, int at);
Words rules_heap(const Rules *rules, const int64_t *heap); // "7" or "(3, 4)"

// Some moves of one heap, by one rule. The move in lane i leaves numbers[0][i], numbers[1][i], ...
typedef struct {
    int count, length; // of the moves, and of each
    int64_t bits;      // the OR of all the numbers
    int64_t numbers[MOST_NUMBERS][MOST_LANES];
} Batch;

// Where a walk through a heap's moves has got to. All zero is the start.
typedef struct {
    int rule;
    bool is_resumed; // so the loops that it is in have been counted
    uint64_t index[MOST_LOOPS];
} Place;

typedef bool Visit(void *own, const Batch *batch);
typedef struct {
    const int64_t *heap;
    Player player;
    Place *place;
    Visit *visit;
    void *own;
    int repeats; // unless 0, it goes again through only so many rules, and counts no loops
} Walk;

// Keeps account of all the work that is done for one question.
typedef struct {
    const Host *host;
    RuleError *error;
    int64_t search, tries;    // a try is one value of a loop
    int64_t nanoseconds_left; // of the plan
    int64_t next_check;       // the host is asked whether to stop when fewer are left
} Meter;

_Noreturn void meter_refuse_search(const Meter *meter, const char *what, int64_t known_need);

static inline void meter_spend(Meter *meter, int64_t nanoseconds) {
    enum { STOP_CHECK_NANOSECONDS = 50000 };
    if ((meter->nanoseconds_left -= nanoseconds) < meter->next_check) {
        give_up_if(meter->nanoseconds_left < 0, STATUS_OUTGROWN);
        meter->next_check = greater(meter->nanoseconds_left - STOP_CHECK_NANOSECONDS, 0);
        stop_if_asked(meter->host);
    }
}

typedef struct {
    Meter *meter;
    Walk walk;
    Batch batch;
    int64_t vectors[MOST_NODES];
    Rules rules;
} Machine;

// Visits each batch of moves from the place on, in the order of the rules and with repeats. If
// `visit` is NULL or returns false, so does this, and the place is at that batch.
bool machine_walk(Machine *machine, Walk walk);

// For a turn that may never come, so a fault in the rules counts as a move and not as a failure.
bool machine_may_move(Machine *machine, const int64_t *heap, Player player);

// Memory from the meter's host, which may move as it grows. Adding NULL adds any bytes.
typedef struct {
    void *items;
    size_t bytes, room;
} Buffer;

void buffer_add(Buffer *buffer, const void *items, size_t bytes, Meter *meter);

// It keeps what it finds for later questions with the same rules. All but the machine starts as 0.
typedef struct {
    bool is_misere, has_nim_values, lists_only_wins;
    bool is_at_work;    // so if a question finds this set, the last gave up and the memo is unsound
    const char *blamed; // the member, if a nim value is too large
    int64_t value;      // of the position: its nim value, or else 1 for a win and 0 for a loss
    int64_t walked;     // the id of the whole position whose moves are being walked
    Buffer entries, slots, cache, stack;              // the memo
    int64_t visited, tries, entry_count, number_bits; // for it; the last is the OR of its numbers
    int cache_bits;                                   // for each number of a heap
    Buffer seen;           // for each value, whether a move of the top frame leaves it
    Buffer position, next; // the keys of the whole position, and of one after a move
    Buffer moves;          // of the heap that is being listed
    Meter meter;
    Machine machine;
} Search;

// Starts with no heaps, and no memo if `visited` is 0. A `change` of 1 adds a heap, -1 takes one,
// and any gives its nim value, or 1 if it has none. Judge before reading `value` or walking moves.
void search_start(Search *search);
int search_change(Search *search, const int64_t *heap, int change);
void search_judge(Search *search, Player player);

// For each move, the XOR of the nim values that it leaves, or the whole position's value after it.
bool search_values_left(Search *search, const Batch *batch, int *values);

#endif
