// What reading any request object takes: its members by name, and the choice of which error to
// report. A body is read once, front to back, but errors are reported in order of rank.
#ifndef TAKEAWAY_OBJECT_READER_H
#define TAKEAWAY_OBJECT_READER_H

#include "base/error.h"
#include "base/scanner.h"
#include "operations/form.h"

typedef struct {
    JsonScanner *json;
    const Form *form;
    Error *error;
    int64_t batch_index; // NO_INDEX outside a batch
    int64_t value_room;  // values beyond this are counted but not kept; the caller must refuse them
    bool is_in_file;     // the object is part of a problem file, and no request

    SlotSet seen;
    SlotSet given; // seen, and not null
    int64_t member_count;
    Tally tally;
    bool is_incomplete; // some list or string was refused, or not kept
    bool has_error;
    const char *error_at; // the name of an unknown or repeated member
    int error_rank;
    int64_t error_index;
} ObjectReader;

// Where an error lies: a member, and perhaps an element of it, and perhaps something within that.
typedef struct {
    int slot;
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
// optional null. Returns false after the object, having reported any unknown or repeated member.
bool object_next(ObjectReader *object, int *slot);

// Whether to read the value that comes next as this member: an optional null stands for none.
bool object_wants(ObjectReader *object, int slot);

// Reports the first required member that was not given.
void object_check_required(ObjectReader *object);

// Records an error unless an earlier one is known: members rank by slot, and elements by index.
// Returns whether it was recorded.
PRINTF_LIKE(4, 5)
bool object_report(ObjectReader *object, Place place, ErrorCode code, const char *format, ...);

// The same, worded "values[2] is 1.5, but " and then `rule`.
PRINTF_LIKE(5, 6)
bool object_refuse(ObjectReader *object, Place place, ErrorCode code, JsonValue value,
                   const char *rule, ...);

// Refuses a value that should have been an array of `elements`, and shows a right request.
void object_refuse_array(ObjectReader *object, Place place, JsonValue value, const char *elements);

// Refuses a request that is not an object at all.
void object_refuse_shape(ObjectReader *object);

// Records what the game's rules refuse. `value` is the bad value or the move, where the error's
// kind has one.
void object_pass_on(ObjectReader *object, const RuleError *rule_error, JsonValue value);

// If the value is a string and its content would be right for the member, advises dropping the
// quotes from the error that was just recorded.
void object_advise_on_quotes(ObjectReader *object, JsonValue value, const Member *member);

#endif
