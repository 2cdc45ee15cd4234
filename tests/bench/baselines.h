// Each game's usual solution, behind one call.
#ifndef TAKEAWAY_TESTS_BASELINES_H
#define TAKEAWAY_TESTS_BASELINES_H

#include "answer.h"

// Whether the baseline may use 32-bit cells. It is told for free.
bool baseline_may_be_narrow(const Question *question);

// What report_outcome gives as the score of the opening position. Aborts for an unknown game.
int64_t baseline_score(const Question *question, bool is_narrow);

#endif
