// Reads a member that is a boolean or an integer.
#ifndef TAKEAWAY_SCALARS_H
#define TAKEAWAY_SCALARS_H

#include "call/envelope.h"

void scalar_read(Envelope *envelope, int slot, Argument *argument);

#endif
