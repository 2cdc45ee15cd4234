// A call is one operation on one game or problem, from the bytes of its body to those of its reply.
// It goes in steps, and states what each will take before it is taken, so that its caller can
// choose a thread and a time for it.
#ifndef TAKEAWAY_CALL_H
#define TAKEAWAY_CALL_H

#include "base/budget.h"
#include "base/error.h"
#include "game.h"

typedef struct Call Call;
typedef struct Form Form;
typedef struct Groups Groups;
typedef struct Operation Operation;
typedef struct Request Request;

// What a path or a command line asks for.
typedef struct {
    const Game *game;
    const Operation *operation;
    const struct Problem *problem; // NULL unless it names a problem, whose game `game` is
} Target;

// What a step will take, beyond the memory that is held already. One that states no memory finds
// out by trying.
typedef struct {
    Nanoseconds nanoseconds; // a generous estimate, on one thread
    size_t kept_bytes;       // one block, which stays until the reply is written
    size_t workspace_bytes;  // one block for each thread
    bool is_not_last;        // a later step will take memory too
} Needs;

// An operation is a row of the table that `main` gives to the server and the commands.
struct Operation {
    const char *name;
    const char *summary; // for the help; NULL unless it is a command that reads JSON requests
    bool (*suits)(const Target *target);
    void (*add_members)(Form *form);
    Words (*example)(const Form *form); // NULL for the game's own
    // NULL, or is given the call to check its parameters, which needs no body.
    Work *open;
    // Every two bytes of a body may be an item that is slow to read: a case, or a bad request.
    Nanoseconds item_nanoseconds;
    int64_t most_items;

    // `read` and `run` may give up, and refuse by doing so once they have written the error.
    // Reads the body into the call's state. It may be tried again with all its memory gone.
    void (*read)(Call *call);
    // Quickly says what `run` will take.
    Needs (*plan)(Call *call);
    // After STATUS_UNFINISHED it is planned and run again, and after STATUS_NO_MEMORY it may be.
    Status (*run)(Call *call);
    // Writes the next piece of the reply, of at most LONGEST_PIECE. NULL after the last.
    char *(*write)(Call *call, char *out);
    void (*write_words)(Call *call, FILE *out); // in place of that, for --text
    bool has_text_body; // so has its reply, and its members come in the query string
};

// Ends with NULL.
typedef const Operation *const *Operations;

extern const Operation solve_operation, analyze_operation, review_operation, table_operation,
    batch_operation, play_operation, verify_operation;

// Its row, or the NULL after the last.
Operations operation_named(Operations operations, const char *name);

// Rows for `suits`.
bool is_game(const Target *target);
bool is_game_for_two(const Target *target);

// Whether a judge file can hold the game's cases: each is one list, or one number.
bool game_has_judge(const Game *game);

// A member's place in a form. A game's members keep their own, the operation's follow, and errors
// are reported in this order.
enum { FIRST_OWN_SLOT = MAX_GAME_MEMBERS, SLOT_COUNT = FIRST_OWN_SLOT + 7 };

typedef unsigned SlotSet;

#define SLOT_BIT(slot) (1U << (slot))

// The members that a target takes.
struct Form {
    Target target;
    const Member *members[SLOT_COUNT]; // NULL in a slot that is not taken
    SlotSet required;
    SlotSet misplaced;      // known only so that the error can say where they belong
    Goal goal;              // of a position
    int64_t max_values;     // in one request or case; 0 where there are no values
    bool takes_bare_values; // an array stands for an object with the first member
};

Form form_of(Target target);
void form_add(Form *form, int slot, const Member *member);

// NO_INDEX if the form has no such member.
int form_slot(const Form *form, const char *name);

// A body that the operation answers.
Words form_example(const Form *form);

// What a command's flags or a query string say, by slot; NULL where they say nothing. They supply
// the members that the JSON leaves out.
typedef struct {
    const char *values[SLOT_COUNT];
} Parameters;

struct Call {
    // The caller sets these, and zeroes the rest.
    Target target;
    const Parameters *parameters; // NULL for none
    const Host *host;             // whose memory must stay until the reply is written
    Error *error;                 // written when a step is refused
    size_t memory_limit; // an item of a batch that could never fit it fails alone; 0 for none
    // NULL, or has groups_work called here and on any idle threads, and returns when all are done.
    void (*share)(void *context, Groups *groups, const Host *host);
    void *context;
    bool is_form_encoded;
    bool is_local;    // it comes from a command, so a judge's case may be of any size
    ByteSource input; // of a judge file that is not given as a body

    Text body; // not needed once it is read
    bool is_read;
    Needs needs;      // of the next step
    void *state;      // the operation's own
    Request *request; // if the next step solves one position
    Groups *groups;   // if it has many positions
    bool finds_fault; // the reply says that an answer is wrong, so a command exits with 1
    int64_t piece;    // of the reply: how many are written
    bool is_written;
};

// Checks the parameters, which needs no body.
Status call_open(Call *call);

// Gives an open call its body. Reading is the first step, and its memory is known only by trying.
void call_start(Call *call, Text body);

// Takes the next step. After STATUS_UNFINISHED, `needs` are those of the one that follows.
Status call_step(Call *call);

// Opens the call and takes all its steps, on this thread.
Status call_finish(Call *call, Text body);

// A line of ten million moves is half a gigabyte of JSON, so a reply is never held whole. This
// prints it from the compact results a page at a time, and cannot fail. Returns how many bytes it
// wrote, which is 0 only if the call is then written.
enum { LONGEST_PIECE = ERROR_MAX_BYTES + 512, REPLY_PAGE_BYTES = 32 * 1024 };
size_t call_write(Call *call, char page[REPLY_PAGE_BYTES]);

#endif
