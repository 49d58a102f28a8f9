-- Runs one function on groups of cases, and finds where each group first goes wrong.
local compare = require("core.compare")
local lists = require("base.lists")
local wire = require("core.wire")

local trial = {}

---@class Outcome what one group showed
---@field group Group
---@field records Record[] fewer than its cases if the process ended early
---@field run Run
---@field call Call
---@field failed? integer the first case that was wrong or did not finish
---@field leaked? integer the first case that leaked
---@field imprecise? integer the first case that is right only as far as a float can be

---@param signature Signature
---@param group Group
---@param number integer
---@param record Record?
---@param tolerance? number
---@return boolean
function trial.passes(signature, group, number, record, tolerance)
  local bowl = group.bowls and group.bowls[number]
  return record ~= nil
    and not record.changed_input
    and compare.same_values(signature, group.expected[number], record.values, bowl, tolerance)
end

---@param outcome Outcome
local function assess(outcome)
  local call, group = outcome.call, outcome.group
  -- Only a forged record has another size, and it is not worth decoding.
  for number, record in ipairs(outcome.records) do
    record.values = #record.values == #group.expected[number] and record.values or ""
  end
  for number = 1, #group.expected do
    local record = outcome.records[number]
    if not trial.passes(call.signature, group, number, record) then
      if
        not (call.uses_float and trial.passes(call.signature, group, number, record, compare.FLOAT))
      then
        outcome.failed = number
        return
      end
      outcome.imprecise = outcome.imprecise or number
    end
    if record.leaked then
      outcome.leaked = outcome.leaked or number
    end
  end
end

--- One run takes all the groups. Where it stops, another takes the groups that are left.
---@param backend Backend
---@param call Call
---@param groups Group[]
---@return Outcome[]
function trial.run(backend, call, groups)
  local outcomes = {}
  while #outcomes < #groups do
    local left, total = lists.slice(groups, #outcomes + 1), 0
    for _, group in ipairs(left) do
      total = total + #group.expected
    end
    local run = backend:run(call, table.concat(lists.pluck(left, "cases")))
    local records, first = wire.decode_records(run.values, total), 1
    for _, group in ipairs(left) do
      local last = first + #group.expected - 1
      local outcome =
        { group = group, call = call, run = run, records = lists.slice(records, first, last) }
      assess(outcome)
      outcomes[#outcomes + 1] = outcome
      if last > #records then
        break
      end
      first = last + 1
    end
  end
  return outcomes
end

--- The first outcome that has a case of this kind.
---@param outcomes Outcome[]
---@param kind "failed"|"leaked"|"imprecise"
---@return Outcome?, integer?
function trial.first(outcomes, kind)
  return lists.find(outcomes, function(outcome)
    return outcome[kind]
  end)
end

return trial
