// What the core says of a position without solving it, and when it runs a user's rules.

#include "support/heap_host.h"
#include "support/rows.h"
#include "support/unit.h"

static const Game *game_named(const char *id) {
    return game_find(id, strlen(id));
}

// Plays each listed move as one more of the history, and sees who has then won. Returns how many
// lose at once.
static int64_t check_losing_moves(Question question, const Host *host) {
    enum { LONGEST = 64 };
    int64_t cells[LONGEST * MOVE_CELLS];
    question.history = (MoveList){.shape = question.history.shape, .wide = cells, .room = LONGEST};
    question.goal = GOAL_POSITION;
    int64_t losing_count = 0;
    for (Answer answer; !move_list_is_full(&question.history);) {
        assert_int_equal(ask(&answer, &question, host), STATUS_OK);
        const MoveList *moves = &answer.solution.moves;
        assert_int_equal(answer.is_finished, moves->count == 0);
        if (answer.is_finished) {
            break;
        }
        for (int64_t i = 0; i < moves->count; i++) {
            Question next = question;
            Answer after;
            move_list_add(&next.history, move_at(moves, i).parts);
            assert_int_equal(ask(&after, &next, host), STATUS_OK);
            int64_t movers = report_outcome(&after).margin * (next.history.count % 2 == 1 ? 1 : -1);
            assert_int_equal(answer.solution.gains[i],
                             after.is_finished && movers < 0 ? LOSES_AT_ONCE : 0);
            losing_count += answer.solution.gains[i] == LOSES_AT_ONCE;
        }
        move_list_add(&question.history, move_at(moves, moves->count / 2).parts);
    }
    return losing_count;
}

TEST(a_move_is_marked_exactly_if_it_ends_the_game_with_its_players_loss) {
    Random random = {29};
    for (size_t g = 0; g < game_count; g++) {
        const Game *game = games[g];
        if (game->scoring != SCORING_WIN || family_runs_rules(game->family)) {
            continue;
        }
        const int misere = slot_named(game->members, "misere");
        int64_t losing_count = 0;
        for (int round = 0; round < 40; round++) {
            int64_t values[4];
            for (size_t i = 0; i < LENGTH_OF(values); i++) {
                values[i] = random_between(&random, 0, 6);
            }
            HeapHost heap;
            heap_host_open(&heap, instructions_available());
            Position row = {values, game == game_named("subtraction-game") ? 1 : 1 + round % 4, 0};
            Question question = sample_question(game, row, &heap.host);
            if (misere != NO_INDEX) {
                question.arguments[misere].number = round / 4 % 2;
            }
            losing_count += check_losing_moves(question, &heap.host);
            heap_host_close(&heap);
        }
        assert_int_equal(losing_count > 0,
                         misere != NO_INDEX || game == game_named("stone-game-ix"));
    }
}

TEST(the_first_moves_of_a_huge_heap_are_planned_as_small_work) {
    const int64_t size = 1000000000000000;
    Question question =
        row_question(game_named("octal-game"), (Position){&size, 1, 0}, GOAL_POSITION);
    question.arguments[1] = (Argument){.text = "0.77", .count = sizeof "0.77" - 1};
    HeapHost heap;
    heap_host_open(&heap, instructions_available());
    Answer answer;
    assert_int_equal(ask(&answer, &question, &heap.host), STATUS_OK);
    assert_in_range(answer.plan.cost.nanoseconds, 1, 50000);
    assert_int_equal(answer.plan.table_cost.bytes, 0);
    assert_int_equal(report_length(&answer), 1000);
    assert_true(report_is_truncated(&answer));
    assert_memory_equal(move_at(&answer.solution.moves, 999).parts, MOVE(0, 1, 999),
                        3 * sizeof size);
    heap_host_close(&heap);
}

TEST(every_game_is_found_by_its_id_and_knows_its_place) {
    for (size_t g = 0; g < game_count; g++) {
        assert_ptr_equal(game_named(games[g]->id), games[g]);
        assert_int_equal(game_index(games[g]), g);
    }
    assert_null(game_named("coin_game"));
}

