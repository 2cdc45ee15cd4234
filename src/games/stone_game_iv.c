// stone-game-iv in about n^1.5 / 1,500 steps, each on a block of 1,024 heaps.
//
// A heap is won if it is a square above a lost one. The lost heaps are a bit set, and those that
// one square wins are that set shifted. So a block of heaps is the OR of one read for each square
// of at least its own length, all of which look back to earlier blocks. A square is 0, 1 or 4
// modulo 8, so with a copy of the set for each of those shifts every read starts at a byte. The
// few smaller squares are sieved forwards from each lost heap, of which there are few too.

#include "methods/methods.h"

enum {
    FIRST_FAR_ROOT = 32,
    BLOCK_HEAPS = FIRST_FAR_ROOT * FIRST_FAR_ROOT,
    BLOCK_BYTES = BLOCK_HEAPS / 8,
    BLOCK_WORDS = BLOCK_HEAPS / 64,
    COPIES = 3,
};
_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "bit 0 of a word is in its first byte");

// By root modulo 4: the copy to read, and the square modulo 8. Bit h + shift stands for heap h.
static const int copy_for_root[] = {0, 1, 2, 1};
static const int shift_of_copy[COPIES] = {0, 1, 4};

// Each copy has a block of zeros before heap 0, and one after its last block for the shift.
typedef struct {
    uint8_t *copies[COPIES];
    int64_t blocks;
} LostHeaps;

static LostHeaps lost_heaps_in(const SharedTable *table) {
    size_t bytes = table->bytes / COPIES;
    uint8_t *first = (uint8_t *)table->memory + BLOCK_BYTES;
    return (LostHeaps){{first, first + bytes, first + 2 * bytes}, (int64_t)bytes / BLOCK_BYTES - 2};
}

static bool is_lost(const LostHeaps *lost, int64_t heap) {
    return (lost->copies[0][heap / 8] >> heap % 8 & 1) != 0;
}

static void add_far_wins(const LostHeaps *lost, int64_t block, uint64_t won[BLOCK_WORDS]) {
    typedef uint64_t Bits __attribute__((vector_size(16)));
    Bits found[BLOCK_WORDS / 2];
    memcpy(found, won, sizeof found);
    for (int64_t root = FIRST_FAR_ROOT; root * root < (block + 1) * BLOCK_HEAPS; root++) {
        const uint8_t *bits =
            lost->copies[copy_for_root[root & 3]] + block * BLOCK_BYTES - (root * root >> 3);
#pragma GCC unroll BLOCK_WORDS
        for (size_t i = 0; i < LENGTH_OF(found); i++) {
            Bits words;
            memcpy(&words, bits + i * sizeof words, sizeof words);
            found[i] |= words;
        }
    }
    memcpy(won, found, sizeof found);
}

// `won` covers this block and the next.
static void settle_block(const LostHeaps *lost, int64_t block, uint64_t won[2 * BLOCK_WORDS]) {
    for (int word = 0; word < BLOCK_WORDS; word++) {
        while (~won[word] != 0) {
            unsigned place = (unsigned)(64 * word + __builtin_ctzll(~won[word]));
            for (int copy = 0; copy < COPIES; copy++) {
                int64_t bit = block * BLOCK_HEAPS + place + shift_of_copy[copy];
                lost->copies[copy][bit / 8] |= (uint8_t)(1U << bit % 8);
            }
            // The square of 0 only crosses the heap itself off.
            for (unsigned root = 0; root < FIRST_FAR_ROOT; root++) {
                won[(place + root * root) / 64] |= UINT64_C(1) << (place + root * root) % 64;
            }
        }
    }
}

static void sieve(SharedTable *table, const Host *host) {
    LostHeaps lost = lost_heaps_in(table);
    memset(table->memory, 0, table->bytes);
    uint64_t won[2 * BLOCK_WORDS] = {0};
    for (int64_t block = 0; block < lost.blocks; block++) {
        stop_if_asked(host);
        add_far_wins(&lost, block, won);
        settle_block(&lost, block, won);
        memcpy(won, won + BLOCK_WORDS, BLOCK_BYTES);
        memset(won + BLOCK_WORDS, 0, BLOCK_BYTES);
    }
    table->is_written = true;
}

static int64_t value(const void *own, const Play *play) {
    return !is_lost(own, play->position.values[0]);
}

static void list(void *own, const Play *play, MoveList *moves) {
    int64_t heap = play->position.values[0];
    for (int64_t root = 1; root * root <= heap && !move_list_is_full(moves); root++) {
        if (is_lost(own, heap - root * root)) {
            move_list_add(moves, MOVE(root * root));
        }
    }
}

static void explain(const void *own, const Play *play, char *reason) {
    int64_t take = 0;
    LostHeaps lost = *(const LostHeaps *)own;
    list(&lost, play, &(MoveList){.shape = &play->family->move, .wide = &take, .room = 1});
    reason_add(reason, "A heap is lost if no square can be taken from it to leave a lost heap, as "
                       "with 0, 2, 5 and 7. ");
    reason_add_one_heap(reason, play, take);
}

static void run(const Sweep *sweep) {
    if (!sweep->table->is_written) {
        sieve(sweep->table, sweep->host);
    }
    LostHeaps lost = lost_heaps_in(sweep->table);
    sweep_rewind(sweep);
    win_sweep(sweep, &(WinMethod){value, list, NULL, explain, NULL}, &lost);
}

static Plan plan(const Sweep *sweep) {
    int64_t heap = values_of(sweep->question)->items[0];
    int64_t blocks = heap / BLOCK_HEAPS + 1;
    Plan plan = win_plan(sweep, (WinLimits){square_root(heap), heap, 50 + square_root(heap) / 4});
    plan.table_cost = (Cost){blocks * (6000 + 6 * square_root(heap)),
                             (size_t)(blocks + 2) * BLOCK_BYTES * COPIES};
    return plan;
}

static int64_t next_take(const Play *play, int64_t take) {
    (void)play;
    return (square_root(take) + 1) * (square_root(take) + 1);
}

static Status check_take(const Play *play, int64_t take, RuleError *error) {
    return next_take(play, take - 1) == take
               ? STATUS_OK
               : refuse(error, "a take must be a square: 1, 4, 9 and so on");
}

const Game stone_game_iv = {
    .id = "stone-game-iv",
    .name = "Stone Game IV",
    .known_as = {"LeetCode 1510", "Subtract a square"},
    .description = "Two players take turns to take a square number of stones (1, 4, 9 and so on) "
                   "from one heap. A player who cannot move loses.",
    .example = "{\"values\":[19]}",
    .family = &one_heap_family,
    .rules = {.check_take = check_take, .next_take = next_take},
    .takes = "squares",
    TO_WIN_ON_HEAPS,
    .members = {VALUES_MEMBER("The size of the one heap.", .bounds = {0, 10000000},
                              .length = {1, 1})},
    .max_values = 1,
    .plan = plan,
    .run = run,
};
