// An online judge's input file. It is read whole, so that a bad one prints no answer.
#ifndef TAKEAWAY_JUDGE_FILE_H
#define TAKEAWAY_JUDGE_FILE_H

#include "judge/layout.h"

typedef struct {
    Sheet sheet;
    int64_t case_count;
    int64_t first; // where the first case starts
    int head_count;
    const char *note; // on a reading that may not be the one meant; usually NULL
} JudgeFile;

typedef struct {
    int64_t *head; // the start of the case, which its answer may overwrite
    int64_t *values;
    int64_t count;
    int64_t next; // where the next case starts
} JudgeCase;

Status judge_read(JudgeFile *file, const JudgeFormat *format, ByteSource source, const Host *host,
                  Error *error);

// The case that starts at `at`. The numbers are not read, so answers may have replaced them.
static inline JudgeCase judge_case_at(const JudgeFile *file, int64_t at) {
    int64_t *head = file->sheet.numbers + at;
    int64_t next = sheet_next_start(&file->sheet, at);
    return (JudgeCase){head, head + file->head_count, next - at - file->head_count, next};
}

#endif
