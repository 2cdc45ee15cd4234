// The loop over many positions: the items of a batch, or the cases of a judge file or a suite.
//
// One step plans each position and puts it in a group: all that share a table, or else a
// millisecond's worth of neighbours. In the next, any number of threads claim one group at a time
// and solve it. The lists that are kept lie in one block, and each thread works in one block of its
// own. Positions that outgrow their plans take both steps again.
#ifndef TAKEAWAY_GROUPS_H
#define TAKEAWAY_GROUPS_H

#include "operations/request.h"

enum { MAX_BATCH_REQUESTS = 10000, MAX_BATCH_VALUES = 10000000 };

// A place is any number by which their owner finds a position again.
typedef struct {
    void *own;
    int64_t first;
    int64_t count;
    bool keeps_lists; // they are read after `keep` has returned
    // Gives the position's answer, checked and begun, or NULL if there is nothing to solve there.
    // Moves the place to the next. An owner that keeps only numbers makes the request in `room`,
    // with memory from `scratch`. Any other answer must be the same each time.
    Status (*open)(void *own, int64_t *place, Request *room, const Host *scratch, Answer **answer,
                   RuleError *error);
    // NULL where the solved answer is itself what is kept.
    void (*keep)(void *own, int64_t place, const Answer *answer);
    // Lets a position fail alone. NULL where one error ends everything.
    void (*keep_error)(void *own, int64_t place, const RuleError *error);
} Positions;

typedef struct Group Group;

struct Groups {
    const Call *call;
    Positions positions;
    bool is_planned;
    Needs needs;         // of solving, once it is planned
    int64_t group_count; // how many threads could work at once
    _Atomic int64_t solved_count;
    _Atomic Status status; // of the step: its first failure
    RuleError error;       // after STATUS_REFUSED
    int64_t error_place;
    bool works_alone; // since memory has run short
    int attempt;
    int64_t grouped_count;
    int64_t grouped_to;
    Group *first;
    Group *latest;
    Group *tables; // the root of a tree of the groups that have one
    _Atomic(Group *) unclaimed;
};

// The groups must stay where they are, and become the call's.
void groups_open(Groups *groups, Call *call, Positions positions);

// As an operation's `plan` and `run`. After STATUS_REFUSED the error is the groups' own.
Needs groups_plan(Call *call);
Status groups_run(Call *call);

// Solves groups until none is unclaimed, or until the watch, asked between two, says to leave.
// Several threads may do so at once, each with its own host.
void groups_work(Groups *groups, const Host *host, Watch leaving);

// Whether there is a group to help with, and the empty reservation could be promised room for it.
bool groups_promise_helper(const Groups *groups, Reservation *helper);

// A call's `share` where there is no pool: it starts a thread for each CPU that the work is worth
// and that there is memory for. The context is the call's reservation.
void groups_share_among_cpus(void *reservation, Groups *groups, const Host *host);

#endif
