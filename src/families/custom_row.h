// A move takes neighbouring values from an end of a row and scores their sum, under rules that the
// request states. A position's `max_take` is NO_LIMIT while there is none.
#ifndef TAKEAWAY_CUSTOM_ROW_H
#define TAKEAWAY_CUSTOM_ROW_H

#include "families/runs.h"

enum { NO_LIMIT = 0 };

// It is also the state of a play.
typedef struct {
    bool has_both_ends;
    const int64_t *takes; // ascending from 1; NULL for any count
    int64_t take_count;
    bool limit_changes; // the next three matter only if it does
    bool never_shrinks;
    int64_t factor;
    int64_t extra;
} RowRules;

extern const Family custom_row_family;

RowRules row_rules_of(const Question *question);

static inline int64_t limit_after(const RowRules *rules, int64_t limit, int64_t take) {
    int64_t earned = rules->factor * take + rules->extra;
    return !rules->limit_changes ? limit : rules->never_shrinks ? greater(limit, earned) : earned;
}

// The most that a move could take, if every count were allowed.
static inline int64_t reach_of(Position row) {
    return row.max_take == NO_LIMIT ? row.count : longest_run(row);
}

// The allowed takes are numbered from 0, in ascending order.
static inline int64_t take_numbered(const RowRules *rules, int64_t number) {
    return rules->takes == NULL ? number + 1 : rules->takes[number];
}

int64_t count_takes_up_to(const RowRules *rules, int64_t most);

#endif
