// Reads a problem file, and holds the built-in ones.
#ifndef TAKEAWAY_PROBLEM_READER_H
#define TAKEAWAY_PROBLEM_READER_H

#include "contest/problems/problem.h"

// The text is UTF-8. It and `id` must stay, and so must the host's memory. An error names its line.
Status problem_read(Problem *problem, const char *id, Text text, const Host *host, Error *error);

// The built-in problems, in the order of their ids. NULL after the last, and for an unknown id.
const Problem *problem_at(size_t index);
const Problem *problem_find(Text id);

#endif
