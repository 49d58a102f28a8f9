-- Runs clang and wasm-ld, without the driver, which would cost another start.
local host = require("web.host") --[[@as web.host]]
local lists = require("base.lists")

local toolchain = {}

---@alias ToolFile { name: string, text: string }

local MEBIBYTE = 1024 * 1024

local COMPILE = lists.words([[
  clang -cc1 -mrelocation-model static -resource-dir /usr -fgnuc-version=4.2.1 -std=gnu17
  -internal-isystem /usr/include -internal-isystem /usr/include/wasm32-wasip1 -I.
  -ffp-contract=off -ferror-limit 10
]])

toolchain.RUNTIME = lists.words("-triple wasm32-unknown-wasip1 -emit-obj -O2 -Wall -Werror")

-- The first processor converts a double that is too large as x86-64 does, and copies by calls.
toolchain.WIDE = lists.words([[
  -triple wasm64-unknown-wasip1 -target-cpu mvp -S -fno-verbose-asm -D_WASI_EMULATED_SIGNAL
  -isystem /usr/wide
]])

-- Only the compiler's own copies and fills become __asan_memcpy and the like.
toolchain.GUARDED = lists.words([[
  -fsanitize-coverage-type=3 -fsanitize-coverage-trace-pc
  -fsanitize=address -fsanitize-address-use-after-scope -fsanitize-address-use-after-return=never
  -fsanitize-address-destructor=none -fno-builtin-memcpy -fno-builtin-memmove -fno-builtin-memset
  -mllvm -asan-mapping-offset=0 -mllvm -asan-instrumentation-with-call-threshold=0
]])

-- As tools/probe_toolchain.lua has them for clang, but for these. unoptimised.h keeps the code as
-- it was written, while -O1 lets a function reuse its locals, and so recurse deep in an engine's
-- small stack. The runtime fills the variables that are too large for a pattern.
toolchain.ANSWER = lists.extend(
  lists.words([[
    -O1 -include unoptimised.h -include metrics.h -Dinline=__attribute__((__unused__))
    -relaxed-aliasing -fno-delete-null-pointer-checks
    -mllvm -disable-wasm-fallthrough-return-opt -fdiagnostics-parseable-fixits
    -ftrivial-auto-var-init=pattern -ftrivial-auto-var-init-max-size=8
    -fsanitize=array-bounds,bool,builtin,integer-divide-by-zero,shift-base,shift-exponent
    -fsanitize=signed-integer-overflow,unreachable,vla-bound
    -Wall -Wextra -Wno-sign-compare -Werror=unicode-whitespace -Werror=gnu-folding-constant
    -Wno-error=implicit-function-declaration -Wno-error=implicit-int -Wno-error=int-conversion
    -Wno-error=incompatible-pointer-types -Wno-error=incompatible-function-pointer-types
    -Wno-error=parentheses -Wno-error=return-type -Wno-error=return-mismatch
  ]]),
  toolchain.GUARDED
)

toolchain.WITH_LINES = lists.words("-debug-info-kind=line-directives-only -dwarf-version=4")

-- The pass that this leaves out mends a jump into a loop. Its time grows with the square of a
-- function's length, and is half of all for a function of many edits.
toolchain.WITHOUT_GOTO = { "-mllvm", "-wasm-disable-fix-irreducible-control-flow-pass" }

toolchain.VARIANTS = {
  zeroed = { "-ftrivial-auto-var-init=zero" },
  screening = lists.words("-w -ferror-limit 0 -disable-llvm-verifier -discard-value-names"),
  dataflow = { "-Wconditional-uninitialized" },
}

local ASSEMBLE = lists.words("clang -cc1as -triple wasm32-unknown-wasip1 -filetype obj unit.s")

-- runtime/runtime.h has the same numbers.
local MEMORY_BYTES = 512 * MEBIBYTE
local LINK = {
  "wasm-ld",
  "--import-memory",
  "--no-stack-first",
  "--global-base=" .. MEMORY_BYTES // 8,
  "--max-memory=" .. MEMORY_BYTES,
  "-zstack-size=" .. 8 * MEBIBYTE,
  "--strip-all",
}
toolchain.LIBRARIES = { "/usr/lib/libruntime.a", "/usr/lib/libc.a", "/usr/lib/libbuiltins.a" }
-- They come first, so that main.o has the first variable after the constants.
local START = { "/usr/lib/crt1.o", "/usr/lib/main.o" }

---@param argv string[]
---@param files ToolFile[]
---@param product string
---@return string? bytes, string said, "ok"|"failed"|"limit" outcome
function toolchain.run(argv, files, product)
  local given = {}
  for _, file in ipairs(files) do
    lists.extend(given, { file.name, file.text })
  end
  local outcome, said, bytes = host.tool(table.concat(argv, "\0"), product, table.unpack(given))
  outcome = said:find("^LLVM ERROR: out of memory") and "limit" or outcome
  return outcome == "ok" and bytes or nil, said, outcome
end

---@param main string the file to compile
---@param files ToolFile[] with it, and all that it includes
---@param ... string[] flags
---@return string? product, string said, string outcome
function toolchain.compile(main, files, ...)
  local argv = lists.slice(COMPILE, 1)
  for _, flags in ipairs({ ... }) do
    lists.extend(argv, flags)
  end
  return toolchain.run(lists.extend(argv, { main, "-o", "product" }), files, "product")
end

---@param assembly string
---@return string? object, string said, string outcome
function toolchain.assemble(assembly)
  local argv = lists.extend(lists.slice(ASSEMBLE, 1), { "-o", "unit.o" })
  return toolchain.run(argv, { { name = "unit.s", text = assembly } }, "unit.o")
end

---@param objects string[]
---@return ToolFile[]
function toolchain.as_files(objects)
  local files = {}
  for index, object in ipairs(objects) do
    files[index] = { name = index .. ".o", text = object }
  end
  return files
end

---@param objects string[] the first has the function that is called
---@param flags? string[]
---@return string? module, string said, string outcome
function toolchain.link(objects, flags)
  local files = toolchain.as_files(objects)
  local argv = lists.extend(lists.slice(LINK, 1), flags or {})
  for _, inputs in ipairs({ START, lists.pluck(files, "name"), toolchain.LIBRARIES }) do
    lists.extend(argv, inputs)
  end
  return toolchain.run(lists.extend(argv, { "-o", "unit.wasm" }), files, "unit.wasm")
end

return toolchain
