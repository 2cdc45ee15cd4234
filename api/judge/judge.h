// An online judge's input file: read whole, so that a bad one prints no score, and then scored.
#ifndef TAKEAWAY_JUDGE_H
#define TAKEAWAY_JUDGE_H

#include "game.h"
#include "text/stream.h"
#include "json/problem.h"

typedef struct {
    const Game *game;
    // A row game's case is its size and then its values; a block-game case is one length.
    int64_t *numbers;
    int64_t case_count;
} JudgeFile;

Status judge_read(JudgeFile *file, ByteSource source, const Host *host, Problem *problem);

#endif
