// A command line as the members of a request: its numbers are the first member, and every member
// is a flag. They become JSON, so that the one reader of requests checks them.
#ifndef TAKEAWAY_MEMBER_FLAGS_H
#define TAKEAWAY_MEMBER_FLAGS_H

#include "requests/request_reader.h"
#include "text/text.h"

#include <stdio.h>

typedef struct {
    char *json; // the numbers; the caller frees it, whatever the status
    size_t length;
    Parameters parameters;
    SlotSet given;
    bool has_numbers;
} MemberFlags;

// Returns an exit status, having said what is wrong unless that is EXIT_OK.
int member_flags_read(MemberFlags *flags, const Form *form, char *const *arguments,
                      const Host *host);

// As in " --max-take N --moves".
void member_flags_print_usage(const Form *form, FILE *out);

#endif
