#ifndef TAKEAWAY_JSON_MISTAKES_H
#define TAKEAWAY_JSON_MISTAKES_H

#include "json/problem.h"
#include "json/scanner.h"

// Words the scanner's fault: its line and column, the likely mistake and the mend. The mend may
// be the `example` body or, if there is one, the judge route.
void json_explain_fault(const JsonScanner *json, const char *example, bool has_judge,
                        Problem *problem);

#endif
