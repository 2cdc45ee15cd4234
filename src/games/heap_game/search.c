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
enum { FIND_NANOSECONDS = 40, MOST_CACHE_BITS = 21 };
#define KIND (INT64_C(1) << 32)

typedef struct {
    int32_t value; // of a heap that has no nim value, whether either player can move in it
    int32_t length;
    int64_t key[];
} Entry;

typedef struct {
    int32_t id;
    int32_t kind, lane; // the heap and the move that a whole position has got to
    bool has_move, has_win;
    Place place; // last, since the stack leaves out the loops that no rule has
} Frame;

bool buffer_add(Buffer *buffer, const void *items, size_t bytes, Meter *meter) {
    if (buffer->bytes + bytes > buffer->room) {
        const size_t room = (size_t)2 << floor_log2((buffer->bytes + bytes - 1) | 512);
        void *larger = meter_spend(meter, (int64_t)room) ? host_allocate(meter->host, room) : NULL;
        if (larger == NULL) {
            return meter_fail(meter, STATUS_NO_MEMORY);
        }
        if (buffer->items != NULL) {
            memcpy(larger, buffer->items, buffer->bytes);
            host_release(meter->host, buffer->items);
        }
        *buffer = (Buffer){larger, buffer->bytes, room};
    }
    if (items != NULL) {
        memcpy((char *)buffer->items + buffer->bytes, items, bytes);
    }
    buffer->bytes += bytes;
    return meter_spend(meter, (int64_t)bytes / 8);
}

static int64_t words_in(const Buffer *buffer) {
    return (int64_t)(buffer->bytes / sizeof(int64_t));
}

// An id is a place among the entries, in words and from 1.
static Entry *entry_of(const Search *search, int64_t id) {
    return (Entry *)((int64_t *)search->entries.items + id - 1);
}

static size_t frame_bytes(const Search *search) {
    return sizeof(Frame) -
           (size_t)(MOST_LOOPS - search->machine.rules.most_loops) * sizeof(int64_t);
}

// The slot that has the key's id, or else the 0 where that belongs. NULL if the meter has failed.
static int32_t *slot_of(Search *search, const int64_t *key, int64_t length) {
    int32_t *slots = search->slots.items;
    const uint64_t count = search->slots.bytes / sizeof *slots;
    uint64_t hash = 0;
    for (int64_t i = 0; i < length; i++) {
        hash = ((hash ^ hash >> 29) + (uint64_t)key[i]) * UINT64_C(0x9e3779b97f4a7c15);
    }
    for (hash = hash >> 1 >> (63 - floor_log2(count));
         meter_spend(&search->meter, FIND_NANOSECONDS + 2 * length); hash++) {
        int32_t *slot = &slots[hash & (count - 1)];
        if (*slot == 0 ||
            (entry_of(search, *slot)->length == length &&
             memcmp(entry_of(search, *slot)->key, key, (size_t)length * sizeof *key) == 0)) {
            return slot;
        }
    }
    return NULL;
}

