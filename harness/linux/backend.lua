-- The judge's back end on Linux: a scratch folder, a sandbox around it, a compiler and a runner.
local LIMITS = require("core.backend").LIMITS
local diagnostics = require("core.diagnostics")
local failure = require("base.failure")
local files = require("native.files") --[[@as native.files]]
local fs = require("linux.fs")
local lists = require("base.lists")
local process = require("native.process") --[[@as native.process]]
local sanitizer_output = require("linux.sanitizer_output")
local run_tool = require("linux.tool")
local runner = require("linux.runner")
local sandbox = require("linux.sandbox")
local toolchain = require("linux.toolchain")

local MEBIBYTE = 1024 * 1024
-- Far more than an answer takes to build; and more than other workers' files can add up to.
local ENOUGH_ROOM, AMPLE_ROOM = 4 * MEBIBYTE, 1024 * MEBIBYTE

-- The compiler's pattern is hugely negative; these are hugely positive, and zero.
local FILLS = { "\x7F", "\0" }
-- How a fill shows in a library: as a word, or as x86-64's second argument to memset.
local FILL_FORMS = { "????", "\xBE?\0\0\0" }

-- Some of these reach into the kernel's headers, which a system may keep elsewhere.
local PROBE = [[
#include <errno.h>
#include <limits.h>
#include <math.h>
#include <signal.h>
#include <stdio.h>
int probe(void) { return 0; }
]]

--- Its programs are the paths of shared objects in its folder.
---@class LinuxBackend: Backend
---@field folder string
---@field sandbox Sandbox
---@field runner Runner
---@field private scratch table
local LinuxBackend = { restarts = 300 }
LinuxBackend.__index = LinuxBackend

---@param argv string[]
---@return "ok"|"failed"|"limit" outcome, string output
function LinuxBackend:run_tool(argv)
  return run_tool(argv, self.folder, self.sandbox)
end

---@param sources { name: string, text: string }[]
---@param name string of the library, and a pattern of the names that it exports
---@param variant? Variant
---@return Build build, integer? step that failed
function LinuxBackend:compile(sources, name, variant)
  for _, file in ipairs(sources) do
    fs.write(self.folder .. "/" .. file.name, file.text)
  end
  fs.write(self.folder .. "/exports", ("{ global: %s; local: *; };"):format(name))
  local tools, raw = toolchain.load(), ""
  for step, command in ipairs(variant == "screening" and tools.screening or tools.steps) do
    local flags = step == 1 and tools.variants[variant] or {}
    local outcome, output = self:run_tool(lists.extend(lists.slice(command, 1), flags))
    raw = raw .. output
    if outcome ~= "ok" or variant == "dataflow" then
      return { limit = outcome == "limit", diagnostics = diagnostics.parse(raw), raw = raw }, step
    end
  end
  local library = ("%s/%s%s.so"):format(self.folder, name, variant and "." .. variant or "")
  failure.check(os.rename(self.folder .. "/unit.so", library))
  return { program = library, diagnostics = diagnostics.parse(raw), raw = raw }
end

--- Builds C that is known to be right, and calls its function `probe` as a main.
---@param text string
---@return Ending
function LinuxBackend:probe(text)
  local build = self:compile({ { name = "unit.c", text = text } }, "probe")
  if not build.program then
    failure.raise("error.compiler", { cause = build.raw })
  end
  return self.runner:run({ name = "probe", programs = { build.program }, limits = LIMITS }, "")
end

--- Raises unless right code builds and loads here.
function LinuxBackend:prove_working()
  local ending = self:probe(PROBE)
  if ending.report ~= "" or ending.signal ~= 0 then
    failure.raise("error.runner", { cause = ending.report })
  end
end

