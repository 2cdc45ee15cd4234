// The cases of one input to a problem: their bounds, their text and the text of their answers.
#ifndef TAKEAWAY_SAMPLE_H
#define TAKEAWAY_SAMPLE_H

#include "problems/posing.h"

typedef struct {
    const Problem *problem;
    Case *cases;
    int64_t count;
} Sample;

// Whether the case is within the problem's published bounds.
bool problem_admits(const Problem *problem, Case drawn);

// Goes on from the hash of the cases before, or from 0.
uint64_t case_hash(Case drawn, uint64_t hash);

// The most values in one case, and in all those of one input.
int64_t problem_most_values(const Problem *problem);
int64_t problem_most_total(const Problem *problem);

// Room for the input, or the output, of any sample within bounds.
size_t problem_text_room(const Problem *problem);

// How far a text has got: the case, and the place within it. It starts zeroed.
typedef struct {
    int64_t index;
    int64_t offset;
} CaseCursor;

// Each writes the next piece of the input, or of the solved cases' output. NULL after the last.
typedef char *SampleWriter(char *out, const Sample *sample, CaseCursor *cursor);
SampleWriter sample_put_input, sample_put_output;

// All the pieces, at `room`.
Text sample_write(const Sample *sample, SampleWriter *put_piece, char *room);

#endif
