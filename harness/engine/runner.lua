-- The harness's side of a serving runner (harness/runner/server.c).
local child = require("base.child")
local failure = require("base.failure")
local lists = require("base.lists")
local paths = require("base.paths")
local process = require("native.process") --[[@as native.process]]
local wire = require("engine.wire")

local runner = {}

local STACK_BYTES = 8 * 1024 * 1024
local MAX_VALUE_BYTES = 16 * 1024 * 1024
local MAX_REPORT_BYTES = 32 * 1024
local SIGKILL = 9

---@class Limits
---@field seconds integer of CPU time, for one call
---@field steps integer basic blocks for one call; 0 for no limit
---@field memory integer mebibytes
---@field output integer mebibytes, for one call

---@type Limits
runner.LIMITS = { seconds = 1, steps = 30000000, memory = 256, output = 16 }

---@class Private a reference that the learner's process may call but not hold
---@field library string
---@field name string
---@field letters string

---@class Request
---@field private_ones? Private[]
---@field trusted string[] libraries of the course
---@field libraries string[] libraries of the learner; the function is in the last
---@field name string
---@field letters? string the signature; with none, the function is a main
---@field case_files? string[]
---@field only? integer the one case to run
---@field limits? Limits

---@class Run
---@field values string
---@field report string what the sanitizers and guards said
---@field printed string by a call that did not finish
---@field signal integer
---@field excess? string a limit that the server enforced: "time", "memory" or "waiting"

---@param limits Limits
---@return integer
local function total_seconds(limits)
  return 4 * limits.seconds + 4
end

---@param request Request
---@return string[]
function runner.options(request)
  local words = { "-f" .. request.name }
  local function add(option, values)
    for _, value in ipairs(values or {}) do
      words[#words + 1] = option .. value
    end
  end
  add("-t", request.trusted)
  for _, private in ipairs(request.private_ones or {}) do
    lists.extend(words, { "-x" .. private.library, "-y" .. private.name, "-z" .. private.letters })
  end
  add("-l", request.libraries)
  add("-c", request.case_files)
  add("-s", { request.letters })
  add("-i", { request.only })
  local limits = request.limits
  if limits then
    add("-p", { limits.steps })
    add("-T", { limits.seconds })
    add("-A", { total_seconds(limits) })
    add("-m", { limits.memory })
    add("-o", { limits.output })
  end
  return words
end

---@class Runner
---@field server Child
---@field sandbox Sandbox
---@field descriptors table<string, integer>
local Runner = {}
Runner.__index = Runner

---@param cause string
local function fail(cause)
  local cramped = cause:find("ReserveShadowMemoryRange") or cause:find("ulimit %-v")
  failure.raise(cramped and "error.address_space" or "error.runner", { cause = cause })
end

---@param request Request
---@return Run
function Runner:run(request)
  local fd = self.descriptors
  local words =
    lists.extend(lists.extend({ "runner" }, self.sandbox.running), runner.options(request))
  process.write(fd.requests, table.concat(words, "\0") .. "\0\0")
  local line = process.read(fd.endings) or ""
  local run = {
    values = failure.check(process.take(fd.values, MAX_VALUE_BYTES)),
    report = failure.check(process.take(fd.report, MAX_REPORT_BYTES)),
    printed = failure.check(process.take(fd.printed, wire.MAX_PRINTED_BYTES)),
  }
  local signal, cpu, excess = line:match("^ended (%d+) (%S+) (%S+)")
  if not signal then
    fail(line:match("^fault (.-)%s*$") or run.report)
  end
  run.signal = tonumber(signal)
  run.excess = excess ~= "-" and excess or nil
  if run.signal == SIGKILL and not run.excess then
    -- The kernel kills at the CPU limit. Any other kill came from outside, and is not a verdict.
    if tonumber(cpu) < total_seconds(request.limits) - 1 then
      failure.raise("error.killed")
    end
    run.excess = "time"
  end
  return run
end

--- Taking down ASan's memory is slow, so the wait for it is left to whoever closes the result.
---@return Child
function Runner:stop()
  process.kill(self.server.id, "KILL")
  for _, descriptor in pairs(self.descriptors) do
    process.close(descriptor)
  end
  return self.server
end

--- Returns at once: the sanitizers start up while the compiler works.
---@param sandbox Sandbox
---@return Runner
function runner.start(sandbox)
  local fd = {}
  for _, name in ipairs({ "report", "values", "printed" }) do
    fd[name] = failure.check(process.memory_file())
  end
  local request_reader, ending_writer
  request_reader, fd.requests = child.pipe()
  fd.endings, ending_writer = child.pipe()
  local server = failure.check(child.start({
    argv = { paths.runner },
    environment = {},
    descriptors = { request_reader, ending_writer, fd.report, fd.values, fd.printed },
    -- An older ASan cannot live with the widest address randomisation.
    fixed_addresses = true,
    stack_size = STACK_BYTES,
  }))
  process.close(request_reader)
  process.close(ending_writer)
  return setmetatable({ server = server, sandbox = sandbox, descriptors = fd }, Runner)
end

return runner
