// Finds who wins, by visiting every position that can be reached. Where heaps have nim values, each
// is searched by itself. Otherwise they are searched together, as one whole position.
//
// A chain of moves may be millions long, so the search keeps its own stack. A frame holds its place
// in the rules and no list of moves, so memory is linear in the positions. When a move leads to
// something unknown, that is pushed, and the frame later goes on from the same move.
//
// A heap's key in the memo is its numbers. A whole position's is ~player, which starts no heap, and
// then a word for each kind of heap that has a move, in order: id * KIND + how many there are.

#include "games/heap_game/heap_game.h"

enum { OPEN = -1 }; // the value of what is on the stack, and of a move that cannot be judged yet
enum { FIND_NANOSECONDS = 40, MOST_CACHE_BITS = 20 };
#define KIND (INT64_C(1) << 32)

typedef struct {
    int32_t value; // of a heap that has no nim value, whether either player can move in it
    int32_t length;
    int64_t key[];
} Entry;

typedef struct {
    int32_t id, kind; // of a whole position's heaps, the kind that it has got to
    Place place;      // last, since the stack leaves out the loops that no rule has
} Frame;

void buffer_add(Buffer *buffer, const void *items, size_t bytes, Meter *meter) {
    if (buffer->bytes + bytes > buffer->room) {
        const int bits = floor_log2((buffer->bytes + bytes - 1) | 512) + 1;
        const size_t room = (size_t)1 << (bits < 24 ? bits + bits % 2 : bits); // at first, by fours
        meter_spend(meter, (int64_t)room);
        void *larger = host_allocate(meter->host, room);
        if (buffer->items != NULL) {
            memcpy(larger, buffer->items, buffer->bytes);
            host_release(meter->host, buffer->items);
        }
        buffer->items = larger;
        buffer->room = room;
    }
    if (items != NULL) {
        memcpy((char *)buffer->items + buffer->bytes, items, bytes);
    }
    buffer->bytes += bytes;
    meter_spend(meter, (int64_t)bytes / 8);
}

static int64_t words_in(const Buffer *buffer) {
    return (int64_t)(buffer->bytes / sizeof(int64_t));
}

// An id is a place among the entries, in words and from 1.
static Entry *entry_of(const Search *search, int64_t id) {
    return (Entry *)((int64_t *)search->entries.items + id - 1);
}

static size_t frame_bytes(const Search *search) {
    return offsetof(Frame, place.index) + sizeof(int64_t) * (size_t)search->machine.rules.depth;
}

// The slot that has the key's id, or else the 0 where that belongs. Keys that differ only in their
// last three bits are wanted together, so they lie side by side, and a probe steps past all eight.
static int32_t *slot_of(Search *search, const int64_t *key, int64_t length) {
    const uint64_t count = search->slots.bytes / sizeof(int32_t);
    uint64_t hash = 0;
    for (int64_t i = 0; i < length; i++) {
        hash = (hash ^ hash >> 29) + (uint64_t)(i + 1 < length ? key[i] : key[i] >> 3);
        hash *= UINT64_C(0x9e3779b97f4a7c15);
    }
    hash = (hash >> 1 >> (63 - floor_log2(count))) ^ (uint64_t)(key[length - 1] & 7);
    for (;; hash += 9) {
        meter_spend(&search->meter, FIND_NANOSECONDS + 2 * length);
        int32_t *slot = (int32_t *)search->slots.items + (hash & (count - 1));
        const Entry *entry = *slot == 0 ? NULL : entry_of(search, *slot);
        const size_t bytes = (size_t)length * sizeof *key;
        if (entry == NULL || (entry->length == length && memcmp(entry->key, key, bytes) == 0)) {
            return slot;
        }
    }
}

