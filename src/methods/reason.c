#include "methods/reason.h"

void reason_add(char *reason, const char *format, ...) {
    size_t length = strlen(reason);
    va_list values;
    va_start(values, format);
    vsnprintf(reason + length, REASON_BYTES - length, format, values);
    va_end(values);
}

void reason_add_xor(char *reason, const char *heap, const char *measure, const int64_t *firsts,
                    int64_t count, int64_t total) {
    if (count == 1) {
        reason_add(reason, "The %s's %s is %" PRId64 ".", heap, measure, total);
    } else if (count > REASON_MOST_LISTED) {
        reason_add(reason, "The XOR of the %" PRId64 " %ss' %ss is %" PRId64 ".", count, heap,
                   measure, total);
    } else {
        reason_add(reason, "The %ss' %ss are %" PRId64, heap, measure, firsts[0]);
        for (int64_t i = 1; i < count; i++) {
            reason_add(reason, "%s %" PRId64, i < count - 1 ? "," : " and", firsts[i]);
        }
        reason_add(reason, ", and their XOR is %" PRId64 ".", total);
    }
}

void reason_add_xor_rule(char *reason, const Play *play, int64_t total) {
    reason_add(reason,
               total != 0 ? " That is not 0, so the %s player wins, by always moving to make it 0."
                          : " Every move changes it, and the opponent can always make it 0 again, "
                            "so the %s player loses.",
               mover_of(play));
}
