#include "operations/request.h"

enum { MOST_COLUMNS = 8 };

typedef struct {
    const char *heading;
    bool is_number; // so it is set to the right
    char text[LONGEST_MOVE];
} Cell;

typedef struct {
    int count;
    Cell cells[MOST_COLUMNS];
} Row;

static void add_words(Row *row, const char *heading, const char *words) {
    Cell *cell = &row->cells[row->count++];
    cell->heading = heading;
    cell->is_number = false;
    *put(cell->text, words) = '\0';
}

static void add_number(Row *row, const char *heading, int64_t number) {
    Cell *cell = &row->cells[row->count++];
    cell->heading = heading;
    cell->is_number = true;
    *put_integer(cell->text, number) = '\0';
}

// It is the move's JSON without the marks, and with a name for numbers that have none there.
Words text_of_move(const Game *game, const Move *move) {
    const MoveShape *shape = &game->family->move;
    char json[LONGEST_MOVE];
    const char *end = result_put_move(json, game, move);
    Words words;
    char *out = words.text;
    if (*json != '{' && *json != '"') {
        out = put(put(out, *json == '[' ? "take" : shape->parts[0].name), " ");
    }
    for (const char *c = json; c < end; c++) {
        out = *c == ':'   ? put(out, " ")
              : *c == ',' ? put(out, ", ")
                          : put_bytes(out, c, strchr("{}\"", *c) == NULL);
    }
    *out = '\0';
    return words;
}

// Empty if they are too many.
static Words values_left(const Play *play) {
    enum { MOST_SHOWN = 16, MOST_BYTES = 40 };
    const bool keeps_indexes = play->question->goal == GOAL_POSITION;
    Remains left;
    if (play->position.count == 0 || play->position.count > MOST_SHOWN ||
        play_remains(play, MOST_SHOWN, &left)) {
        return play->position.count == 0 ? (Words){"nothing"} : (Words){""};
    }
    Words words = {""};
    for (int64_t number = 0; play_remains(play, number, &left); number++) {
        message_add(words.text, sizeof words, "%s", number == 0 ? "" : " |");
        for (int64_t i = 0; i < left.count; i++) {
            const int64_t index = keeps_indexes ? i : (left.first + i) % left.count;
            const bool starts_heap = i > 0 && play->width > 1 && i % play->width == 0;
            if (!remains_lack(&left, index)) {
                message_add(words.text, sizeof words, "%s %" PRId64, starts_heap ? " |" : "",
                            remains_value(&left, index));
            } else if (keeps_indexes) {
                message_add(words.text, sizeof words, " -");
            }
        }
    }
    memmove(words.text, words.text + 1, sizeof words - 1); // each has a space before it
    return strlen(words.text) > MOST_BYTES ? (Words){""} : words;
}

static void add_points(Row *row, const Play *play, const Entry *entry) {
    const Goal goal = play->question->goal;
    const bool is_totals = play->question->game->scoring == SCORING_TOTALS;
    add_number(row, "gain", entry->option.gain);
    if (goal == GOAL_LINE && is_totals) {
        add_number(row, "first", play->points[PLAYER_FIRST]);
        add_number(row, "second", play->points[PLAYER_SECOND]);
    } else if (goal == GOAL_LINE) {
        add_number(row, "first's lead", lead_of(play->points));
    } else if (goal == GOAL_OPTIONS && is_totals) {
        add_number(row, "first ends with", entry->outcome.score);
        add_number(row, "second ends with", entry->outcome.second_player_score);
    } else if (goal == GOAL_OPTIONS) {
        add_number(row, "first's final lead", entry->outcome.margin);
    }
    if (goal == GOAL_OPTIONS || goal == GOAL_REVIEW) {
        add_number(row, "loss", entry->loss);
    }
}

