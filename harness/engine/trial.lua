-- Runs one library on groups of cases, and finds where each group first goes wrong.
local compare = require("engine.compare")
local lists = require("base.lists")
local wire = require("engine.wire")

local trial = {}

---@class Subject code that is ready to be called
---@field workshop Workshop
---@field name string
---@field signature Signature
---@field trusted string[]
---@field private_ones? Private[]
---@field libraries string[]
---@field limits Limits
---@field uses_float? boolean

---@class Outcome what one group showed
---@field group Group
---@field records Record[] fewer than its cases if the process ended early
---@field run Run
---@field failed? integer the first case that was wrong or did not finish
---@field leaked? integer the first case that leaked
---@field imprecise? integer the first case that is right only as far as a float can be

---@param subject Subject
---@param files string[]
---@param only? integer
---@return Request
function trial.request(subject, files, only)
  return {
    trusted = subject.trusted,
    private_ones = subject.private_ones,
    libraries = subject.libraries,
    name = subject.name,
    letters = wire.letters(subject.signature),
    limits = subject.limits,
    case_files = files,
    only = only,
  }
end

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

---@param subject Subject
---@param outcome Outcome
local function assess(subject, outcome)
  local signature, group = subject.signature, outcome.group
  -- Only a forged record has another size, and it is not worth decoding.
  for number, record in ipairs(outcome.records) do
    record.values = #record.values == #outcome.group.expected[number] and record.values or ""
  end
  for number = 1, #outcome.group.expected do
    local record = outcome.records[number]
    if not trial.passes(signature, group, number, record) then
      if
        not (subject.uses_float and trial.passes(signature, group, number, record, compare.FLOAT))
      then
        outcome.failed = number
        return
      end
      outcome.imprecise = outcome.imprecise or number
    end
    outcome.leaked = outcome.leaked or record.leaked and number or nil
  end
end

--- One process takes all the groups. Where it dies, another takes the groups that are left.
---@param subject Subject
---@param groups Group[]
---@return Outcome[]
function trial.run(subject, groups)
  local outcomes = {}
  while #outcomes < #groups do
    local left, total = lists.slice(groups, #outcomes + 1), 0
    for _, group in ipairs(left) do
      total = total + #group.expected
    end
    local run = subject.workshop.runner:run(trial.request(subject, lists.pluck(left, "file")))
    local records, first = wire.decode_records(run.values, total), 1
    for _, group in ipairs(left) do
      local last = first + #group.expected - 1
      local outcome = { group = group, run = run, records = lists.slice(records, first, last) }
      assess(subject, outcome)
      outcomes[#outcomes + 1] = outcome
      if last > #records then
        break
      end
      first = last + 1
    end
  end
  return outcomes
end

--- The same code with another library in place of the function's.
---@param subject Subject
---@param library string
---@return Subject
function trial.with_library(subject, library)
  local libraries = lists.slice(subject.libraries, 1)
  libraries[#libraries] = library
  return lists.merge(subject, { libraries = libraries })
end

return trial
