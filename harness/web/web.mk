# The checker's files in the browser edition. docs/browser.md describes them.
WEB_RUNTIME := $(WEB)/runtime
WEB_COMPILER := $(WEB_RUNTIME)/compiler
WEB_CHECKER := $(addprefix $(WEB_COMPILER)/,llvm.gzipped system.zip size.txt) \
	$(addprefix $(WEB_RUNTIME)/,lua.wasm modules.zip experiments.zip) \
	$(WEB)/course/references.zip web-course
.PHONY: web-checker web-course
web-checker: web-scripts $(WEB_CHECKER)

PACKER := $(BUILD)/web-tools/pack.cjs
LLVM := $(BUILD)/web-tools/llvm.wasm
PACK = node $(PACKER) $(basename $(@F)) $@ $(NODE_MODULES) $(LLVM) $(WEB_COMPILER)/system.zip \
	$(filter-out $(PACKER) $(LLVM) %.zip,$^)

# Bundled only so that Node.js finds the packages, which are not above harness/.
$(PACKER): $(wildcard harness/web/*.js harness/web/build/*.js) $(NPM_INSTALLED)
	NODE_PATH=$(NODE_MODULES) $(NODE_MODULES)/.bin/esbuild harness/web/build/build.js --bundle \
	    --platform=node --log-level=warning --outfile=$@

$(LLVM): harness/web/build/compiler_memory.lua $(NPM_INSTALLED)
	mkdir -p $(@D)
	lua5.4 $< < $(NODE_MODULES)/@yowasp/clang/gen/llvm.core.wasm > $@

$(WEB_COMPILER)/llvm.gzipped: $(LLVM)
	mkdir -p $(@D)
	gzip --no-name < $< > $@

$(WEB_COMPILER)/size.txt: $(WEB_COMPILER)/llvm.gzipped $(WEB_COMPILER)/system.zip
	cat $^ | wc -c > $@

$(WEB_RUNTIME)/lua.wasm: $(NPM_INSTALLED)
	install -D -m 644 $(NODE_MODULES)/wasmoon/dist/glue.wasm $@

$(WEB_RUNTIME)/modules.zip: $(PACKER) $(lastword $(wildcard /usr/share/lua/5.*/dkjson.lua)) \
	$(filter-out %/types.lua,$(wildcard harness/web/*.lua)) \
	$(wildcard harness/base/*.lua harness/core/*.lua harness/core/*/*.lua harness/core/*/*/*.lua) \
	$(wildcard $(addprefix harness/terminal/,escape.lua formats.lua layout.lua verdict.lua messages/*))
	$(PACK)

COMPILING := $(PACKER) $(LLVM) exercises/metrics.h $(wildcard exercises/support/*.h) \
	$(addprefix harness/,base/failure.lua base/lists.lua base/literal.lua core/diagnostics.lua \
	core/types.lua core/wire.lua web/adapters.lua web/backend.lua web/mends.lua web/narrow.lua \
	web/pauses.lua web/recursion.lua web/toolchain.lua web/wording.lua \
	web/build/objects.lua web/build/signatures.lua)

$(WEB_COMPILER)/system.zip: $(COMPILING) $(addprefix harness/linux/runner/,call.c runner.h) \
	$(sort $(shell find harness/web/runtime harness/web/wide exercises/support -name '*.[ch]'))
	$(PACK)

$(WEB_RUNTIME)/experiments.zip: $(COMPILING) $(WEB_COMPILER)/system.zip \
	harness/web/build/csv_reader.c exercises/data/breast_cancer.csv \
	$(filter-out %/interactive.c,$(wildcard chapters/experiments/*.c)) \
	$(wildcard chapters/experiments/common/*.[ch] tools/plot/*.[ch] tools/text/*.h)
	$(PACK)

$(WEB)/course/references.zip: $(COMPILING) $(WEB_COMPILER)/system.zip $(wildcard solutions/*/*.c)
	$(PACK)

# For make lint: the runtime is read as WebAssembly, with the headers that it is built with.
WASI_HEADERS := $(BUILD)/web-tools/include/wasm32-wasip1
$(WASI_HEADERS): $(NPM_INSTALLED)
	mkdir -p $@
	tar -xmf $(NODE_MODULES)/@yowasp/clang/gen/llvm-resources.tar -C $(BUILD)/web-tools \
	    --exclude=c++ include/wasm32-wasip1

$(patsubst %,$(BUILD)/tidy/%.clean,$(wildcard harness/web/runtime/*.c)): | $(WASI_HEADERS)
$(BUILD)/tidy/harness/web/runtime/%: TIDY_CFLAGS = --target=wasm32-wasi -isystem $(WASI_HEADERS) \
	-Iharness/web/runtime/include -Iharness/linux/runner $(HARNESS_CFLAGS)
