// Runs compiled rules, in exact 64-bit integers and with Python's meaning. Every step is paid for
// first, in generous nanoseconds, so that no rules can outrun their plan or a request to stop.

#include "games/heap_game/heap_game.h"

enum { STEP_NANOSECONDS = 25, MOST_QUOTED = 80 };

void meter_refuse_search(const Meter *meter, const char *what, int64_t known_need) {
    const bool can_raise = greater(known_need, meter->search + 1) <= MOST_SEARCH;
    const bool is_known = can_raise && known_need > meter->search;
    const char *advice = is_known    ? "Raise search to at least"
                         : can_raise ? "Raise search, which may be up to"
                                     : "Use smaller heaps or another game, since it is at most";
    refuse(out_of_range(meter->error, "search"),
           "search is %" PRId64 ", which allows too few %s. %s %" PRId64 ".", meter->search, what,
           advice, is_known ? known_need : MOST_SEARCH);
    give_up(STATUS_REFUSED);
}

Words rules_heap(const Rules *rules, const int64_t *heap) {
    Words phrase = {{rules->width > 1 ? '(' : '\0'}};
    for (int i = 0; i < rules->width; i++) {
        const char *after = i + 1 < rules->width ? ", " : i > 0 ? ")" : "";
        message_add(phrase.text, sizeof phrase, "%" PRId64 "%s", heap[i], after);
    }
    return phrase;
}

#define TOO_LARGE "makes a value beyond 64 bits"
#define NO_ROOT "takes the root of a negative number"

static int64_t power(int64_t base, int64_t exponent, const char **fault) {
    int64_t result = 1;
    exponent = exponent > 64 ? 64 + exponent % 2 : exponent; // no base can tell these apart
    *fault = exponent < 0 ? "raises to a negative power" : *fault;
    for (; exponent > 0; exponent /= 2) {
        if ((exponent % 2 == 1 && __builtin_mul_overflow(result, base, &result)) ||
            (exponent > 1 && __builtin_mul_overflow(base, base, &base))) {
            *fault = TOO_LARGE;
        }
    }
    return result;
}

static uint64_t gcd(int64_t a, int64_t b) {
    return b == 0 ? magnitude_of(a) : b == -1 ? 1 : gcd(b, a % b); // -2^63 % -1 would trap
}

// Miller and Rabin's test, of an odd n. With n - 1 = d * 2^s for an odd d, a prime has base^d = 1,
// or base^(d * 2^r) = -1 for some r below s.
static bool seems_prime(uint64_t n, uint64_t base) {
    const int s = __builtin_ctzll(n - 1);
    __extension__ unsigned __int128 x = 1;
    for (int bit = floor_log2(n); bit > 0; bit--) { // x becomes base^((n - 1) >> bit)
        x = (n >> bit & 1) != 0 ? x * x % n * base % n : x * x % n;
        if ((bit == s && x == 1) || (bit <= s && x == n - 1)) {
            return true;
        }
    }
    return false;
}

// No composite below 2^64 seems prime to all twelve bases, and none below 1373653 to the first two.
static bool is_prime(Meter *meter, int64_t n) {
    static const uint8_t primes[] = {2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37};
    for (size_t i = 0; i < LENGTH_OF(primes); i++) {
        if (n < 2 || n % primes[i] == 0) {
            return n == primes[i];
        }
    }
    for (size_t i = 0; i < (n < 1373653 ? 2 : LENGTH_OF(primes)); i++) {
        meter_spend(meter, n < 1373653 ? 400 : 2500);
        if (!seems_prime((uint64_t)n, primes[i])) {
            return false;
        }
    }
    return true;
}

