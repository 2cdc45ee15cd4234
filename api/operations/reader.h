// What reading any request object takes: its members by name, and the choice of which error to
// report. A body is read once, front to back, but errors are reported in order of rank.
#ifndef TAKEAWAY_READER_H
#define TAKEAWAY_READER_H

#include "base/json.h"
#include "operations/call.h"

typedef struct {
    JsonScanner *json;
    const Form *form;
    Error *error;
    const char *outer;   // the member of the body that the object lies in, or NULL
    int64_t outer_index; // within that, or NO_INDEX
    int64_t value_room;  // values beyond this are counted but not kept; the caller must refuse them
    bool is_in_file;     // the object is part of a problem file, and no request

    SlotSet seen;
    SlotSet given; // seen, and not null
    int64_t member_count;
    Tally tally;
    bool is_incomplete; // some list or string was refused, or not kept
    bool has_error;
    int error_rank;
    int64_t error_index;
} ObjectReader;

static inline ObjectReader object_open(JsonScanner *json, const Form *form, Error *error) {
    return (ObjectReader){json, form, error, .outer_index = NO_INDEX, .value_room = INT64_MAX};
}

// Where an error lies: a member, and perhaps an element of it, and perhaps something within that.
typedef struct {
    int slot; // NO_INDEX for the object itself or, with a part, for a member that it cannot take
    int64_t index;
    int64_t inner_index;
    Text part; // the name of a member of the element; no bytes if there is none
} Place;

static inline Place place_of_element(int slot, int64_t index) {
    return (Place){.slot = slot, .index = index, .inner_index = NO_INDEX};
}

static inline Place place_of_member(int slot) {
    return place_of_element(slot, NO_INDEX);
}

// Leaves the scanner before the value of the next member that is in the form, new and not an
// optional null. Returns false after the object, having reported any unknown or repeated member,
// or a value that is no object.
bool object_next(ObjectReader *object, int *slot);

// Whether to read the value that comes next as this member: an optional null stands for none.
bool object_wants(ObjectReader *object, int slot);

// Reports the first required member that was not given.
void object_check_required(ObjectReader *object);

// Records an error unless an earlier one is known, and returns whether it did. What is unexpected
// ranks first, then what is missing, then the members by slot, and their elements by index.
__attribute__((cold)) PRINTF_LIKE(4, 5) bool object_report(ObjectReader *object, Place place,
                                                           ErrorCode code, const char *format, ...);

// The same, worded "values[2] is 1.5, but " and then `rule`.
__attribute__((cold))
PRINTF_LIKE(5, 6) bool object_refuse(ObjectReader *object, Place place, ErrorCode code,
                                     JsonValue value, const char *rule, ...);

// Refuses a value that lacks the type of `wanted`, and says how to mend it.
__attribute__((cold)) void object_refuse_type(ObjectReader *object, Place place, JsonValue value,
                                              const Member *wanted);

// Records what the game's rules refuse. `value` is the bad value or the move, where the error's
// kind has one.
__attribute__((cold)) void object_pass_on(ObjectReader *object, const RuleError *rule_error,
                                          JsonValue value);

// The same for how a step went, whose error has no value. Any other failure ends the scan.
void object_take_status(ObjectReader *object, Status status, const RuleError *rule_error);

// Reads the value of a member of any type but moves, and has the core check it. What it keeps is
// the scanner's host's.
void member_read(ObjectReader *object, int slot, Argument *argument);

// A member's value as a flag or a query string has it, such as 1,3,4 or left,right, rewritten as
// JSON. It has no bytes if the host refuses.
Text member_text_as_json(const Member *member, Text typed, const Host *host);

// Reads the move that comes next as history[index], and returns whether it has its family's shape.
// A part that no move could have is kept as -1.
bool move_read(ObjectReader *object, int64_t index, Move *move);

// Keeps the moves up to the first of a wrong shape.
void history_read(ObjectReader *object, MoveList *history);

#endif
