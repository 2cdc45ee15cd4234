// What reading any request object takes: its members by name, and the choice of which fault to
// report. A body is read once, front to back, but faults are reported in order of rank.
#ifndef TAKEAWAY_ENVELOPE_H
#define TAKEAWAY_ENVELOPE_H

#include "json/problem.h"
#include "json/scanner.h"

typedef enum {
    MEMBER_REQUESTS,
    MEMBER_LENGTH,
    MEMBER_VALUES,
    MEMBER_MAX_TAKE,
    MEMBER_MOVES,
    MEMBER_HISTORY,
    MEMBER_COUNT,
} Member;

typedef unsigned MemberSet;
#define MEMBER_BIT(member) (1U << (member))

enum { NO_INDEX = -1 };

typedef struct {
    JsonScanner *json;
    Problem *problem;
    MemberSet allowed;
    MemberSet required;
    int64_t batch_index; // NO_INDEX outside a batch
    MemberSet seen;
    int64_t member_count;
    int fault_rank;
    int64_t fault_index;
} Envelope;

// Where a fault lies: a member, and an element of it or NO_INDEX.
typedef struct {
    Member member;
    int64_t index;
} Place;

// Leaves the scanner before the value of the next member that is allowed, new and not an optional
// null. Returns false after the object, having reported any unknown, repeated or missing member.
bool envelope_next(Envelope *envelope, Member *member);

// Reports the required members that were not seen.
void envelope_check_required(Envelope *envelope);

// Records a fault unless an earlier one is known: members rank in the order of their enum, and
// elements by index. Returns whether it was recorded.
PRINTF_LIKE(4, 5)
bool envelope_fault(Envelope *envelope, Place place, ProblemCode code, const char *format, ...);

// "values[2] is 1.5, but " and then `rule`.
void envelope_refuse(Envelope *envelope, Place place, ProblemCode code, JsonValue value,
                     const char *rule);

// Refuses a request that is not an object at all. `example` shows a right one.
void envelope_refuse_shape(Envelope *envelope, const char *example);

#endif
