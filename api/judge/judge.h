// An online judge's input file: read whole, so that a bad one prints no score, and then scored.
#ifndef TAKEAWAY_JUDGE_H
#define TAKEAWAY_JUDGE_H

#include "game.h"
#include "text/stream.h"
#include "json/problem.h"

typedef struct {
    const Game *game;
    // A row game's case is its size and then its values; a block-game case is one length.
    // Scoring overwrites the front with one score a case.
    int64_t *numbers;
    int64_t case_count;
    int64_t scored_count;
} JudgeFile;

// The file is valid if this returns STATUS_OK and leaves the problem's code PROBLEM_NONE.
Status judge_read(JudgeFile *file, ByteSource source, const Host *host, Problem *problem);

// Refuses a case that is larger than the service accepts.
void judge_check_sizes(const JudgeFile *file, Problem *problem);

// The time of all the cases, and the workspace of the largest.
Cost judge_cost(const JudgeFile *file);

Status judge_score(JudgeFile *file, const Host *host);

#endif
