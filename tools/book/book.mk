# Builds the book: make refresh, fresh-check, book, pdf and lint-book.
.PHONY: refresh fresh-check book pdf lint-book

BOOK_BUILDER := $(BUILD)/tools/book-builder
BOOK_OBJECTS := $(patsubst %.c,$(BUILD)/%.o,$(wildcard tools/book/*.c))
BOOK_MODULES := libcmark-gfm gio-2.0 icu-i18n lua5.4
# Expanded only when used, so that a learner's plain make needs none of these.
BOOK_CFLAGS = $(patsubst -I%,-isystem %,$(shell pkg-config --cflags $(BOOK_MODULES)))
BOOK_LIBS = $(shell pkg-config --libs $(BOOK_MODULES))
BOOK_PROGRAMS := \
	$(NATIVE_EXPERIMENTS) \
	$(patsubst chapters/%.c,$(BUILD)/%,$(wildcard chapters/examples/*.c))

$(BUILD)/tools/book/packages-found:
	@pkg-config --exists $(BOOK_MODULES) 2>/dev/null \
		&& test -e "$$(pkg-config --variable=includedir libcmark-gfm)/cmark-gfm-core-extensions.h" \
		|| { echo "The book needs packages that are not installed. Run:"; \
		     echo "  sudo apt install" $$(cat tools/book/packages.txt); exit 2; } >&2
	@mkdir -p $(@D) && touch $@

$(BOOK_OBJECTS): $(BUILD)/%.o: %.c $(wildcard tools/book/*.h) | $(BUILD)/tools/book/packages-found
	$(CC) -std=c11 $(CFLAGS) $(WARNINGS) $(BOOK_CFLAGS) -c $< -o $@

$(BOOK_BUILDER): $(BOOK_OBJECTS)
	$(CC) $(CFLAGS) $^ $(BOOK_LIBS) -o $@

$(BUILD)/examples/%: chapters/examples/%.c $(wildcard exercises/*.h exercises/support/*.h)
	@mkdir -p $(@D)
	$(CC) -std=c11 $(CFLAGS) $(WARNINGS) -Iexercises $< -lm -o $@

refresh fresh-check: $(BOOK_BUILDER) $(BOOK_PROGRAMS)
	@$(BOOK_BUILDER) $@ $(BUILD)

# The stubs that it shows are the key's.
book: $(BOOK_BUILDER) $(BUILD)/key/index
	@$(BOOK_BUILDER) $@ $(BUILD)

pdf: book
	@sh tools/book/pdf.sh $(BUILD)

# NODE_PATH lets Debian's eslint run on a Node.js that is not Debian's.
lint-book:
	tsc --project tools/book/web
	NODE_PATH=/usr/share/nodejs eslint --format unix --max-warnings 0 tools/book/web
