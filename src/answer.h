// Solve, analyze and review, written once for all row games. Each is one sweep of the solver.
#ifndef TAKEAWAY_ANSWER_H
#define TAKEAWAY_ANSWER_H

#include "play.h"

// The history must be legal, and the absolute values must sum to ROW_MAX_MAGNITUDE at most.
typedef struct {
    const RowRules *rules;
    Position start;
    const Move *history;
    int64_t history_length;
    Goal goal;
} Question;

// A legal move of the position; the one at index i is move i + 1.
typedef struct {
    int64_t gain;
    int64_t score;
    int64_t loss;
} Option;

// The judgement of the history's move at the same index.
typedef struct {
    int64_t gain;
    int64_t loss;
    Move best_move;
} Remark;

// Every score is the first player's total at the end of the whole game.
typedef struct {
    Play play; // after the history
    int64_t score;
    int64_t second_player_score;
    int64_t start_score; // before the history; GOAL_REVIEW only
    union {
        const Move *line;      // GOAL_LINE
        const Option *options; // GOAL_OPTIONS
        const Remark *remarks; // GOAL_REVIEW
    };
    int64_t length; // of that list
} Answer;

// All memory is taken before the work starts. The answer refers to the question's values.
Status answer_question(const Question *question, const Host *host, Answer *answer);

typedef struct {
    Cost solver;
    size_t list_bytes; // of the line, the options or the remarks
} AnswerNeeds;

// What answer_question will take.
AnswerNeeds answer_needs(const Question *question);

#endif
