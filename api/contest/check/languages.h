// The languages that `check` can build and run.
#ifndef TAKEAWAY_LANGUAGES_H
#define TAKEAWAY_LANGUAGES_H

// Two commands, for a folder that holds the source and the files of drivers/. They are split into
// words as a shell would, with these variables:
//   CHECK_FUNCTION   the name of the problem's function, or nothing
//   CHECK_RETURNS    int, long, bool or string
//   CHECK_COUNT      how many arguments it has
//   CHECK_ARGUMENTS  their types and places, such as INT_LIST(0),LONG(1)
typedef struct {
    const char *build;
    const char *run;
} Commands;

typedef struct {
    const char *endings[2];
    const char *source; // the name under which the user's file is saved
    const char *tools;  // what to install
    const char *holder; // of a function, as a report names it
    Commands whole;
    Commands function;
    const char *preface; // goes before a function, on its first line
    const char *blanked; // NULL, or an expression whose first two groups become spaces
} Language;

#define LANGUAGE_ENDINGS ".py, .c, .cpp, .cc, .java or .js"

// By the ending of a file's name; NULL if none has it.
const Language *language_of(const char *path);

#endif
