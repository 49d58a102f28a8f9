-- Chooses how the compiler and the learner's code are confined on this host.
local failure = require("base.failure")
local files = require("native.files") --[[@as native.files]]
local fs = require("base.fs")
local lists = require("base.lists")
local paths = require("base.paths")
local process = require("native.process") --[[@as native.process]]
local spawn = require("native.spawn") --[[@as native.spawn]]
local toolchain = require("engine.toolchain")

local sandbox = {}

local NOBODY = 65534
local MEBIBYTE = 1024 * 1024

sandbox.COMPILE_SECONDS = 10

---@class Sandbox
---@field compiling table the fields of a Launch that confine a compiler's program
---@field running string[] the runner's options that confine a call
---@field run_ruleset? integer
---@field missing? string why Landlock is not in use

--- Landlock where the kernel has it. Without it, root can still hide files by becoming nobody,
--- if `may_change_user`; anyone else gets limits and the system call filter.
---@param scratch string
---@param may_change_user boolean?
---@return Sandbox
function sandbox.open(scratch, may_change_user)
  local compile_ruleset, missing = spawn.ruleset(toolchain.readable, { scratch })
  local opened = {
    missing = missing,
    run_ruleset = spawn.ruleset({ scratch }, {}),
    running = { "-F", paths.build .. "/run.bpf" },
    compiling = {
      ruleset = compile_ruleset,
      filter = fs.must_read(paths.build .. "/compile.bpf"),
      cpu_seconds = sandbox.COMPILE_SECONDS,
      address_space = 600 * MEBIBYTE,
      file_size = 32 * MEBIBYTE,
    },
  }
  if opened.run_ruleset then
    table.insert(opened.running, "-L")
  elseif may_change_user and process.is_root() then
    failure.check(files.give_to(scratch, NOBODY))
    opened.compiling.user = NOBODY
    table.insert(opened.running, "-u" .. NOBODY)
  end
  return opened
end

--- For an experiment, which unlike a check loads system libraries, reads data and draws figures.
---@param readable string[]
---@param scratch string
---@return string[] options for the runner
---@return integer? ruleset
function sandbox.for_experiment(readable, scratch)
  local ruleset = spawn.ruleset(lists.extend(readable, toolchain.readable), { scratch })
  return { "-F", paths.build .. "/compile.bpf", ruleset and "-L" }, ruleset
end

return sandbox
