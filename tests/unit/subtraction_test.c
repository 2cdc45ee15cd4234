// The tables of subtraction-game, against the recurrence that makes one take at a time.

#include "games/subtraction_game/take_table.h"
#include "support/heap_host.h"
#include "support/rows.h"
#include "support/unit.h"

enum { MOST_HEAPS = 60000 };

static int naive[MOST_HEAPS];

static void fill_naively(const TakeSet *set, int count) {
    static int reached_from[MOST_TAKES + 1];
    memset(reached_from, -1, sizeof reached_from);
    for (int heap = 0; heap < count; heap++) {
        for (int i = 0; i < set->count && set->takes[i] <= heap; i++) {
            reached_from[naive[heap - set->takes[i]]] = heap;
        }
        int value = 0;
        while (reached_from[value] == heap) {
            value++;
        }
        value = set->kind != VALUES_NORMAL && heap < set->takes[0] ? 1 : value;
        naive[heap] = set->kind == VALUES_MISERE_WINS ? value > 0 : value;
    }
}

static void check_period(const TakeTable *table, int count) {
    int64_t before = table->known.preperiod - 1;
    if (table->known.period > 0 && before >= 0) {
        assert_in_range(before + table->known.period, 0, count - 1);
        assert_int_not_equal(naive[before], naive[before + table->known.period]);
    }
}

// The table is filled in two steps, as it is for two questions that share it.
static void check_table(TakeSet set, int count) {
    fill_naively(&set, count);
    for (Instructions each = INSTRUCTIONS_PORTABLE; each <= instructions_available(); each++) {
        HeapHost heap;
        heap_host_open(&heap, each);
        SharedTable shared = {0};
        Sweep sweep = {.attempt = LAST_ATTEMPT, .table = &shared, .host = &heap.host};
        shared.bytes = take_table_cost(&sweep, &set, count - 1).bytes;
        shared.memory = host_allocate(&heap.host, shared.bytes);
        TakeTable table = {.set = set};
        take_table_fill(&sweep, count / 3, &table);
        take_table_fill(&sweep, count - 1, &table);
        for (int size = 0; size < count; size++) {
            if (take_table_value(&table, take_table_fold(&table, size)) != naive[size]) {
                fail_msg("heap %d, with %d takes", size, (int)set.count);
            }
        }
        check_period(&table, count);
        heap_host_close(&heap);
    }
}

static int64_t takes[MOST_TAKES];

TEST(random_takes) {
    Random random = {30};
    for (int round = 0; round < 600; round++) {
        int64_t count = random_between(&random, 1, INT64_C(2) << round % 10);
        int64_t most = random_between(&random, 1, count << round % 7);
        for (int64_t i = 0; i < count; i++) {
            takes[i] = random_between(&random, 1, most);
        }
        TakeSet set = {takes, tidy_set(takes, count), (ValueKind)(round % 3)};
        check_table(set, (int)random_between(&random, 1, lesser(100 + 10 * most, 6000)));
    }
}

// Every value up to the number of takes occurs, so these fill each size of set and of cell.
TEST(takes_in_a_run) {
    static const int counts[] = {7, 8, 31, 32, 55, 56, 63, 64, 65, 254, 255, 256, 257, 1000};
    for (size_t c = 0; c < LENGTH_OF(counts); c++) {
        for (int step = 1; step <= 9; step += 4) {
            for (int64_t i = 0; i < counts[c]; i++) {
                takes[i] = (i + 1) * step;
            }
            check_table((TakeSet){takes, counts[c], VALUES_NORMAL}, 3 * step * counts[c]);
        }
    }
}

TEST(squares) {
    for (int64_t i = 0; i < 300; i++) {
        takes[i] = (i + 1) * (i + 1);
    }
    check_table((TakeSet){takes, 300, VALUES_NORMAL}, MOST_HEAPS);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_takes),
        cmocka_unit_test(takes_in_a_run),
        cmocka_unit_test(squares),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
