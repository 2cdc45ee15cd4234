#include "call/reply.h"

#include "text/printer.h"

// No step writes more than this.
enum { LONGEST_STEP = PROBLEM_MAX_BYTES + 64 };

static char *put_player(char *out, Player player) {
    return player == PLAYER_FIRST ? put(out, "\"first\"") : put(out, "\"second\"");
}

static char *put_move(char *out, const RowRules *rules, Move move) {
    if (!rules_take_from_ends(rules)) {
        return put_integer(out, move);
    }
    return move == MOVE_LEFT ? put(out, "\"left\"") : put(out, "\"right\"");
}

static char *put_turn(char *out, const RowRules *rules, Player player, Move move) {
    return put_move(put(put_player(put(out, "{\"player\":"), player), ",\"move\":"), rules, move);
}

static char *put_loss(char *out, int64_t loss) {
    out = put_member(out, ",\"loss\":", loss);
    return loss == 0 ? put(out, ",\"optimal\":true") : put(out, ",\"optimal\":false");
}

static char *put_line_move(char *out, Reply *reply) {
    Move move = reply->item->answer.line[reply->index];
    out = put_turn(out, reply->play.rules, reply->play.to_move, move);
    return put_member(out, ",\"gain\":", play_move(&reply->play, move));
}

static char *put_option(char *out, const Reply *reply) {
    const Option *option = &reply->item->answer.options[reply->index];
    out = put_move(put(out, "{\"move\":"), reply->play.rules, (Move)reply->index + 1);
    out = put_member(out, ",\"gain\":", option->gain);
    return put_loss(put_member(out, ",\"score\":", option->score), option->loss);
}

static char *put_remark(char *out, const Reply *reply) {
    const Remark *remark = &reply->item->answer.remarks[reply->index];
    Player player = reply->index % 2 == 0 ? PLAYER_FIRST : PLAYER_SECOND;
    out = put_turn(out, reply->play.rules, player,
                   reply->item->request.question.history[reply->index]);
    out = put_loss(put_member(out, ",\"gain\":", remark->gain), remark->loss);
    return put_move(put(out, ",\"best_move\":"), reply->play.rules, remark->best_move);
}

static char *put_split(char *out, const BlockSplit *split) {
    out = put_member(out, "{\"length\":\"", split->length);
    out = put_member(out, "\",\"count\":\"", split->count);
    for (int i = 0; i < split->part_count - 1; i++) {
        out =
            put_member(out, i == 0 ? "\",\"remove\":[\"" : "\",\"", block_split_removed(split, i));
    }
    for (int i = 0; i < split->part_count; i++) {
        out = put_member(out, i == 0 ? "\"],\"parts\":[\"" : "\",\"", split->parts[i]);
    }
    return put(out, "\"]");
}

static char *put_entry(char *out, Reply *reply) {
    Goal goal = reply->item->request.question.goal;
    out = reply->index > 0 ? put(out, ",") : out;
    if (reply->call->target.game->row == NULL) {
        out = put_split(out, &reply->item->splits[reply->index]);
    } else if (goal == GOAL_LINE) {
        out = put_line_move(out, reply);
    } else {
        out = goal == GOAL_OPTIONS ? put_option(out, reply) : put_remark(out, reply);
    }
    reply->index++;
    return put(out, "}");
}

static char *put_outcome(char *out, const Answer *answer, Goal goal) {
    int64_t margin = answer->score - answer->second_player_score;
    out = put_member(out, "\",\"score\":", answer->score);
    out = put_member(out, ",\"second_player_score\":", answer->second_player_score);
    out = put(put_member(out, ",\"margin\":", margin), ",\"winner\":");
    out = margin == 0 ? put(out, "\"tie\"")
                      : put_player(out, margin > 0 ? PLAYER_FIRST : PLAYER_SECOND);
    if (goal == GOAL_REVIEW) {
        out = put_member(out, ",\"start_score\":", answer->start_score);
    } else if (goal == GOAL_OPTIONS) {
        out = put_player(put(out, ",\"to_move\":"), answer->play.to_move);
        out = put_member(out, ",\"remaining\":", answer->play.position.count);
        if (!rules_take_from_ends(answer->play.rules)) {
            out = put_member(out, ",\"max_take\":", answer->play.position.max_take);
        }
    }
    return out;
}

static char *close_item(char *out, Reply *reply) {
    reply->item = reply->item->next;
    reply->stage = reply->item == NULL ? REPLY_END : REPLY_ITEM;
    if (reply->call->target.operation != OPERATION_BATCH) {
        return out;
    }
    return reply->item == NULL ? put(out, "}") : put(out, "},");
}

static char *open_item(char *out, Reply *reply) {
    const Item *item = reply->item;
    Goal goal = item->request.question.goal;
    if (item->error.bytes != NULL) {
        out = put_bytes(put(out, "{\"error\":"), item->error.bytes, item->error.length);
        return close_item(out, reply);
    }
    out = reply->call->target.operation == OPERATION_BATCH ? put(out, "{\"result\":") : out;
    out = put(put(out, "{\"game\":\""), reply->call->target.game->id);
    if (reply->call->target.game->row == NULL) {
        out = put(put_member(out, "\",\"score\":\"", item->answer.score), "\"");
    } else {
        out = put_outcome(out, &item->answer, goal);
    }
    if (goal == GOAL_SCORE) {
        return close_item(put(out, "}"), reply);
    }
    reply->stage = REPLY_LIST;
    reply->index = 0;
    reply->play = item->answer.play;
    return put(out, goal == GOAL_OPTIONS ? ",\"options\":[" : ",\"moves\":[");
}

static char *write_json_step(char *out, Reply *reply) {
    bool is_batch = reply->call->target.operation == OPERATION_BATCH;
    switch (reply->stage) {
    case REPLY_START:
        reply->stage = reply->item == NULL ? REPLY_END : REPLY_ITEM;
        return is_batch ? put(out, "{\"results\":[") : out;
    case REPLY_ITEM:
        return open_item(out, reply);
    case REPLY_LIST:
        return reply->index < reply->item->answer.length ? put_entry(out, reply)
                                                         : close_item(put(out, "]}"), reply);
    default:
        reply->stage = REPLY_DONE;
        return put(out, is_batch ? "]}\n" : "\n");
    }
}

static char *write_score_line(char *out, Reply *reply) {
    const JudgeFile *file = &reply->call->judge_file;
    out = put(put_integer(out, file->numbers[reply->index++]), "\n");
    reply->stage = reply->index == file->case_count ? REPLY_DONE : REPLY_LIST;
    return out;
}

Reply reply_start(const Call *call) {
    return (Reply){.call = call, .stage = REPLY_START, .item = call->items};
}

size_t reply_write(Reply *reply, char page[REPLY_PAGE_BYTES]) {
    bool is_judge = reply->call->target.operation == OPERATION_JUDGE;
    char *out = page;
    while (reply->stage != REPLY_DONE && out - page <= REPLY_PAGE_BYTES - LONGEST_STEP) {
        out = is_judge ? write_score_line(out, reply) : write_json_step(out, reply);
    }
    return (size_t)(out - page);
}
