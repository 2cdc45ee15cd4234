# The tests, each runnable on a new Debian machine. .ci/run calls them all.

$(BUILD)/tests/%.o: INCLUDES = -Isrc -Iapi -Itests
.SECONDARY:

PYTHON := /usr/bin/python3
HARNESS_PACKAGES := python3-jsonschema python3-yaml
TEST_PACKAGES := $(BUILD_PACKAGES) $(HARNESS_PACKAGES) libcmocka-dev curl jq python3-pytest \
	python3-pytest-xdist python3-hypothesis
ARM_PACKAGES := gcc-aarch64-linux-gnu libc6-dev-arm64-cross qemu-user
# Python, with tests/http/harness to start the program of this build.
WITH_HARNESS = TAKEAWAY_BINARY=$(abspath $(BUILD)/takeaway) PYTHONPATH=tests/http $(PYTHON)

# For builds that must give no warning. Debugging information would only slow the compiler.
STRICT = $(SUBMAKE) -s VARIANT='-Werror -g0'
# For builds that look for faults: the kernels then assert their invariants.
CHECKED := HARDENING=-fPIE CPPFLAGS=-DTAKEAWAY_CHECK_INVARIANTS

# Everything of the program that works without a socket.
OFFLINE_OBJECTS := $(CORE_OBJECTS) $(BUILD)/api/server/pool.o $(BUILD)/api/server/solving.o \
	$(filter-out $(addprefix $(BUILD)/api/,server/% cli/% contest/check/% embedded_files.o),$(API_OBJECTS))
SUPPORT_OBJECTS := $(patsubst %.c,$(BUILD)/%.o,$(wildcard tests/support/*.c))
REFERENCE_OBJECTS := $(patsubst %.c,$(BUILD)/%.portable.64.o,$(wildcard tests/reference/*.c))
UNIT_TESTS := $(patsubst %.c,$(BUILD)/%,$(wildcard tests/unit/*_test.c))
UNIT_RUNS := $(UNIT_TESTS:%=%.run)
HTTP_TESTS := tests/http

.PHONY: $(UNIT_RUNS) test unit-test http-test test-programs sanitizer-test asan-test tsan-test \
	kernel-test coverage soak soak-test

test: ## Install missing packages, then run the unit and HTTP tests
	@$(REQUIRE) $(TEST_PACKAGES)
	@+$(SUBMAKE) -s test-programs
	@+$(SUBMAKE) --output-sync unit-test
	@+$(SUBMAKE) http-test

test-programs: $(BUILD)/takeaway $(UNIT_TESTS) build/failing_allocator.so

unit-test: $(UNIT_RUNS)

$(UNIT_RUNS): %.run: %
	@$<

# Even two cores have room for four processes, since many tests wait for a server or a time limit.
http-test: $(BUILD)/takeaway build/failing_allocator.so
	$(WITH_HARNESS) -m pytest -q --numprocesses=4 --dist=loadfile $(HTTP_TESTS) $(PYTEST_FLAGS)

$(BUILD)/tests/unit/%_test: $(BUILD)/tests/unit/%_test.o $(SUPPORT_OBJECTS) $(REFERENCE_OBJECTS) \
		$(OFFLINE_OBJECTS)
	$(LINK) -o $@ $^ -lcjson -lcmocka

build/failing_allocator.so: tests/http/failing_allocator.c
	@mkdir -p $(@D)
	$(CC) $(LANGUAGE) $(WARNINGS) -O2 -shared -fPIC -o $@ $<

SANITIZED = $(SUBMAKE) CFLAGS='-O2 -g1' $(CHECKED) PYTEST_FLAGS='-m "not plain_build"'
ASAN := -fsanitize=address,undefined -fno-sanitize-recover=all

# The tests of threads: those that start one, a server of their own, or a job for a worker.
THREADED_UNITS = $(shell grep -lE 'pthread|server/|budget' tests/unit/*_test.c)
THREADED_HTTP_TESTS = $(shell grep -lwE 'start_server|jobs' tests/http/test_*.py)

sanitizer-test: asan-test tsan-test ## Run the tests under ASan with UBSan, and those of threads under TSan

asan-test:
	@+$(SANITIZED) BUILD=build/asan VARIANT='$(ASAN)' test

# A sweep starts no thread and writes only its own call's table. Watching each cell takes minutes.
$(foreach build,$(KERNEL_BUILDS),build/tsan/%_sweep.$(build).o): override VARIANT =

tsan-test:
	@+$(SANITIZED) BUILD=build/tsan VARIANT=-fsanitize=thread HTTP_TESTS='$(THREADED_HTTP_TESTS)' \
		UNIT_TESTS='$(THREADED_UNITS:%.c=build/tsan/%)' test

$(BUILD)/tests/kernels/signature: $(CORE_OBJECTS) \
		$(addprefix $(BUILD)/tests/,kernels/signature.o support/asking.o support/rows.o \
			support/heap_host.o)
	$(LINK) -o $@ $^

kernel-test: ## Check that AVX2, SSE2, Arm, clang and -O0 builds give the same answers
	@$(REQUIRE) $(BUILD_PACKAGES) clang $(ARM_PACKAGES)
	@+$(STRICT) BUILD=build/gcc build/gcc/tests/kernels/signature
	@+$(STRICT) BUILD=build/clang CC=clang build/clang/tests/kernels/signature
	@+$(SUBMAKE) -s BUILD=build/unoptimised CFLAGS=-O0 $(CHECKED) \
		build/unoptimised/tests/kernels/signature
	@+$(STRICT) BUILD=build/arm CC=aarch64-linux-gnu-gcc LINK_HARDENING=-static \
		build/arm/tests/kernels/signature
	tests/kernels/compare

# Counters in every loop make the largest requests take minutes, and so do these tests, which
# repeat in bulk what others do. `make test` runs them; leaving one out can only lower the figure.
BULK_TESTS := test_default_suite_keeps_its_promises test_shrinking_keeps_to_the_conditions \
	test_ten_at_once test_bytes_needed_are_enough test_spread_call test_long_rows.py
BULK_UNITS := %/long_rows_test %/row_games_test %/interval_games_test %/pipeline_test
COVERED = $(SUBMAKE) BUILD=build/coverage CFLAGS='-O1 -fno-inline -g' HARDENING=-fPIE \
	CPPFLAGS=-DNDEBUG VARIANT='--coverage -fprofile-update=atomic' \
	UNIT_TESTS='$(filter-out $(BULK_UNITS),$(UNIT_TESTS:$(BUILD)/%=build/coverage/%))' \
	PYTEST_FLAGS='-k "(not plain_build or test_allocation_failures) $(BULK_TESTS:%=and not %)"'

coverage: ## Measure coverage; fails below 95% of lines or 90% of branches
	@$(REQUIRE) gcovr
	@mkdir -p build/coverage && find build/coverage -name '*.gcda' -delete
	@+$(COVERED) test
	gcovr -j $(shell nproc) --root . --filter src/ --filter api/ build/coverage --print-summary \
		--html-details build/coverage/index.html --fail-under-line 95 --fail-under-branch 90

soak-test: ARGS = --requests 30000
soak-test: soak ## A short soak

soak: program ## Check a million mixed requests over 256 connections; flags go in ARGS
	@$(REQUIRE) $(TEST_PACKAGES)
	$(WITH_HARNESS) tests/soak $(ARGS)
