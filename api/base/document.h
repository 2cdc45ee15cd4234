// Helpers for the documents that cJSON builds. All of them accept a NULL object, so a failed
// allocation needs only one test, at the end.
#ifndef TAKEAWAY_DOCUMENT_H
#define TAKEAWAY_DOCUMENT_H

#include <cjson/cJSON.h>
#include <stdbool.h>
#include <stdint.h>

bool document_add_string(cJSON *object, const char *name, const char *value);

// cJSON's own numbers are doubles, so the digits are handed over as text.
cJSON *document_integer(int64_t value);
bool document_add_integer(cJSON *object, const char *name, int64_t value);

// Returns the element, or NULL having deleted it.
cJSON *document_append(cJSON *array, cJSON *element);

// Prints the document on one line with a line end, and deletes it. The caller frees the text, which
// is NULL if the document is not `complete` or there is no memory.
char *document_print(cJSON *document, bool complete);

#endif