// A game of exactly two moves, both 1, whose rules count how often they are run.
static int64_t rule_runs;
static Status rule_status;

static void run_rule(void) {
    rule_runs++;
    require_ok(rule_status);
}

static void start(Play *play) {
    (void)play;
}

static void prepare(const Sweep *sweep) {
    assert_int_equal(sweep->play->move_count, 0);
}

static void settle(Play *play) {
    play->is_over = play->move_count == 2;
    run_rule();
}

static Status check(const Play *play, const int64_t *move, RuleError *error) {
    (void)play;
    run_rule();
    return move[0] == 1 ? STATUS_OK : refuse(error, "it must be 1");
}

static void list(const Play *play, MoveVisitor *visitor) {
    (void)play;
    offer(visitor, MOVE(1), 0);
    run_rule();
}

static int64_t apply(Play *play, const int64_t *move) {
    (void)play;
    (void)move;
    return 0;
}

static Plan plan(const Sweep *sweep) {
    assert_int_equal(sweep->play->move_count, 0);
    return (Plan){0};
}

static const Family counted_family = {.start = start,
                                      .check = check,
                                      .list = list,
                                      .apply = apply,
                                      .prepare = prepare,
                                      .settle = settle,
                                      .move = {.cell_count = 1, .part_count = 1}};
static const Game counted_game = {
    .family = &counted_family, .scoring = SCORING_WIN, .members = {ROW_MEMBER}, .plan = plan};

// Solves until there is an end. Nothing else may run the rules.
static Status ask_counted(Answer *answer, Question *question, int32_t second_move,
                          RuleError *error) {
    static const int64_t value = 1;
    static int32_t history[] = {1, 0};
    history[1] = second_move;
    *question = row_question(&counted_game, (Position){&value, 1, 0}, GOAL_POSITION);
    question->history = (MoveList){question->history.shape, {history}, LENGTH_OF(history), 0};
    HeapHost heap;
    heap_host_open(&heap, instructions_available());
    rule_runs = 0;
    assert_int_equal(answer_begin(answer, question, &heap.host, error), STATUS_OK);
    Status status = STATUS_OUTGROWN;
    for (int attempt = 0; status == STATUS_OUTGROWN; attempt++) {
        assert_in_range(attempt, 0, LAST_ATTEMPT);
        answer_plan(answer, attempt);
        assert_int_equal(rule_runs, 0);
        status = answer_solve(answer, &(SharedTable){0}, &heap.host, error);
        assert_true(rule_runs > 0);
        rule_runs = 0;
    }
    play_start(&answer->play);
    answer_rewind(answer);
    assert_int_equal(rule_runs, 0);
    heap_host_close(&heap);
    return status;
}

TEST(a_users_rules_are_run_only_while_solving) {
    Question question;
    Answer answer;
    RuleError error;
    rule_status = STATUS_OK;
    assert_int_equal(ask_counted(&answer, &question, 1, &error), STATUS_OK);
    assert_true(answer.is_finished && answer.play.is_over);
    assert_int_equal(report_outcome(&answer).margin, -1);

    assert_int_equal(ask_counted(&answer, &question, 7, &error), STATUS_REFUSED);
    assert_int_equal(error.kind, RULE_ILLEGAL_MOVE);
    assert_int_equal(error.index, 1);

    rule_status = STATUS_STOPPED;
    assert_int_equal(ask_counted(&answer, &question, 1, &error), STATUS_STOPPED);

    rule_status = STATUS_OUTGROWN;
    assert_int_equal(ask_counted(&answer, &question, 1, &error), STATUS_REFUSED);
    assert_int_equal(error.kind, RULE_OUT_OF_RANGE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_move_is_marked_exactly_if_it_ends_the_game_with_its_players_loss),
        cmocka_unit_test(the_first_moves_of_a_huge_heap_are_planned_as_small_work),
        cmocka_unit_test(every_game_is_found_by_its_id_and_knows_its_place),
        cmocka_unit_test(a_users_rules_are_run_only_while_solving),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