// The cache holds the nim values of small heaps, at the index that their numbers spell, so that
// they need no hash. It grows with the slots, is empty each time, and fills as it is asked.
static void size_memo(Search *search) {
    const int width = search->machine.rules.width;
    const int slot_bits = floor_log2((uint64_t)search->entry_count | 32) + 2;
    const int64_t most_bits = lesser(slot_bits + 4, MOST_CACHE_BITS) / width;
    search->cache_bits = (int)lesser(most_bits, floor_log2((uint64_t)search->number_bits) + 2);
    search->cache.bytes = search->slots.bytes = 0;
    buffer_add(&search->cache, NULL, sizeof(int32_t) << search->cache_bits * width, &search->meter);
    buffer_add(&search->slots, NULL, sizeof(int32_t) << slot_bits, &search->meter);
    memset(search->cache.items, OPEN, search->cache.bytes);
    memset(search->slots.items, 0, search->slots.bytes);
    for (int32_t id = 1; id < words_in(&search->entries);) {
        *slot_of(search, entry_of(search, id)->key, entry_of(search, id)->length) = id;
        id += 1 + entry_of(search, id)->length;
    }
}

static void push(Search *search, const int64_t *key, int64_t length, int32_t *slot) {
    Meter *meter = &search->meter;
    const Frame frame = {.id = *slot = (int32_t)words_in(&search->entries) + 1};
    buffer_add(&search->stack, &frame, frame_bytes(search), meter);
    buffer_add(&search->entries, &(Entry){OPEN, (int32_t)length}, sizeof(Entry), meter);
    buffer_add(&search->entries, key, (size_t)length * sizeof *key, meter);
    for (int i = 0; i < length && *key >= 0; i++) {
        search->number_bits |= key[i];
    }
    search->visited += (search->has_nim_values || *key < 0) + length / 64; // so memory is bounded
    if (search->visited > meter->search) {
        meter_refuse_search(meter, "positions", 0);
    }
    give_up_if(words_in(&search->entries) >= INT32_MAX, STATUS_NO_MEMORY);
    if (2 * (size_t)++search->entry_count * sizeof *slot >= search->slots.bytes) {
        size_memo(search);
    }
}

static void refuse_cycle(Search *search, const int64_t *key, int64_t length) {
    enum { MOST_SHOWN = 80 };
    const Rules *rules = &search->machine.rules;
    Words heaps = *key < 0 ? (Words){""} : rules_heap(rules, key);
    for (int64_t i = 1; i < length && *key < 0; i++) {
        const Words heap = rules_heap(rules, entry_of(search, key[i] / KIND)->key);
        for (int64_t n = key[i] % KIND; n > 0 && strlen(heaps.text) + 1 < MOST_SHOWN; n--) {
            message_add(heaps.text, MOST_SHOWN, *heaps.text == '\0' ? "%s" : ", %s", heap.text);
        }
    }
    refuse(invalid_rules(search->meter.error),
           "The position %s leads back to itself, so the game may never end.", heaps.text);
    give_up(STATUS_REFUSED);
}

// NULL if the key has no value yet. It has then been pushed.
static const Entry *find(Search *search, const int64_t *key, int64_t length) {
    int32_t *slot = slot_of(search, key, length);
    const Entry *entry = *slot == 0 ? NULL : entry_of(search, *slot);
    if (entry == NULL) {
        push(search, key, length, slot);
    } else if (entry->value == OPEN) {
        refuse_cycle(search, key, length);
    }
    return entry;
}

// Of the heap that starts at a move's number `first`.
static const Entry *find_result(Search *search, const Batch *batch, int first, int lane) {
    int64_t heap[MOST_WIDTH] = {0};
    for (int i = 0; i < search->machine.rules.width; i++) {
        heap[i] = batch->numbers[first + i][lane];
    }
    return find(search, heap, search->machine.rules.width);
}

