// A published problem: a game with fixed members, and its judge's input, output and bounds.
#ifndef TAKEAWAY_PROBLEM_H
#define TAKEAWAY_PROBLEM_H

#include "game.h"
#include "judge/file.h"

// What one case says.
typedef enum {
    INPUT_ROW,
    INPUT_NUMBER,
    INPUT_PAIR,
    INPUT_TWO_ROWS,   // of one length: the values, and the second player's
    INPUT_TWO_STACKS, // both sizes, and then both stacks
    INPUT_GAPPED_ROW, // its zeros cut it into rows, with a stack at either end
    INPUT_HEAP_TAKES, // a heap, a count and so many takes, one of them 1
    INPUT_TAKES_HEAP, // a count, a heap and so many takes, ascending
} Input;

typedef enum {
    OUTPUT_SCORE,
    OUTPUT_MARGIN,
    OUTPUT_WINNER,
    OUTPUT_TOTALS,
    OUTPUT_EACH_HEAP,  // one word, with W or L for each heap from 1 up
    OUTPUT_LEAST_TAKE, // that wins, when the whole heap may be taken
} Output;

// As --print and the list of problems have it.
static inline const char *output_name(Output output) {
    static const char *const names[] = {"score", "margin", "winner", "totals"};
    return output <= OUTPUT_TOTALS ? names[output] : "other";
}

typedef struct {
    const char *id; // NULL where a game is judged under its own id
    const char *name;
    const char *url;
    const Game *game;
    Layout layout;
    Input input;
    Output output;
    const char *words[3]; // for a win by the first player, one by the second, and a tie

    // What is generated keeps to these. What is judged need not.
    Bounds count;      // of a row, a stack or the takes
    Bounds value;      // of each of those, or of the number; where there are takes, of the heap
    int64_t max_cases; // in one input; 0 for one
    int64_t max_total; // of their counts; 0 for no bound
    bool has_even_count;
    bool has_odd_sum;
    bool has_value_a_line;
    bool ends_with_zero;
    bool
        is_function; // its input is its arguments, and its output may be in any language's spelling

    // The fixed members.
    bool is_misere;
    int64_t max_take;
    int64_t takes[4]; // ends with 0
} Problem;

extern const Problem problems[];
extern const size_t problem_count;

// NULL when no problem has this id.
const Problem *problem_find(Text id);

// What a judge prints, in little room.
typedef union {
    int64_t numbers[2]; // the second only for OUTPUT_TOTALS
    struct {            // for OUTPUT_EACH_HEAP
        const NimValue *nim_values;
        int64_t heap_count;
    };
} Result;

// One case, as a judge file gives it or a generator draws it.
typedef struct {
    int64_t *values; // two rows or stacks stand end to end
    int64_t count;
    int64_t other; // the size of the first stack, or the heap that goes with takes
    Result result; // of a drawn case, once it is solved
} Case;

static inline Case case_of(int64_t *values, int64_t count, int64_t other) {
    return (Case){.values = values, .count = count, .other = other};
}

static inline bool problem_has_takes_as_input(const Problem *problem) {
    return problem->input == INPUT_HEAP_TAKES || problem->input == INPUT_TAKES_HEAP;
}

Shape problem_shape(const Problem *problem);
JudgeFormat problem_format(const Problem *problem);
Case problem_case(const Problem *problem, JudgeCase read);

#endif
