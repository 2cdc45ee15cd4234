BENCH := $(BUILD)/tests/bench
NGINX := $(BUILD)/tools/nginx
# The reference solvers that are written for either width of cell.
BASELINE_SOURCES := $(shell grep -l CELL_BITS tests/reference/*.c)
BASELINES := $(foreach bits,32 64,$(BASELINE_SOURCES:tests/reference/%.c=$(BENCH)/%.$(bits).baseline.o))

.PHONY: bench bench-test bench-programs

bench-test: ARGS = rows
bench-test: bench ## The benchmark's kinds of row; fails only if answers differ

bench: ## Time the product beside its baselines; section names go in ARGS
	@$(REQUIRE) $(BUILD_PACKAGES) $(HARNESS_PACKAGES) wrk libcrypt1 libpcre2-8-0 libssl3 zlib1g
	@+$(SUBMAKE) -s bench-programs $(NGINX)
	$(WITH_HARNESS) tests/bench $(BUILD) $(ARGS)

bench-programs: $(BUILD)/takeaway $(BENCH)/stopwatch $(BENCH)/machine_limits

# The baselines get every advantage: this very CPU's instructions, and no hardening.
define BASELINE_RULE
$(BENCH)/%.$(1).baseline.o: tests/reference/%.c
	@mkdir -p $$(@D)
	$(CC) $(LANGUAGE) -Itests -O3 -march=native -fPIE -MMD -DCELL_BITS=$(1) -c -o $$@ $$<
endef
$(foreach bits,32 64,$(eval $(call BASELINE_RULE,$(bits))))

$(BENCH)/stopwatch: $(BENCH)/stopwatch.o $(BASELINES) $(SUPPORT_OBJECTS) $(OFFLINE_OBJECTS)
	$(LINK) -o $@ $^ -lcjson

$(BENCH)/machine_limits: tests/bench/machine_limits.c
	@mkdir -p $(@D)
	$(CC) $(LANGUAGE) -Isrc -Iapi -O3 -march=native -o $@ $<

$(NGINX): tests/deploy/unpack-program
	$< nginx /usr/sbin/nginx $@
