-- Catches uninitialised variables. The compiler fills them with a pattern, which may happen to
-- work: as a first "best so far", say. Code that never reads one gives the same answers whatever
-- the pattern is, so the program is run again with other bytes in the pattern's place.
local compare = require("core.compare")
local lists = require("base.lists")
local stop = require("core.diagnose.stop")
local trial = require("core.trial")

local uninitialised = {}

---@param backend Backend
---@param outcome Outcome
---@param program Program in place of the function's own
---@return Outcome? other nil if it comes to the same
local function differing(backend, outcome, program)
  local programs = lists.slice(outcome.call.programs, 1)
  programs[#programs] = program
  local call = lists.merge(outcome.call, { programs = programs })
  local other = trial.run(backend, call, { outcome.group })[1]
  local first, second = outcome.records[outcome.failed], other.records[other.failed]
  local is_same = first == second
  if first and second then
    is_same = compare.same_values(call.signature, first.values, second.values)
  end
  if outcome.failed ~= other.failed or not is_same then
    return other
  end
end

--- clang fills a double with a NaN of all ones instead, whose bits survive arithmetic.
---@param outcome Outcome
---@return any
local function answers_with_fill(outcome)
  local record = outcome.records[outcome.failed]
  return record
    and lists.find(compare.answer(outcome.call.signature, record.values), function(item)
      return item ~= item and ("<d"):pack(item):find("^" .. ("\xFF"):rep(7))
    end)
end

--- Whether the group's outcome depends on an uninitialised variable.
---@param task Task
---@param outcome Outcome
---@return Outcome? failing one that fails, with either fill
local function probe(task, outcome)
  if answers_with_fill(outcome) then
    return outcome
  end
  local backend, programs, other = task.backend, outcome.call.programs, nil
  for _, program in ipairs(backend:refilled(programs[#programs])) do
    other = other or differing(backend, outcome, program)
  end
  if not other then
    return nil
  end
  -- A pattern that is still there without the fill is the learner's own, and must not be changed.
  local zeroed = backend:build(task.source.files, task.exercise.name, "zeroed").program
  if zeroed and backend:refilled(zeroed)[1] then
    other = differing(backend, outcome, zeroed)
  end
  if other and outcome.failed then
    return outcome
  end
  return other
end

--- Puts a failing outcome in place of one that depends on an uninitialised variable.
---@param task Task
---@param outcomes Outcome[]
---@return boolean found
function uninitialised.expose(task, outcomes)
  local suspect, index = trial.first(outcomes, "failed")
  -- Running a slow failure twice more would tell nothing worth the wait.
  if suspect and stop.was_slow(suspect.run.stop) then
    return false
  end
  local failing = probe(task, suspect or outcomes[1])
  if failing and not suspect then
    -- A pass that came by luck is no pass in any group.
    for _, outcome in ipairs(outcomes) do
      outcome.failed = 1
    end
  end
  outcomes[index or 1] = failing or outcomes[index or 1]
  return failing ~= nil
end

return uninitialised
