// A problem: a game with fixed members, and a judge's input, bounds and output. It comes from a
// problem file, or is made up for a game that is judged or tested under its own id.
#ifndef TAKEAWAY_PROBLEM_H
#define TAKEAWAY_PROBLEM_H

#include "base/error.h"
#include "game.h"

// How the cases follow one another.
typedef enum {
    LAYOUT_GUESSED,
    LAYOUT_COUNTED, // again and again, to the end or to a size of 0
    LAYOUT_CASES,   // as many as the first number says
    LAYOUT_ROWS,    // one a line, with no size
    LAYOUT_VALUES,  // one, with no size; or one a number, if a case is a number
    LAYOUT_LISTS,   // one a [list]
    LAYOUT_ONE,     // one, with its size; it has no name
} Layout;

// One number of a case, or a stretch of them.
typedef struct {
    const Member *member; // that the numbers are for; NULL for a count
    int field;            // the same for the words of one count or member
    int size_word;        // the count that gives its size, or NO_INDEX
    int64_t size;         // where none does
    bool is_list;         // it is written with a size, so a function takes it in brackets
    bool is_hidden;       // a function's count, which is its next list's length and has no text
    bool is_column;
    bool ends_line;
} Word;

enum { MAX_WORDS = 16, ALL_THAT_IS_LEFT = -1 };

// The words of a case.
typedef struct {
    int count;
    Word words[MAX_WORDS];
    int closing_zeros; // that are written after the last case
} Shape;

// Of a game's own shape, which is either a count and a list or one number.
static inline bool shape_is_list(const Shape *shape) {
    return shape->words[0].member == NULL;
}

static inline bool are_zeros(const int64_t *numbers, int count) {
    while (count > 0 && numbers[count - 1] == 0) {
        count--;
    }
    return count == 0;
}

enum { MAX_FIELDS = 12 };

// A number, or the field that gives it.
typedef struct {
    int64_t number;
    int field; // NO_INDEX for the number
} Bound;

// A count or a member that a case's input gives.
typedef struct {
    const char *name;
    int slot;       // among the game's members; NO_INDEX for a count
    bool is_one;    // every case has exactly one number for it
    bool is_gapped; // its zeros cut it into rows, with a stack at either end

    // What is generated keeps to these. What is judged need not, unless it is judged strictly.
    Bound least;
    Bound most;
    Bounds range;    // all that those leave possible
    int64_t total;   // of a count over the cases of one input; 0 for no bound
    int64_t max_sum; // of the absolute values of a list in one case; 0 for no bound
    bool is_even;
    bool is_distinct;
    bool is_ascending;
    bool has_odd_sum;
    bool has_included;
    int64_t included;
} Field;

// What an output can show. In a line, each stands as the control character of its number plus one.
typedef enum {
    FIGURE_MARGIN,
    FIGURE_SCORE,
    FIGURE_SECOND_SCORE,
    FIGURE_NIM_VALUE, // or NO_FIGURE
    FIGURE_MOVE,      // or NO_FIGURE
    KEPT_FIGURES,
    FIGURE_WINNER = KEPT_FIGURES,
    FIGURE_CASE,
    FIGURE_LETTERS,
    FIGURE_COUNT,
} Figure;

enum { NO_FIGURE = -1 };
#define FIGURE_BIT(figure) (1U << (figure))
#define FIGURE_MARK(figure) ((char)((figure) + 1))

typedef struct Problem {
    const char *id; // NULL where a game stands under its own id
    const char *name;
    const char *url;
    Text file;
    const Game *game;
    Argument members[MAX_GAME_MEMBERS]; // that every case shares, or else their defaults
    int64_t members_line;               // in the file

    Layout layout;
    Bounds cases;        // in one input
    int64_t bounds_line; // in the file
    Shape input;
    int field_count;
    Field fields[MAX_FIELDS];
    int main_field; // the one that holds the position, as opposed to its rules

    int64_t heap_width; // under a user's rules, once they have been tried: the numbers in a heap

    const char *lines[3]; // the output for a win by the first player, one by the second, and a tie
    unsigned figures;     // that the lines need
    bool is_json;         // the input is a request and the output its reply, in place of the above

    // Where it is JSON: what `generate` was asked for, with the defaults that are in force.
    Bounds counts;
    Bounds values;
    bool has_default_count; // of the greatest
    bool has_default_value;
    bool lists_moves;

    struct {
        const char *name; // NULL unless the input is a function's arguments
        const char *returns;
    } function;
    struct {
        const char *input; // NULL unless the judge's programs use files
        const char *output;
    } files;
} Problem;

// With no input or output yet, and every member at its default.
void problem_start(Problem *problem, const Game *game);

// Adds NAME[SIZE] to the input, with a new field unless one has that name. The size is a number, an
// earlier count, or NULL for a word with no brackets. Returns NULL if there is no room.
Word *problem_add_word(Problem *problem, const char *name, int slot, const char *size);

// NO_INDEX if there is none.
int problem_field(const Problem *problem, Text name);

// Works out what follows from the words and the bounds, once they are all there.
void problem_finish(Problem *problem);

// The bound on the sum of a case's absolute values, or 0. A judge's answer is text, so a total need
// not be exact as a double.
static inline int64_t problem_max_sum(const Problem *problem) {
    const Game *game = problem->game;
    return game->scoring != SCORING_WIN && game->max_sum > 0 ? MAX_MAGNITUDE : game->max_sum;
}

// How many numbers the word may have.
static inline Bounds word_sizes(const Problem *problem, const Word *word) {
    return word->size_word == NO_INDEX
               ? (Bounds){word->size, word->size}
               : problem->fields[problem->input.words[word->size_word].field].range;
}

// The fewest or the most numbers that a case has for the field or, given NO_INDEX, in all.
int64_t problem_field_length(const Problem *problem, int field, bool is_most);

// The most numbers in one case, and in all those of one input.
int64_t problem_longest_case(const Problem *problem);
int64_t problem_longest_input(const Problem *problem);

// The text is UTF-8. It and `id` must stay, and so must the host's memory. An error names its line.
Status problem_read(Problem *problem, const char *id, Text text, const Host *host, Error *error);

// The built-in problems, in the order of their ids. NULL after the last.
const Problem *problem_at(size_t index);

// By its id or the address of its statement. NULL if there is none.
const Problem *problem_find(Text name);

// The place of a member in a list that ends with NULL, or NO_INDEX.
static inline int member_index(const Member *const *members, const char *name) {
    for (int i = 0; members[i] != NULL; i++) {
        if (strcmp(members[i]->name, name) == 0) {
            return i;
        }
    }
    return NO_INDEX;
}

#endif
