#include "operations/request.h"

enum { MOST_COLUMNS = 8, CELL_BYTES = 256, MOST_LEFT_BYTES = 40 };

typedef enum { ALIGN_LEFT, ALIGN_RIGHT } Alignment;

typedef struct {
    const char *heading;
    Alignment alignment;
    char text[CELL_BYTES];
} Cell;

typedef struct {
    int count;
    Cell cells[MOST_COLUMNS];
} Row;

PRINTF_LIKE(2, 3) static void append(Cell *cell, const char *format, ...) {
    va_list values;
    va_start(values, format);
    message_add_list(cell->text, sizeof cell->text, format, values);
    va_end(values);
}

static Cell *add_cell(Row *row, const char *heading, Alignment alignment) {
    Cell *cell = &row->cells[row->count++];
    cell->heading = heading;
    cell->alignment = alignment;
    cell->text[0] = '\0';
    return cell;
}

static void add_number(Row *row, const char *heading, int64_t number) {
    append(add_cell(row, heading, ALIGN_RIGHT), "%" PRId64, number);
}

static void add_words(Row *row, const char *heading, const char *words) {
    append(add_cell(row, heading, ALIGN_LEFT), "%s", words);
}

static void append_part(Cell *cell, const MovePart *part, const int64_t *cells) {
    if (part->type == PART_END) {
        append(cell, "%s", end_name(*cells));
        return;
    }
    for (int i = 0; i < part_width(part) && cells[i] >= part->least; i++) {
        append(cell, "%s%" PRId64, i == 0 ? "" : " ", cells[i]);
    }
}

// Such as "left, take 2", or for an array "take 1 and 3".
static void add_move(Row *row, const char *heading, const MoveShape *shape, Move move) {
    Cell *cell = add_cell(row, heading, ALIGN_LEFT);
    for (int p = 0; p < shape->part_count; p++) {
        const MovePart *part = &shape->parts[p];
        if (shape->notation == NOTATION_ARRAY) {
            append(cell, "%s", p == 0 ? "take " : " and ");
        } else {
            append(cell, part->type == PART_END ? "%s" : "%s%s ", p == 0 ? "" : ", ", part->name);
        }
        append_part(cell, part, move.parts + p);
    }
}

// The cell stays empty if they are too many.
static void add_values_left(Row *row, const Play *play) {
    enum { MOST_SHOWN = 16 };
    Cell *cell = add_cell(row, "what is left", ALIGN_LEFT);
    const bool keeps_indexes = play->question->goal == GOAL_POSITION;
    Remains left;
    if (play->position.count == 0 || play->position.count > MOST_SHOWN ||
        play_remains(play, MOST_SHOWN, &left)) {
        append(cell, "%s", play->position.count == 0 ? "nothing" : "");
        return;
    }
    for (int64_t number = 0; play_remains(play, number, &left); number++) {
        append(cell, "%s", number == 0 ? "" : *cell->text == '\0' ? "|" : " |");
        for (int64_t i = 0; i < left.count; i++) {
            int64_t index = keeps_indexes ? i : (left.first + i) % left.count;
            const bool starts_heap = play->width > 1 && i % play->width == 0;
            const char *space = *cell->text == '\0' ? "" : starts_heap ? " | " : " ";
            if (!remains_lack(&left, index)) {
                append(cell, "%s%" PRId64, space, remains_value(&left, index));
            } else if (keeps_indexes) {
                append(cell, "%s-", space);
            }
        }
    }
    if (strlen(cell->text) > MOST_LEFT_BYTES) {
        cell->text[0] = '\0';
    }
}

// A move of a game for one player has a column for each part.
static void read_solo_move(Row *row, EntryCursor *cursor) {
    const MoveShape *shape = cursor->answer->solution.moves.shape;
    const int64_t *cells = report_next_entry(cursor)->option.move.parts;
    for (const MovePart *part = shape->parts; part < shape->parts + shape->part_count; part++) {
        bool is_number = part->type == PART_INTEGER || part->type == PART_DECIMAL;
        append_part(add_cell(row, part->name, is_number ? ALIGN_RIGHT : ALIGN_LEFT), part, cells);
        cells += part_width(part);
    }
}

