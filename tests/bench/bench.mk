BENCH := $(BUILD)/tests/bench
NGINX := $(BUILD)/tools/nginx
# The reference solvers that are written for either width of cell.
BASELINE_SOURCES := $(shell grep -l CELL_BITS tests/reference/*.c)
BASELINES := $(foreach bits,32 64,$(BASELINE_SOURCES:tests/reference/%.c=$(BENCH)/%.$(bits).baseline.o))

.PHONY: bench bench-test bench-programs

bench-test: ARGS = games
bench-test: export STOPWATCH_ONCE = 1
bench-test: bench ## Every game beside its baseline; fails only if answers differ

bench: ## Time the product beside its baselines; section names go in ARGS
	@$(REQUIRE) $(BUILD_PACKAGES) $(HARNESS_PACKAGES) wrk libcrypt1 libpcre2-8-0 libssl3 zlib1g \
		libsimdjson-dev time $(TOOLCHAIN_PACKAGES)
	@+$(SUBMAKE) -s bench-programs $(NGINX)
	$(WITH_HARNESS) tests/bench $(BUILD) $(ARGS)

bench-programs: $(BUILD)/takeaway $(addprefix $(BENCH)/,stopwatch plain_solver machine_limits simdjson_parse)

# The baselines get every advantage: this very CPU's instructions, and no hardening.
define BASELINE_RULE
$(BENCH)/%.$(1).baseline.o: tests/reference/%.c
	@mkdir -p $$(@D)
	$(CC) $(LANGUAGE) -Itests -O3 -march=native -fPIE -MMD -DCELL_BITS=$(1) -c -o $$@ $$<
endef
$(foreach bits,32 64,$(eval $(call BASELINE_RULE,$(bits))))

$(BENCH)/stopwatch: $(addprefix $(BENCH)/,stopwatch.o baselines.o workload.o) $(BASELINES) \
		$(SUPPORT_OBJECTS) $(OFFLINE_OBJECTS)
	$(LINK) -o $@ $^ -lcjson

$(BENCH)/plain_solver: $(BENCH)/plain_solver.o $(addprefix $(BUILD)/api/,server/library.o base/system.o)
	$(LINK) -o $@ $^ -lmicrohttpd

$(BENCH)/machine_limits: tests/bench/machine_limits.c $(BUILD)/api/base/system.o
	@mkdir -p $(@D)
	$(CC) $(LANGUAGE) -Isrc -Iapi -O3 -march=native -o $@ $^

$(BENCH)/simdjson_parse: tests/bench/simdjson_parse.cpp
	@mkdir -p $(@D)
	$(CXX) -std=c++17 -O2 -Wall -Wextra -Werror -o $@ $< -lsimdjson

$(NGINX): tests/deploy/unpack-program
	$< nginx /usr/sbin/nginx $@
