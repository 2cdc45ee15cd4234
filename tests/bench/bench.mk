BENCH := $(BUILD)/tests/bench
BASELINES := $(BENCH)/textbook.32.o $(BENCH)/textbook.64.o

.PHONY: bench bench-test bench-programs

bench-test: ARGS = rows
bench-test: bench ## The benchmark's kinds of row; fails only if answers differ

bench: ## Time the product beside its baselines; section names go in ARGS
	@$(REQUIRE) $(BUILD_PACKAGES) $(HARNESS_PACKAGES) wrk libcrypt1 libpcre2-8-0 libssl3 zlib1g
	@+$(SUBMAKE) -s bench-programs $(NGINX)
	$(WITH_HARNESS) tests/bench $(BUILD) $(ARGS)

bench-programs: $(BUILD)/takeaway $(BENCH)/stopwatch $(BENCH)/machine_limits

# The baselines get every advantage: this very CPU's instructions, and no hardening.
$(BASELINES): $(BENCH)/textbook.%.o: tests/reference/textbook.c
	@mkdir -p $(@D)
	$(CC) $(LANGUAGE) -Itests -O3 -march=native -fPIE -DCELL_BITS=$* -c -o $@ $<

$(BENCH)/stopwatch: $(BENCH)/stopwatch.o $(BASELINES) $(SUPPORT_OBJECTS) $(OFFLINE_OBJECTS)
	$(LINK) -o $@ $^ -lcjson

$(BENCH)/machine_limits: tests/bench/machine_limits.c
	@mkdir -p $(@D)
	$(CC) $(LANGUAGE) -Isrc -Iapi -O3 -march=native -o $@ $<
