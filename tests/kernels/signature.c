// Prints a checksum of the scores, moves and reviews of a fixed workload, for each game, with the
// portable kernels or the fastest ones. Every build on every CPU must print signatures.txt.

#include "arithmetic.h"
#include "support/heap_host.h"
#include "support/rows.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void mix(uint64_t *checksum, int64_t value) {
    *checksum = (*checksum ^ (uint64_t)value) * UINT64_C(0x100000001b3);
}

// Ends count from 1, as takes do.
static void mix_move(uint64_t *checksum, const MoveShape *shape, Move move) {
    for (int p = 0; p < shape->part_count; p++) {
        mix(checksum, move.parts[p] + (shape->parts[p].type == PART_END));
    }
}

static void mix_entry(uint64_t *checksum, const Question *question, const Entry *entry) {
    if (question->goal == GOAL_REVIEW) {
        mix(checksum, entry->loss);
        mix_move(checksum, question->history.shape, entry->best_move);
    } else if (question->goal == GOAL_OPTIONS) {
        mix(checksum, entry->outcome.score);
    } else {
        mix_move(checksum, question->history.shape, entry->option.move);
    }
}

static void mix_answer(uint64_t *checksum, const Question *question, const Host *host) {
    Answer answer;
    if (ask(&answer, question, host) != STATUS_OK) {
        abort();
    }
    if (question->goal != GOAL_REVIEW) {
        mix(checksum, report_outcome(&answer).score);
    }
    const MoveList *line = &answer.solution.moves;
    if (question->game->scoring == SCORING_SOLO) {
        for (int64_t i = 0; i < line->count * line->shape->cell_count; i++) {
            mix(checksum, line->wide[i]);
        }
        return;
    }
    for (EntryCursor cursor = report_entries(&answer); cursor.index < report_length(&answer);) {
        mix_entry(checksum, question, report_next_entry(&cursor));
    }
}

// A history that depends on nothing but the rules.
static int64_t choose_in_turn(void *context, int64_t turn, int64_t count) {
    (void)context;
    return turn / 2 % count;
}

static void mix_answers(uint64_t *checksum, const Game *game, Position row,
                        Instructions instructions) {
    HeapHost heap;
    heap_host_open(&heap, instructions);
    Question question = sample_question(game, row, &heap.host);
    const Goal goals[] = {GOAL_SCORE, GOAL_LINE, analysis_goal(game), GOAL_REVIEW};
    for (int i = 0; i < (game->scoring == SCORING_SOLO ? 2 : 4); i++) {
        question.goal = goals[i];
        if (question.goal == GOAL_REVIEW) {
            add_history(&question, row.count, choose_in_turn, NULL, &heap.host);
        }
        mix_answer(checksum, &question, &heap.host);
    }
    heap_host_close(&heap);
}

static uint64_t signature_of(const Game *game, Instructions instructions) {
    Random random = {10};
    uint64_t checksum = 0;
    int64_t longest = game->max_review_values > 0 || game->scoring == SCORING_SOLO ? 400 : 2500;
    for (RowKind kind = 0; kind < ROW_KIND_COUNT; kind++) {
        for (int64_t count = 1; count < longest;
             count = 2 * count + random_between(&random, 1, 9)) {
            int64_t *values = random_row(&random, kind, count);
            if (strcmp(game->id, "stone-game-iv") == 0) {
                values[0] %= 200000; // its largest heaps would take longer than all other games
            }
            int64_t max_take = count % 3 == 0 ? 2 * random_between(&random, 1, count) : 2;
            mix_answers(&checksum, game, (Position){values, count, max_take}, instructions);
            free(values);
        }
    }
    return checksum;
}

// Rules whose nim values grow large enough for every path of the kernels that work them out.
static uint64_t signature_of_tables(Instructions instructions) {
    int64_t takes[300];
    for (int64_t i = 0; i < (int64_t)LENGTH_OF(takes); i++) {
        takes[i] = 1 + i + i * i / 100;
    }
    const Argument rules[] = {{.items = takes, .count = 100},
                              {.items = takes, .count = LENGTH_OF(takes)},
                              {.text = "0.007", .count = sizeof "0.007" - 1},
                              {.text = "0.7654", .count = sizeof "0.7654" - 1}};
    uint64_t checksum = 0;
    for (size_t i = 0; i < LENGTH_OF(rules); i++) {
        const char *id = rules[i].items == takes ? "subtraction-game" : "octal-game";
        Question question;
        question_start(&question, game_find(id, strlen(id)), GOAL_TABLE);
        question.skips_period = true;
        question.arguments[1] = rules[i];
        question.arguments[slot_named(question.members, "up_to")].number = 6000;
        HeapHost heap;
        heap_host_open(&heap, instructions);
        Answer answer;
        if (ask(&answer, &question, &heap.host) != STATUS_OK) {
            abort();
        }
        for (int64_t size = 0; size < answer.solution.table.count; size++) {
            mix(&checksum, answer.solution.table.nim_values[size]);
        }
        heap_host_close(&heap);
    }
    return checksum;
}

// Each rule of row-game that its own signature leaves at the default, alone and with the others.
static uint64_t signature_of_row_rules(Instructions instructions) {
    static const int64_t takes[] = {1, 3, 4, 9};
    static const char *const names[] = {"both_ends", "greedy_second", "extra", "takes"};
    const Game *game = game_find("row-game", strlen("row-game"));
    Random random = {11};
    uint64_t checksum = 0;
    for (unsigned chosen = 0; chosen < 1U << LENGTH_OF(names); chosen++) {
        int64_t *values = random_row(&random, ROW_WIDE_MIXED, 50);
        Question question = row_question(game, (Position){values, 50, 5}, GOAL_LINE);
        for (size_t i = 0; i < LENGTH_OF(names); i++) {
            int m = slot_named(game->members, names[i]);
            if ((chosen >> i & 1) != 0) {
                question.arguments[m] =
                    member_is_list(game->members[m])
                        ? (Argument){.items = takes, .count = LENGTH_OF(takes), .is_given = true}
                        : (Argument){.number = 1, .is_given = true};
            }
        }
        HeapHost heap;
        heap_host_open(&heap, instructions);
        mix_answer(&checksum, &question, &heap.host);
        heap_host_close(&heap);
        free(values);
    }
    return checksum;
}

int main(int count, char **arguments) {
    bool is_portable = count > 1 && strcmp(arguments[1], "portable") == 0;
    Instructions instructions = is_portable ? INSTRUCTIONS_PORTABLE : instructions_available();
    fprintf(stderr, "%s kernels\n", instructions == INSTRUCTIONS_AVX2 ? "AVX2" : "portable");
    for (size_t g = 0; g < game_count; g++) {
        printf("%s %016" PRIx64 "\n", games[g]->id, signature_of(games[g], instructions));
    }
    printf("tables %016" PRIx64 "\n", signature_of_tables(instructions));
    printf("row rules %016" PRIx64 "\n", signature_of_row_rules(instructions));
    return EXIT_SUCCESS;
}
