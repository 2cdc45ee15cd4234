// What the commands share: their options, their output, and the process around them.
#ifndef TAKEAWAY_CLI_H
#define TAKEAWAY_CLI_H

#include "contest/contest.h"
#include "server/server.h"

#include <stdlib.h>

// Which of the table's options a command takes. Its others are the members of its request.
typedef enum { FLAGS_SERVER = 1, FLAGS_JSON = 2, FLAGS_CHECK = 4, FLAGS_TEXT = 8 } FlagGroups;

// A command line, once it has been read.
typedef struct {
    char *const *arguments;
    Target target;
    Form form; // with no members unless there is a target
    Parameters parameters;
    const char **operands; // without the target; with room for every argument
    int operand_count;
    char *const *program; // what follows "--", for a command that runs one

    Settings settings;
    bool wants_json;
    bool wants_text;
    Nanoseconds time_limit;
    int64_t memory_limit;

    Reservation *reservation; // with all the memory that the machine has
    Arena *arena;
    Error error;     // a command that gives up with a refusal ends with this, as bad usage
    int exit_status; // of one that returns
} CommandLine;

// A call of the command's target, with its options.
Call command_call(CommandLine *line);

// Reads the arguments, apart from the one that names the target, and then the variables. A value
// follows its option or is joined to it by "=", and of a repeated option the last counts.
void flags_read(CommandLine *line, FlagGroups groups, char *const *arguments, const char *target);

// One line for each option.
void flags_print_help(FlagGroups groups, const Form *form);

extern const Catalogue catalogue;

// It takes its command line, already read.
typedef void CommandFunction(CommandLine *line);

// `command_solve` is every operation that reads JSON requests.
CommandFunction command_serve, command_healthcheck, command_solve, command_judge, command_generate,
    command_check;

// Whether plain numbers on the command line can stand for the first member.
static inline bool takes_numbers(const Form *form) {
    return form->members[0] != NULL && form->members[0]->type != MEMBER_LISTS;
}

// Makes the suite of `generate` and `check`.
const ContestCall *make_suite(CommandLine *line);

// What the commands print. Output that cannot be written ends the process.

enum { EXIT_OK = 0, EXIT_FAILED = 1, EXIT_USAGE = 2 };

// These write JSON, or a judge's answers, to standard output at once. The last frees its text, for
// which NULL stands for a lack of memory.
void output_reply(Call *call);
void output_error(const Error *error);
void output_document(char *json);

// Writes words and a table in place of JSON, with an empty line between two answers.
void output_words(Call *call);
void output_flush(void);

// Each writes one line on standard error. A user's text must go through `quote` first.
PRINTF_LIKE(1, 2) void output_note(const char *format, ...);
#define exit_failed(...) (output_note(__VA_ARGS__), exit(EXIT_FAILED))
#define exit_misused(...) (output_note(__VA_ARGS__), exit(EXIT_USAGE))

// One line on standard error that shows a long run is alive. It appears only on a terminal, and
// only after half a second.
void progress_start(void);

// Cheap enough to call at every step. It adds the time that has passed.
PRINTF_LIKE(1, 2) void progress_show(const char *format, ...);
void progress_erase(void);

// Call it before anything is opened. A standard descriptor that is closed gets a placeholder on
// which reads and writes fail as they would have, so that no file or socket takes its number. As
// PID 1, where the kernel ignores them, SIGINT, SIGTERM and SIGHUP are made to end the process.
void process_begin(void);

// A descriptor that is read in large pieces. There is one at a time, which starts zeroed but for
// `fd`. Reading and writing wait even where the parent has made a descriptor non-blocking.
typedef struct {
    int fd;
    bool has_ended;
    int error; // errno's, if it ended with one
    int64_t bytes_read;
    Text unread;
} Input;

// Waits for `least` bytes or the end, and returns all that have come. It may wait for more than one
// only before any is taken.
Text input_peek(Input *input, size_t least);

// The `read` of a ByteSource whose context is an Input.
size_t input_read(void *input, char *out, size_t capacity);

bool write_all(int fd, Text text);

// A user's own problem file or source file, named on the command line. A bad one ends the process.

// The text is UTF-8 if the file is UTF-8 or UTF-16, and ends with a NUL.
Text user_file_read(const char *path, const Host *host);

bool is_problem_path(const char *argument);

// Makes the file's problem the target.
void problem_file_load(const char *path, CommandLine *line);

// The JSON requests on standard input, one at a time. It never waits for more than the request
// that it returns, unless the input is UTF-16, so a program can ask and hear in turn.

typedef struct {
    char *buffer; // the caller frees it
    size_t capacity;
    size_t start; // of the next request
    size_t end;
    bool is_exhausted;
    Input input;
    TextStream converter; // has a source if the input is UTF-16
} RequestStream;

// The text is valid until the next call. It is empty at the end of the input.
Text request_stream_next(RequestStream *stream);

#endif
