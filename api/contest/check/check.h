// Looks for an input on which a user's program is wrong, and makes that input small.
#ifndef TAKEAWAY_CHECK_H
#define TAKEAWAY_CHECK_H

#include "contest/check/runner.h"
#include "contest/problems/cases.h"

#define LANGUAGE_ENDINGS ".py, .c, .cpp, .cc, .java or .js"

typedef struct Language Language;

// By the ending of a file's name; NULL if none has it.
const Language *language_of(const char *path);

enum { MOST_COMMAND_WORDS = 16 };

typedef struct {
    // The caller sets these, and zeroes the rest.
    const char *path;
    const Language *language;
    Text text; // with a NUL after it

    bool is_built;    // if not, the run has the compiler's words
    bool seems_unfit; // it has neither the problem's function nor the marks of a whole program
    Error advice;     // on how the file was understood, in case it fails
    char words[2048]; // the function's signature, and then the command's words
    char *command[MOST_COMMAND_WORDS + 1];
} SourceFile;

// Gives the runner its command. Refuses if the machine or its tools are at fault, and the run may
// then have the tools' own words.
void source_file_build(SourceFile *source, const Problem *problem, Runner *runner, ProgramRun *run,
                       Error *error);

typedef enum {
    VERDICT_ACCEPTED,
    VERDICT_WRONG_ANSWER,
    VERDICT_NO_ANSWER, // to a game's request: it printed something else, such as an error page
    VERDICT_RUNTIME_ERROR,
    VERDICT_TIME_LIMIT,
    VERDICT_MEMORY_LIMIT,
    VERDICT_COMPILE_ERROR
} Verdict;

typedef struct {
    Verdict verdict;
    int64_t case_count; // without those of shrinking
    bool calls_function;
    unsigned checked; // for a game, as in a Verification
    int start_error;  // the errno of a command that could not be started, and so has no verdict

    // Of a failure. One that is a compile error has only the run.
    ProgramRun run;
    Sample sample;
    Text input;
    Text expected;
    Error fault;        // for a game, what `verify` says
    bool carries_state; // the case passes in a new process
    size_t expected_at; // where the two outputs first differ
    size_t got_at;
    int64_t line; // of that place in the expected output, from 1
} Finding;

typedef struct {
    const Problem *problem;
    const Sample *samples; // solved
    int64_t sample_count;
    bool adds_tiny_cases;
    int64_t seed; // of those

    char *const *command; // or NULL, and then there is a source
    SourceFile *source;
    Nanoseconds time_limit;
    int64_t memory_limit;

    void (*before_run)(void *context, const Finding *so_far);
    void *context;
} CheckOptions;

// Returns in a new process, the Supervisor. Refuses as source_file_build does.
Status check_program(const CheckOptions *options, Finding *finding, const Host *host, Error *error);

#endif