static void read_row(Row *row, EntryCursor *cursor) {
    Play *play = &cursor->answer->play;
    const Game *game = play->question->game;
    const Goal goal = play->question->goal;
    const bool is_turn =
        (goal == GOAL_LINE || goal == GOAL_REVIEW) && game->scoring != SCORING_SOLO;
    const int64_t turn = play->move_count + 1;
    const Entry *entry = report_next_entry(cursor);
    row->count = 0;
    if (is_turn && play->move_count < turn) { // unless the cursor has played it
        play_move(play, entry->option.move.parts);
    }
    if (is_turn) {
        add_number(row, "turn", turn);
        add_words(row, "player", player_name(entry->player));
    }
    const char *heading = goal == GOAL_POSITION        ? "legal moves"
                          : goal == GOAL_WINNING_MOVES ? "winning moves"
                                                       : "move";
    add_words(row, heading, text_of_move(game, &entry->option.move).text);
    if (game_has_points(game)) {
        add_points(row, play, entry);
    }
    if (goal == GOAL_OPTIONS) {
        add_words(row, "", entry->loss == 0 ? "best" : "");
    } else if (goal == GOAL_REVIEW) {
        add_words(row, game_has_points(game) ? "better move" : "missed win",
                  entry->loss == 0 ? "" : text_of_move(game, &entry->best_move).text);
    }
    add_words(row, "what is left", is_turn ? values_left(play).text : "");
}

static EntryCursor first_row(Answer *answer) {
    if (answer->question->goal == GOAL_REVIEW) {
        play_start(&answer->play);
    } else {
        answer_rewind(answer);
    }
    return report_entries(answer);
}

// A column of no width is left out, and no line ends with spaces.
static void print_row(FILE *out, const Row *row, const int *widths, bool is_heading) {
    int spaces = 0;
    for (int c = 0; c < row->count; c++) {
        const Cell *cell = &row->cells[c];
        const char *text = is_heading ? cell->heading : cell->text;
        int padding = widths[c] - (int)strlen(text);
        if (widths[c] > 0 && *text != '\0') {
            fprintf(out, "%*s%s", spaces + (cell->is_number ? padding : 0), "", text);
            spaces = 2 + (cell->is_number ? 0 : padding);
        } else if (widths[c] > 0) {
            spaces += 2 + padding;
        }
    }
    fputc('\n', out);
}

// A list may have ten million rows, so it is read twice and never kept.
void text_print_moves(FILE *out, Answer *answer) {
    const int64_t length = report_length(answer);
    int widths[MOST_COLUMNS] = {0};
    Row row;
    for (EntryCursor cursor = first_row(answer); cursor.index < length;) {
        read_row(&row, &cursor);
        for (int c = 0; c < row.count; c++) {
            int64_t width = (int64_t)strlen(row.cells[c].text);
            width = width == 0 ? 0 : greater(width, (int64_t)strlen(row.cells[c].heading));
            widths[c] = (int)greater(widths[c], width);
        }
    }
    for (EntryCursor cursor = first_row(answer); cursor.index < length && !ferror(out);) {
        read_row(&row, &cursor);
        if (cursor.index == 1) {
            print_row(out, &row, widths, true);
        }
        print_row(out, &row, widths, false);
    }
}

static int digit_count(int64_t number) {
    return snprintf(NULL, 0, "%" PRId64, number);
}

static void print_nim_table(FILE *out, const NimTable *table) {
    // A square has a line for each first number, and any other table one for each ten heaps.
    const int64_t across = table->columns > 0 ? table->columns : 10;
    const int64_t label_step = table->columns > 0 ? 1 : across;
    int64_t largest = 0;
    for (int64_t heap = 0; heap < table->count; heap++) {
        largest = greater(largest, table->nim_values[heap]);
    }
    const int label_width = (int)greater(sizeof "heap" - 1, digit_count(table->count - 1));
    const int width = 2 + (int)greater(1 + digit_count(across - 1), digit_count(largest));
    fputs("The value of each heap. The player to move loses a heap whose value is 0.\n", out);
    if (table->period > 0) {
        fprintf(out, "From heap %" PRId64 " on, the values repeat with period %" PRId64 ".\n",
                table->preperiod, table->period);
    }
    fprintf(out, "\n%*s", label_width, "heap");
    for (int offset = 0; offset < lesser(across, table->count); offset++) {
        fprintf(out, table->columns > 0 ? "%*d" : "%+*d", width, offset);
    }
    for (int64_t heap = 0; heap < table->count && !ferror(out); heap++) {
        if (heap % across == 0) {
            fprintf(out, "\n%*" PRId64, label_width, heap / across * label_step);
        }
        fprintf(out, "%*d", width, table->nim_values[heap]);
    }
    fputc('\n', out);
}

