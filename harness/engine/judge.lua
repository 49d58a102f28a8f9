-- The one way from a source to a verdict, for check, watch, grade and Gradescope alike.
local catalogue = require("engine.catalogue")
local compiler = require("diagnose.compiler")
local excerpt = require("engine.excerpt")
local lists = require("base.lists")
local refill = require("engine.refill")
local runner = require("engine.runner")
local scoring = require("engine.scoring")
local source = require("engine.source")
local trial = require("engine.trial")

local judge = {}

---@alias Status "pass"|"todo"|"missing"|"compile_error"|"wrong"|"crash"|"limit"

---@class Finding something to tell the learner
---@field id string of a message under "finding.", or of one of the exercise's mistakes
---@field values? table
---@field place? Place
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
---@field raw? string the compiler's or the sanitizer's own report

---@class Task
---@field workshop Workshop
---@field catalogue Catalogue
---@field exercise Exercise
---@field source Source|Reading
---@field earlier? { name: string, exercise: Exercise, source: Source }[] own ones, in a handout
---@field hidden? string the folder of hidden keys
---@field limits? table the course's

--- Builds the source, and the learner's earlier ones that it calls.
---@param task Task
---@return Subject? subject, Build build
function judge.prepare(task)
  local libraries = {}
  for _, earlier in ipairs(task.earlier or {}) do
    local files = excerpt.readings(earlier.source, earlier.exercise, task.catalogue)[1].files
    libraries[#libraries + 1] = task.workshop:build(files, earlier.name).library
  end
  local name = task.exercise.name
  local build = task.workshop:build(task.source.files, name)
  local guarded = build.library and compiler.guard_returns(task.source, name, build.output)
  if guarded then
    build.library = task.workshop:build(guarded, name).library or build.library
  end
  if not build.library then
    return nil, build
  end
  local key = catalogue.key(task.exercise)
  local limits = lists.merge(runner.LIMITS, task.limits or {})
  -- A course may give more time than an exercise's stub promises, but not less.
  limits =
    lists.merge(limits, key.limits, { seconds = math.max(limits.seconds, key.limits.seconds or 0) })
  local trusted, private_ones =
    task.catalogue:references(task.exercise, source.identifiers(task.source))
  return {
    workshop = task.workshop,
    name = name,
    signature = key.signature,
    trusted = trusted,
    private_ones = private_ones,
    libraries = lists.extend(libraries, { build.library }),
    limits = limits,
    uses_float = source.uses_float(task.source),
  },
    build
end

---@param outcome Outcome
---@return integer?
local function has_failed(outcome)
  return outcome.failed
end

---@param outcome Outcome
---@return integer?
local function has_leaked(outcome)
  return outcome.leaked
end

---@param outcome Outcome
---@return integer?
local function is_imprecise(outcome)
  return outcome.imprecise
end

---@param outcomes Outcome[]
---@param name string of a group
---@return boolean
local function group_failed(outcomes, name)
  return lists.find(outcomes, function(outcome)
    return outcome.group.name == name and outcome.failed
  end) ~= nil
end

--- Hidden cases run in a process of their own, and only for the groups that have passed so far.
---@param task Task
---@param subject Subject
---@param outcomes Outcome[]
---@return Outcome[]
local function try_hidden(task, subject, outcomes)
  local groups = task.hidden and catalogue.key(task.exercise, task.hidden).groups or {}
  return trial.run(
    subject,
    lists.filter(groups, function(group)
      return not group_failed(outcomes, group.name)
    end)
  )
end

---@param outcomes Outcome[]
---@param hidden Outcome[]
---@return { name: string, passed: boolean }[]
local function tally(outcomes, hidden)
  return lists.map(outcomes, function(outcome)
    local name = outcome.group.name
    return { name = name, passed = not outcome.failed and not group_failed(hidden, name) }
  end)
end

--- Puts a failing outcome in place of one that depends on an uninitialised variable.
---@param subject Subject
---@param outcomes Outcome[]
---@return boolean
local function find_uninitialised(subject, outcomes)
  local suspect, index = lists.find(outcomes, has_failed)
  -- Running a slow failure twice more would tell nothing worth the wait.
  if suspect and require("diagnose.crash").was_slow(suspect.run) then
    return false
  end
  local failing = refill.probe(subject, suspect or outcomes[1])
  if failing then
    -- A pass that came by luck is no pass in any group.
    for place, outcome in ipairs(outcomes) do
      outcome.failed = outcome.failed or not suspect and place > 1 and 1 or nil
    end
    outcomes[index or 1] = failing
  end
  return failing ~= nil
end

---@param task Task
---@return Verdict
local function judge_reading(task)
  local subject, build = judge.prepare(task)
  if not subject then
    return compiler.verdict(task, build)
  end
  local outcomes = trial.run(subject, catalogue.key(task.exercise).groups)
  local uninitialised = find_uninitialised(subject, outcomes)
  local hidden = try_hidden(task, subject, outcomes)
  local failed = lists.find(outcomes, has_failed)
  local leaked = lists.find(outcomes, has_leaked)
  local hidden_leaked = lists.find(hidden, has_leaked)
  local hidden_fault = lists.find(hidden, has_failed) or hidden_leaked
  local imprecise = lists.find(outcomes, is_imprecise)
  local loses_digits = task.source.returns_float or imprecise or lists.find(hidden, is_imprecise)

  local verdict = { status = "pass" }
  if failed then
    verdict = require("diagnose.failure").of_public(task, subject, failed, uninitialised)
  elseif hidden_fault and (hidden_fault.failed or not leaked) then
    verdict = require("diagnose.failure").of_hidden(hidden_fault)
  elseif leaked then
    verdict = require("diagnose.failure").of_leak(task, subject, leaked)
  elseif loses_digits then
    verdict = require("diagnose.failure").of_float(subject, imprecise)
  end
  verdict.groups = tally(outcomes, hidden)
  local flaws = ((leaked or hidden_leaked) and 1 or 0) + (loses_digits and 1 or 0)
  verdict.share = scoring.share(verdict.groups, flaws)
  verdict.imprecise = loses_digits and verdict.share > 0 or nil
  verdict.warnings = compiler.warnings(task.source, build.output)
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
  local part, whole = table.unpack(judge.readings(task))
  local verdict = judge_reading(part)
  local in_doubt = verdict.status == "compile_error"
    or part.source.replaces and verdict.status ~= "pass"
  if whole and in_doubt then
    local other = lists.merge(judge_reading(whole), { reading = 2 })
    return scoring.best({ verdict, other }) == 1 and verdict or other
  end
  return verdict
end

return judge
