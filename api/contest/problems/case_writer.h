// Writes cases as a problem's input, as its output or as requests, a piece at a time.
#ifndef TAKEAWAY_CASE_WRITER_H
#define TAKEAWAY_CASE_WRITER_H

#include "contest/problems/posing.h"

// The cases of one input.
typedef struct {
    const Problem *problem;
    Case *cases;
    Result *results; // once they are solved
    int64_t count;
} Sample;

// No piece is longer.
enum { LONGEST_CASE_PIECE = 512 };

// How far a text has got. It starts zeroed.
typedef struct {
    int64_t index;  // of the case
    int64_t offset; // within it; 0 between two cases
    int member;     // of a request
    int32_t list;
    Question question;
    void *room; // the caller sets this, with case_arguments_bytes, to write a request
    size_t room_bytes;
} CaseCursor;

// Each writes the next piece for one case, and moves the cursor's index on when that was the last.
char *case_put_request(char *out, const Problem *problem, Case written, CaseCursor *cursor);
char *case_put_output(char *out, const Problem *problem, const Result *result, CaseCursor *cursor);

// Each writes the next piece of a sample's input or output. NULL after the last.
typedef char *SampleWriter(char *out, const Sample *sample, CaseCursor *cursor);
SampleWriter sample_put_input, sample_put_output;

// A cursor's room, for any case within bounds.
size_t request_room_bytes(const Problem *problem);

// Room in which to write the input or the output of any sample within bounds.
size_t sample_room_bytes(const Problem *problem);

// All the pieces, in that room.
Text sample_write(const Sample *sample, SampleWriter *put_piece, char *room);

#endif
