// Reads a member that is a boolean or an integer.
#ifndef TAKEAWAY_SCALARS_H
#define TAKEAWAY_SCALARS_H

#include "call/object_reader.h"

void scalar_read(ObjectReader *object, int slot, Argument *argument);

#endif
