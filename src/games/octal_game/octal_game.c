// octal-game: the request's code says how a move may take from a heap, and split it.
// grundy-game is the code 4.0, except that the two parts must differ. No period is known for it.

#include "games/octal_game/octal_table.h"

enum { FIRST_LOOK = 64, ALIGNMENT = 64, MOST_ROW_ROOM = 1 << 15, MOST_SAMPLED = 1 << 14 };

// For a code with no rare heaps to speak of, where each heap tries every split.
static int64_t nanoseconds_for(int64_t count) {
    return count * (100 + count / 4);
}

// A heap of n lasts under 2n moves, and no value is above the length of its game.
static int64_t limit_for(int64_t room) {
    return lesser(INT64_C(4) << floor_log2((uint64_t)room | 2), NIM_VALUE_COUNT);
}

static int64_t row_room_for(int64_t room) {
    return lesser(round_up(room / 2, ROW_PADDING), MOST_ROW_ROOM);
}

static size_t row_bytes(int64_t room) {
    return LANES * (size_t)(row_room_for(room) + ROW_PADDING) * sizeof(NimValue);
}

static int64_t sample_room_for(int64_t room) {
    return lesser(room / 2, MOST_SAMPLED);
}

static size_t bytes_for(int64_t room) {
    return sizeof(OctalTable) + 2 * ALIGNMENT + row_bytes(room) +
           value_sets_bytes(limit_for(room)) + (size_t)limit_for(room) +
           (size_t)(room + sample_room_for(room)) * (sizeof(int32_t) + sizeof(NimValue)) +
           (size_t)room * 2 * sizeof(NimValue);
}

Cost octal_table_cost(const Sweep *sweep, int64_t last) {
    int64_t room = last + 1;
    int64_t allowed = sweep_allowance(sweep, 0, nanoseconds_for(room));
    while (nanoseconds_for(room) > allowed) {
        room = INT64_C(1) << floor_log2((uint64_t)room - 1);
    }
    return (Cost){nanoseconds_for(room), bytes_for(room)};
}

static void *aligned(void *memory) {
    return (char *)memory + -(uintptr_t)memory % ALIGNMENT;
}

static void start_table(SharedTable *shared, const OctalCode *code, int64_t search) {
    int64_t room = 1;
    for (int64_t step = INT64_C(1) << floor_log2((uint64_t)search); step > 0; step /= 2) {
        room += room + step <= search + 1 && bytes_for(room + step) <= shared->bytes ? step : 0;
    }
    OctalTable *table = shared->memory;
    *table =
        (OctalTable){.code = *code, .room = room, .known.count = 1, .limit = 1, .next_look = 1};
    for (int take = 0; take <= code->most_take; take++) {
        table->take_parities |= (code->digits[take] & LEAVES_TWO) != 0 ? 1U << take % 2 : 0;
    }
    table->row_room = row_room_for(room);
    table->rows = aligned(table + 1);
    table->scratch = (char *)table->rows + row_bytes(room);
    SampledSplits *sample = &table->sample;
    *sample = (SampledSplits){.next_part = LANES, .room = sample_room_for(room)};
    sample->uses = memset((char *)table->scratch + value_sets_bytes(limit_for(room)), 0,
                          (size_t)limit_for(room));
    sample->distances = (int32_t *)(sample->uses + limit_for(room));
    table->rare.heaps = sample->distances + sample->room;
    sample->values = (NimValue *)(table->rare.heaps + room);
    table->rare.values = sample->values + sample->room;
    table->values = (NimValue *)aligned(table->rare.values + room + 1) - 1; // parts start at 1
    table->mirror = table->values + 2 * room - 1;
    table->values[0] = table->mirror[0] = 0;
    shared->is_written = true;
}

// The Walsh-Hadamard transform of the keys' counts gives, for every mask at once, by how many the
// rare heaps outnumber the others. The choice affects only the speed. A mask may pick the parity
// only if all the rests of a heap have the same one.
static void choose_rare_heaps(OctalTable *table) {
    const int64_t key_count = 2 * table->limit;
    int32_t *surplus = memset(table->scratch, 0, (size_t)key_count * sizeof *surplus);
    for (int64_t heap = 1; heap < table->known.count; heap++) {
        surplus[octal_key(table, table->values[heap], heap)]++;
    }
    for (int64_t bit = 1; bit < key_count; bit *= 2) {
        for (int64_t key = 0; key < key_count; key = (key + bit + 1) & ~bit) {
            int32_t with_bit = surplus[key + bit];
            surplus[key + bit] = surplus[key] - with_bit;
            surplus[key] += with_bit;
        }
    }
    uint32_t mask = 0;
    for (uint32_t other = 0; other < key_count; other += table->take_parities == 3 ? 2 : 1) {
        mask = surplus[other] < surplus[mask] ? other : mask;
    }
    if (mask != table->rare.mask) {
        table->rare.mask = mask;
        table->rare.count = 0;
        for (int64_t heap = 1; heap < table->known.count; heap++) {
            octal_note_if_rare(table, heap);
        }
    }
}

// With n the last heap, a proof needs e + p <= (n - t) / 2. So there is one exactly if the values
// from that heap on have stood before.
static void look_for_period(OctalTable *table) {
    find_period(&table->known, table->values, sizeof(NimValue), 1,
                (table->known.count - 1 - table->code.most_take) / 2);
}