// Python rounds a quotient down, where C rounds it towards 0.
ALWAYS_INLINE int64_t divide(int64_t a, int64_t b, bool wants_rest, const char **fault) {
    if (b > 0 && (uint64_t)(a | b) <= UINT32_MAX) { // several times as fast on many CPUs
        return wants_rest ? (uint32_t)a % (uint32_t)b : (uint32_t)a / (uint32_t)b;
    }
    if (b == 0 || (b == -1 && a == INT64_MIN)) {
        *fault = b == 0 ? "divides by 0" : wants_rest ? *fault : TOO_LARGE;
        return 0;
    }
    bool was_rounded_up = a % b != 0 && (a < 0) != (b < 0);
    return wants_rest ? a % b + (was_rounded_up ? b : 0) : a / b - was_rounded_up;
}

static int64_t shift(int64_t a, int64_t count, bool is_left, const char **fault) {
    const int64_t places = count < 0 || count > 63 ? 63 : count;
    const int64_t result = is_left ? (int64_t)((uint64_t)a << places) : a >> places;
    const bool is_lost = is_left && a != 0 && (count > 63 || result >> places != a);
    *fault = count < 0 ? "shifts by a negative count" : is_lost ? TOO_LARGE : *fault;
    return result;
}

// clang-format off
ALWAYS_INLINE int64_t apply(Meter *meter, Operation op, int64_t a, int64_t b, const char **fault) {
    int64_t exact = 0;
    bool overflows = false;
    switch (op) {
    case OP_ADD:      overflows = __builtin_add_overflow(a, b, &exact); break;
    case OP_SUBTRACT: overflows = __builtin_sub_overflow(a, b, &exact); break;
    case OP_MULTIPLY: overflows = __builtin_mul_overflow(a, b, &exact); break;
    case OP_ABS:      overflows = __builtin_add_overflow(magnitude_of(a), 0, &exact); break;
    case OP_GCD:      overflows = __builtin_add_overflow(gcd(a, b), 0, &exact); break;
    case OP_BIT_AND:  return a & b;
    case OP_BIT_OR:   return a | b;
    case OP_BIT_XOR:  return a ^ b;
    case OP_AND:      return a != 0 ? b : a;
    case OP_OR:       return a != 0 ? a : b;
    case OP_EQUAL:    return a == b;
    case OP_UNEQUAL:  return a != b;
    case OP_LESS:     return a < b;
    case OP_AT_MOST:  return a <= b;
    case OP_GREATER:  return a > b;
    case OP_AT_LEAST: return a >= b;
    case OP_MIN:      return lesser(a, b);
    case OP_MAX:      return greater(a, b);
    case OP_LEFT:     return shift(a, b, true, fault);
    case OP_RIGHT:    return shift(a, b, false, fault);
    case OP_DIVIDE:   return divide(a, b, false, fault);
    case OP_MODULO:   return divide(a, b, true, fault);
    case OP_POPCOUNT: return __builtin_popcountll(magnitude_of(a));
    case OP_POWER:    return power(a, b, fault);
    case OP_ISQRT:    *fault = a < 0 ? NO_ROOT : *fault; return square_root(a);
    default:          return is_prime(meter, a);
    }
    *fault = overflows ? TOO_LARGE : *fault;
    return exact;
}
// clang-format on

static _Noreturn void fail_at(Machine *machine, int at, const char *fault) {
    const Rules *rules = &machine->rules;
    const Rule *rule = &rules->rules[machine->walk.place->rule];
    refuse(invalid_rules(machine->meter->error), "%s: for the heap %s, the rule \"%.*s%s\" %s.",
           rules_line_and_column(rules, at).text, rules_heap(rules, machine->walk.heap).text,
           (int)lesser(rule->length, MOST_QUOTED), rules->text + rule->at,
           rule->length > MOST_QUOTED ? "..." : "", fault);
    give_up(STATUS_REFUSED);
}

// A node's values.
typedef struct {
    int64_t *cells;
    bool is_vector;
    int64_t value; // of every lane, if it is not
} Lanes;

static Lanes lanes_of(Machine *machine, int index) {
    Node *node = &machine->rules.nodes[index];
    int64_t *vector = machine->vectors + (ptrdiff_t)node->vector * machine->rules.lanes;
    return (Lanes){node->vector > 0 ? vector : &node->value, node->vector > 0, node->value};
}

