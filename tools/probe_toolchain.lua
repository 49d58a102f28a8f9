-- Asks the compiler (the arguments) which programs it would run on a learner's file, and what
-- they read. The harness runs those itself: that saves a check two processes, and lets the
-- sandbox forbid forking.
local child = require("linux.child")
local files = require("native.files") --[[@as native.files]]
local fs = require("linux.fs")
local lists = require("base.lists")
local literal = require("base.literal")

local FLAGS = {
  "-std=gnu17",
  "-O0",
  "-g",
  "-fPIC",
  "-I.",
  "-include",
  "metrics.h",
  "-Wall",
  "-Wextra",
  -- A learner's `int i` against a size_t is right for every size that is checked.
  "-Wno-sign-compare",
  -- Unoptimised, a plain `inline` function is called but never emitted. -fgnu89-inline would only
  -- move that fault to `extern inline`.
  "-Dinline=__attribute__((__unused__))",
  "-fsanitize=address,undefined",
  "-fno-sanitize-recover=all",
  "-fsanitize-coverage=trace-pc",
  "-ftrivial-auto-var-init=pattern",
  "-ffp-contract=off",
  -- With --gc-sections, this drops a leftover main and whatever only it calls.
  "-ffunction-sections",
}
local GCC_FLAGS = {
  "-fdiagnostics-plain-output",
  "-fdiagnostics-column-unit=byte",
  "-fmax-errors=10",
  -- gcc 14 made errors of six warnings; the marks must not depend on the compiler's age.
  "-fpermissive",
  -- Tuned for this processor, gcc fills variables from a plain constant, which linux/backend.lua
  -- can find. Otherwise gcc 15 computes the pattern in a vector register.
  "-mtune=k8",
}
local CLANG_FLAGS = {
  "-fno-caret-diagnostics",
  "-fno-color-diagnostics",
  "-gdwarf-4",
  "-fdebug-compilation-dir=.",
  -- Its default list is a file that the sandbox does not show, and is of no use here.
  "-fno-sanitize-ignorelist",
  -- The marks must not depend on the compiler. gcc refuses these,
  "-Werror=unicode-whitespace",
  "-Werror=gnu-folding-constant",
  -- only warns of these,
  "-Wno-error=implicit-function-declaration",
  "-Wno-error=implicit-int",
  "-Wno-error=int-conversion",
  "-Wno-error=incompatible-pointer-types",
  "-Wno-error=incompatible-function-pointer-types",
  "-Wno-error=parentheses",
  "-Wno-error=return-type",
  "-Wno-error=return-mismatch",
  -- lets these pass or leaves them to the address sanitizer,
  "-fno-sanitize=float-cast-overflow,function,pointer-overflow",
  -- and stops at the use of a returned local's address.
  "-fsanitize-address-use-after-return=always",
}

-- For hundreds of edits in one file. Checks that are calls or traps compile three times as fast.
local SCREENING = lists.words([[
  -w -g0 -fno-sanitize=undefined -fsanitize=signed-integer-overflow,vla-bound,nonnull-attribute
  -fsanitize-undefined-trap-on-error
]])
local GCC_SCREENING = { "-fmax-errors=0", "--param=asan-instrumentation-with-call-threshold=0" }
local CLANG_SCREENING = { "-ferror-limit=0", "-fsanitize-address-outline-instrumentation" }
-- linux/runner/screening.c has what takes their place.
local WRAPPED = lists.words([[
  --wrap=__asan_load4 --wrap=__asan_load8 --wrap=__asan_store4 --wrap=__asan_store8
  --wrap=memcpy --wrap=memset --wrap=qsort
]])

local scratch <close> = fs.temporary_folder()
for _, name in ipairs({ "unit.c", "unit.s", "metrics.h" }) do
  fs.write(scratch.path .. "/" .. name, "")
end

---@param ... string[]
---@return string
local function ask(...)
  local argv = { "env", "LC_ALL=C" }
  for _, words in ipairs({ ... }) do
    lists.extend(argv, words)
  end
  local succeeded, output = child.capture(argv, scratch.path)
  assert(succeeded, output)
  return output
