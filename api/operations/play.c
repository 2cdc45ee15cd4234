// play: a referee and an opponent, so that a site or a bot needs no rules of its own.

#include "operations/request.h"

enum { SLOT_SKILL = SLOT_HISTORY + 1, SLOT_SEED };

typedef struct {
    Request position; // for its legal moves, and what is left
    Request best;     // for the first move of best play, if the opponent plays well this turn
    bool has_opponent;
    bool plays_best;
    uint64_t draw; // among the legal moves

    int slot;             // of the member whose values are being written
    int64_t first_number; // of its first list that is left; NO_INDEX before its name
    int64_t number;       // of the list
    int64_t index;        // within that
    ResultCursor rest;
    char ending[LONGEST_MOVE + sizeof ",\"move\":}\n"]; // with the opponent's move
} Playing;

// The mixing function of SplitMix64.
static uint64_t mix(uint64_t hash, int64_t number) {
    hash += (uint64_t)number + UINT64_C(0x9e3779b97f4a7c15);
    hash = (hash ^ hash >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
    hash = (hash ^ hash >> 27) * UINT64_C(0x94d049bb133111eb);
    return hash ^ hash >> 31;
}

// The server keeps no state, so each turn's chance comes from the seed and the position.
static uint64_t chance_of(const Play *play, int64_t seed) {
    uint64_t hash = mix(mix(0, seed), play->question->history.count);
    Remains left;
    for (int64_t number = 0; play_remains(play, number, &left); number++) {
        for (int64_t i = 0; i < left.count; i++) {
            hash = hash * 31 + (remains_lack(&left, i) ? 0 : (uint64_t)remains_value(&left, i));
        }
    }
    return mix(hash, 0);
}

static void read_play(Call *call) {
    Playing *playing = call->state = host_allocate(call->host, sizeof *playing);
    *playing = (Playing){.first_number = NO_INDEX,
                         .rest = {&playing->position.answer, .ending = playing->ending}};
    call->request = &playing->position;
    Body body;
    body_open(&body, call, call->body);
    const Argument *skill = extra_at(&body.object, SLOT_SKILL);
    if (request_read(&body.object, call->parameters, &playing->position) && skill->is_given) {
        uint64_t chance =
            chance_of(&playing->position.answer.play, extra_at(&body.object, SLOT_SEED)->number);
        playing->has_opponent = true;
        playing->plays_best = (int64_t)(chance % 100) < skill->number;
        playing->draw = chance / 100;
    }
    if (playing->plays_best) {
        playing->best.question = playing->position.question;
        playing->best.question.goal = GOAL_LINE;
        playing->best.question.max_moves = 1;
        request_begin(&body.object, &playing->best);
    }
    body_close(&body);
}

static Status run_play(Call *call) {
    Playing *playing = call->state;
    Status status = request_run(call);
    if (status != STATUS_OK || call->request == &playing->best) {
        return status;
    }
    playing->has_opponent &= !playing->position.answer.is_finished;
    call->request = &playing->best;
    return playing->has_opponent && playing->plays_best ? STATUS_UNFINISHED : STATUS_OK;
}

// Where a game that is played to win is lost, every move is as good, so that is a draw too.
static Move choose_move(const Playing *playing) {
    const Solution *legal = &playing->position.answer.solution;
    const bool has_points = game_has_points(playing->position.question.game);
    if (playing->plays_best && (has_points || playing->best.answer.margin > 0)) {
        return move_at(&playing->best.answer.solution.moves, 0);
    }
    int64_t safe_count = 0;
    for (int64_t i = 0; i < legal->moves.count && !has_points; i++) {
        safe_count += legal->gains[i] != LOSES_AT_ONCE;
    }
    int64_t chosen =
        (int64_t)(playing->draw % (uint64_t)(safe_count > 0 ? safe_count : legal->moves.count));
    for (int64_t i = 0; safe_count > 0 && i <= chosen; i++) {
        chosen += legal->gains[i] == LOSES_AT_ONCE;
    }
    return move_at(&legal->moves, chosen);
}

// Some of what is left of one member: its list, or its lists in turn.
static char *put_values(char *out, Playing *playing) {
    enum { PIECE_NUMBERS = 64 };
    const Member *member = playing->position.question.game->members[playing->slot];
    const bool is_nested = member->type == MEMBER_LISTS;
    Remains left;
    const bool has_list = play_remains(&playing->position.answer.play, playing->number, &left) &&
                          left.slot == playing->slot;
    if (playing->first_number == NO_INDEX && (has_list || is_nested)) {
        out = put_bytes(put(put(put(out, ",\""), member->name), "\":"), "[", is_nested);
        playing->first_number = playing->number;
    }
    if (!has_list) {
        playing->slot++;
        playing->first_number = NO_INDEX;
        return put_bytes(out, "]", is_nested);
    }
    int64_t i = playing->index;
    out = i > 0 ? out : put(out, playing->number == playing->first_number ? "[" : ",[");
    for (int64_t end = lesser(left.count, i + PIECE_NUMBERS); i < end; i++) {
        out = i > 0 ? put(out, ",") : out;
        out = remains_lack(&left, i) ? put(out, "null") : put_integer(out, remains_value(&left, i));
    }
    playing->index = i < left.count ? i : 0;
    playing->number += i == left.count;
    return put_bytes(out, "]", i == left.count);
}

static char *write_play(Call *call, char *out) {
    Playing *playing = call->state;
    const Answer *answer = &playing->position.answer;
    const Game *game = call->target.game;
    if (call->piece > 0) {
        return game->members[playing->slot] != NULL ? put_values(out, playing)
                                                    : result_put(out, &playing->rest);
    }
    char *end = playing->ending;
    if (playing->has_opponent) {
        const Move move = choose_move(playing);
        end = result_put_move(put(end, ",\"move\":"), game, &move);
    }
    *put(end, "}\n") = '\0';
    out = result_put_turn(result_put_game(out, game), answer);
    return answer->is_finished
               ? result_put_winner(put(out, ",\"winner\":"), report_outcome(answer).margin)
               : out;
}

static void write_words(Call *call, FILE *out) {
    Playing *playing = call->state;
    text_print_answer(out, &playing->position.answer);
    if (playing->has_opponent) {
        const Move move = choose_move(playing);
        fprintf(out, "\nThe opponent plays: %s\n", text_of_move(call->target.game, &move).text);
    }
}

static void add_members(Form *form) {
    static const Member max_moves = {"max_moves", "The most legal moves to list. By default 1,000.",
                                     MEMBER_INTEGER, .bounds = {1, MOST_LISTED_MOVES},
                                     .mistaken_names = {"maxMoves", "max-moves", "limit"}};
    static const Member skill = {
        "skill", "Asks for a move: a best one on this percentage of turns, or else a random one.",
        MEMBER_INTEGER, .bounds = {0, 100}, .mistaken_names = {"level", "difficulty", "strength"}};
    static const Member seed = {"seed", "Another seed gives the opponent other luck.",
                                MEMBER_INTEGER, .bounds = {0, MAX_EXACT}, DEFAULT(1)};
    form->goal = GOAL_POSITION;
    form_add_position(form);
    form_add(form, SLOT_MAX_MOVES, &max_moves);
    form_add(form, SLOT_SKILL, &skill);
    form_add(form, SLOT_SEED, &seed);
}

const Operation play_operation = {
    .name = "play",
    .summary = "list the legal moves and, with --skill, play one",
    .suits = is_game_for_two,
    .add_members = add_members,
    .read = read_play,
    .plan = request_plan,
    .run = run_play,
    .write = write_play,
    .write_words = write_words,
};
