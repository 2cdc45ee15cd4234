// One position, which is the base case of every operation: read, plan, run and write it.
#ifndef TAKEAWAY_REQUEST_H
#define TAKEAWAY_REQUEST_H

#include "answer.h"
#include "base/json.h"
#include "operations/call.h"

// What reading any request object takes: its members by name, and the choice of which error to
// report. A body is read once, front to back, but errors are reported in order of rank.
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
    Argument extras[SLOT_COUNT - FIRST_OWN_SLOT]; // what a request says beyond its question
    JsonScanner before_history;
} ObjectReader;

static inline Argument *extra_at(ObjectReader *object, int slot) {
    return &object->extras[slot - FIRST_OWN_SLOT];
}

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

// Reads the value of a member of any type but moves, and has the core check it. What it keeps is
// the scanner's host's.
void member_read(ObjectReader *object, int slot, Argument *argument);

// A member's value as a flag or a query string has it, such as 1,3,4 or left,right, rewritten as
// JSON.
Text member_text_as_json(const Member *member, Text typed, const Host *host);

// Reads the move that comes next as history[index], and returns whether it has its family's shape.
// A part that no move could have is kept as -1.
bool move_read(ObjectReader *object, int64_t index, Move *move);

// Keeps the moves up to the first of a wrong shape.
void history_read(ObjectReader *object, MoveList *history);

// It points into itself, so it must stay where it is.
struct Request {
    Question question;
    Answer answer;
    int attempt; // the next to plan, from 0
};

// The slots of the operations on one position.
enum { SLOT_MOVES = FIRST_OWN_SLOT, SLOT_MAX_MOVES, SLOT_HISTORY };

enum { MOST_LISTED_MOVES = 10000 }; // that `max_moves` may ask for

// Adds the game's members and, for two players, the history.
void form_add_position(Form *form);

// A call's JSON body while it is read. It may be UTF-8 or UTF-16.
typedef struct {
    Form form;
    JsonScanner json;
    ObjectReader object; // of the whole body
    Text converted;
} Body;

void body_open(Body *body, const Call *call, Text text);

// Requires the end of the body, and gives up if it has an error. One of syntax comes first.
void body_close(Body *body);

// Reads the object that comes next, and then the parameters, which may be NULL. Returns whether the
// question has all that it needs, though the object may still have an error.
bool request_read_members(ObjectReader *object, const Parameters *parameters, Question *question);

// The same, and begins the answer. Returns whether all is well; if not, the object or its scanner
// says why.
bool request_read(ObjectReader *object, const Parameters *parameters, Request *request);

// Begins the answer to a question that is filled in.
bool request_begin(ObjectReader *object, Request *request);

// An operation's `plan` and `run`: the next attempt at the call's request, whose list stays with
// the host. After STATUS_UNFINISHED there is another.
Needs request_plan(Call *call);
Status request_run(Call *call);

// The same, where the request is not the whole body, so that the caller must word the error.
Status request_solve(Request *request, const Host *host, RuleError *error);

// Words what the rules refused after the request was read. It lies in the member `outer` of the
// body, unless that is NULL, and there at `index`, unless that is NO_INDEX.
void request_explain(const Target *target, const char *outer, int64_t index,
                     const RuleError *rule_error, Error *error);

// The state of a call of `verify` starts with this. The call says whether it finds a fault.
typedef struct {
    unsigned checked; // a bit for each member of the reply that was compared
    Error fault;      // only its pointer and its detail
} Verification;

// The names of those members, in words or as the elements of an array.
Quote claims_list(unsigned claims, bool is_json);

// One answer as JSON, in pieces of bounded size. Each function writes at `out` and returns the end.

// In JSON or in words, with the bytes that put_integer spoils.
enum { LONGEST_MOVE = sizeof(Words) };

// A move; the winner, by the sign of the margin; and the start of every reply.
char *result_put_move(char *out, const Game *game, const Move *move);
char *result_put_winner(char *out, int64_t margin);
char *result_put_game(char *out, const Game *game);

// The members `to_move` and `finished`.
char *result_put_turn(char *out, const Answer *answer);

// How far an answer's text has got. It starts zeroed, but for the first two members.
typedef struct {
    Answer *answer;
    const char *ending; // NULL, or what is written in place of its last brace
    bool is_done;
    int64_t length;
    EntryCursor entries;
} ResultCursor;

// Writes the next piece, of at most RESULT_LONGEST_PIECE. NULL after the last.
enum { RESULT_LONGEST_PIECE = 2048 };
char *result_put(char *out, ResultCursor *cursor);

// A solved answer in words and aligned columns, for a person. It may be reworded at any time.

// Who wins, and then the answer's list if it has one.
void text_print_answer(FILE *out, Answer *answer);

// Only the table of a line, of options, of winning moves or of a review. Nothing if it is empty.
void text_print_moves(FILE *out, Answer *answer);

// Such as "left", "take 2" or "heap 0, take 2".
Words text_of_move(const Game *game, const Move *move);

#endif