static int64_t in_lane(Lanes lanes, int lane) {
    return lanes.is_vector ? lanes.cells[lane] : lanes.value;
}

static Lanes item_of(Machine *machine, const Clause *clause, int64_t item) {
    return lanes_of(machine, machine->rules.items[clause->first_item + item]);
}

// Given a `known` operation, the node has that and no guard.
ALWAYS_INLINE void run_node(Machine *machine, int index, int count, Operation known) {
    const Node *node = &machine->rules.nodes[index];
    const Lanes a = lanes_of(machine, node->left);
    const Lanes b = lanes_of(machine, node->right);
    const Lanes guard = lanes_of(machine, node->guard);
    const Operation op = known != OP_NONE ? known : node->operation;
    int64_t *results = lanes_of(machine, index).cells;
    const char *fault = NULL;
    for (int i = 0; i < count; i++) {
        const bool runs = known != OP_NONE || in_lane(guard, i) != 0;
        results[i] = runs ? apply(machine->meter, op, in_lane(a, i), in_lane(b, i), &fault) : 0;
    }
    if (fault != NULL) {
        fail_at(machine, node->at, fault);
    }
}

// The commonest operations have loops of their own.
static void evaluate(Machine *machine, const Clause *clause, int count) {
    meter_spend(machine->meter, STEP_NANOSECONDS + 4 * count * clause->item_count);
    for (int index = clause->first_node; index < clause->end_node; index++) {
        const Node *node = &machine->rules.nodes[index];
        const Operation op = node->operation;
        const Operation known = node->guard == NODE_ONE ? op : OP_NONE;
        const int lanes = node->vector > 0 ? count : op != OP_NONE; // a constant has its value
        const int each = op < OP_LEFT ? 4 : op < OP_POWER ? 12 : op < OP_GCD ? 100 : 800;
        meter_spend(machine->meter, STEP_NANOSECONDS + lanes * each);
        known == OP_SUBTRACT ? run_node(machine, index, lanes, OP_SUBTRACT)
        : known == OP_MODULO ? run_node(machine, index, lanes, OP_MODULO)
        : known == OP_EQUAL  ? run_node(machine, index, lanes, OP_EQUAL)
                             : run_node(machine, index, lanes, OP_NONE);
    }
}

// Only the innermost name's values outlive a clause, so only they have to close ranks.
static int keep_true(Machine *machine, Lanes condition, int count) {
    int64_t *values = lanes_of(machine, NODE_INNERMOST).cells;
    int kept = 0;
    for (int i = 0; i < count; i++) {
        if (in_lane(condition, i) != 0) {
            values[kept++] = values[i];
        }
    }
    return kept;
}

// A lane with a negative number is no move, so the next one takes its place.
static bool show_moves(Machine *machine, const Clause *result, int count) {
    Batch *batch = &machine->batch;
    int64_t all_bits = 0;
    for (int i = 0; i < result->item_count; i++) {
        const Lanes item = item_of(machine, result, i);
        for (int lane = 0; lane < count; lane++) {
            all_bits |= batch->numbers[i][lane] = in_lane(item, lane);
        }
    }
    batch->length = result->item_count;
    batch->count = all_bits < 0 ? 0 : count;
    batch->bits = greater(all_bits, 0);
    for (int lane = 0; lane < count && all_bits < 0; lane++) {
        int64_t bits = 0;
        for (int i = 0; i < batch->length; i++) {
            bits |= batch->numbers[i][batch->count] = batch->numbers[i][lane];
        }
        batch->count += bits >= 0;
        batch->bits |= greater(bits, 0);
    }
    if (batch->bits > MAX_EXACT) {
        fail_at(machine, result->at, "leaves a number above 9007199254740991");
    }
    const Walk *walk = &machine->walk;
    return batch->count == 0 || (walk->visit != NULL && walk->visit(walk->own, batch));
}

static bool run_clauses(Machine *machine, const Clause *clause, int count);

