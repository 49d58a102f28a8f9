-- The harness's side of the runner (runner/server.c).
local child = require("linux.child")
local failure = require("base.failure")
local keys = require("linux.keys")
local lists = require("base.lists")
local paths = require("base.paths")
local process = require("native.process") --[[@as native.process]]
local wire = require("core.wire")

local runner = {}

local STACK_BYTES = 8 * 1024 * 1024
local MAX_VALUE_BYTES = 16 * 1024 * 1024
local MAX_REPORT_BYTES = 32 * 1024
local SIGKILL = 9

--- A Call. With no signature the function is a main, and with no limits it is being debugged.
---@class Request
---@field name string
---@field programs string[]
---@field references? Exercise[]
---@field signature? Signature
---@field limits? Limits

---@class Ending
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

--- The options of runner/runner.h.
---@param request Request|Call
---@param only? integer the one case to run
---@return string[]
function runner.options(request, only)
  local words, limits = { "-f" .. request.name, "-t" .. paths.support }, request.limits
  for _, earlier in ipairs(request.references or {}) do
    -- Of a private exercise the learner's process gets only a stand-in.
    table.insert(words, "-t" .. keys.path(earlier, earlier.is_private and "proxy" or "so"))
    if earlier.is_private then
      lists.extend(
        words,
        { "-x" .. keys.path(earlier, "so"), "-y" .. earlier.name, "-z" .. earlier.letters }
      )
    end
  end
  for _, program in ipairs(request.programs) do
    table.insert(words, "-l" .. program)
  end
  if request.signature then
    lists.extend(words, { "-s" .. wire.letters(request.signature), "-i" .. (only or 0) })
    table.insert(words, request.is_screening and "-S1" or "-S0")
  end
  if limits then
    lists.extend(words, { "-p" .. limits.steps, "-m" .. limits.memory, "-o" .. limits.output })
    lists.extend(words, { "-T" .. limits.seconds, "-A" .. total_seconds(limits) })
  end
  return words
end

---@class Runner
---@field server Child
---@field sandbox Sandbox
---@field descriptors table<string, integer>
local Runner = {}
Runner.__index = Runner

---@param request Request|Call
---@param cases string
---@param only? integer
---@return Ending
function Runner:run(request, cases, only)
  local fd = self.descriptors
  failure.check(process.take(fd.cases, 0))
  failure.check(process.write(fd.cases, cases))
  local words = lists.extend({ "runner" }, self.sandbox.running)
  process.write(
    fd.requests,
    table.concat(lists.extend(words, runner.options(request, only)), "\0") .. "\0\0"
  )
  local line = process.read(fd.endings) or ""
  local signal, cpu, excess = line:match("^ended (%d+) (%S+) (%S+)")
  local ending = {
    values = failure.check(process.take(fd.values, MAX_VALUE_BYTES)),
    report = failure.check(process.take(fd.report, MAX_REPORT_BYTES)),
    printed = failure.check(process.take(fd.printed, wire.MAX_PRINTED_BYTES)),
    signal = tonumber(signal),
    excess = excess ~= "-" and excess or nil,
  }
  if not signal then
    local cause = line:match("^fault (.-)%s*$") or ending.report
    local cramped = cause:find("ReserveShadowMemoryRange") or cause:find("ulimit %-v")
    failure.raise(cramped and "error.address_space" or "error.runner", { cause = cause })
  elseif ending.signal == SIGKILL and not ending.excess then
    -- The kernel kills at the CPU limit. Any other kill came from outside, and is not a verdict.
    if tonumber(cpu) < total_seconds(request.limits) - 1 then
      failure.raise("error.killed")
    end
    ending.excess = "time"
  end
  return ending
end

function Runner:__close()
  for _, descriptor in pairs(self.descriptors) do
    process.close(descriptor)
  end
  self.server:close()
end

---@param sandbox Sandbox
---@return Runner
function runner.start(sandbox)
  local fd = {}
  for _, name in ipairs({ "report", "values", "printed", "cases" }) do
    fd[name] = failure.check(process.memory_file())
  end
  local request_reader, ending_writer
  request_reader, fd.requests = child.pipe()
  fd.endings, ending_writer = child.pipe()
  local server = failure.check(child.start({
    argv = { paths.runner },
    environment = {},
    descriptors = { request_reader, ending_writer, fd.report, fd.values, fd.printed, fd.cases },
    -- An older ASan cannot live with the widest address randomisation.
    fixed_addresses = true,
    stack_size = STACK_BYTES,
  }))
  process.close(request_reader)
  process.close(ending_writer)
  return setmetatable({ server = server, sandbox = sandbox, descriptors = fd }, Runner)
end

return runner
