# `make` builds ./workbook. Nothing here writes to exercises/.
VERSION := 1.0.0
BUILD := build

# gcc-12 comes first because Ubuntu 22.04's gcc is too old.
ifeq ($(origin CC),default)
CC := $(if $(wildcard /usr/bin/gcc-12),gcc-12,gcc)
endif
CFLAGS ?= -O2
WARNINGS := -Wall -Wextra -pedantic
HARNESS_CFLAGS := -std=c11 -D_GNU_SOURCE -pipe $(WARNINGS) -Wno-unused-parameter \
	-DRUBBISH_BYTE=$(shell sed -n 's/^types.RUBBISH_BYTE = //p' harness/core/types.lua) \
	-Iexercises -Itools -isystem /usr/include/lua5.4 -isystem /usr/include/libxml2
SANITIZERS := -fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer

MAKEFLAGS += --no-builtin-rules
.DELETE_ON_ERROR:
.PHONY: all clean FORCE
ifndef VERBOSE
.SILENT:
endif

all:

# Before anything is compiled, name what is missing and how to get it.
$(BUILD)/compiler: FORCE
	mkdir -p $(BUILD)
	echo '$(CC) '"$$($(CC) --version 2>&1 | head -n 1)" > $@.new
	cmp -s $@.new $@ || { \
	    missing=$$(CC='$(CC)' sh tools/requirements); \
	    [ -z "$$missing" ] || { \
	        echo "Missing packages. Install them with / ยังขาดแพ็กเกจ ติดตั้งได้ด้วยคำสั่ง"; \
	        echo "  sudo apt install" $$missing; exit 2; } >&2; \
	    cp $@.new $@; }

# ---- The executable, and the Lua and C modules that it loads ----

HOST := host child confine lua_files lua_hash lua_process lua_spawn lua_terminal
HOST_OBJECTS := $(HOST:%=$(BUILD)/objects/harness/linux/native/%.o)
# Lua is linked in, and lends its functions to the C modules.
HOST_LIBS := -rdynamic -l:liblua5.4.a -l:libmd.a -lm
HEADERS := $(wildcard harness/linux/*/*.h tools/text/*.h exercises/*.h exercises/support/*.h)

LUA_SOURCES := $(filter-out %/native/types.lua harness/web/%, \
	$(wildcard harness/*.lua harness/*/*.lua harness/*/*/*.lua harness/*/*/*/*.lua))
MODULES := $(LUA_SOURCES:harness/%.lua=$(BUILD)/modules/%.luac) \
	$(BUILD)/modules/dkjson.luac $(patsubst %,$(BUILD)/modules/native/%.so,archive html plural text)

$(BUILD)/objects/%.o: %.c $(HEADERS) $(BUILD)/compiler
	mkdir -p $(@D)
	$(CC) $(CFLAGS) $(HARNESS_CFLAGS) -fPIC -c $< -o $@

workbook: ENTRY := -DHOME_FOLDER='"."' -DENTRY_MODULE='"main"'
$(BUILD)/lua: ENTRY := -DHOME_FOLDER='".."' -DENTRY_MODULE='"script"'
workbook $(BUILD)/lua: harness/linux/native/main.c $(HOST_OBJECTS)
	$(CC) $(CFLAGS) $(HARNESS_CFLAGS) $(ENTRY) $^ $(LDFLAGS) $(HOST_LIBS) -o $@

$(BUILD)/modules/%.luac: harness/%.lua | $(BUILD)/compiler
	mkdir -p $(@D)
	luac5.4 -o $@ $<

$(BUILD)/modules/dkjson.luac: $(lastword $(wildcard /usr/share/lua/5.*/dkjson.lua)) | $(BUILD)/compiler
	mkdir -p $(@D)
	luac5.4 -s -o $@ $<

