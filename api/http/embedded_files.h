// openapi.yaml and the playground, which embed-files turns into C at build time.
#ifndef TAKEAWAY_EMBEDDED_FILES_H
#define TAKEAWAY_EMBEDDED_FILES_H

#include <stddef.h>

typedef struct {
    const char *name;
    size_t size;
    const unsigned char *bytes;
} EmbeddedFile;

// Ends with a NULL name.
extern const EmbeddedFile embedded_files[];

#endif
