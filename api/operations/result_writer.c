#include "operations/request.h"

static char *put_player(char *out, Player player) {
    return player == PLAYER_FIRST ? put(out, "\"first\"") : put(out, "\"second\"");
}

static char *put_boolean(char *out, bool value) {
    return value ? put(out, "true") : put(out, "false");
}

char *result_put_winner(char *out, int64_t margin) {
    return margin == 0 ? put(out, "\"tie\"")
                       : put_player(out, margin > 0 ? PLAYER_FIRST : PLAYER_SECOND);
}

char *result_put_game(char *out, const Game *game) {
    return put(put(put(out, "{\"game\":\""), game->id), "\"");
}

static char *put_decimal(char *out, int64_t value) {
    return put(put_member(out, "\"", value), "\"");
}

static inline char *put_part(char *out, const MovePart *part, const int64_t *cells) {
    switch (part->type) {
    case PART_INTEGER:
        return put_integer(out, *cells);
    case PART_END:
        return *cells == END_LEFT ? put(out, "\"left\"") : put(out, "\"right\"");
    case PART_DECIMAL:
        return put_decimal(out, *cells);
    default:
        *out++ = '[';
        for (int i = 0; i < part_width(part) && cells[i] >= part->least; i++) {
            out = i == 0 ? out : put(out, ",");
            out = (part->type == PART_DECIMALS ? put_decimal : put_integer)(out, cells[i]);
        }
        return put(out, "]");
    }
}

static char *put_cells(char *out, const MoveShape *shape, const int64_t *cells) {
    bool is_object = shape->notation == NOTATION_OBJECT;
    *out++ = is_object ? '{' : '[';
    for (const MovePart *part = shape->parts; part < shape->parts + shape->part_count; part++) {
        out = is_object ? put(put(put(out, "\""), part->name), "\":") : out;
        out = put(put_part(out, part, cells), ",");
        cells += part_width(part);
    }
    out[-1] = is_object ? '}' : ']';
    return out;
}

static inline char *put_move(char *out, const Game *game, const Move *move) {
    const MoveShape *shape = &game->family->move;
    if (shape->notation != NOTATION_BARE) {
        return put_cells(out, shape, move->parts);
    }
    return shape->parts[0].type == PART_END ? put_part(out, shape->parts, move->parts)
                                            : put_integer(out, move->parts[0]);
}

char *result_put_move(char *out, const Game *game, const Move *move) {
    return put_move(out, game, move);
}

static char *put_loss(char *out, const Game *game, int64_t loss) {
    out = game_has_points(game) ? put_member(out, ",\"loss\":", loss) : out;
    return put_boolean(put(out, ",\"optimal\":"), loss == 0);
}

static char *put_option(char *out, const Game *game, const Entry *entry) {
    out = put_move(put(out, "{\"move\":"), game, &entry->option.move);
    out = put_member(out, ",\"gain\":", entry->option.gain);
    out = game->scoring == SCORING_TOTALS ? put_member(out, ",\"score\":", entry->outcome.score)
                                          : put_member(out, ",\"margin\":", entry->outcome.margin);
    return put(put_loss(out, game, entry->loss), "}");
}

static char *put_played_move(char *out, const Question *question, const Entry *entry) {
    const Game *game = question->game;
    out = put(put_player(put(out, "{\"player\":"), entry->player), ",\"move\":");
    out = put_move(out, game, &entry->option.move);
    out = game_has_points(game) ? put_member(out, ",\"gain\":", entry->option.gain) : out;
    if (question->goal == GOAL_REVIEW) {
        out = put(put_loss(out, game, entry->loss), ",\"best_move\":");
        out = put_move(out, game, &entry->best_move);
    }
    return put(out, "}");
}

static char *put_entry(char *out, EntryCursor *cursor) {
    const Question *question = cursor->answer->question;
    const Solution *solution = &cursor->answer->solution;
    out = cursor->index > 0 ? put(out, ",") : out;
    if (question->goal == GOAL_TABLE) {
        return put_integer(out, solution->table.nim_values[cursor->index++]);
    }
    const Entry *entry = report_next_entry(cursor);
    if (question->goal == GOAL_OPTIONS) {
        return put_option(out, question->game, entry);
    }
    const bool is_played = question->goal == GOAL_LINE || question->goal == GOAL_REVIEW;
    return is_played && question->game->scoring != SCORING_SOLO
               ? put_played_move(out, question, entry)
               : put_move(out, question->game, &entry->option.move);
}