// XORs into `values` the nim value of that heap, for each move.
ALWAYS_INLINE bool add_nim(Search *search, const Batch *batch, int first, int width, int *values) {
    const int bits = search->cache_bits;
    int32_t *cache = batch->bits >> bits == 0 ? search->cache.items : NULL;
    for (int lane = 0, count = batch->count; lane < count; lane++) {
        uint64_t index = 0;
        for (int i = 0; i < width; i++) {
            index = index << bits | (uint64_t)batch->numbers[first + i][lane];
        }
        int32_t *cell = cache != NULL ? &cache[index] : &(int32_t){OPEN};
        if (*cell == OPEN) {
            const Entry *entry = find_result(search, batch, first, lane);
            if (entry == NULL) {
                return false;
            }
            *cell = entry->value;
        }
        values[lane] ^= *cell;
    }
    return true;
}

// Changes the count of one kind of heap in a whole position's key. False if `heap` is NULL.
static bool change_key(Search *search, Buffer *key, const Entry *heap, int change) {
    const int64_t length = words_in(key);
    if (heap == NULL || heap->value == 0) {
        return heap != NULL;
    }
    buffer_add(key, NULL, sizeof length, &search->meter);
    const int64_t kind = (heap->key - (int64_t *)search->entries.items) * KIND;
    int64_t *words = key->items;
    const int64_t at = count_up_to(words, length, kind);
    const bool is_there = at < length && words[at] < kind + KIND;
    const int64_t word = (is_there ? words[at] : kind) + change;
    const int64_t rest = length - at - is_there;
    memmove(words + at + (word != kind), words + at + is_there, (size_t)rest * sizeof word);
    words[at] = word != kind ? word : words[at];
    key->bytes = (size_t)(at + (word != kind) + rest) * sizeof word;
    meter_spend(&search->meter, FIND_NANOSECONDS / 2 + rest);
    return true;
}

// The whole position after a move in the heap that is being walked.
static const Entry *find_after(Search *search, const Batch *batch, int lane) {
    const Machine *machine = &search->machine;
    const Entry *position = entry_of(search, search->walked);
    Buffer *next = &search->next;
    next->bytes = 0;
    buffer_add(next, position->key, (size_t)position->length * sizeof(int64_t), &search->meter);
    const Entry *heap = find(search, machine->walk.heap, machine->rules.width);
    bool is_known = change_key(search, next, heap, -1);
    for (int first = 0; first < batch->length && is_known; first += machine->rules.width) {
        is_known = change_key(search, next, find_result(search, batch, first, lane), 1);
    }
    if (is_known) {
        *(int64_t *)next->items ^= machine->rules.has_players;
    }
    return is_known ? find(search, next->items, words_in(next)) : NULL;
}

bool search_values_left(Search *search, const Batch *batch, int *values) {
    const int width = search->machine.rules.width;
    bool is_known = true;
    memset(values, 0, (size_t)batch->count * sizeof *values);
    for (int at = 0; at < batch->length && is_known && search->has_nim_values; at += width) {
        is_known = width == 1   ? add_nim(search, batch, at, 1, values)
                   : width == 2 ? add_nim(search, batch, at, 2, values)
                                : add_nim(search, batch, at, width, values);
    }
    for (int lane = 0; lane < batch->count && is_known && !search->has_nim_values; lane++) {
        const Entry *entry = find_after(search, batch, lane);
        is_known = entry != NULL;
        values[lane] = is_known ? entry->value : OPEN;
    }
    return is_known;
}

static bool see_batch(void *own, const Batch *batch) {
    int values[MOST_LANES];
    const bool is_known = search_values_left(own, batch, values);
    bool *seen = ((Search *)own)->seen.items;
    for (int lane = 0, count = batch->count; lane < count && is_known; lane++) {
        seen[values[lane]] = true;
    }
    return is_known;
}

