FUZZERS := json judge problem rules
FUZZ_SECONDS ?= 600
FUZZ_LIMIT = -max_total_time=$(FUZZ_SECONDS)

.PHONY: fuzz fuzz-test $(FUZZERS:%=fuzz-%)

fuzz: ## Fuzz the readers of JSON, judge files, problem files and rules for FUZZ_SECONDS each (600)
	@$(REQUIRE) $(BUILD_PACKAGES) $(SANITIZER_PACKAGES)
	@+$(SUBMAKE) -s BUILD=build/fuzz CC=clang CFLAGS='-O1 -g' $(CHECKED) \
		VARIANT='$(ASAN) -fsanitize=fuzzer-no-link' FUZZ_LIMIT='$(FUZZ_LIMIT)' $(FUZZERS:%=fuzz-%)

fuzz-test: FUZZ_LIMIT = -seed=1 -runs=50000
fuzz-test: fuzz ## A short seeded run of each fuzzer

$(FUZZERS:%=fuzz-%): fuzz-%: $(BUILD)/tests/fuzz/%_fuzzer
	mkdir -p $(BUILD)/corpus/$*
	$< $(FUZZ_LIMIT) -max_len=1024 -timeout=20 -dict=tests/fuzz/tokens.dict -verbosity=0 \
		-print_final_stats=1 -artifact_prefix=$(BUILD)/ $(BUILD)/corpus/$* tests/fuzz/seeds/$* \
		2> $(BUILD)/$*.log || { tail -n 60 $(BUILD)/$*.log; exit 1; }
	grep stat::number_of_executed_units $(BUILD)/$*.log | sed 's/.* /$* fuzzer, inputs tried: /'

$(BUILD)/tests/fuzz/%_fuzzer: $(BUILD)/tests/fuzz/%_fuzzer.o $(SUPPORT_OBJECTS) $(OFFLINE_OBJECTS)
	$(LINK) -fsanitize=fuzzer -o $@ $^ -lcjson -lm