static void read_option(Row *row, EntryCursor *cursor) {
    const Game *game = cursor->answer->question->game;
    const Entry *entry = report_next_entry(cursor);
    const bool is_solved = cursor->answer->question->goal != GOAL_POSITION;
    const char *heading = game_has_points(game) ? "move" : "winning moves";
    add_move(row, is_solved ? heading : "legal moves", &game->family->move, entry->option.move);
    if (game_has_points(game)) {
        add_number(row, "gain", entry->option.gain);
    }
    if (!game_has_points(game) || !is_solved) {
        return;
    }
    if (game->scoring == SCORING_TOTALS) {
        add_number(row, "first ends with", entry->outcome.score);
        add_number(row, "second ends with", entry->outcome.second_player_score);
    } else {
        add_number(row, "first's final lead", entry->outcome.margin);
    }
    add_number(row, "loss", entry->loss);
    add_words(row, "", entry->loss == 0 ? "best" : "");
}

// Of a line or a review. The answer's play follows it, unless the cursor has already moved that.
static void read_turn(Row *row, EntryCursor *cursor) {
    const Question *question = cursor->answer->question;
    const Game *game = question->game;
    Play *play = &cursor->answer->play;
    const int64_t turn = play->move_count + 1;
    const Entry *entry = report_next_entry(cursor);
    if (play->move_count < turn) {
        play_move(play, entry->option.move.parts);
    }
    add_number(row, "turn", turn);
    add_words(row, "player", player_name(entry->player));
    add_move(row, "move", &game->family->move, entry->option.move);
    if (game_has_points(game)) {
        add_number(row, "gain", entry->option.gain);
    }
    if (question->goal == GOAL_REVIEW) {
        if (game_has_points(game)) {
            add_number(row, "loss", entry->loss);
        }
        add_move(row, game_has_points(game) ? "better move" : "missed win", &game->family->move,
                 entry->best_move);
        if (entry->loss == 0) {
            row->cells[row->count - 1].text[0] = '\0';
        }
    } else if (game->scoring == SCORING_TOTALS) {
        add_number(row, "first", play->points[PLAYER_FIRST]);
        add_number(row, "second", play->points[PLAYER_SECOND]);
    } else if (game->scoring == SCORING_MARGIN) {
        add_number(row, "first's lead", lead_of(play->points));
    }
    add_values_left(row, play);
}

static bool lists_options(const Answer *answer) {
    const Goal goal = answer->question->goal;
    return goal == GOAL_OPTIONS || goal == GOAL_WINNING_MOVES || goal == GOAL_POSITION;
}

static EntryCursor first_row(Answer *answer) {
    if (answer->question->goal == GOAL_REVIEW) {
        play_start(&answer->play);
    } else {
        answer_rewind(answer);
    }
    return report_entries(answer);
}

static void read_row(Row *row, EntryCursor *cursor) {
    row->count = 0;
    if (cursor->answer->question->game->scoring == SCORING_SOLO) {
        read_solo_move(row, cursor);
    } else {
        (lists_options(cursor->answer) ? read_option : read_turn)(row, cursor);
    }
}

// A column of no width is left out, and no line ends with spaces.
static void print_row(FILE *out, const Row *row, const int *widths, bool is_heading) {
    int spaces = 0;
    for (int c = 0; c < row->count; c++) {
        const Cell *cell = &row->cells[c];
        const char *text = is_heading ? cell->heading : cell->text;
        int padding = widths[c] - (int)strlen(text);
        if (widths[c] > 0 && *text != '\0') {
            bool is_right = cell->alignment == ALIGN_RIGHT;
            fprintf(out, "%*s%s", spaces + (is_right ? padding : 0), "", text);
            spaces = 2 + (is_right ? 0 : padding);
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
        fprintf(out, "%s, %s wins", opening,
                player_name(outcome.margin > 0 ? PLAYER_FIRST : PLAYER_SECOND));
        if (scoring != SCORING_WIN) {
            fprintf(out, " by %" PRIu64, magnitude_of(outcome.margin));
        }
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
    Row row = {0};
    add_values_left(&row, play);
    if (answer->question->goal == GOAL_POSITION && row.cells[0].text[0] != '\0') {
        fprintf(out, "What is left: %s\n", row.cells[0].text);
    }
}

void text_print_move(FILE *out, const Game *game, Move move) {
    Row row = {0};
    add_move(&row, "", &game->family->move, move);
    fprintf(out, "%s\n", row.cells[0].text);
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
    if (lists_options(answer)) {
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
