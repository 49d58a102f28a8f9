# make install, uninstall, dist and deb. docs/install.md describes them.
.PHONY: installable install uninstall dist deb

PREFIX ?= /usr/local
# Where dist and deb put their files.
PACKAGES ?= $(BUILD)

# All that is compiled, so that `sudo make install` compiles nothing as root.
installable: all $(BOOK_BUILDER)

# What an installed copy runs on.
install deb: export BUILT = workbook $(BUILD)/modules $(BUILD)/key $(BUILD)/version \
	$(filter-out $(MODULES),$(ENGINE)) $(EXPERIMENTS)

install: installable
	tools/package/install '$(DESTDIR)$(PREFIX)'

uninstall:
	tools/package/uninstall '$(DESTDIR)$(PREFIX)'

dist: all
	tools/package/dist '$(PACKAGES)'

deb: installable
	tools/package/deb '$(PACKAGES)' '$(firstword $(CC))'

# The spec installs a copy of this build, and the book's builder needs packages of its own.
test-programs: $(if $(filter tests tests/ tests/install%,$(or $(SPECS),tests)),installable)
