// One request, from JSON to a question that is checked and whose history has been played.
#ifndef TAKEAWAY_REQUEST_READER_H
#define TAKEAWAY_REQUEST_READER_H

#include "call/lists.h"
#include "call/request.h"

// Reads the value that comes next. `defaults` is empty, or a valid JSON object with the members to
// use where the request has none. The tally has its room set, and counts even refused values.
// If the scanner has a fault afterwards, that is the one to report.
Status request_read(Request *request, ObjectReader *object, Text defaults, Tally *tally);

#endif
