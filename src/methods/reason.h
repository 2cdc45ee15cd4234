// The few sentences that tell a person why a position is won or lost. Each function adds to the
// text of `reason`, which has REASON_BYTES. It is ASCII, with nothing that JSON would escape.
#ifndef TAKEAWAY_REASON_H
#define TAKEAWAY_REASON_H

#include "sweep.h"

// A list that is longer is summed up instead.
enum { REASON_MOST_LISTED = 8 };

PRINTF_LIKE(2, 3) void reason_add(char *reason, const char *format, ...);

// "The heaps' nim values are 1, 2 and 4, and their XOR is 7.", where `heap` is "heap" and `measure`
// is "nim value". There are `count` of them, at least 1; `firsts` is read only if they are listed.
void reason_add_xor(char *reason, const char *heap, const char *measure, const int64_t *firsts,
                    int64_t count, int64_t total);

// The sentence that follows it in normal play: who wins with that XOR, and how.
void reason_add_xor_rule(char *reason, const Play *play, int64_t total);

static inline const char *mover_of(const Play *play) {
    return player_name(play_to_move(play));
}

#endif
