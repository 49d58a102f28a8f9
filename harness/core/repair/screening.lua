-- Tries many edits on a few cases, all in one program.
local compare = require("core.compare")
local judge = require("core.judge")
local lists = require("base.lists")
local schema = require("core.repair.schema")
local trial = require("core.trial")
local wire = require("core.wire")

local screening = {}

local MAX_COMPILES = 5
-- After a call that ends the process, the rest are sent again: few at first.
local FEWEST_CALLS, MAX_BYTES_SENT = 32, 1024 * 1024
-- Many edits make a loop endless, so they get far fewer steps than a check gives.
local STEPS, STEPS_PER_BYTE, STEPS_TO_CONVERGE = 20000, 100, 1000000

---@class Probe one public case
---@field group Group
---@field number integer
---@field bytes string

--- A call that stops may cost a process. Once these are used up, every call is taken to stop.
---@alias Budget { stops: integer }

---@class Screening
---@field budget Budget
---@field task Task
---@field schema Schema
---@field call Call
---@field edits Edit[] those that compiled
---@field alternatives table<Edit, Alternative[]>
local Screening = {}
Screening.__index = Screening

---@param group Group
---@return Probe[]
function screening.probes(group)
  local position = 1
  return lists.build(#group.expected, function(number)
    local bytes
    bytes, position = ("s4"):unpack(group.cases, position)
    return { group = group, number = number, bytes = bytes }
  end)
end

---@alias Try { edits: Edit[], probe: Probe }

--- What each set of edits does on its case.
---@param tries Try[]
---@param only_while_right? boolean
---@return ("right"|"wrong"|"stops")[]
function Screening:run(tries, only_while_right)
  local call, outcomes, count = self.call, {}, FEWEST_CALLS
  local signature = self.task.catalogue:key(self.task.exercise).signature
  local tolerance = call.uses_float and compare.FLOAT or nil
  while #outcomes < #tries do
    if self.budget.stops <= 0 then
      return lists.extend(
        outcomes,
        lists.build(#tries - #outcomes, function()
          return "stops"
        end)
      )
    end
    local sent, largest = lists.slice(tries, #outcomes + 1, #outcomes + count), 0
    local cases = lists.map(sent, function(try)
      local picks = {}
      for _, edit in ipairs(try.edits) do
        lists.extend(picks, self.alternatives[edit])
      end
      largest = math.max(largest, #try.probe.bytes)
      return ("s4"):pack(self.schema:argument(picks) .. try.probe.bytes)
    end)
    local steps = (call.limits.steps == 0 and STEPS_TO_CONVERGE or STEPS) + STEPS_PER_BYTE * largest
    local limited = lists.merge(call, { limits = lists.merge(call.limits, { steps = steps }) })
    local run = self.task.backend:run(limited, table.concat(cases))
    local records = wire.decode_records(run.values, #cases)
    for index = 1, math.min(#records + 1, #cases) do
      local record, probe, outcome = records[index], sent[index].probe, "stops"
      if record and record.values ~= "" then
        local is_right = trial.passes(signature, probe.group, probe.number, record, tolerance)
        outcome = is_right and "right" or "wrong"
      end
      outcomes[#outcomes + 1] = outcome
      self.budget.stops = self.budget.stops - (outcome == "stops" and 1 or 0)
      if only_while_right and outcome ~= "right" then
        return outcomes
      end
    end
    count = #records < #cases and FEWEST_CALLS
      or math.min(8 * count, MAX_BYTES_SENT // (largest + 1) + 1)
  end
  return outcomes
end

---@param sets Edit[][]
---@param probe Probe
---@return ("right"|"wrong"|"stops")[]
function Screening:try(sets, probe)
  return self:run(lists.map(sets, function(edits)
    return { edits = edits, probe = probe }
  end))
end

--- The first of the cases that these edits get wrong.
---@param edits Edit[]
---@param probes Probe[]
---@return Probe?
function Screening:first_wrong(edits, probes)
  local outcomes = self:run(
    lists.map(probes, function(probe)
      return { edits = edits, probe = probe }
    end),
    true
  )
  return outcomes[#outcomes] ~= "right" and probes[#outcomes] or nil
end

--- Whether two edits can be switched on together.
---@param one Edit
---@param other Edit
---@return boolean
function Screening:are_apart(one, other)
  for _, a in ipairs(self.alternatives[one]) do
    for _, b in ipairs(self.alternatives[other]) do
      if a.region.first <= b.region.last and b.region.first <= a.region.last then
        return false
      end
    end
  end
  return true
end

--- Builds as many of the edits as fit in `room`, in their order.
---@param version Version
---@param edits Edit[]
---@param room integer in tokens
---@param budget Budget
---@return Screening? screening nil if even the unchanged code does not build so
---@return Edit[] rest those that did not fit, Edit[] outside those that no switch can hold
function screening.build(version, edits, room, budget)
  local task, switched = version.task, schema.of(version.tree)
  local alternatives, outside, taken = {}, {}, 0
  while taken < #edits and switched.size < room do
    taken = taken + 1
    alternatives[edits[taken]] = switched:add(edits[taken])
    outside[#outside + 1] = not alternatives[edits[taken]] and edits[taken] or nil
  end
  local rest, signature = lists.slice(edits, taken + 1), task.catalogue:key(task.exercise).signature
  -- A back end keeps one program of each name.
  local entry = "workbook_candidate_" .. room
  for _ = 1, MAX_COMPILES do
    local changed = version:task_with(switched:text())
    local files = changed.source.files
    files[1] = lists.merge(
      files[1],
      { text = files[1].text .. schema.entry(entry, task.exercise.name, signature) }
    )
    local build = task.backend:build(files, entry, "screening")
    if build.program then
      local call = lists.merge(judge.call(changed, build.program), {
        name = entry,
        signature = schema.signature(signature),
        is_screening = true,
      })
      local built = lists.filter(lists.slice(edits, 1, taken), function(edit)
        return alternatives[edit] and not lists.pluck(alternatives[edit], "is_refused")[1]
      end)
      local self = {
        task = task,
        schema = switched,
        call = call,
        edits = built,
        alternatives = alternatives,
        budget = budget,
      }
      return setmetatable(self, Screening), rest, outside
    elseif not switched:refuse(build.diagnostics) then
      break
    end
  end
  return nil, rest, outside
end

return screening