end

---@param program string
---@return string
local function locate(program)
  return ask({ "sh", "-c", 'command -v "$0"', program }):match("[^\n]+")
end

local compiler = lists.slice(arg, 1)

--- The command that the driver would run.
---@param flags string[]
---@param action string[]
---@return string[]
local function command_for(flags, action)
  local line = ask(compiler, { "-###" }, flags, action):match("\n ([^(\n][^\n]*)") .. " "
  local words, position = {}, 1
  while position < #line do
    local word, after = line:match('^"(.-)" +()', position)
    if not word then
      word, after = line:match("^(%S+) +()", position)
    end
    words[#words + 1], position = word:gsub("\\(.)", "%1"), after
  end
  words[1] = locate(words[1])
  return words
end

--- A flag for a later version, or for another processor, is left out.
---@param flag string
---@return boolean
local function is_known(flag)
  local argv = lists.extend(lists.slice(compiler, 1), { "-fsanitize=address", flag })
  local succeeded, output =
    child.capture(lists.extend(argv, { "-fsyntax-only", "unit.c" }), scratch.path)
  return succeeded and output == ""
end

local is_clang = ask(compiler, { "--version" }):find("clang") ~= nil
local flags = lists.extend(FLAGS, lists.filter(is_clang and CLANG_FLAGS or GCC_FLAGS, is_known))

---@param compiling string[] flags
---@param linking string[]
---@return string[][]
local function steps_for(compiling, linking)
  local steps = is_clang and { command_for(compiling, { "-c", "unit.c" }) }
    or { command_for(compiling, { "-S", "unit.c" }), command_for({}, { "-c", "unit.s" }) }
  local link = lists.words("-shared --gc-sections --eh-frame-hdr --version-script=exports")
  table.insert(link, 1, locate("ld"))
  steps[#steps + 1] = lists.extend(lists.extend(link, linking), { "-o", "unit.so", "unit.o" })
  return steps
end

local steps = steps_for(flags, {})
local screening = steps_for(
  lists.extend(
    lists.extend(lists.slice(flags, 1), SCREENING),
    is_clang and CLANG_SCREENING or GCC_SCREENING
  ),
  WRAPPED
)
local addr2line = locate("addr2line")

local readable = { ["/etc/ld.so.cache"] = true }
for _, command in ipairs(lists.extend({ { addr2line } }, steps)) do
  local program = command[1]
  readable[program] = true
  local _, libraries = child.capture({ "ldd", program })
  for library in libraries:gmatch("(/%S+) %(0x") do
    readable[fs.parent(assert(files.resolve(library)))] = true
  end
end
local search =
  ask(compiler, { "-E", "-v", "unit.c" }):match("<%.%.%.> search starts here:(.-)End of")
for folder in search:gmatch("\n ([^\n]+)") do
  readable[files.resolve(folder) or folder] = true
end

---@param path string
---@return boolean
local function is_readable(path)
  return lists.find(lists.sorted_keys(readable), function(folder)
    return path:sub(1, #folder + 1) == folder .. "/"
  end) ~= nil
end

-- A header may be a link out of those folders, as Debian 13's asm/ are, and Landlock goes by
-- where it leads. Following every link would add each other architecture's, so this follows those
-- of the standard headers that reach the kernel's.
local INCLUDES = "#include <errno.h>\n#include <limits.h>\n#include <signal.h>\n"
fs.write(scratch.path .. "/unit.c", INCLUDES)
for header in ask(compiler, { "-E", "-H", "unit.c", "-o", "unit.i" }):gmatch("%. (/[^\n]+)") do
  local path = assert(files.resolve(header))
  if not is_readable(path) then
    readable[fs.parent(path)] = true
  end
end

io.write(literal.encode({
  compiler = compiler,
  steps = steps,
  screening = screening,
  addr2line = addr2line,
  readable = lists.sorted_keys(readable),
  variants = {
    zeroed = { "-ftrivial-auto-var-init=zero" },
    dataflow = { is_clang and "-Wconditional-uninitialized" or "-O1" },
  },
  pattern = is_clang and "\xAA" or "\xFE",
}))