// From the frame's place on, and past any win, so that a fault shows whatever the moves' order.
static bool see_moves(Search *search, Frame *frame, int repeats) {
    const Entry *entry = entry_of(search, frame->id);
    const bool is_whole = *entry->key < 0;
    search->walked = frame->id;
    for (; frame->kind < (is_whole ? entry->length - 1 : 1); frame->kind++, frame->place.rule = 0) {
        const Entry *heap = is_whole ? entry_of(search, entry->key[1 + frame->kind] / KIND) : entry;
        const Player player = *entry->key == ~PLAYER_SECOND ? PLAYER_SECOND : PLAYER_FIRST;
        const Walk walk = {heap->key, player, &frame->place, see_batch, search, repeats};
        if (!machine_walk(&search->machine, walk)) {
            return false;
        }
    }
    return true;
}

// A heap's nim value is the least that no move leaves, and a whole position is won if a move leaves
// a loss. What a frame has seen is lost when it pushes, so it then goes back for the rules it
// missed.
static int work_on(Search *search, Frame *frame) {
    const int64_t *key = entry_of(search, frame->id)->key;
    const uint64_t *at = frame->place.index;
    if (*key >= 0 && !search->has_nim_values) {
        return machine_may_move(&search->machine, key, PLAYER_FIRST) ||
               machine_may_move(&search->machine, key, PLAYER_SECOND);
    }
    const int missed = frame->kind > 0 ? search->machine.rules.rule_count
                                       : frame->place.rule + ((at[0] | at[1] | at[2] | at[3]) != 0);
    const size_t room = search->seen.bytes; // a power of two above every value, and so their XORs
    const char *seen = memset(search->seen.items, false, room);
    meter_spend(&search->meter, (int64_t)room / 8);
    if (!see_moves(search, frame, 0)) {
        return OPEN;
    }
    if (missed > 0 && !(*key < 0 && seen[0])) {
        see_moves(search, &(Frame){.id = frame->id}, missed);
    }
    const bool wins = seen[0] || (search->is_misere && !seen[1]);
    const int value = *key < 0 ? wins : (int)strnlen(seen, room);
    if (value > UINT16_MAX) {
        refuse(out_of_range(search->meter.error, search->blamed),
               "The heap %s has a nim value above 65535, the most that is held.",
               rules_heap(&search->machine.rules, key).text);
        give_up(STATUS_REFUSED);
    }
    buffer_add(&search->seen, NULL, value < (int)room ? 0 : room, &search->meter);
    return value;
}

static const Entry *solve(Search *search, const int64_t *key, int64_t length) {
    const Entry *known = find(search, key, length);
    for (Frame frame = {0}; search->stack.bytes > 0;) {
        const size_t top = search->stack.bytes - frame_bytes(search);
        memcpy(&frame, (char *)search->stack.items + top, frame_bytes(search));
        const int value = work_on(search, &frame);
        memcpy((char *)search->stack.items + top, &frame, frame_bytes(search));
        if (value != OPEN) {
            entry_of(search, frame.id)->value = value;
            search->stack.bytes = top;
        }
    }
    return known != NULL ? known : find(search, key, length);
}

void search_start(Search *search) {
    if (search->visited == 0) {
        search->entries.bytes = search->stack.bytes = search->seen.bytes = 0;
        search->tries = search->entry_count = search->number_bits = 0;
        buffer_add(&search->seen, NULL, 2, &search->meter);
        size_memo(search);
    }
    search->meter.tries = search->tries;
    search->value = 0;
    search->position.bytes = 0;
    buffer_add(&search->position, &(int64_t){~0}, sizeof(int64_t), &search->meter);
}

int search_change(Search *search, const int64_t *heap, int change) {
    const Entry *entry = solve(search, heap, search->machine.rules.width);
    if (!search->has_nim_values) {
        return change_key(search, &search->position, entry, change);
    }
    search->value ^= change != 0 ? entry->value : 0;
    return entry->value;
}

void search_judge(Search *search, Player player) {
    if (!search->has_nim_values) {
        int64_t *key = search->position.items;
        *key = ~(int64_t)(search->machine.rules.has_players ? player : 0);
        const Entry *entry = solve(search, key, words_in(&search->position));
        search->value = entry->value != 0;
        search->walked = entry->key - (int64_t *)search->entries.items;
    }
}
