# Builds the browser edition: make web, and make serve.
.PHONY: web serve web-parts web-pages web-scripts lint-web

WEB := $(BUILD)/web
NODE_MODULES := tools/web/node_modules
NPM_INSTALLED := $(NODE_MODULES)/.package-lock.json

$(NPM_INSTALLED): tools/web/package-lock.json
	command -v npm >/dev/null || { \
	    echo "The browser edition needs npm. Run:"; echo "  ./setup web"; exit 2; } >&2
	cd tools/web && npm ci --loglevel=error
	touch $@

# The checker's own files. It lists them in WEB_CHECKER.
include harness/web/web.mk

web-pages: $(BOOK_BUILDER) $(BUILD)/key/index
	$(BOOK_BUILDER) web $(BUILD) >/dev/null

web-scripts: $(WEB)/.bundled
$(WEB)/.bundled: $(NPM_INSTALLED) \
	    $(shell find $(wildcard tools/web/page harness/web) tools/web/bundle.js -type f)
	node tools/web/bundle.js $(WEB)
	touch $@

$(WEB)/licences.txt: tools/web/licences.js $(wildcard tools/web/licences/*) $(NPM_INSTALLED)
	mkdir -p $(@D)
	node $< > $@

# All that `workbook handout --web` takes from this build.
web-parts: $(BOOK_BUILDER) web-scripts $(WEB)/licences.txt $(WEB_CHECKER)

# It writes only what has changed, so it always runs.
web-course: all native-experiments
	$(BUILD)/lua tools/web/write_keys.lua $(WEB)

web: web-pages web-parts
	node tools/web/release.js $(WEB)
	echo "The browser edition is in $(WEB)/.$(if $(filter serve,$(MAKECMDGOALS)),, To open it: make serve)"

# make serve [SITE=FOLDER] [PORT=8000]. A browser files the learner's work under the port.
PORT := 8000
serve: $(if $(SITE),,web)
	echo "Open http://127.0.0.1:$(PORT)/ in a browser. Ctrl-C stops the server."
	python3 -m http.server --bind 127.0.0.1 --directory '$(or $(SITE),$(WEB))' $(PORT)

lint-web: $(NPM_INSTALLED)
	$(NODE_MODULES)/.bin/tsc --project tools/web
	$(NODE_MODULES)/.bin/tsc --project tools/web/offline
	$(NODE_MODULES)/.bin/eslint --config tools/web/eslint.config.js --max-warnings 0 \
	    --no-error-on-unmatched-pattern tools/web harness/web tests/web
