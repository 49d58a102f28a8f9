# Builds the browser edition: make web.
.PHONY: web web-pages web-scripts lint-web

WEB := $(BUILD)/web
NODE_MODULES := tools/web/node_modules
NPM_INSTALLED := $(NODE_MODULES)/.package-lock.json

$(NPM_INSTALLED): tools/web/package-lock.json
	command -v npm >/dev/null || { \
	    echo "The browser edition needs npm. Run:"; echo "  sudo apt install npm"; exit 2; } >&2
	cd tools/web && npm ci --loglevel=error
	touch $@

# The checker's own files. It lists them in WEB_CHECKER.
-include harness/web/web.mk

web-pages: $(BOOK_BUILDER)
	$(BOOK_BUILDER) web $(BUILD) >/dev/null

web-scripts: $(NPM_INSTALLED)
	node tools/web/bundle.js $(WEB)

web: web-pages web-scripts $(WEB_CHECKER)
	echo "The browser edition is in $(WEB)/"

lint-web: $(NPM_INSTALLED)
	$(NODE_MODULES)/.bin/tsc --project tools/web
	$(NODE_MODULES)/.bin/eslint --config tools/web/eslint.config.js --max-warnings 0 \
	    --no-error-on-unmatched-pattern tools/web harness/web tests/web
