// Reads the values of a problem file. `path` names a value in an error, which also gives its line.
// After the first failure nothing more is reported, so a caller need not check each step.
#ifndef TAKEAWAY_FILE_VALUES_H
#define TAKEAWAY_FILE_VALUES_H

#include "contest/problems/problem.h"
#include "operations/object_reader.h"

#define NAMED(text, kind) (&(const Member){.name = (text), .type = (kind)})

enum { LONGEST_STRING = 200, MOST_CASES = 1000000 };

typedef struct {
    Problem *problem;
    const Host *host;
    Error *error;
    Status status;
} FileReader;

static inline bool file_has(JsonValue value) {
    return value.kind != JSON_INVALID;
}

// Returns false.
PRINTF_LIKE(3, 4) bool file_fail(FileReader *reader, JsonValue at, const char *format, ...);
// Fails unless `holds`, saying that the value must be `rule`. Returns whether all is well so far.
bool file_expect(FileReader *reader, bool holds, const char *path, JsonValue value,
                 const char *rule);

// Leaves each member's value in its slot, where one that is not given stays JSON_INVALID.
bool file_members(FileReader *reader, const char *path, JsonValue value, const Form *form,
                  JsonValue *values);

// These give NULL, 0 or false for a value that is not given, and after a failure.
char *file_string(FileReader *reader, const char *path, JsonValue value);
int64_t file_integer(FileReader *reader, const char *path, JsonValue value);
bool file_switch(FileReader *reader, const char *path, JsonValue value);
// The index of the string among the choices, which end with NULL.
int file_choice(FileReader *reader, const char *path, JsonValue value, const char *const *choices,
                const char *rule);

#endif
