// The table of operations. The routes, the commands, the catalogue and the metrics follow from it.

#include "cli/cli.h"

static const Operation *const operations[] = {
    &solve_operation,
    &analyze_operation,
    &review_operation,
    &batch_operation,
    &judge_operation,
    &table_operation,
    &generate_operation,
    &read_operation,
    &verify_operation,
    &play_operation,
    NULL,
};

const Catalogue catalogue = {operations, find_game_or_problem, catalogue_print_problems};
