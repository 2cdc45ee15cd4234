// The cases of one input to a task: their bounds, their text and the text of their answers.
#ifndef TAKEAWAY_SAMPLE_H
#define TAKEAWAY_SAMPLE_H

#include "tasks/task.h"

typedef struct {
    const Task *task;
    Case *cases;
    int64_t count;
} Sample;

// Whether the case is within the task's published bounds.
bool task_admits(const Task *task, Case drawn);

// Goes on from the hash of the cases before, or from 0.
uint64_t case_hash(Case drawn, uint64_t hash);

// The most values in one case, and in all those of one input.
int64_t task_most_values(const Task *task);
int64_t task_most_total(const Task *task);

// Room for the input, or the output, of any sample within bounds.
size_t task_text_room(const Task *task);

// Both write the text at `room`.
Text sample_write(const Sample *sample, char *room);
Status sample_answer(const Sample *sample, const Host *host, char *room, Text *output);

// Reads back what sample_write wrote.
Status sample_read(Sample *sample, Text input, const Host *host);

#endif
