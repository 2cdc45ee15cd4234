// Turns a user's source file into a program that can be run, in a scratch folder.
#ifndef TAKEAWAY_SOURCE_FILE_H
#define TAKEAWAY_SOURCE_FILE_H

#include "contest/check/runner.h"
#include "contest/problems/problem.h"

#define LANGUAGE_ENDINGS ".py, .c, .cpp, .cc, .java or .js"

typedef struct Language Language;

// By the ending of a file's name; NULL if none has it.
const Language *language_of(const char *path);

enum { MOST_COMMAND_WORDS = 16 };

typedef struct {
    // The caller sets these, and zeroes the rest.
    const char *path;
    const Language *language;
    char *text;

    bool is_built;    // if not, the run has the compiler's words
    bool seems_unfit; // it has neither the problem's function nor the marks of a whole program
    Error advice;     // on how the file was understood, in case it fails
    char command_text[2 * NAME_MAX + 256];
    char *command[MOST_COMMAND_WORDS + 1];
} SourceFile;

// Gives the runner its command. Refuses if the machine or its tools are at fault, and the run may
// then have the tools' own words.
Status source_file_build(SourceFile *source, const Problem *problem, Runner *runner,
                         ProgramRun *run, Error *error);

#endif
