// A whole JSON body as a source of positions: one request, or a batch of them.
#ifndef TAKEAWAY_REQUEST_LIST_H
#define TAKEAWAY_REQUEST_LIST_H

#include "operations/pipeline.h"
#include "operations/request_reader.h"
#include "report.h"

enum { MAX_BATCH_REQUESTS = 10000, MAX_BATCH_VALUES = 10000000 };

typedef struct Request Request;

typedef struct {
    // The caller sets these, and zeroes the rest.
    Form form;
    const Parameters *parameters;
    size_t memory_limit; // that an error names

    Request **requests;
    int64_t count;
    // All that a body holds whose form takes no position.
    Question question;
    Extras extras;
} RequestList;

// The text may be UTF-8 or UTF-16, and is not needed afterwards.
Status request_list_read(RequestList *list, Text text, const Host *host, Error *error);

Source request_list_source(RequestList *list);

// Of a body that is one request.
Answer *request_list_only_answer(const RequestList *list);

// Words an error that the pipeline met at this place.
void request_list_explain(const RequestList *list, int64_t place, const RuleError *rule_error,
                          Error *error);

// How far the reply has got. It starts zeroed.
typedef struct {
    int64_t index;
    EntryCursor entries; // of that request's list, once it is open
    int64_t length;
} RequestCursor;

// Writes the next piece of the reply, of at most LONGEST_REQUEST_PIECE. NULL after the last.
enum { LONGEST_REQUEST_PIECE = ERROR_MAX_BYTES + 64 };
char *request_list_put(char *out, const RequestList *list, RequestCursor *cursor);

#endif