void octal_table_fill(const Sweep *sweep, const OctalCode *code, int64_t last, int64_t search) {
    if (!sweep->table->is_written) {
        start_table(sweep->table, code, search);
    }
    OctalTable *table = sweep->table->memory;
    OctalScan *scan = SCAN_FOR(octal_scan, sweep->host);
    while (table->known.period == 0 && !table->has_overflowed && table->known.count <= last) {
        give_up_if(table->known.count == table->room, STATUS_OUTGROWN);
        if (table->known.count == table->next_look) {
            choose_rare_heaps(table);
            table->next_look = lesser(greater(2 * table->known.count, FIRST_LOOK), table->room);
        }
        scan(table, lesser(table->next_look, last + 1), sweep->host);
        if (table->known.count == table->next_look && !code->is_unequal) {
            look_for_period(table);
        }
    }
}

// The slots of the members.
enum { VALUES, CODE, SEARCH, UP_TO, GRUNDY_UP_TO = 1 };

extern const Game grundy_game;

// NULL unless the text starts as a code does.
static const char *digits_of(const char *text) {
    const char *point = text + (*text == '0' || *text == '4');
    return *point == '.' ? point + 1 : NULL;
}

static OctalCode code_of(const Question *question) {
    const char *text = question->arguments[CODE].text;
    const char *digits = digits_of(text);
    OctalCode code = {.digits = {*text == '4' ? LEAVES_TWO : 0}};
    for (uint8_t take = 1; digits[take - 1] != '\0'; take++) {
        code.digits[take] = (uint8_t)(digits[take - 1] - '0');
        code.most_take = code.digits[take] != 0 ? take : code.most_take;
    }
    return code;
}

OctalRules octal_rules_of(const Question *question) {
    const Argument *given = question->arguments;
    if (question->game == &grundy_game) {
        return (OctalRules){{.digits = {LEAVES_TWO}, .is_unequal = true},
                            MOST_GRUNDY_HEAP,
                            given[GRUNDY_UP_TO].number};
    }
    return (OctalRules){code_of(question), given[SEARCH].number, given[UP_TO].number};
}

static void start(Play *play) {
    heaps_state(play)->code = octal_rules_of(play->question).code;
}

static Status check(const Question *question, RuleError *error) {
    const char *text = question->arguments[CODE].text;
    const char *digits = digits_of(text);
    if (digits == NULL) {
        return refuse(out_of_range(error, "code"),
                      "code is \"%s\", but it must start with \"0.\", \"4.\" or \".\". Octal "
                      "digits follow: Kayles is \"0.77\", Dawson's chess is \"0.137\" and "
                      "Treblecross is \"0.007\".",
                      text);
    }
    size_t count = strspn(digits, "01234567");
    if (count > MOST_CODE_DIGITS) {
        return refuse(out_of_range(error, "code"),
                      "code is \"%s\", but it may have at most %d digits after the point. For "
                      "larger takes that never split a heap, use subtraction-game.",
                      text, MOST_CODE_DIGITS);
    }
    if (digits[count] != '\0') {
        return refuse(out_of_range(error, "code"),
                      "code is \"%s\", but character %zu after the point must be a digit from 0 to "
                      "7. It is the sum of 1 if a take of %zu may leave nothing, 2 if it may leave "
                      "one heap, and 4 if it may leave two.",
                      text, count + 1, count + 1);
    }
    return STATUS_OK;
}

#define ON_SPLITTING_HEAPS                                                                         \
    TO_WIN_ON_HEAPS, .family = &splitting_family, .rules = {.start = start},                       \
                     .has_nim_value = true, .max_values = MOST_SPLITTING_HEAPS,                    \
                     .plan = octal_plan, .run = octal_run

const Game octal_game = {
    .id = "octal-game",
    .name = "Octal Game",
    .known_as = {"Kayles (code 0.77)", "Dawson's chess (code 0.137)", "Dawson's Kayles (code 0.07)",
                 "Treblecross (code 0.007)", "Officers (code 0.6)", "Guiles (code 0.15)"},
    .description = "Two players take turns to take from one heap, and may split what is left in "
                   "two, as the code allows. A player who cannot move loses.",
    .example = "{\"values\":[5],\"code\":\"0.77\"}",
    ON_SPLITTING_HEAPS,
    .table_example = "{\"code\":\"0.77\",\"up_to\":8}",
    .members =
        {HEAPS_MEMBER(
             "The heaps' sizes. One above `search` needs a code whose period can be proven."),
         [CODE] = MEMBER(
             "code",
             "`0.`, `4.` or `.`, and up to 32 octal digits. Digit k says how a move may take k: "
             "the sum of 1 if it may leave nothing, 2 if one heap, and 4 if two. Kayles is `0.77`.",
             MEMBER_STRING, .use = FOR_BOTH, .is_required = true, .shapes_table = true,
             .mistaken_names = {"octal", "rules", "rule"}),
         [SEARCH] = MEMBER(
             "search",
             "The largest heap whose value may be worked out, to answer or to prove a period.",
             MEMBER_INTEGER, .use = FOR_BOTH, DEFAULT(100000), .bounds = {1, MOST_SEARCH},
             .shapes_table = true, .mistaken_names = {"limit", "depth"}),
         [UP_TO] = UP_TO_MEMBER},
    .check = check,
};

const Game grundy_game = {
    .id = "grundy-game",
    .name = "Grundy's Game",
    .known_as = {"CSES Grundy's Game"},
    .description = "Two players take turns to split one heap into two of unequal sizes. A player "
                   "who cannot move loses.",
    .example = "{\"values\":[8]}",
    ON_SPLITTING_HEAPS,
    .table_example = "{\"up_to\":8}",
    .members = {VALUES_MEMBER("The heaps' sizes.", .bounds = {0, MOST_GRUNDY_HEAP}), UP_TO_MEMBER},
};
