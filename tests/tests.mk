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
OFFLINE_OBJECTS := $(CORE_OBJECTS) $(BUILD)/api/server/pool.o $(BUILD)/api/cli/catalogue.o \
	$(filter-out $(addprefix $(BUILD)/api/,server/% cli/% contest/check/% embedded_files.o),$(API_OBJECTS))
SUPPORT_OBJECTS := $(patsubst %.c,$(BUILD)/%.o,$(wildcard tests/support/*.c))
REFERENCE_OBJECTS := $(patsubst %.c,$(BUILD)/%.portable.64.o,$(wildcard tests/reference/*.c))
UNIT_TESTS := $(patsubst %.c,$(BUILD)/%,$(wildcard tests/unit/*_test.c))
UNIT_RUNS := $(UNIT_TESTS:%=%.run)
HTTP_TESTS := tests/http
# Which of the HTTP tests run, by the markers that tests/http/pytest.ini explains.
MARKED :=

.PHONY: $(UNIT_RUNS) test unit-test http-test test-programs large-test sanitizer-test asan-test \
	tsan-test kernel-test coverage soak soak-test

test: MARKED = not large and not bulk
test: ## Install missing packages, then run the unit and HTTP tests
	@$(REQUIRE) $(TEST_PACKAGES)
	@+$(SUBMAKE) -s test-programs
	@+$(SUBMAKE) --output-sync unit-test
	@+$(SUBMAKE) http-test MARKED='$(MARKED)'

large-test: program ## Run the HTTP tests of the largest requests
	@$(REQUIRE) $(TEST_PACKAGES)
	@+$(SUBMAKE) http-test MARKED=large

test-programs: $(BUILD)/takeaway $(UNIT_TESTS) build/failing_allocator.so

unit-test: $(UNIT_RUNS)

$(UNIT_RUNS): %.run: %
	@$<

# There is room for one process more than there are cores, since many tests wait for a time limit.
http-test: $(BUILD)/takeaway build/failing_allocator.so
	$(WITH_HARNESS) -m pytest -q --numprocesses=$$(($$(nproc) + 1)) --maxprocesses=6 \
		-m '$(MARKED)' $(HTTP_TESTS) $(PYTEST_FLAGS)

$(BUILD)/tests/unit/%_test: $(BUILD)/tests/unit/%_test.o $(SUPPORT_OBJECTS) $(REFERENCE_OBJECTS) \
		$(OFFLINE_OBJECTS)
	$(LINK) -o $@ $^ -lcjson -lcmocka

build/failing_allocator.so: tests/http/failing_allocator.c
	@mkdir -p $(@D)
	$(CC) $(LANGUAGE) $(WARNINGS) -O2 -shared -fPIC -o $@ $<

SANITIZER_PACKAGES := clang libclang-rt-dev
SANITIZED = $(SUBMAKE) CC=clang CFLAGS='-O2 -g1' $(CHECKED)
ASAN := -fsanitize=address,undefined -fno-sanitize-recover=all
# Every process adds what it ran to its program's file in this folder.
COUNTS := build/asan/counts
COUNTING := -fcoverage-mapping -fprofile-instr-generate=$(abspath $(COUNTS))/%m.profraw

# Patterns for the kernels in build/$(1) whose names end in one of $(2).
objects_of = $(foreach kind,$(2),$(foreach build,$(KERNEL_BUILDS),build/$(1)/%_$(kind).$(build).o))

# The references are not under test, and are most of the unit tests' work.
$(REFERENCE_OBJECTS): override VARIANT := $(filter -W%,$(VARIANT))

# The tests of threads: those that start one, a server of their own, or a job for a worker.
THREADED_UNITS = $(shell grep -lE 'pthread|server/|budget' tests/unit/*_test.c)
THREADED_HTTP_TESTS = $(shell grep -lwE 'start_server|jobs' tests/http/test_*.py)

sanitizer-test: asan-test tsan-test ## Run the tests under ASan with UBSan, and those of threads under TSan

asan-test:
	@$(REQUIRE) $(SANITIZER_PACKAGES)
	@rm -rf $(COUNTS)
	@+$(SANITIZED) BUILD=build/asan VARIANT='$(ASAN) $(COUNTING)' \
		MARKED='not large and not plain_build' test

# With this one check, clang keeps a kernel's vectors in memory, and it runs ten times slower.
$(call objects_of,asan,sweep scan): override VARIANT += -fno-sanitize=pointer-overflow
# Counts that threads have lost could make a branch that never ran look as if it had.
build/asan/api/server/%.o: override VARIANT += -fprofile-update=atomic

LLVM_COV_INPUT := build/asan/takeaway -instr-profile=$(COUNTS)/all.profdata

coverage: asan-test ## Run asan-test, and fail if it covers under 95% of lines or 90% of branches
	@$(REQUIRE) llvm
	llvm-profdata merge $(COUNTS)/*.profraw -o $(COUNTS)/all.profdata
	llvm-cov show $(LLVM_COV_INPUT) -show-branches=count -format=html -output-dir=build/coverage
	llvm-cov export $(LLVM_COV_INPUT) -summary-only | jq --exit-status \
		'.data[0].totals | {lines, branches}, .lines.percent >= 95 and .branches.percent >= 90'

# A sweep writes only its own call's table, and no kernel reads text. asan-test watches them all.
$(call objects_of,tsan,sweep) $(call objects_of,fuzz,sweep scan): override VARIANT =

tsan-test:
	@$(REQUIRE) $(SANITIZER_PACKAGES)
	@+$(SANITIZED) BUILD=build/tsan VARIANT=-fsanitize=thread HTTP_TESTS='$(THREADED_HTTP_TESTS)' \
		UNIT_TESTS='$(THREADED_UNITS:%.c=build/tsan/%)' \
		MARKED='not large and not plain_build and not bulk' test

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

soak-test: ARGS = --requests 30000
soak-test: soak ## A short soak

soak: program ## Check a million mixed requests over 256 connections; flags go in ARGS
	@$(REQUIRE) $(TEST_PACKAGES)
	$(WITH_HARNESS) tests/soak $(ARGS)