// The cache holds the nim values of small heaps, at the index that their numbers spell, so that
// they need no hash. It grows with the slots, is empty each time, and fills as it is asked.
static void size_memo(Search *search) {
    const int width = search->machine.rules.width;
    const int slot_bits = floor_log2((uint64_t)search->entry_count | 32) + 2;
    const int64_t most_bits = lesser(slot_bits + 2, MOST_CACHE_BITS) / width;
    search->cache_bits = (int)lesser(most_bits, floor_log2((uint64_t)search->number_bits) + 2);
    search->cache.bytes = search->slots.bytes = 0;
    buffer_add(&search->cache, NULL, sizeof(int32_t) << search->cache_bits * width, &search->meter);
    if (buffer_add(&search->slots, NULL, sizeof(int32_t) << slot_bits, &search->meter)) {
        memset(search->cache.items, OPEN, search->cache.bytes);
        memset(search->slots.items, 0, search->slots.bytes);
    }
    for (int32_t id = 1; id < words_in(&search->entries); id += 1 + entry_of(search, id)->length) {
        int32_t *slot = slot_of(search, entry_of(search, id)->key, entry_of(search, id)->length);
        if (slot == NULL) {
            return;
        }
        *slot = id;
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
    search->visited += search->has_nim_values || *key < 0;
    if (search->visited > meter->search) {
        meter_refuse_search(meter, "positions", 0);
    } else if (meter->status != STATUS_OK || words_in(&search->entries) >= INT32_MAX) {
        meter_fail(meter, STATUS_NO_MEMORY);
    } else if (2 * (size_t)++search->entry_count * sizeof *slot >= search->slots.bytes) {
        size_memo(search);
    }
}

static void refuse_cycle(Search *search, const int64_t *key, int64_t length) {
    const Rules *rules = &search->machine.rules;
    Phrase heaps = *key < 0 ? (Phrase){""} : rules_heap(rules, key);
    for (int64_t i = 1; i < length && *key < 0; i++) {
        const Phrase heap = rules_heap(rules, entry_of(search, key[i] / KIND)->key);
        for (int64_t n = key[i] % KIND; n > 0 && strlen(heaps.text) + 1 < sizeof heaps; n--) {
            message_add(heaps.text, sizeof heaps, *heaps.text == '\0' ? "%s" : ", %s", heap.text);
        }
    }
    refuse(invalid_rules(search->meter.error),
           "The position %s leads back to itself, so the game may never end. Rule out a move that "
           "changes nothing, or that others undo.",
           heaps.text);
    meter_fail(&search->meter, STATUS_REFUSED);
}

// NULL if the key has no value yet. It has then been pushed, or the meter has failed.
static const Entry *find(Search *search, const int64_t *key, int64_t length) {
    int32_t *slot = slot_of(search, key, length);
    if (slot != NULL && *slot == 0) {
        push(search, key, length, slot);
    } else if (slot != NULL && entry_of(search, *slot)->value == OPEN) {
        refuse_cycle(search, key, length);
    } else if (slot != NULL) {
        return entry_of(search, *slot);
    }
    return NULL;
}

// Of the heap that starts at a move's number `first`.
static const Entry *find_result(Search *search, const Batch *batch, int first, int lane) {
    int64_t heap[MOST_WIDTH] = {0};
    for (int i = 0; i < search->machine.rules.width; i++) {
        heap[i] = batch->numbers[first + i][lane];
    }
    return find(search, heap, search->machine.rules.width);
}

// XORs into `values` the nim value of one of the heaps that each move leaves.
ALWAYS_INLINE bool add_values(Search *search, const Batch *batch, int first, int width,
                              int *values) {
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

static bool see_moves(void *own, const Batch *batch) {
    Search *search = own;
    const int width = search->machine.rules.width;
    int values[MOST_LANES];
    memset(values, 0, (size_t)batch->count * sizeof *values);
    for (int first = 0; first < batch->length; first += width) {
        if (!(width == 1   ? add_values(search, batch, first, 1, values)
              : width == 2 ? add_values(search, batch, first, 2, values)
                           : add_values(search, batch, first, width, values))) {
            return false;
        }
    }
    bool *seen = search->seen.items;
    for (int lane = 0; lane < batch->count; lane++) {
        seen[values[lane]] = true;
    }
    return true;
}

// The least value that no move leaves. What a frame has seen is lost when it pushes, so unless it
// went on from its first move, it goes through them all once more.
static int step_heap(Search *search, Place *place, const int64_t *heap) {
    Buffer *seen = &search->seen; // a power of two above every value, so above their XORs too
    const uint64_t *at = place->index;
    const bool sees_all = place->rule == 0 && (at[0] | at[1] | at[2] | at[3]) == 0;
    const Walk again = {heap, PLAYER_FIRST, &(Place){.is_repeat = true}, see_moves, search};
    memset(seen->items, false, seen->bytes);
    if (!meter_spend(&search->meter, (int64_t)seen->bytes / 8) ||
        !machine_walk(&search->machine, (Walk){heap, PLAYER_FIRST, place, see_moves, search}) ||
        (!sees_all && !machine_walk(&search->machine, again))) {
        return OPEN;
    }
    const size_t value = strnlen(seen->items, seen->bytes);
    if (value > UINT16_MAX) {
        refuse(out_of_range(search->meter.error, search->blamed),
               "The heap %s has a nim value above 65535, the most that is held.",
               rules_heap(&search->machine.rules, heap).text);
        meter_fail(&search->meter, STATUS_REFUSED);
    }
    return value < seen->bytes || buffer_add(seen, NULL, value, &search->meter) ? (int)value : OPEN;
}

// Changes the count of one kind of heap in a whole position's key. False if `heap` is NULL.
static bool change_key(Search *search, Buffer *key, const Entry *heap, int change) {
    if (heap == NULL || heap->value == 0 ||
        !buffer_add(key, NULL, sizeof(int64_t), &search->meter)) {
        return heap != NULL && heap->value == 0;
    }
    const int64_t kind = (heap->key - (int64_t *)search->entries.items) * KIND;
    int64_t *words = key->items;
    const int64_t length = words_in(key) - 1;
    const int64_t at = count_up_to(words, length, kind);
    const bool is_there = at < length && words[at] < kind + KIND;
    const int64_t word = (is_there ? words[at] : kind) + change;
    const int64_t rest = length - at - is_there;
    memmove(words + at + (word != kind), words + at + is_there, (size_t)rest * sizeof word);
    words[at] = word != kind ? word : words[at];
    key->bytes = (size_t)(at + (word != kind) + rest) * sizeof word;
    return meter_spend(&search->meter, FIND_NANOSECONDS / 2 + rest);
}

// The value of a whole position after a move in one of its heaps, or OPEN.
static int value_after(Search *search, const Buffer *key, const Entry *heap, const Batch *batch,
                       int lane) {
    Buffer *next = &search->next;
    next->bytes = 0;
    bool is_known = buffer_add(next, key->items, key->bytes, &search->meter) &&
                    change_key(search, next, heap, -1);
    for (int first = 0; first < batch->length && is_known; first += search->machine.rules.width) {
        is_known = change_key(search, next, find_result(search, batch, first, lane), 1);
    }
    if (!is_known) {
        return OPEN;
    }
    *(int64_t *)next->items ^= search->machine.rules.has_players;
    const Entry *entry = find(search, next->items, words_in(next));
    return entry == NULL ? OPEN : entry->value;
}

typedef struct {
    Search *search;
    Frame frame;
} Step;

static bool judge_moves(void *own, const Batch *batch) {
    Search *search = ((Step *)own)->search;
    Frame *frame = &((Step *)own)->frame;
    Entry *position = entry_of(search, frame->id);
    const Buffer key = {position->key, (size_t)position->length * sizeof(int64_t), 0};
    const Entry *heap = entry_of(search, position->key[1 + frame->kind] / KIND);
    for (frame->has_move = true; frame->lane < batch->count; frame->lane++) {
        const int value = value_after(search, &key, heap, batch, frame->lane);
        if (value == OPEN) {
            return false;
        }
        frame->has_win |= value == 0;
    }
    frame->lane = 0;
    return true;
}

// It goes on after a win, so that faults in the rules show whatever the order of the moves.
static int step_position(Step *step, const Entry *position) {
    Frame *frame = &step->frame;
    for (; 1 + frame->kind < position->length; frame->kind++, frame->place = (Place){0}) {
        const int64_t *heap = entry_of(step->search, position->key[1 + frame->kind] / KIND)->key;
        const Walk walk = {heap, (Player)(~position->key[0]), &frame->place, judge_moves, step};
        if (!machine_walk(&step->search->machine, walk)) {
            return OPEN;
        }
    }
    return frame->has_move ? frame->has_win : step->search->is_misere;
}

// Works on the top frame until it has a value or has pushed another. NULL if the meter fails.
static const Entry *solve(Search *search, const int64_t *key, int64_t length) {
    Machine *machine = &search->machine;
    const Entry *known = find(search, key, length);
    for (Step step = {.search = search};
         search->stack.bytes > 0 && search->meter.status == STATUS_OK;) {
        const size_t top = search->stack.bytes - frame_bytes(search);
        memcpy(&step.frame, (char *)search->stack.items + top, frame_bytes(search));
        const Entry *entry = entry_of(search, step.frame.id);
        const int value = *entry->key < 0 ? step_position(&step, entry)
                          : search->has_nim_values
                              ? step_heap(search, &step.frame.place, entry->key)
                              : machine_may_move(machine, entry->key, PLAYER_FIRST) ||
                                    machine_may_move(machine, entry->key, PLAYER_SECOND);
        memcpy((char *)search->stack.items + top, &step.frame, frame_bytes(search));
        if (value != OPEN && search->meter.status == STATUS_OK) {
            entry_of(search, step.frame.id)->value = value;
            search->stack.bytes = top;
        }
    }
    return known != NULL ? known : find(search, key, length);
}

// The memo is not kept if a search has failed and left it unfinished, or if it is too large.
void search_start(Search *search, bool is_misere, const char *blamed) {
    search->blamed = blamed;
    search->is_misere = is_misere;
    search->has_nim_values = !is_misere && !search->machine.rules.has_players;
    search->visited = search->value = search->meter.tries = 0;
    search->position.bytes = 0;
    buffer_add(&search->position, &(int64_t){~0}, sizeof(int64_t), &search->meter);
    if (search->entry_count == 0 || search->stack.bytes > 0 ||
        search->entry_count > search->meter.search) {
        search->entries.bytes = search->stack.bytes = search->seen.bytes = 0;
        search->entry_count = search->number_bits = 0;
        buffer_add(&search->seen, NULL, 1, &search->meter);
        size_memo(search);
    }
}

int search_change(Search *search, const int64_t *heap, int change) {
    const Entry *entry = solve(search, heap, search->machine.rules.width);
    if (entry == NULL || !search->has_nim_values) {
        return change_key(search, &search->position, entry, change);
    }
    search->value ^= change != 0 ? entry->value : 0;
    return entry->value;
}

Status search_judge(Search *search, Player player) {
    if (!search->has_nim_values && search->meter.status == STATUS_OK) {
        int64_t *key = search->position.items;
        *key = ~(int64_t)(search->machine.rules.has_players ? player : 0);
        const Entry *entry = solve(search, key, words_in(&search->position));
        search->value = entry != NULL && entry->value != 0;
    }
    return search->meter.status;
}

bool search_move_wins(Search *search, const Batch *batch, int lane) {
    const Entry *entry = find(search, search->machine.walk.heap, search->machine.rules.width);
    if (!search->has_nim_values) {
        return value_after(search, &search->position, entry, batch, lane) == 0;
    }
    int64_t total = search->value;
    for (int first = 0; entry != NULL; first += search->machine.rules.width) {
        total ^= entry->value;
        entry = first < batch->length ? find_result(search, batch, first, lane) : NULL;
    }
    return total == 0;
}
