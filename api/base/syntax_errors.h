#ifndef TAKEAWAY_SYNTAX_ERRORS_H
#define TAKEAWAY_SYNTAX_ERRORS_H

#include "base/error.h"
#include "base/scanner.h"

// Words the scanner's error: its line and column, the likely mistake and the fix. The fix may
// be the `example` or, if there is one, the operation judge.
void json_explain_error(const JsonScanner *json, const char *example, bool has_judge, Error *error);

#endif
