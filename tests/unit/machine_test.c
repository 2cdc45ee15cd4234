// The folders in cgroups/ stand in for /sys/fs/cgroup. Run from the top of the project.

#include "base/system.h"
#include "support/unit.h"

#define V1 "tests/unit/cgroups/v1"
#define V2 "tests/unit/cgroups/v2"
#define CENTOS "tests/unit/cgroups/centos"
#define THROTTLED "tests/unit/cgroups/throttled"

static const Machine large = {.cpus = 64, .memory = INT64_C(1) << 40};

TEST(version_2_limits_come_from_any_ancestor) {
    Machine machine = machine_within_cgroups(large, V2 "/membership", V2);
    assert_int_equal(machine.cpus, 3);
    assert_int_equal(machine.memory, 512 << 20);
}

TEST(version_1_limits_are_found_at_a_containers_root) {
    Machine machine = machine_within_cgroups(large, V1 "/membership", V1);
    assert_int_equal(machine.cpus, 1);
    assert_int_equal(machine.memory, 256 << 20);
}

TEST(controllers_may_be_listed_in_another_order_than_they_are_mounted) {
    assert_int_equal(machine_within_cgroups(large, CENTOS "/membership", CENTOS).cpus, 2);
}

TEST(the_point_of_throttling_is_a_limit_too) {
    Machine machine = machine_within_cgroups(large, THROTTLED "/membership", THROTTLED);
    assert_int_equal(machine.memory, 128 << 20);
}

TEST(limits_never_enlarge_the_machine) {
    Machine machine = machine_within_cgroups((Machine){2, 1000}, V2 "/membership", V2);
    assert_int_equal(machine.cpus, 2);
    assert_int_equal(machine.memory, 1000);
}

TEST(without_cgroups_the_machine_is_whole) {
    Machine missing = machine_within_cgroups(large, V2 "/missing", V2);
    Machine garbled = machine_within_cgroups(large, V2 "/pod/memory.max", V2);
    assert_memory_equal(&missing, &large, sizeof large);
    assert_memory_equal(&garbled, &large, sizeof large);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(version_2_limits_come_from_any_ancestor),
        cmocka_unit_test(version_1_limits_are_found_at_a_containers_root),
        cmocka_unit_test(controllers_may_be_listed_in_another_order_than_they_are_mounted),
        cmocka_unit_test(the_point_of_throttling_is_a_limit_too),
        cmocka_unit_test(limits_never_enlarge_the_machine),
        cmocka_unit_test(without_cgroups_the_machine_is_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
