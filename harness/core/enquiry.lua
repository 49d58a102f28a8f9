-- Turns a failing group into a verdict. It asks the back end for whatever more is needed, and
-- gives that to diagnose/, which only reads.
local compiler = require("core.diagnose.compiler")
local example = require("core.diagnose.example")
local linking = require("core.diagnose.linking")
local mistakes = require("core.diagnose.mistakes")
local stop = require("core.diagnose.stop")
local trial = require("core.trial")
local wire = require("core.wire")

local enquiry = {}

--- Right when called once, wrong after other calls: a static or global variable remembers.
---@param backend Backend
---@param outcome Outcome
---@return boolean
local function passes_alone(backend, outcome)
  local run = backend:run(outcome.call, outcome.group.cases, outcome.failed)
  local record = wire.decode_records(run.values, 1)[1]
  return trial.passes(outcome.call.signature, outcome.group, outcome.failed, record)
end

---@param task Task
---@param outcome Outcome
---@return Finding?, integer? case that shows it best
local function explain_value(task, outcome)
  if outcome.records[outcome.failed].changed_input then
    return { id = "changed_input" }
  end
  local finding, number = mistakes.recognise(outcome, task.catalogue:teaching(task.exercise))
  if finding then
    return finding, number
  elseif passes_alone(task.backend, outcome) then
    return { id = "remembers" }
  elseif outcome.group.name ~= "ordinary" then
    -- No mistake is named, but where the fault is not is worth knowing.
    return { id = "only_" .. outcome.group.name, vague = true }
  end
end

---@param task Task
---@param outcome Outcome the first group that failed
---@param reads_unset boolean it depends on an uninitialised variable
---@return Verdict
function enquiry.of_failure(task, outcome, reads_unset)
  local number = outcome.failed --[[@as integer]]
  local verdict = { status = "wrong", share = 0 }
  if not outcome.records[number] then
    verdict =
      stop.verdict(task.source, outcome, task.backend:trace(outcome.call, outcome.run, "stop"))
  end
  if verdict.status == "compile_error" then
    verdict.finding = linking.finding(task, outcome.run.stop)
    return verdict
  elseif verdict.status == "todo" then
    return verdict
  elseif reads_unset then
    local flow = task.backend:build(task.source.files, task.exercise.name, "dataflow")
    verdict.finding = compiler.uninitialised(task.source, flow.diagnostics)
  elseif outcome.records[number] then
    local finding, telling = explain_value(task, outcome)
    verdict.finding, number = finding, telling or number
  end
  local record = outcome.records[number]
  verdict.example = example.of(outcome, number, record)
  verdict.example.printed = (record or outcome.run).printed
  verdict.example.working = record
    and task.catalogue:teaching(task.exercise).working[outcome.group.name][number]
  return verdict
end

---@param task Task
---@param outcome? Outcome a public one that shows it
---@return Verdict
function enquiry.of_leak(task, outcome)
  local verdict = { status = "crash", share = 0, finding = { id = "leak" } }
  if outcome then
    local trace = task.backend:trace(outcome.call, outcome.run, "leak")
    verdict.finding.place, verdict.raw = stop.place(task.source, trace), trace.raw
    verdict.example = example.of(outcome, outcome.leaked)
  end
  return verdict
end

---@param outcome? Outcome a public one that shows it
---@return Verdict
function enquiry.of_float(outcome)
  local verdict = { status = "wrong", share = 0, finding = { id = "single_precision" } }
  if outcome then
    verdict.example = example.of(outcome, outcome.imprecise, outcome.records[outcome.imprecise])
  end
  return verdict
end

--- Says which kind of failure, and nothing that the code could have chosen to carry an input out.
---@param outcome Outcome
---@return Verdict
function enquiry.of_hidden(outcome)
  local status = outcome.records[outcome.failed] and "wrong" or stop.status(outcome.run.stop)
  return {
    status = status == "compile_error" and "crash" or status,
    share = 0,
    finding = { id = "hidden_case", vague = true },
  }
end

return enquiry
