// Prints a checksum of the scores, moves and reviews of a fixed workload, for each game, with the
// portable kernels or the fastest ones. Every build on every CPU must print signatures.txt.

#include "answer.h"
#include "support/heap_host.h"
#include "support/rows.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void mix(uint64_t *checksum, int64_t value) {
    *checksum = (*checksum ^ (uint64_t)value) * UINT64_C(0x100000001b3);
}

// A history that depends on nothing but the rules: the nth move is option n, counted round.
static void mix_review(uint64_t *checksum, Question question, const Host *host) {
    Move *history = host_allocate(host, (size_t)question.start.count * sizeof *history);
    for (Play play = play_start(question.rules, question.start); play.position.count > 0;) {
        Move move = (Move)(1 + question.history_length / 2 % play_option_count(&play));
        play_move(&play, history[question.history_length++] = move);
    }
    question.history = history;
    question.goal = GOAL_REVIEW;
    Answer answer;
    if (answer_question(&question, host, &answer) != STATUS_OK) {
        abort();
    }
    for (int64_t i = 0; i < answer.length; i++) {
        mix(checksum, answer.remarks[i].loss);
        mix(checksum, answer.remarks[i].best_move);
    }
}

static void mix_answers(uint64_t *checksum, Question question, Instructions instructions) {
    HeapHost heap;
    heap_host_open(&heap, instructions);
    for (question.goal = GOAL_SCORE; question.goal <= GOAL_OPTIONS; question.goal++) {
        Answer answer;
        if (answer_question(&question, &heap.host, &answer) != STATUS_OK) {
            abort();
        }
        mix(checksum, answer.score);
        for (int64_t i = 0; i < answer.length; i++) {
            mix(checksum, question.goal == GOAL_LINE ? answer.line[i] : answer.options[i].score);
        }
    }
    mix_review(checksum, question, &heap.host);
    heap_host_close(&heap);
}

static uint64_t signature_of(const RowRules *rules, Instructions instructions) {
    Random random = {10};
    uint64_t checksum = 0;
    for (RowKind kind = 0; kind < ROW_KIND_COUNT; kind++) {
        for (int64_t count = 1; count < 2500; count = 2 * count + random_between(&random, 1, 9)) {
            int64_t *values = random_row(&random, kind, count);
            int64_t max_take = count % 3 == 0 ? 2 * random_between(&random, 1, count) : 2;
            mix_answers(&checksum, (Question){.rules = rules, .start = {values, count, max_take}},
                        instructions);
            free(values);
        }
    }
    return checksum;
}

int main(int count, char **arguments) {
    bool is_portable = count > 1 && strcmp(arguments[1], "portable") == 0;
    Instructions instructions = is_portable ? INSTRUCTIONS_PORTABLE : instructions_available();
    fprintf(stderr, "%s kernels\n", instructions == INSTRUCTIONS_AVX2 ? "AVX2" : "portable");
    for (size_t g = 0; g < game_count; g++) {
        if (games[g]->row != NULL) {
            printf("%s %016" PRIx64 "\n", games[g]->id, signature_of(games[g]->row, instructions));
        }
    }
    return EXIT_SUCCESS;
}
