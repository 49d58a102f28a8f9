-- One of the toolchain's programs, running confined in a scratch folder.
local child = require("base.child")
local failure = require("base.failure")
local files = require("native.files") --[[@as native.files]]
local lists = require("base.lists")
local process = require("native.process") --[[@as native.process]]
local sandbox = require("engine.sandbox")

local MAX_OUTPUT_BYTES = 64 * 1024
-- Only a compiler that blocks comes near this; a slow one meets its CPU limit.
local PATIENCE_SECONDS = 120
local SIGKILL = 9

---@class Tool
---@field running? Child
---@field gate? integer the other end of its standard input
---@field output integer
local Tool = {}
Tool.__index = Tool

--- Gives the program its standard input, and waits for its end.
---@param input? string
---@return "ok"|"failed"|"limit" outcome, string output
function Tool:finish(input)
  if self.gate then
    process.write(self.gate, input or "")
    process.close(self.gate)
    self.gate = nil
  end
  local ending = self.running:wait(PATIENCE_SECONDS)
  local output = failure.check(process.take(self.output, MAX_OUTPUT_BYTES))
  if ending and ending.signal == SIGKILL and ending.cpu < sandbox.COMPILE_SECONDS - 1 then
    failure.raise("error.killed")
  end
  if ending and ending.signal == 0 and ending.code == 0 then
    return "ok", output
  end
  local starved = output:find("out of memory") or output:find("memory exhausted")
  local limited = not ending or ending.signal ~= 0 or starved or output:find("size limit exceeded")
  return limited and "limit" or "failed", output
end

function Tool:close()
  if self.running then
    self.running:close()
  end
  for _, descriptor in pairs({ self.output, self.gate }) do
    process.close(descriptor)
  end
end
Tool.__close = Tool.close

local tool = {}

---@param argv string[]
---@param folder string
---@param confined Sandbox
---@param gated? boolean it waits on its standard input until `finish`
---@return Tool
function tool.start(argv, folder, confined, gated)
  local started = setmetatable({ output = failure.check(process.memory_file()) }, Tool)
  local input = child.no_input()
  if gated then
    input, started.gate = child.pipe()
  end
  if gated and confined.compiling.user then
    -- The linker opens the pipe again by name, which takes permission.
    failure.check(files.give_to("/proc/self/fd/" .. input, confined.compiling.user))
  end
  local cause
  started.running, cause = child.start(lists.merge(confined.compiling, {
    argv = argv,
    folder = folder,
    environment = { "LC_ALL=C" },
    descriptors = { input, started.output, started.output },
  }))
  if gated then
    process.close(input)
  end
  if not started.running then
    started:close()
    failure.raise("error.compiler", { cause = cause })
  end
  return started
end

return tool
