// Writes a solved call a page at a time. A line of ten million moves is half a gigabyte of JSON,
// so replies are never held whole: they are printed from the compact results as they are sent.
#ifndef TAKEAWAY_REPLY_H
#define TAKEAWAY_REPLY_H

#include "call/call.h"
#include "report.h"

enum { REPLY_PAGE_BYTES = 32 * 1024 };

typedef enum { REPLY_START, REPLY_REQUEST, REPLY_LIST, REPLY_END, REPLY_DONE } ReplyStage;

// A cursor. It allocates nothing, so writing cannot fail. A call is written only once, since its
// lines are played again as they are written.
typedef struct {
    const Call *call;
    ReplyStage stage;
    Request *request;
    EntryCursor entries; // of the request's list
    int64_t length;      // of that list
    TextCursor text;     // of a judge file's answers, or a suite
} Reply;

Reply reply_start(const Call *call);

// Returns how many bytes it wrote, which is 0 only if the stage is then REPLY_DONE.
size_t reply_write(Reply *reply, char page[REPLY_PAGE_BYTES]);

#endif
