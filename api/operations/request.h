// One position, which is the base case of every operation: read, plan, run and write it.
#ifndef TAKEAWAY_REQUEST_H
#define TAKEAWAY_REQUEST_H

#include "operations/reader.h"
#include "report.h"

// It points into itself, so it must stay where it is.
typedef struct {
    Question question;
    Answer answer;
    int attempt; // the next to plan, from 0
} Request;

// The slots of the operations on one position.
enum { SLOT_MOVES = FIRST_OWN_SLOT, SLOT_MAX_MOVES, SLOT_HISTORY };

enum { MOST_LISTED_MOVES = 10000 }; // that `max_moves` may ask for

// Adds the game's members and, for two players, the history.
void form_add_position(Form *form);

// What a request says beyond its question.
typedef struct {
    Argument arguments[SLOT_COUNT - FIRST_OWN_SLOT];
    JsonScanner before_history;
} Extras;

static inline Argument *extra_at(Extras *extras, int slot) {
    return &extras->arguments[slot - FIRST_OWN_SLOT];
}

// A call's JSON body while it is read. It may be UTF-8 or UTF-16.
typedef struct {
    Form form;
    JsonScanner json;
    ObjectReader object; // of the whole body
    Text converted;
} Body;

// If the host refuses or stops, the scanner has given up, and finds nothing.
void body_open(Body *body, const Call *call, Text text);

// Requires the end of the body, and says how reading it went. An error of syntax comes first.
Status body_close(Body *body);

// Reads the object that comes next, and then the parameters, which may be NULL. Returns whether the
// question has all that it needs, though the object may still have an error.
bool request_read_members(ObjectReader *object, const Parameters *parameters, Question *question,
                          Extras *extras);

// The same, and begins the answer. Returns whether all is well; if not, the object or its scanner
// says why.
bool request_read(ObjectReader *object, const Parameters *parameters, Request *request,
                  Extras *extras);

// Begins the answer to a question that is filled in. `extras` has its history's text, or is NULL.
bool request_begin(ObjectReader *object, Request *request, const Extras *extras);

// A request's next attempt. After STATUS_UNFINISHED there is another.
Needs request_plan(Request *request);
Status request_run(Request *request, const Host *host, RuleError *error);

// The same, where the request is the call's whole body.
Status request_run_for(Call *call, Request *request);

// Plans the attempt with this number, from 0.
Needs answer_needs(Answer *answer, int attempt);

// Solves a planned answer, whose list stays with the host. After STATUS_OUTGROWN, plan the next
// attempt.
Status answer_run(Answer *answer, const Host *host, RuleError *error);

// Words what the rules refused after the request was read. It lies in the member `outer` of the
// body, unless that is NULL, and there at `index`, unless that is NO_INDEX.
void request_explain(const Target *target, const char *outer, int64_t index,
                     const RuleError *rule_error, Error *error);

// The state of a call of `verify` starts with this. The call says whether it finds a fault.
typedef struct {
    unsigned checked; // a bit for each of `claim_names`
    Error fault;      // only its pointer and its detail
} Verification;

extern const char *const claim_names[]; // ends with NULL

#endif
