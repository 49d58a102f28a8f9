-- Runs one of the toolchain's programs, confined in a scratch folder.
local child = require("linux.child")
local failure = require("base.failure")
local lists = require("base.lists")
local process = require("native.process") --[[@as native.process]]

local MAX_OUTPUT_BYTES = 64 * 1024
-- Only a compiler that blocks comes near this; a slow one meets its CPU limit.
local PATIENCE_SECONDS = 120
local SIGKILL = 9

---@param argv string[]
---@param folder string
---@param confined Sandbox
---@return "ok"|"failed"|"limit" outcome, string output
return function(argv, folder, confined)
  local printed = failure.check(process.memory_file())
  local _ <close> = failure.finally(function()
    process.close(printed)
  end)
  local running <close>, cause = child.start(lists.merge(confined.compiling, {
    argv = argv,
    folder = folder,
    environment = { "LC_ALL=C" },
    descriptors = { child.no_input(), printed, printed },
  }))
  if not running then
    failure.raise("error.compiler", { cause = cause })
  end
  local ending = assert(running):wait(PATIENCE_SECONDS)
  local output = failure.check(process.take(printed, MAX_OUTPUT_BYTES))
  if ending and ending.signal == SIGKILL and ending.cpu < confined.compiling.cpu_seconds - 1 then
    failure.raise("error.killed")
  elseif not ending or ending.signal ~= 0 then
    return "limit", output
  elseif ending.code == 0 then
    return "ok", output
  end
  local starved = output:find("out of memory") or output:find("memory exhausted")
  return (starved or output:find("size limit exceeded")) and "limit" or "failed", output
end
