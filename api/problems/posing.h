// Puts one case of a problem to its game, and words the answer as the problem's judge does.
#ifndef TAKEAWAY_POSING_H
#define TAKEAWAY_POSING_H

#include "problems/problem.h"
#include "report.h"

// It points into itself, so it must not be moved.
typedef struct {
    const Problem *problem;
    Question question;
    Answer answer;
    int64_t heap;
    int64_t takes[100];
    int32_t stack_ends[2];
    void *piles; // of a gapped row
    size_t pile_bytes;
} Posing;

// What a judge prints, in little room.
typedef struct {
    int64_t numbers[2]; // the second only for OUTPUT_TOTALS
    Text word;          // only for OUTPUT_EACH_HEAP; it stays with the host
} Result;

// Checks and plans. The values must have been found within the problem's JudgeFormat. With
// `max_moves` of 0 it asks for what the problem's output needs, and otherwise for a line.
Status posing_begin(Posing *posing, const Problem *problem, Case posed, int64_t max_moves,
                    const Host *host, RuleError *rule_error);
Status posing_solve(Posing *posing, const Host *host, RuleError *rule_error);

// After STATUS_OK from posing_begin: hands back all of its memory.
void posing_end(Posing *posing, const Host *host);

// All of the above in one step.
Status problem_solve(const Problem *problem, Case posed, const Host *host, Result *result,
                     RuleError *rule_error);

// For the outputs that an outcome settles.
Result problem_result_of(const Problem *problem, Outcome outcome);

// Writes what follows the result's word, with the line end.
enum { LONGEST_RESULT = 64 };
char *problem_put_result(char *out, const Problem *problem, const int64_t *numbers);

#endif
