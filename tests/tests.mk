# make test [SPECS="files or folders"], and make lint.
LINTS := lint-format lint-tidy lint-lua lint-types lint-shell lint-stubs lint-book lint-web fresh-check
.PHONY: test fuzz test-programs lint $(LINTS)

ON_ALL_CORES = --no-print-directory $(if $(filter -j%,$(MAKEFLAGS)),,-j$$(nproc))

# The book needs packages of its own, so specs that do not read it do not wait for it.
test-programs: all native-experiments $(if $(filter tests tests/ tests/book%,$(or $(SPECS),tests)),book) \
	$(if $(filter tests tests/ tests/web%,$(or $(SPECS),tests)),web)

test:
	$(MAKE) $(ON_ALL_CORES) test-programs
	$(BUILD)/lua tests/run.lua $(SPECS)

# make fuzz [FUZZ_SCALE=100] [FUZZ_SEED=N]: the parsers' spec, for longer and from a new seed.
fuzz: all
	FUZZ_SCALE=$${FUZZ_SCALE:-100} FUZZ_SEED=$${FUZZ_SEED:-$$(date +%s)} \
	    $(BUILD)/lua tests/run.lua tests/grading/fuzz_spec.lua

lint:
	$(MAKE) $(ON_ALL_CORES) --keep-going --output-sync $(LINTS)

# Stubs are compared with the references instead, and the tests' C is often wrong on purpose.
C_FILES = $(shell find chapters exercises harness solutions tools -name '*.[ch]' ! -path 'exercises/[0-9]*' \
	! -path '*/node_modules/*')
SHELL_SCRIPTS = $(shell grep -rlE '^.!/bin/(ba)?sh' setup .ci harness tests tools --exclude='*.lua' \
	--exclude-dir=node_modules)

lint-format:
	clang-format --dry-run --Werror $(C_FILES) $(wildcard tests/alternatives/*.c)

# One target a file, so that they run side by side and a clean file is not read again.
TIDY_FILES := $(filter %.c,$(C_FILES))
TIDY_CFLAGS = -std=c11 $(WARNINGS) -Iexercises
$(BUILD)/tidy/harness/%: TIDY_CFLAGS = $(HARNESS_CFLAGS) -DHOME_FOLDER='"."' -DENTRY_MODULE='"main"'
$(BUILD)/tidy/chapters/experiments/%: TIDY_CFLAGS = $(EXPERIMENT_CFLAGS)
$(addprefix $(BUILD)/tidy/tools/,plot/% score/% text/%): TIDY_CFLAGS = $(EXPERIMENT_CFLAGS)
$(BUILD)/tidy/tools/book/%: TIDY_CFLAGS += $(BOOK_CFLAGS)

lint-tidy: $(TIDY_FILES:%=$(BUILD)/tidy/%.clean)
$(BUILD)/tidy/%.clean: % .clang-tidy $(filter %.h,$(C_FILES))
	mkdir -p $(@D)
	clang-tidy --quiet $< -- $(TIDY_CFLAGS) > $@ 2>&1 || { cat $@; exit 1; }

lint-lua:
	luacheck --quiet --no-color .

# .luarc.json leaves out the tests.
lint-types:
	mkdir -p $(BUILD)/types/meta
	lua-language-server --check . --checklevel Warning --check_format pretty \
	    --logpath "$$PWD/$(BUILD)/types" --metapath "$$PWD/$(BUILD)/types/meta"

lint-shell:
	shellcheck $(SHELL_SCRIPTS) $(wildcard tools/*/common.sh tools/*/*.bash)

lint-stubs: all
	status=0; for reference in solutions/*/*.c; do \
	    name=$$(basename $$reference .c); \
	    diff -u exercises/$${reference#solutions/} $(BUILD)/key/$$name.stub || { \
	        echo "The stub is not that of its reference. Run: ./workbook reset $$name"; status=1; }; \
	done; exit $$status
