# `takeaway check` on source files: its tests in all five languages, and the linting of its drivers.

TOOLCHAIN_PACKAGES := python3 gcc g++ default-jdk-headless nodejs
TOOLCHAINS := $(addprefix $(BUILD)/tools/,oldest-toolchains newest-toolchains python-3.13)
DRIVERS_FOLDER := api/contest/check/drivers
# The drivers of C and C++ are linted around the solutions in this folder.
DRIVER_FLAGS := -Itests/languages -DFUNCTION=stoneGameII -DRETURNS='"int"' -DARGUMENT_COUNT=1 \
	'-DARGUMENTS=INT_LIST(0)' -Wall -Wextra -Wshadow -Wconversion -Werror
C_DRIVER_FLAGS := $(DRIVER_FLAGS) -DSOURCE='"solution.c"'
CPP_DRIVER_FLAGS := $(DRIVER_FLAGS) -DSOURCE='"solution.cpp"' -std=gnu++17

.PHONY: language-test lint-drivers

language-test: program $(TOOLCHAINS) ## Check right and wrong solutions in five languages; needs micromamba
	@$(REQUIRE) $(TEST_PACKAGES) $(TOOLCHAIN_PACKAGES)
	TOOLCHAINS=$(abspath $(BUILD)/tools) $(WITH_HARNESS) -m pytest -q -p no:cacheprovider \
		--numprocesses=2 tests/languages $(PYTEST_FLAGS)

# Beside Debian's: the versions that docs/checking.md names, and a Python that limits calls from C.
$(BUILD)/tools/oldest-toolchains: CONDA_PACKAGES = python=3.9 gxx=9 openjdk=8 nodejs=14
$(BUILD)/tools/newest-toolchains: CONDA_PACKAGES = python=3.15 gxx=16 openjdk=25 nodejs=26
$(BUILD)/tools/python-3.13: CONDA_PACKAGES = python=3.13
$(TOOLCHAINS):
	@command -v micromamba >/dev/null || { echo "$(@F) comes from conda-forge: install micromamba" >&2; exit 1; }
	micromamba create --quiet --yes --prefix $(abspath $@) --override-channels --channel conda-forge \
		$(CONDA_PACKAGES) || { rm -rf $@; exit 1; }

lint: lint-drivers

lint-drivers: $(NODE_PACKAGES)
	@$(REQUIRE) $(TOOLCHAIN_PACKAGES) clang-tidy mypy python3-typeshed
	gcc -fsyntax-only $(C_DRIVER_FLAGS) $(DRIVERS_FOLDER)/driver.c
	g++ -fsyntax-only $(CPP_DRIVER_FLAGS) $(DRIVERS_FOLDER)/driver.cpp
	clang-tidy --quiet $(DRIVERS_FOLDER)/driver.c -- $(C_DRIVER_FLAGS)
	clang-tidy --quiet $(DRIVERS_FOLDER)/driver.cpp -- $(CPP_DRIVER_FLAGS)
	javac -Xlint:all -Werror -d $(BUILD)/drivers $(DRIVERS_FOLDER)/Driver.java
	$(PYTHON) -m mypy --strict --cache-dir=$(BUILD)/mypy $(DRIVERS_FOLDER)/driver.py
	$(NODE_TOOLS)/eslint --config tests/eslint.config.js --max-warnings 0 $(DRIVERS_FOLDER)
	$(NODE_TOOLS)/tsc --noEmit --allowJs --checkJs --strict --target es2022 --module node16 \
		--typeRoots tests/node_modules/@types --types node $(DRIVERS_FOLDER)/driver.js