$(BUILD)/modules/native/archive.so: LIBS := -larchive
$(BUILD)/modules/native/html.so: LIBS := -lxml2
$(BUILD)/modules/native/plural.so: LIBS := -licui18n -licuuc
$(BUILD)/modules/native/text.so: LIBS := -licuuc
$(BUILD)/modules/native/text.so: $(BUILD)/objects/tools/text/text_width.o
LINK_MODULE = mkdir -p $(@D) && $(CC) -shared $^ $(LDFLAGS) $(LIBS) -o $@
$(BUILD)/modules/native/%.so: $(BUILD)/objects/harness/linux/native/lua_%.o
	$(LINK_MODULE)
.PRECIOUS: $(BUILD)/objects/%.o

# ---- The runner, the sandbox and the given code ----

# Static, so that an installed runner outlives the compiler's runtimes. One handler pulls in all
# of UBSan.
STATIC_RUNTIME = $(if $(findstring clang,$(shell $(CC) --version)),, \
	-static-libasan -static-libubsan -Wl,-u,__ubsan_handle_add_overflow_abort)
RUNNER_OBJECTS := $(patsubst %.c,$(BUILD)/objects/%.o,$(wildcard harness/linux/runner/*.c) \
	harness/linux/native/child.c harness/linux/native/confine.c)

# Not position-independent: wide address randomisation can put that where an older ASan has its
# heap, and containers do not let the harness turn randomisation off.
$(BUILD)/runner: $(RUNNER_OBJECTS)
	$(CC) $(SANITIZERS) $(STATIC_RUNTIME) -no-pie -rdynamic $^ $(LDFLAGS) \
	    -lffi -Wl,--no-as-needed -lm -lgcc_s -o $@

$(BUILD)/support.so: $(addprefix exercises/support/,newton.c patients.c ranking.c) $(HEADERS) $(BUILD)/compiler
	$(CC) -O2 -g -std=c11 $(WARNINGS) $(SANITIZERS) -fno-sanitize=undefined -ffp-contract=off \
	    -fPIC -shared -nostdlib $(filter %.c,$^) -o $@

$(BUILD)/filters: $(BUILD)/objects/harness/linux/native/filters.o
	$(CC) $^ $(LDFLAGS) -lseccomp -o $@

$(BUILD)/%.bpf: $(BUILD)/filters
	$< $* > $@

# ---- The answer key ----

# Part of every cache's key: a change to whatever gives verdicts makes them all stale.
JUDGING := $(sort $(wildcard $(addprefix harness/,base/* core/*.lua core/diagnose/* core/syntax/* \
	core/repair/*.lua core/repair/edits/* linux/*.lua \
	linux/*/* teacher/key/* cases/*) exercises/support/*))
$(BUILD)/stamp: $(JUDGING) | $(BUILD)/compiler
	cat $^ | sha256sum > $@

$(BUILD)/version: Makefile | $(BUILD)/compiler
	echo $(VERSION) > $@

$(BUILD)/toolchain: tools/probe_toolchain.lua $(BUILD)/compiler | $(BUILD)/lua $(MODULES)
	$(BUILD)/lua $< $(CC) > $@

ENGINE := $(MODULES) $(addprefix $(BUILD)/,lua runner support.so compile.bpf run.bpf stamp toolchain)

# It tells by content what is stale, so it always runs.
$(BUILD)/key/index: tools/build_key.lua $(ENGINE) FORCE
	$(BUILD)/lua $<

include chapters/experiments/experiments.mk

all: workbook $(ENGINE) $(EXPERIMENTS) $(BUILD)/version $(if $(wildcard key/index),,$(BUILD)/key/index)
$(EXPERIMENT_MAINS) $(EXPERIMENT_COMMON) $(EXPERIMENT_REFERENCES): $(BUILD)/compiler

clean:
	rm -rf $(BUILD) workbook

# A students' edition has none of these.
-include harness/teacher/teacher.mk tools/book/book.mk tools/package/package.mk \
	tools/bench/bench.mk tools/web/web.mk tests/tests.mk