// Goes through the values of a range, or the places in a list. They all fit in 64 bits, so
// arithmetic that wraps round finds them. A loop is counted whole as it begins, so that one which
// is far too long is refused at once.
static bool run_loop(Machine *machine, const Clause *loop) {
    Meter *meter = machine->meter;
    Place *place = machine->walk.place;
    const bool is_list = loop->kind == CLAUSE_LIST;
    const int items = loop->item_count;
    const int64_t start = is_list || items < 2 ? 0 : item_of(machine, loop, 0).value;
    const int64_t stop = is_list ? items : item_of(machine, loop, items > 1).value;
    const int64_t step = is_list || items < 3 ? 1 : item_of(machine, loop, 2).value;
    if (step == 0) {
        fail_at(machine, loop->at, "has a range with a step of 0");
    }
    const uint64_t span = (uint64_t)greater(start, stop) - (uint64_t)lesser(start, stop);
    const bool has_any = step > 0 ? start < stop : start > stop;
    const uint64_t length = has_any ? (span - 1) / magnitude_of(step) + 1 : 0;
    const uint64_t tries = machine->walk.repeats > 0 || place->is_resumed ? 0 : length;
    if (tries > (uint64_t)(meter->search * TRIES_PER_POSITION - meter->tries)) {
        const int64_t need = (int64_t)((tries - 1) / TRIES_PER_POSITION + 1);
        meter_refuse_search(meter, "moves, at 1000 for each position", need);
    }
    meter->tries += (int64_t)tries;
    place->is_resumed &= loop->name != NODE_INNERMOST;
    const int lanes = loop->name == NODE_INNERMOST ? machine->rules.lanes : 1;
    int64_t *values = lanes_of(machine, loop->name).cells;
    for (uint64_t *index = &place->index[loop->loop]; *index < length; *index += (uint64_t)lanes) {
        const int count = (int)lesser(lanes, (int64_t)(length - *index));
        uint64_t value = (uint64_t)start + *index * (uint64_t)step;
        for (int i = 0; i < count; i++, value += (uint64_t)step) {
            values[i] = is_list ? item_of(machine, loop, (int64_t)value).value : (int64_t)value;
        }
        if (!run_clauses(machine, loop + 1, count)) {
            return false;
        }
    }
    place->index[loop->loop] = 0;
    return true;
}

// Runs the rest of a rule, in `count` lanes.
static bool run_clauses(Machine *machine, const Clause *clause, int count) {
    for (; count > 0; clause++) {
        evaluate(machine, clause, count);
        if (clause->kind != CLAUSE_IF) {
            return clause->kind == CLAUSE_RESULT ? show_moves(machine, clause, count)
                                                 : run_loop(machine, clause);
        }
        count = keep_true(machine, item_of(machine, clause, 0), count);
    }
    return true;
}

bool machine_walk(Machine *machine, Walk walk) {
    Rules *rules = &machine->rules;
    machine->walk = walk;
    rules->nodes[NODE_FIRST].value = walk.player == PLAYER_FIRST;
    rules->nodes[NODE_SECOND].value = walk.player == PLAYER_SECOND;
    for (int i = 0; i < rules->width; i++) {
        rules->nodes[NODE_HEAP + i].value = walk.heap[i];
    }
    const int end = walk.repeats > 0 ? walk.repeats : rules->rule_count;
    for (Place *at = walk.place; at->rule < end; at->rule++, at->is_resumed = false) {
        if (!run_clauses(machine, &rules->clauses[rules->rules[at->rule].first_clause], 1)) {
            at->is_resumed = true;
            return false;
        }
    }
    return true;
}

static Status refuse_any_move(void *context) {
    Machine *machine = context;
    return machine_walk(machine, machine->walk) ? STATUS_OK : STATUS_REFUSED;
}

// Moves that it finds are not counted, since they will be when they are searched.
bool machine_may_move(Machine *machine, const int64_t *heap, Player player) {
    const int64_t tries = machine->meter->tries;
    machine->walk = (Walk){heap, player, .place = &(Place){0}};
    const bool may_move = !is_accepted(refuse_any_move, machine);
    machine->meter->tries = may_move ? tries : machine->meter->tries;
    return may_move;
}
