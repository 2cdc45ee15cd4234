// The cases of one input to a problem: their bounds, their text and the text of their answers.
#ifndef TAKEAWAY_SAMPLE_H
#define TAKEAWAY_SAMPLE_H

#include "problems/problem.h"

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

// Both write the text at `room`.
Text sample_write(const Sample *sample, char *room);
Status sample_answer(const Sample *sample, const Host *host, char *room, Text *output);

// Reads back what sample_write wrote.
Status sample_read(Sample *sample, Text input, const Host *host);

#endif