--- A failure stands only once the host has been probed. What the compiler printed proves nothing
--- against the host, since an #error can say anything.
---@param sources { name: string, text: string }[]
---@param name string
---@param variant? Variant
---@return Build
function LinuxBackend:build(sources, name, variant)
  local build, step = self:compile(sources, name, variant)
  if build.program or variant == "dataflow" then
    return build
  end
  for _, product in ipairs({ "unit.s", "unit.o", "unit.so" }) do
    os.remove(self.folder .. "/" .. product)
  end
  local free, cause = files.reserve(self.folder, ENOUGH_ROOM)
  if not free then
    failure.raise("error.no_room", { cause = cause })
  end
  local is_plain_error = step == 1 and build.diagnostics[1] and not build.raw:find("fatal error")
  if is_plain_error and not build.limit and free > AMPLE_ROOM then
    return build
  end
  self:prove_working()
  -- The trouble may have passed: another worker may have filled the disk for a moment.
  return build.limit and build or (self:compile(sources, name, variant))
end

---@class LinuxRun: Run, Ending

---@param call Call
---@param cases string
---@param only? integer
---@return LinuxRun
function LinuxBackend:run(call, cases, only)
  local ending = self.runner:run(call, cases, only)
  local stop = sanitizer_output.stop(ending, call.name)
  if stop.kind == "cannot_load" and not stop.symbol then
    self:prove_working()
  end
  return lists.merge(ending, { stop = stop })
end

---@param call Call
---@param run LinuxRun
---@param of "stop"|"leak"
---@return Trace
function LinuxBackend:trace(call, run, of)
  return sanitizer_output.trace(
    sanitizer_output.part(run.report, of),
    call.name,
    function(addresses)
      local argv = { toolchain.load().addr2line, "-e", call.programs[#call.programs] }
      return (select(2, self:run_tool(lists.extend(argv, addresses))))
    end
  )
end

--- It needs no compiler, but it also changes any constant that looks like the pattern.
---@param program string
---@return string[]
function LinuxBackend.refilled(_, program)
  local bytes, pattern = fs.must_read(program), toolchain.load().pattern
  return lists.map(FILLS, function(fill, number)
    local patched, copy = bytes, program:gsub("so$", number .. ".so")
    for _, form in ipairs(FILL_FORMS) do
      patched = patched:gsub(form:gsub("%?", pattern), (form:gsub("%?", fill)))
    end
    if patched ~= bytes then
      fs.write(copy, patched)
      return copy
    end
  end)
end

--- Leaves nothing of one student for the next.
function LinuxBackend:clear()
  for _, name in ipairs(fs.list(self.folder)) do
    if name ~= "metrics.h" and name ~= "support" then
      fs.remove_tree(self.folder .. "/" .. name)
    end
  end
end

function LinuxBackend:close()
  local _ <close> = self.scratch
  local _ <close> = self.runner
  if self.sandbox and self.sandbox.compiling.ruleset then
    process.close(self.sandbox.compiling.ruleset)
  end
end
LinuxBackend.__close = LinuxBackend.close

local backend = {}

---@param headers table<string, string> the course's, by the name that includes them
---@param may_change_user? boolean
---@return LinuxBackend
function backend.open(headers, may_change_user)
  local scratch, ready = fs.temporary_folder(), false
  local opened = setmetatable({ scratch = scratch, folder = scratch.path }, LinuxBackend)
  local _ <close> = failure.finally(function()
    if not ready then
      opened:close()
    end
  end)
  opened.sandbox = sandbox.open(scratch.path, may_change_user)
  opened.runner = runner.start(opened.sandbox)
  fs.make_folders(scratch.path .. "/support")
  for name, text in pairs(headers) do
    fs.write(scratch.path .. "/" .. name, text)
  end
  ready = true
  return opened
end

--- A back end for each process, opened when it is first needed: for the jobs of a pool.
---@param headers table<string, string>
---@param may_change_user? boolean
---@return fun(): LinuxBackend get, fun() finish
function backend.on_demand(headers, may_change_user)
  local opened = {}
  return function()
    local id = process.id()
    opened[id] = opened[id] or backend.open(headers, may_change_user)
    return opened[id]
  end, function()
    local _ <close> = opened[process.id()]
    opened[process.id()] = nil
  end
end

return backend
