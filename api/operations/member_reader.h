// Reads the value of one member, and has the core check it.
#ifndef TAKEAWAY_MEMBER_READER_H
#define TAKEAWAY_MEMBER_READER_H

#include "operations/object_reader.h"

// For a member of any type but moves. What it keeps is the scanner's host's.
void member_read(ObjectReader *object, int slot, Argument *argument);

// A member's value as a flag or a query string has it, such as 1,3,4 or left,right, rewritten as
// JSON. It has no bytes if the host refuses.
Text member_text_as_json(const Member *member, Text typed, const Host *host);

#endif
