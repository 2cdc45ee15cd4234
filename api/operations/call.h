// One operation on one game or problem, from the bytes of its body to those of its reply. It goes
// in stages, each of which states its needs first, so that the caller can choose a thread and a
// time for it.
#ifndef TAKEAWAY_CALL_H
#define TAKEAWAY_CALL_H

#include "contest/generate/suite.h"
#include "contest/problems/problem_reader.h"
#include "operations/request_list.h"

// What a path or a command line asks for.
typedef struct {
    const Game *game;
    Operation operation;
    const Problem *problem; // NULL unless it names a problem, whose game `game` is
} Target;

Form target_form(const Target *target);

typedef enum {
    CALL_READING, // its memory is known only by trying, and the body is not needed afterwards
    CALL_DRAWING, // the cases of a suite
    CALL_PLANNING,
    CALL_RESERVING,
    CALL_SOLVING, // other threads may help, with pipeline_work
    CALL_DONE,
} CallStage;

typedef struct {
    // The caller sets these, and zeroes the rest.
    Target target;
    Parameters parameters;
    size_t memory_limit; // an item of a batch that could never fit it fails alone
    bool is_form_encoded;
    bool is_check;    // a suite is for the command check
    bool is_local;    // it comes from a command, so a judge's case may be of any size
    ByteSource input; // of a judge file that is not given as a body

    Text body;
    CallStage stage;
    Needs needs;      // of that stage
    Error error;      // after STATUS_REFUSED
    const char *note; // on how the body was read, in one line of ASCII; usually NULL

    RequestList requests;
    Suite suite;
    CaseSource cases;
    Pipeline pipeline;
} Call;

// Checks the parameters, which needs no body.
Status call_open(Call *call);

// Puts an open call at its first stage.
void call_start(Call *call, Text body);

// Works through the stage. Memory from the host must stay until the reply is written.
Status call_work(Call *call, const Host *host);

// Goes on to the next stage, once call_work has succeeded and no helper is at work. It is quick.
Status call_advance(Call *call);

const char *call_media_type(const Call *call);

// A line of ten million moves is half a gigabyte of JSON, so a reply is never held whole. This
// cursor prints it from the compact results a page at a time, and cannot fail.
typedef struct {
    const Call *call; // set this, and zero the rest
    bool is_done;
    RequestCursor requests;
    CasesCursor cases;
} Reply;

enum { REPLY_PAGE_BYTES = 32 * 1024 };

// Returns how many bytes it wrote, which is 0 only if it is then done.
size_t reply_write(Reply *reply, char page[REPLY_PAGE_BYTES]);

#endif
