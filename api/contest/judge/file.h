// An online judge's input file. It is read whole, so that a bad one prints no answer.
#ifndef TAKEAWAY_JUDGE_FILE_H
#define TAKEAWAY_JUDGE_FILE_H

#include "contest/judge/layout.h"

typedef struct {
    Sheet sheet;
    int64_t case_count;
    int64_t first;    // where the first case starts
    Shape shape;      // of the cases as they stand on the sheet
    const char *note; // on a reading that may not be the one meant; usually NULL
} JudgeFile;

Status judge_read(JudgeFile *file, const JudgeFormat *format, ByteSource source, const Host *host,
                  Error *error);

#endif
