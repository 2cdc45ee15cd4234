// Solves many positions, wherever they come from: one request, a batch, a judge file or a suite.
//
// Planning puts the positions in groups: all that share a table, or else a millisecond's worth of
// neighbours. Any number of threads then claim one group at a time. The lists that are kept lie in
// one block, and each thread works in one block of its own, so the plan is all the memory there is.
#ifndef TAKEAWAY_PIPELINE_H
#define TAKEAWAY_PIPELINE_H

#include "answer.h"
#include "base/account.h"

// Room for a position whose source keeps only its numbers.
typedef struct {
    Question question;
    Answer answer;
    const Host *scratch; // for whatever else the two need
} Bench;

// A place is any number by which the source finds a position again.
typedef struct {
    void *own;
    int64_t first;
    int64_t count;
    bool keeps_lists; // they are read after `keep` has returned

    // Gives the position's answer, checked and begun, or NULL if there is nothing to solve there.
    // Moves the place to the next. An answer that is not the bench's must be the same each time.
    Status (*open)(void *own, int64_t *place, Bench *bench, Answer **answer, RuleError *error);
    // NULL where the solved answer is itself what is kept.
    void (*keep)(void *own, int64_t place, const Answer *answer);
    // Lets a position fail alone. NULL where one error ends everything.
    void (*keep_error)(void *own, int64_t place, const RuleError *error);
} Source;

// What some work will take, beyond the memory that is held already.
typedef struct {
    Nanoseconds nanoseconds; // a generous estimate, on one thread
    size_t kept_bytes;
    size_t kept_blocks;
    size_t workspace_bytes; // of each thread
} Needs;

typedef struct Group Group;

typedef struct {
    // The caller sets these, and zeroes the rest.
    Source source;
    size_t memory_limit; // a position that could never fit it fails alone, if it can

    Needs needs;
    int64_t group_count; // how many threads could work at once
    _Atomic int64_t solved_count;
    _Atomic Status status; // of solving: the first failure
    RuleError error;       // after STATUS_REFUSED
    int64_t error_place;

    int attempt;
    int64_t planned_count;
    int64_t planned_to;
    Group *groups;
    Group *latest;
    Group *tables; // the root of a tree of the groups that have one
    _Atomic(Group *) unclaimed;
} Pipeline;

// Plans all that is not solved yet. After STATUS_NO_MEMORY it may be called again.
Status pipeline_plan(Pipeline *pipeline, const Host *host);

// Allocates the lists, which stay with the host.
Status pipeline_reserve(Pipeline *pipeline, const Host *host);

// Solves groups until none is unclaimed, or until the watch, asked between two, says to leave.
// Several threads may do so at once, each with its own host.
void pipeline_work(Pipeline *pipeline, const Host *host, Watch leaving);
bool pipeline_has_unclaimed(const Pipeline *pipeline);

// Call it once no thread is at work. After STATUS_OUTGROWN, go on with pipeline_plan.
Status pipeline_conclude(Pipeline *pipeline);

// All of the above, on this thread. An attempt that is planned at more than `most` is not made, and
// gets STATUS_OUTGROWN.
Status pipeline_run(Pipeline *pipeline, Nanoseconds most, const Host *host);

#endif
