// One answer as JSON, in pieces of bounded size. Each function writes at `out` and returns the end.
#ifndef TAKEAWAY_WRITER_H
#define TAKEAWAY_WRITER_H

#include "report.h"

// A move; the winner, by the sign of the margin; and the members `to_move` and `finished`.
char *result_put_move(char *out, const Game *game, const Move *move);
char *result_put_winner(char *out, int64_t margin);
char *result_put_turn(char *out, const Answer *answer);

// How far an answer's text has got. It starts zeroed, but for the answer.
typedef struct {
    Answer *answer;
    bool is_done;
    int64_t length;
    EntryCursor entries;
} ResultCursor;

// Writes the next piece, of at most RESULT_LONGEST_PIECE.
enum { RESULT_LONGEST_PIECE = 2048 };
char *result_put(char *out, ResultCursor *cursor);

// A solved answer in words and aligned columns, for a person. It may be reworded at any time.

// Who wins, and then the answer's list if it has one.
void text_print_answer(FILE *out, Answer *answer);

// Only the table of a line, of options, of winning moves or of a review. Nothing if it is empty.
void text_print_moves(FILE *out, Answer *answer);

// One move, on a line.
void text_print_move(FILE *out, const Game *game, Move move);

#endif
