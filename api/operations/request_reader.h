// One request, from JSON to a question that is checked and whose history has been played.
#ifndef TAKEAWAY_REQUEST_READER_H
#define TAKEAWAY_REQUEST_READER_H

#include "answer.h"
#include "operations/object_reader.h"

// What a command's flags or a query string say, by slot; NULL where they say nothing. They supply
// the members that the JSON leaves out.
typedef struct {
    const char *values[SLOT_COUNT];
} Parameters;

// What a request says beyond its question.
typedef struct {
    Argument arguments[SLOT_COUNT - MAX_GAME_MEMBERS];
    JsonScanner before_history;
} Extras;

static inline Argument *extra_at(Extras *extras, int slot) {
    return &extras->arguments[slot - MAX_GAME_MEMBERS];
}

// Reads the object that comes next, and then the parameters, which may be NULL. Returns whether the
// question has all that it needs, though the object may still have an error.
bool request_read_members(ObjectReader *object, const Parameters *parameters, Question *question,
                          Extras *extras);

// The same, and begins the answer. If the scanner has an error afterwards, that is the one to
// report.
Status request_read(ObjectReader *object, const Parameters *parameters, Question *question,
                    Answer *answer);

#endif
