// A solved answer in words and aligned columns, for a person. It may be reworded at any time.
#ifndef TAKEAWAY_TEXT_WRITER_H
#define TAKEAWAY_TEXT_WRITER_H

#include "report.h"

// Who wins, and then the answer's list if it has one.
void text_print_answer(FILE *out, Answer *answer);

// Only the table of a line, of options, of winning moves or of a review. Nothing if it is empty.
void text_print_moves(FILE *out, Answer *answer);

#endif
