// Turns a user's source file into a program that can be run, in a scratch folder.
#ifndef TAKEAWAY_SOURCE_FILE_H
#define TAKEAWAY_SOURCE_FILE_H

#include "contest/check/languages.h"
#include "contest/check/runner.h"
#include "contest/problems/problem.h"

#include <wordexp.h>

typedef struct {
    const Language *language;
    char *text;
    wordexp_t command; // the latest
    bool is_built;     // if not, the run has the compiler's words
} SourceFile;

// Both return an exit status, having said what is wrong. The second gives the runner its command.
int source_file_read(SourceFile *source, const char *path, const Host *host);
int source_file_build(SourceFile *source, const Problem *problem, Runner *runner, Run *run);

void source_file_close(SourceFile *source);

#endif
