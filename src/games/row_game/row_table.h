// The solver of row-game, for every combination of its rules.
#ifndef TAKEAWAY_ROW_TABLE_H
#define TAKEAWAY_ROW_TABLE_H

#include "sweep.h"

Plan row_table_plan(const Sweep *sweep);
Status row_table_run(const Sweep *sweep, const Plan *plan);

#endif