static void print_outcome(FILE *out, const char *opening, Scoring scoring, Outcome outcome) {
    if (scoring == SCORING_SOLO) {
        fprintf(out, "%s, the score is %" PRId64, opening, outcome.score);
    } else if (outcome.margin == 0) {
        fprintf(out, "%s, it is a tie", opening);
    } else {
        fprintf(out, scoring == SCORING_WIN ? "%s, %s wins" : "%s, %s wins by %" PRIu64, opening,
                player_name(outcome.margin > 0 ? PLAYER_FIRST : PLAYER_SECOND),
                magnitude_of(outcome.margin));
    }
    if (scoring == SCORING_TOTALS) {
        fprintf(out, ": first scores %" PRId64 " and second %" PRId64, outcome.score,
                outcome.second_player_score);
    }
    fputs(".\n", out);
}

static void print_position(FILE *out, const Answer *answer) {
    const Play *play = &answer->play;
    const Game *game = answer->question->game;
    if (play->is_over) {
        fputs("The game is over.\n", out);
        return;
    }
    fprintf(out, "It is %s's turn", player_name(play_to_move(play)));
    if (!game_has_points(game)) {
        fputs(report_length(answer) == 0 ? ", and every move loses" : "", out);
    } else {
        fprintf(out, ", with %" PRId64 " %s%s left", play->position.count, game->noun,
                plural(play->position.count));
        if (play_reports_max_take(play)) {
            fprintf(out, " and a limit of %" PRId64, play->position.max_take);
        }
    }
    fputs(".\n", out);
    if (answer->question->goal == GOAL_POSITION && *values_left(play).text != '\0') {
        fprintf(out, "What is left: %s\n", values_left(play).text);
    }
}

void text_print_answer(FILE *out, Answer *answer) {
    const Goal goal = answer->question->goal;
    const Scoring scoring = answer->question->game->scoring;
    if (goal == GOAL_TABLE) {
        print_nim_table(out, &answer->solution.table);
        return;
    }
    const char *opening = "With best play";
    if (goal == GOAL_REVIEW) {
        print_outcome(out, "With best play from the start", scoring, report_start_outcome(answer));
        answer_rewind(answer);
        opening = answer->play.is_over ? "As played" : "With best play after these moves";
    }
    if (goal != GOAL_POSITION || answer->is_finished) {
        print_outcome(out, goal == GOAL_POSITION ? "As played" : opening, scoring,
                      report_outcome(answer));
    } else if (scoring != SCORING_WIN) {
        fprintf(out, "So far, first leads by %" PRId64 ".\n", lead_of(answer->points));
    }
    if (answer->solution.has_nim_value) {
        fprintf(out, "The nim value is %" PRId64 ".\n", answer->solution.nim_value);
    }
    if (goal == GOAL_OPTIONS || goal == GOAL_WINNING_MOVES || goal == GOAL_POSITION) {
        print_position(out, answer);
    }
    if (goal == GOAL_WINNING_MOVES) {
        fprintf(out, "%s\n", solution_reason(&answer->solution));
    }
    if (report_length(answer) > 0) {
        fputc('\n', out);
        text_print_moves(out, answer);
    }
    if (report_is_truncated(answer)) {
        fprintf(out, "\n%s. --max-moves sets how many moves are listed.\n",
                goal == GOAL_POSITION ? "There are more" : "The game goes on");
    }
}
