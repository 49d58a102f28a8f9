-- Chooses how the compiler and the learner's code are confined on this host.
local failure = require("base.failure")
local files = require("native.files") --[[@as native.files]]
local fs = require("linux.fs")
local lists = require("base.lists")
local paths = require("base.paths")
local process = require("native.process") --[[@as native.process]]
local spawn = require("native.spawn") --[[@as native.spawn]]
local toolchain = require("linux.toolchain")

local sandbox = {}

local NOBODY = 65534
local MEBIBYTE = 1024 * 1024

---@class Sandbox
---@field compiling table the fields of a Launch that confine a compiler's program
---@field running string[] the runner's options that confine a call
---@field missing? string why Landlock is not in use

--- Landlock where the kernel has it. Without it, root can still hide files by becoming nobody,
--- if `may_change_user`; anyone else gets limits and the system call filter.
---@param scratch string
---@param may_change_user boolean?
---@return Sandbox
function sandbox.open(scratch, may_change_user)
  local compile_ruleset, missing = spawn.ruleset(toolchain.load().readable, { scratch })
  local opened = {
    missing = missing,
    running = { "-F", paths.build .. "/run.bpf" },
    compiling = {
      ruleset = compile_ruleset,
      filter = fs.must_read(paths.build .. "/compile.bpf"),
      cpu_seconds = 10,
      address_space = 600 * MEBIBYTE,
      file_size = 32 * MEBIBYTE,
    },
  }
  if compile_ruleset then
    table.insert(opened.running, "-r" .. scratch)
  elseif may_change_user and process.is_root() then
    failure.check(files.give_to(scratch, NOBODY))
    opened.compiling.user = NOBODY
    table.insert(opened.running, "-u" .. NOBODY)
  end
  return opened
end

--- The runner's options for an experiment, which unlike a check loads the system's libraries.
---@param opened Sandbox
---@return string[]
function sandbox.for_experiment(opened)
  local rules = lists.map(opened.missing and {} or toolchain.load().readable, function(path)
    return "-r" .. path
  end)
  return lists.extend(rules, opened.running)
end

return sandbox
