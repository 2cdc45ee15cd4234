// Writes a solved call a page at a time. A line of ten million moves is half a gigabyte of JSON,
// so replies are never held whole: they are printed from the compact results as they are sent.
#ifndef TAKEAWAY_REPLY_H
#define TAKEAWAY_REPLY_H

#include "call/call.h"

enum { REPLY_PAGE_BYTES = 32 * 1024 };

typedef enum { REPLY_START, REPLY_ITEM, REPLY_LIST, REPLY_END, REPLY_DONE } ReplyStage;

// A cursor. It allocates nothing, so writing cannot fail.
typedef struct {
    const Call *call;
    ReplyStage stage;
    const Item *item;
    int64_t index; // in the item's list, or among a judge file's scores
    Play play;     // the line's moves are replayed to find their gains
} Reply;

Reply reply_start(const Call *call);

// Returns how many bytes it wrote, which is 0 only if the stage was REPLY_DONE.
size_t reply_write(Reply *reply, char page[REPLY_PAGE_BYTES]);

#endif
