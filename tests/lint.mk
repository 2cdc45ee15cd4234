C_FILES = $(shell find src api tests -name node_modules -prune -o \
	\( -name '*.[ch]' -o -name '*.cpp' \) -print)
# lint-drivers gives the others the macros that they need.
PLAIN_C_FILES = $(filter-out $(DRIVERS) tests/languages/%,$(C_FILES))
SHELL_SCRIPTS = $(shell grep -rlE --exclude-dir=node_modules '^\#!/(bin/sh|usr/bin/env bash|bin/bash)' \
	.ci api deploy tests)
# Steps for each function. Its default, 225,000, triples the time, on the few that use them all.
ANALYZER_BUDGET := -Xclang -analyzer-config -Xclang max-nodes=40000
TIDY = xargs -P $(shell nproc) -I {} clang-tidy --quiet {} -- $(LANGUAGE) -Isrc -Iapi -Itests \
	-DTAKEAWAY_CHECK_INVARIANTS $(ANALYZER_BUDGET)

# For each include of our own, the two files without their folders of origin or their endings.
INCLUDED = grep -r --include='*.[ch]' '^\#include "' src api | \
	sed -E 's,^(src|api)/(.*)\.[ch]:\#include "(.*)\.h".*,\2 \3,'

.PHONY: lint lint-c lint-scripts format

lint: lint-c lint-scripts ## Run every linter and type checker

lint-c:
	@$(REQUIRE) $(BUILD_PACKAGES) libcmocka-dev clang clang-format clang-tidy libsimdjson-dev
	@clang-format --dry-run --Werror $(C_FILES)
	@$(INCLUDED) | tsort >/dev/null # fails on a cycle
	@tests/check-folder-order
	@+$(STRICT) BUILD=build/gcc all
	@+$(STRICT) BUILD=build/clang CC=clang all
	@printf '%s\n' $(filter %.c,$(PLAIN_C_FILES)) | $(TIDY) -DINSTRUCTION_SET=portable -DCELL_BITS=64
	@printf '%s\n' $(if $(IS_X86),$(KERNELS) $(SCANS)) | $(TIDY) -DINSTRUCTION_SET=avx2 -DCELL_BITS=32 -mavx2
	@clang-tidy --quiet --header-filter=^$$ $(filter %.cpp,$(PLAIN_C_FILES)) -- -std=c++17

lint-scripts:
	@$(REQUIRE) shellcheck flake8 mypy python3-typeshed
	shellcheck --external-sources $(SHELL_SCRIPTS)
	$(PYTHON) -m flake8 api tests
	$(PYTHON) -m mypy --strict --cache-dir=$(BUILD)/mypy api/specification

format: ## Format the C sources
	clang-format -i $(C_FILES)