static char *put_outcome(char *out, const Answer *answer) {
    const Game *game = answer->question->game;
    const Solution *solution = &answer->solution;
    const Outcome outcome = report_outcome(answer);
    out = result_put_game(out, game);
    if (game->scoring == SCORING_SOLO) {
        return (game->has_long_score ? put_decimal : put_integer)(put(out, ",\"score\":"),
                                                                  outcome.score);
    }
    if (game->scoring == SCORING_TOTALS) {
        out = put_member(out, ",\"score\":", outcome.score);
        out = put_member(out, ",\"second_player_score\":", outcome.second_player_score);
    }
    out = game_has_points(game) ? put_member(out, ",\"margin\":", outcome.margin) : out;
    out = result_put_winner(put(out, ",\"winner\":"), outcome.margin);
    return solution->has_nim_value ? put_member(out, ",\"nim_value\":", solution->nim_value) : out;
}

static char *put_start_outcome(char *out, const Answer *answer) {
    Outcome start = report_start_outcome(answer);
    const Scoring scoring = answer->question->game->scoring;
    return scoring == SCORING_TOTALS ? put_member(out, ",\"start_score\":", start.score)
           : scoring == SCORING_MARGIN
               ? put_member(out, ",\"start_margin\":", start.margin)
               : result_put_winner(put(out, ",\"start_winner\":"), start.margin);
}

char *result_put_turn(char *out, const Answer *answer) {
    out = put_player(put(out, ",\"to_move\":"), play_to_move(&answer->play));
    return put_boolean(put(out, ",\"finished\":"), answer->is_finished);
}

static char *put_limit(char *out, const Play *play, bool is_told) {
    const int64_t limit = play->position.max_take;
    return is_told && limit != NO_LIMIT ? put_member(out, ",\"max_take\":", limit) : out;
}

static char *put_points(char *out, const Answer *answer) {
    const Game *game = answer->question->game;
    out = game_has_points(game) ? put_member(out, ",\"lead\":", lead_of(answer->points)) : out;
    if (game->scoring == SCORING_TOTALS) {
        out = put_member(out, ",\"first_points\":", answer->points[PLAYER_FIRST]);
        out = put_member(out, ",\"second_points\":", answer->points[PLAYER_SECOND]);
    }
    return out;
}

// All that comes before the list.
static char *put_opening(char *out, const Answer *answer) {
    const Play *play = &answer->play;
    switch (answer->question->goal) {
    case GOAL_SCORE:
        return put_outcome(out, answer);
    case GOAL_LINE:
        return put(put_outcome(out, answer), ",\"moves\":[");
    case GOAL_OPTIONS:
        out = result_put_turn(put_outcome(out, answer), answer);
        out = put_member(out, ",\"remaining\":", play->position.count);
        return put(put_limit(out, play, play->family->reports_max_take), ",\"options\":[");
    case GOAL_WINNING_MOVES:
        return put(result_put_turn(put_outcome(out, answer), answer), ",\"winning_moves\":[");
    case GOAL_REVIEW:
        return put(put_start_outcome(put_outcome(out, answer), answer), ",\"moves\":[");
    case GOAL_POSITION: // `play` has begun the object, with what is left
        return put(put_points(put_limit(out, play, play->limit_changes), answer),
                   ",\"legal_moves\":[");
    default:
        return put(result_put_game(out, answer->question->game), ",\"nim_values\":[");
    }
}

static char *put_closing(char *out, const Answer *answer) {
    Goal goal = answer->question->goal;
    const NimTable *table = &answer->solution.table;
    out = goal == GOAL_SCORE ? out : put(out, "]");
    if (goal == GOAL_WINNING_MOVES) {
        out = put(put(put(out, ",\"reason\":\""), solution_reason(&answer->solution)), "\"");
    }
    if (goal == GOAL_TABLE && table->period > 0) {
        out = put_member(out, ",\"preperiod\":", table->preperiod);
        out = put_member(out, ",\"period\":", table->period);
    }
    return report_is_truncated(answer) ? put(out, ",\"truncated\":true") : out;
}

char *result_put(char *out, ResultCursor *cursor) {
    // An opening, an entry, and a closing with its ending are each shorter than this.
    enum { LONGEST_PART = REASON_BYTES + 128 };
    const char *last_start = out + RESULT_LONGEST_PIECE - 2 * LONGEST_PART;
    EntryCursor *entries = &cursor->entries;
    if (cursor->is_done) {
        return NULL;
    }
    if (entries->answer == NULL) {
        *entries = report_entries(cursor->answer);
        cursor->length = report_length(cursor->answer);
        out = put_opening(out, cursor->answer);
    }
    while (entries->index < cursor->length && out <= last_start) {
        out = put_entry(out, entries);
    }
    cursor->is_done = entries->index == cursor->length;
    return cursor->is_done ? put(put_closing(out, cursor->answer),
                                 cursor->ending == NULL ? "}" : cursor->ending)
                           : out;
}
