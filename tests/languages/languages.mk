# `takeaway check` on source files: its tests in all five languages, and the linting of its drivers.

TOOLCHAIN_PACKAGES := python3 gcc g++ default-jdk-headless nodejs
DRIVERS_FOLDER := api/contest/check/drivers
# The drivers of C and C++ are linted around the solutions in this folder.
DRIVER_FLAGS := -Itests/languages -DFUNCTION=stoneGameII -DRETURNS='"int"' -DARGUMENT_COUNT=1 \
	'-DARGUMENTS=INT_LIST(0)' -Wall -Wextra -Wshadow -Wconversion -Werror

.PHONY: language-test lint-drivers

language-test: program ## Check right and wrong solutions in Python, C, C++, Java and JavaScript
	@$(REQUIRE) $(TEST_PACKAGES) $(TOOLCHAIN_PACKAGES)
	$(WITH_HARNESS) -m pytest -q -p no:cacheprovider --numprocesses=2 tests/languages $(PYTEST_FLAGS)

lint: lint-drivers

lint-drivers: $(NODE_PACKAGES)
	@$(REQUIRE) $(TOOLCHAIN_PACKAGES) clang-tidy mypy python3-typeshed
	gcc -fsyntax-only $(DRIVER_FLAGS) $(DRIVERS_FOLDER)/driver.c
	g++ -fsyntax-only -std=gnu++20 $(DRIVER_FLAGS) $(DRIVERS_FOLDER)/driver.cpp
	clang-tidy --quiet $(DRIVERS_FOLDER)/driver.c -- $(DRIVER_FLAGS)
	clang-tidy --quiet $(DRIVERS_FOLDER)/driver.cpp -- -std=gnu++17 $(DRIVER_FLAGS)
	javac -Xlint:all -Werror -d $(BUILD)/drivers $(DRIVERS_FOLDER)/Driver.java
	$(PYTHON) -m mypy --strict --cache-dir=$(BUILD)/mypy $(DRIVERS_FOLDER)/driver.py
	$(NODE_TOOLS)/eslint --config tests/eslint.config.js --max-warnings 0 $(DRIVERS_FOLDER)
	$(NODE_TOOLS)/tsc --noEmit --allowJs --checkJs --strict --target es2022 --module node16 \
		--typeRoots tests/node_modules/@types --types node $(DRIVERS_FOLDER)/driver.js
