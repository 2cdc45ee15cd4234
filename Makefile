VERSION := 1.3.0

BUILD ?= build
# Line numbers only: tracking variables through the kernels would add a quarter to the build.
CFLAGS ?= -O3 -g1
# Extra flags for compiling and linking alike: sanitizers, coverage, -Werror.
VARIANT ?=
HARDENING ?= -U_FORTIFY_SOURCE -D_FORTIFY_SOURCE=2 -fstack-protector-strong \
	-fstack-clash-protection -fPIE $(if $(IS_X86),-fcf-protection)
LINK_HARDENING ?= -pie -Wl,-z,relro,-z,now,-z,noexecstack
LDLIBS ?= -lmicrohttpd -lcjson

WARNINGS := -Wall -Wextra -Wpedantic -Wconversion -Wsign-conversion -Wshadow -Wformat=2 -Wvla \
	-Wstrict-prototypes -Wmissing-prototypes -Wundef
IS_X86 := $(filter x86_64-%,$(shell $(CC) -dumpmachine 2>/dev/null))
# Several frames must fit in a thread's stack: THREAD_STACK_BYTES, in thread.h.
$(BUILD)/src/%.o $(BUILD)/api/%.o: WARNINGS += -Wframe-larger-than=49152
LANGUAGE := -std=c11 -D_GNU_SOURCE -DTAKEAWAY_VERSION='"$(VERSION)"'
COMPILE = $(CC) $(LANGUAGE) $(INCLUDES) $(WARNINGS) $(HARDENING) $(CPPFLAGS) $(CFLAGS) $(VARIANT) \
	-pthread -MMD -MP
LINK = $(CC) $(CFLAGS) $(VARIANT) $(LINK_HARDENING) $(LDFLAGS) -pthread

# The core cannot include the program's headers.
INCLUDES = -Isrc
$(BUILD)/api/%.o: INCLUDES = -Isrc -Iapi

KERNELS := $(wildcard src/games/*/*_sweep.c)
# These have one width of cell, so one build for each instruction set is enough.
SCANS := $(wildcard src/games/*/*_scan.c)
KERNEL_BUILDS := portable.32 portable.64 $(if $(IS_X86),avx2.32 avx2.64)
CORE_SOURCES := $(filter-out $(KERNELS) $(SCANS),$(sort $(shell find src -name '*.c')))
CORE_OBJECTS := $(CORE_SOURCES:%.c=$(BUILD)/%.o) \
	$(foreach build,$(KERNEL_BUILDS),$(KERNELS:%.c=$(BUILD)/%.$(build).o)) \
	$(foreach build,$(filter %.32,$(KERNEL_BUILDS)),$(SCANS:%.c=$(BUILD)/%.$(build).o))
# These are built beside a user's solution, by `takeaway check`.
DRIVERS := $(sort $(wildcard api/contest/check/drivers/*.*))
API_SOURCES := $(filter-out $(DRIVERS),$(sort $(shell find api -name '*.c')))
EMBEDDINGS := $(addprefix $(BUILD)/api/,embedded_files.o problem_files.o driver_files.o)
API_OBJECTS := $(API_SOURCES:%.c=$(BUILD)/%.o) $(EMBEDDINGS)
PROBLEM_FILES := $(sort $(wildcard api/contest/problems/files/*.json))
EMBEDDED := openapi.yaml $(sort $(shell find api/web -type f ! -name '.*'))

REQUIRE := deploy/require-packages
BUILD_PACKAGES := gcc libc6-dev libmicrohttpd-dev libcjson-dev
SUBMAKE = $(MAKE) --no-print-directory $(if $(filter -j%,$(MAKEFLAGS)),,-j$(shell nproc))

.PHONY: all program run clean help version
.DELETE_ON_ERROR:

all: $(BUILD)/is-supported $(BUILD)/takeaway ## Build build/takeaway; installs nothing

# What every target that runs the program starts with.
program:
	@$(REQUIRE) $(BUILD_PACKAGES)
	@+$(SUBMAKE) -s all

run: program ## Install missing packages, build and serve; flags go in ARGS
	$(BUILD)/takeaway serve $(ARGS)

clean: ## Remove everything that was built
	rm -rf $(BUILD)

version: ## Print the version
	@echo $(VERSION)

help: ## List these targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "  %-16s %s\n", $$1, $$2 }' \
		$(filter-out %.d,$(MAKEFILE_LIST))

# Says what is needed, where the system or its libmicrohttpd will not do.
$(BUILD)/is-supported: api/server/library.h
	@$(CC) $(CPPFLAGS) -E $< >/dev/null && mkdir -p $(@D) && touch $@

$(BUILD)/takeaway: $(API_OBJECTS) $(CORE_OBJECTS)
	$(LINK) -o $@ $^ $(LDLIBS)

$(BUILD)/%.o: %.c Makefile
	@mkdir -p $(@D)
	$(COMPILE) -c -o $@ $<

define KERNEL_RULE
$(BUILD)/%.$(1).$(2).o: %.c Makefile
	@mkdir -p $$(@D)
	$$(COMPILE) -DINSTRUCTION_SET=$(1) -DCELL_BITS=$(2) $(3) -c -o $$@ $$<
endef
$(foreach bits,32 64,$(eval $(call KERNEL_RULE,portable,$(bits))))
$(foreach bits,32 64,$(eval $(call KERNEL_RULE,avx2,$(bits),-mavx2)))

# A folder is a prerequisite so that a file which is removed leaves the program too.
$(BUILD)/api/embedded_files.o: $(EMBEDDED) $(shell find api/web -type d)
$(BUILD)/api/problem_files.o: $(PROBLEM_FILES) api/contest/problems/files
$(BUILD)/api/driver_files.o: $(DRIVERS) api/contest/check/drivers
$(BUILD)/api/embedded_files.o: FILES = $(EMBEDDED)
$(BUILD)/api/problem_files.o: FILES = $(PROBLEM_FILES)
$(BUILD)/api/driver_files.o: FILES = $(DRIVERS)
$(EMBEDDINGS): api/base/embed-files Makefile
	@mkdir -p $(@D)
	api/base/embed-files $(basename $(@F)) $(FILES) > $(@:.o=.c)
	$(COMPILE) -c -o $@ $(@:.o=.c)

-include $(wildcard tests/*.mk tests/*/*.mk deploy/*.mk)
-include $(shell find $(addprefix $(BUILD)/,src api tests) -name '*.d' 2>/dev/null)
