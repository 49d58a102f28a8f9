-- Turns a failing group into a verdict that says what happened, and why if that can be told.
local catalogue = require("engine.catalogue")
local example = require("diagnose.example")
local trial = require("engine.trial")
local wire = require("engine.wire")

local failure = {}

--- Right when called once, wrong after other calls: a static or global variable remembers.
---@param subject Subject
---@param outcome Outcome
---@return boolean
local function passes_alone(subject, outcome)
  local request = trial.request(subject, { outcome.group.file }, outcome.failed)
  local record = wire.decode_records(subject.workshop.runner:run(request).values, 1)[1]
  return trial.passes(subject.signature, outcome.group, outcome.failed, record)
end

---@param task Task
---@param subject Subject
---@param outcome Outcome
---@return Finding?, integer? case that shows it best
local function explain_value(task, subject, outcome)
  local record = outcome.records[outcome.failed]
  if record.changed_input then
    return { id = "changed_input" }
  end
  local teaching = catalogue.teaching(task.exercise)
  local finding, number =
    require("diagnose.mistakes").recognise(subject.signature, outcome, teaching)
  if finding or passes_alone(subject, outcome) then
    return finding or { id = "remembers" }, number
  end
  -- No mistake is named, but where the fault is not is worth knowing.
  return outcome.group.name ~= "ordinary" and { id = "only_" .. outcome.group.name, vague = true }
    or nil
end

---@param task Task
---@param subject Subject
---@param outcome Outcome
---@return Verdict
local function explain_stop(task, subject, outcome)
  local verdict = require("diagnose.crash").verdict(task, subject, outcome)
  if verdict.finding.id == "cannot_load" then
    verdict.finding = require("diagnose.linking").finding(task, outcome.run.report)
  elseif
    verdict.finding.id == "todo_reached"
    and outcome.group.name == "ordinary"
    and outcome.failed == 1
  then
    verdict.status, verdict.finding.vague, verdict.raw = "todo", true, nil
  end
  return verdict
end

---@param task Task
---@param subject Subject
---@param outcome Outcome the first group that failed
---@param uninitialised boolean
---@return Verdict
function failure.of_public(task, subject, outcome, uninitialised)
  local number = outcome.failed --[[@as integer]]
  local record = outcome.records[number]
  local verdict = record and { status = "wrong", share = 0 } or explain_stop(task, subject, outcome)
  if uninitialised then
    verdict.finding = require("diagnose.compiler").uninitialised(task)
  elseif record then
    local telling
    verdict.finding, telling = explain_value(task, subject, outcome)
    number = telling or number
    record = outcome.records[number]
  end
  if verdict.status ~= "compile_error" and verdict.status ~= "todo" then
    verdict.example = example.of(subject.signature, outcome.group, number, record)
    verdict.example.printed = (record or outcome.run).printed
    verdict.example.working = record
      and catalogue.teaching(task.exercise).working[outcome.group.name][number]
  end
  return verdict
end

---@param task Task
---@param subject Subject
---@param outcome Outcome
---@return Verdict
function failure.of_leak(task, subject, outcome)
  local verdict = require("diagnose.crash").leak_verdict(task, subject, outcome)
  verdict.example = example.of(subject.signature, outcome.group, outcome.leaked)
  return verdict
end

---@param subject Subject
---@param outcome? Outcome a public one that shows it
---@return Verdict
function failure.of_float(subject, outcome)
  local verdict = { status = "wrong", share = 0, finding = { id = "single_precision" } }
  if outcome then
    local number = outcome.imprecise --[[@as integer]]
    verdict.example = example.of(subject.signature, outcome.group, number, outcome.records[number])
  end
  return verdict
end

--- Says which kind of failure, and nothing that the code could have chosen to carry an input out.
---@param outcome Outcome
---@return Verdict
function failure.of_hidden(outcome)
  if not outcome.failed then
    return { status = "crash", share = 0, finding = { id = "leak" } }
  end
  local status = outcome.records[outcome.failed] and "wrong"
    or select(2, require("diagnose.crash").classify(outcome.run))
  return {
    status = status == "compile_error" and "crash" or status,
    share = 0,
    finding = { id = "hidden_case", vague = true },
  }
end

return failure
