-- The one way from a source to a verdict, for every command and on every machine.
local LIMITS = require("core.backend").LIMITS
local clues = require("core.diagnose.clues")
local compiler = require("core.diagnose.compiler")
local enquiry = require("core.enquiry")
local excerpt = require("core.excerpt")
local lists = require("base.lists")
local scoring = require("core.scoring")
local source = require("core.source")
local trial = require("core.trial")
local uninitialised = require("core.uninitialised")

local judge = {}

-- These statuses and findings say all that there is to say, or no small edit can mend them.
local COMPLETE = lists.set(lists.words([[
  pass todo missing hidden_case earlier_fails todo_reached too_slow waits_for_input file_too_large
  compiler_limit cannot_load not_defined misspelt_definition changed_signature header_not_found
]]))

---@alias Status "pass"|"todo"|"missing"|"compile_error"|"wrong"|"crash"|"limit"

---@class Finding something to tell the learner
---@field id string of a message under "finding.", or of one of the exercise's mistakes
---@field values? table
---@field place? Place
---@field remarks? Remark[] further sentences, each checked against the file
---@field known? boolean it is one of the exercise's mistakes
---@field vague? boolean it names no mistake

---@class Verdict in no language, and with no path, so that it can be cached and shared
---@field status Status
---@field share number
---@field groups? { name: string, passed: boolean }[]
---@field finding? Finding
---@field example? Example the smallest failing case
---@field warnings? Finding[]
---@field imprecise? boolean a float cost part of the share
---@field reading? integer which of the source's readings it is of, if not the first
---@field is_searched? boolean for a repair
---@field first_finding? string the id of the finding before the search, which may have replaced it
---@field search_fault? string the error that ended the search
---@field search_fault? string the error that ended that search
---@field repair? Repair
---@field pointer? Pointer
---@field raw? string the compiler's or the sanitizer's own report

---@class Task
---@field backend Backend
---@field catalogue Catalogue
---@field exercise Exercise
---@field source Source|Reading
---@field earlier? { exercise: Exercise, source: Source }[] the learner's own, in a handout
---@field hidden? string which hidden cases to run too
---@field limits? table the course's

--- Makes a call of a program that was built from the task's source, with the learner's earlier
--- answers that it calls.
---@param task Task
---@param program Program
---@return Call
function judge.call(task, program)
  local loaded = task.catalogue
  local programs = lists.map(task.earlier or {}, function(earlier)
    local files = excerpt.readings(earlier.source, earlier.exercise, loaded)[1].files
    return task.backend:build(files, earlier.exercise.name).program
  end)
  local key, limits = loaded:key(task.exercise), lists.merge(LIMITS, task.limits or {})
  -- A course may give more time than an exercise's stub promises, but not less.
  local seconds = math.max(limits.seconds, key.limits.seconds or 0)
  local names = loaded.handout and {} or source.identifiers(task.source)
  return {
    name = task.exercise.name,
    signature = key.signature,
    programs = lists.extend(programs, { program }),
    references = loaded:needed(task.exercise.position, names),
    limits = lists.merge(limits, key.limits, { seconds = seconds }),
    uses_float = source.uses_float(task.source),
  }
end

---@param task Task
---@return Call? call, Build build
function judge.prepare(task)
  local backend, name = task.backend, task.exercise.name
  local build = backend:build(task.source.files, name)
  if not build.program then
    return nil, build
  end
  local guarded = compiler.guard_returns(task.source, name, build.diagnostics)
  return judge.call(task, guarded and backend:build(guarded, name).program or build.program), build
end

---@param outcomes Outcome[]
---@param name string of a group
---@return boolean
local function group_failed(outcomes, name)
  return lists.find(outcomes, function(outcome)
    return outcome.group.name == name and outcome.failed
  end) ~= nil
end

--- Hidden cases get a run of their own, and only for the groups that have passed so far.
---@param task Task
---@param call Call
---@param outcomes Outcome[]
---@return Outcome[]
local function try_hidden(task, call, outcomes)
  local groups = task.hidden and task.catalogue:key(task.exercise, task.hidden).groups or {}
  local open = lists.filter(groups, function(group)
    return not group_failed(outcomes, group.name)
  end)
  return trial.run(task.backend, call, open)
end

--- The gravest fault is the one that is told.
---@param task Task
---@param public Outcome[]
---@param hidden Outcome[]
---@param reads_unset boolean
---@return Verdict?
local function explain_fault(task, public, hidden, reads_unset)
  local failed, leaked = trial.first(public, "failed"), trial.first(public, "leaked")
  local hidden_failed = trial.first(hidden, "failed")
  if failed then
    return enquiry.of_failure(task, failed, reads_unset)
  elseif hidden_failed then
    return enquiry.of_hidden(hidden_failed)
  elseif leaked or trial.first(hidden, "leaked") then
    return enquiry.of_leak(task, leaked)
  end
end

---@param task Task
---@return Verdict
local function judge_reading(task)
  local call, build = judge.prepare(task)
  if not call then
    return compiler.verdict(task, build)
  end
  local public = trial.run(task.backend, call, task.catalogue:key(task.exercise).groups)
  local reads_unset = uninitialised.expose(task, public)
  local hidden = try_hidden(task, call, public)
  local all = lists.extend(lists.slice(public, 1), hidden)
  local loses_digits = task.source.returns_float or trial.first(all, "imprecise") ~= nil

  local verdict = explain_fault(task, public, hidden, reads_unset)
  if not verdict and loses_digits then
    verdict = enquiry.of_float(trial.first(public, "imprecise"))
  end
  verdict = verdict or { status = "pass" }
  verdict.groups = lists.map(public, function(outcome)
    return { name = outcome.group.name, passed = not group_failed(all, outcome.group.name) }
  end)
  local flaws = (trial.first(all, "leaked") and 1 or 0) + (loses_digits and 1 or 0)
  verdict.share = scoring.share(verdict.groups, flaws)
  verdict.imprecise = loses_digits and verdict.share > 0 or nil
  verdict.finding = verdict.finding and clues.follow(task, verdict.finding)
  verdict.warnings = compiler.warnings(task, build.diagnostics)
  verdict.finding = compiler.spoilt_by_format(verdict) or verdict.finding
  return verdict
end

--- The task for each way of reading its source.
---@param task Task
---@return Task[]
function judge.readings(task)
  return lists.map(excerpt.readings(task.source, task.exercise, task.catalogue), function(reading)
    return lists.merge(task, { source = reading })
  end)
end

--- The part of the source that answers the exercise is judged. The whole has its turn where
--- leaving the rest out may be what went wrong.
---@param task Task
---@return Verdict
function judge.verdict(task)
  if task.source.too_large then
    local values = { size = source.MAX_BYTES // 1024 }
    return { status = "limit", share = 0, finding = { id = "file_too_large", values = values } }
  end
  local part, whole = table.unpack(judge.readings(task))
  local verdict = judge_reading(part)
  if not whole or verdict.status == "pass" then
    return verdict
  elseif verdict.status ~= "compile_error" and not part.source.replaces then
    return verdict
  end
  local both = { verdict, lists.merge(judge_reading(whole), { reading = 2 }) }
  return both[scoring.best(both)]
end

--- Whether the search for a repair, which takes longer, could add to a verdict.
---@param verdict Verdict
---@return boolean
function judge.may_gain(verdict)
  local is_complete = COMPLETE[verdict.status] or COMPLETE[verdict.finding and verdict.finding.id]
  return not is_complete and not verdict.is_searched
end

return judge
