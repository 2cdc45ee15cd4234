#include "question.h"

#include <stdlib.h>

void message_add(char *message, size_t room, const char *format, ...) {
    MESSAGE_ADD_ARGUMENTS(message, room, format);
}

Words words_of(const char *format, ...) {
    Words words = {""};
    MESSAGE_ADD_ARGUMENTS(words.text, sizeof words.text, format);
    return words;
}

// These loops have no branches, so that they vectorise: the place may be 100 MB in.
TextPlace text_place(const char *text, const char *at) {
    TextPlace place = {1 + (at > text && (text[0] == '\r' || text[0] == '\n')), 1};
    for (ptrdiff_t i = 1; i < at - text; i++) {
        place.line += (text[i] == '\r') | ((text[i] == '\n') & (text[i - 1] != '\r'));
    }
    for (const char *mark = "\r\n"; *mark != '\0'; mark++) {
        const char *last = memrchr(text, *mark, (size_t)(at - text));
        text = last == NULL ? text : last + 1;
    }
    for (; text < at; text++) {
        place.column += (*text & 0xc0) != 0x80;
    }
    return place;
}

Status refuse(RuleError *error, const char *format, ...) {
    *error->reason = '\0';
    MESSAGE_ADD_ARGUMENTS(error->reason, sizeof error->reason, format);
    return STATUS_REFUSED;
}

static Status refuse_value(const Member *member, int64_t index, int64_t value, RuleError *error) {
    Bounds bounds = member->bounds;
    *error = (RuleError){.kind = RULE_BAD_VALUE, .member = member->name, index, .value = value};
    return bounds_hold(bounds, value)
               ? refuse(error, "in this game it must be even")
               : refuse(error, "it must be from %" PRId64 " to %" PRId64,
                        round_up(bounds.least, member->is_even ? 2 : 1), bounds.most);
}

Status check_number(const Member *member, int64_t number, RuleError *error) {
    return bounds_hold(member->bounds, number) && !(member->is_even && number % 2 != 0)
               ? STATUS_OK
               : refuse_value(member, NO_INDEX, number, error);
}

static Status check_count(const Member *member, int64_t count, const char *what, const Tally *tally,
                          RuleError *error) {
    if (count <= tally->max_values) {
        return STATUS_OK;
    }
    return refuse(too_many(error, member->name, tally->max_values),
                  "There are %" PRId64 " %s, but %s takes at most %" PRId64 ".", count, what,
                  tally->owner, tally->max_values);
}

Status check_list_size(const Member *member, int64_t count, int64_t list_count, Tally *tally,
                       RuleError *error) {
    Bounds length = member->length;
    tally->value_count += member->role == ROLE_VALUES ? count : 0;
    tally->list_count += list_count;
    if (!bounds_hold(length, count)) {
        bool is_short = count < length.least;
        return refuse(out_of_range(error, member->name),
                      "%s has %" PRId64 " number%s, but it must have %s%" PRId64 ".%s",
                      member->name, count, plural(count),
                      length.least == length.most ? ""
                      : is_short                  ? "at least "
                                                  : "at most ",
                      is_short ? length.least : length.most,
                      !is_short && member->role == ROLE_VALUES ? HEAP_GAME_HINT : "");
    }
    if (member->role == ROLE_SET) {
        return STATUS_OK;
    }
    count = member->role == ROLE_VALUES ? tally->value_count : count;
    Status status = check_count(member, count, "values", tally, error);
    return status == STATUS_OK ? check_count(member, tally->list_count, "lists", tally, error)
                               : status;
}

// Of a bad item and a sum that is too large, the one that shows first is reported.
Status check_list_items(const Member *member, const int64_t *items, int64_t count,
                        uint64_t magnitude, Tally *tally, RuleError *error) {
    const bool is_summed = member->role != ROLE_SET && tally->max_sum > 0;
    const uint64_t room = is_summed ? (uint64_t)tally->max_sum - tally->magnitude : UINT64_MAX;
    const Bounds bounds = member->bounds;
    if (bounds_are_set(bounds) || magnitude > room) {
        magnitude = 0;
        for (int64_t i = 0; i < count; i++) {
            if (!bounds_hold(bounds, items[i])) {
                return refuse_value(member, i, items[i], error);
            }
            magnitude += magnitude_of(items[i]);
            if (magnitude > room) {
                *error = (RuleError){RULE_SUM_TOO_LARGE, member->name, i, {tally->max_sum}, ""};
                return refuse(error, "The absolute values sum to more than %" PRId64 ".",
                              tally->max_sum);
            }
        }
    }
    tally->magnitude += is_summed ? magnitude : 0;
    return STATUS_OK;
}

static int compare_items(const void *a, const void *b) {
    return (*(const int64_t *)a > *(const int64_t *)b) -
           (*(const int64_t *)a < *(const int64_t *)b);
}

void sort_integers(int64_t *items, int64_t count) {
    qsort(items, (size_t)count, sizeof *items, compare_items);
}

int64_t tidy_set(int64_t *items, int64_t count) {
    sort_integers(items, count);
    int64_t kept = count > 0;
    for (int64_t i = 1; i < count; i++) {
        items[kept] = items[i];
        kept += items[kept] != items[kept - 1];
    }
    return kept;
}
