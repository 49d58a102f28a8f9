-- Tries many edits on a few cases, all in one program.
local compare = require("core.compare")
local judge = require("core.judge")
local lists = require("base.lists")
local schema = require("core.repair.schema")
local trial = require("core.trial")
local wire = require("core.wire")

local screening = {}

local MAX_COMPILES, RESTARTS = 5, 1000
-- After a call that ends the process, the rest are sent again: few at first.
local FEWEST_CALLS, MAX_BYTES_SENT = 32, 1024 * 1024
-- Many edits make a loop endless, so they get far fewer steps than a check gives.
local STEPS, STEPS_PER_BYTE, STEPS_PER_BYTE_TO_CONVERGE = 20000, 100, 1000

---@class Probe one public case
---@field group Group
---@field number integer
---@field bytes string

--- A call that ends its run costs a restart. Once these are used up, every call is taken to stop.
---@alias Budget { restarts: integer }

---@class Screening
---@field budget Budget
---@field task Task
---@field schema Schema
---@field call Call
---@field edits Edit[] those that compiled
---@field alternatives table<Edit, Alternative[]>
local Screening = {}
Screening.__index = Screening

---@param task Task
---@return Budget
function screening.budget(task)
  return { restarts = task.backend.restarts or RESTARTS }
end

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
--- There are no values from a call that stopped.
---@alias Tried { is_right: boolean, values: string? }

--- One run. It ends early if a call ends the process.
---@param tries Try[]
---@return Record[] records, integer largest case, in bytes
function Screening:send(tries)
  local largest = 0
  local cases = lists.map(tries, function(try)
    local picks = {}
    for _, edit in ipairs(try.edits) do
      lists.extend(picks, self.alternatives[edit])
    end
    largest = math.max(largest, #try.probe.bytes)
    return ("s4"):pack(self.schema:argument(picks) .. try.probe.bytes)
  end)
  local limits = self.call.limits
  local steps = STEPS
    + largest * (limits.steps == 0 and STEPS_PER_BYTE_TO_CONVERGE or STEPS_PER_BYTE)
  local call = lists.merge(self.call, { limits = lists.merge(limits, { steps = steps }) })
  return wire.decode_records(self.task.backend:run(call, table.concat(cases)).values, #cases),
    largest
end

--- What each set of edits does on its case.
---@param tries Try[]
---@param only_while_right? boolean
---@return Tried[]
function Screening:run(tries, only_while_right)
  local all, count = {}, FEWEST_CALLS
  local signature = self.task.catalogue:key(self.task.exercise).signature
  local tolerance = self.call.uses_float and compare.FLOAT or nil
  while #all < #tries do
    local sent, records, largest = lists.slice(tries, #all + 1, #all + count), {}, 0
    if self.budget.restarts > 0 then
      records, largest = self:send(sent)
      self.budget.restarts = self.budget.restarts - (#records < #sent and 1 or 0)
    end
    for index = 1, math.min(#records + 1, #sent) do
      local record, probe = records[index], sent[index].probe
      local values = record and record.values ~= "" and record.values or nil
      local is_right = values ~= nil
        and trial.passes(signature, probe.group, probe.number, record, tolerance)
      all[#all + 1] = { is_right = is_right, values = values }
      if only_while_right and not is_right then
        return all
      end
    end
    count = #records < #sent and FEWEST_CALLS
      or math.min(8 * count, MAX_BYTES_SENT // (largest + 1) + 1)
  end
  return all
end

---@param sets Edit[][]
---@param probe Probe
---@return Tried[]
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
  local tried = self:run(
    lists.map(probes, function(probe)
      return { edits = edits, probe = probe }
    end),
    true
  )
  return tried[1] and not tried[#tried].is_right and probes[#tried] or nil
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
  local alternatives, inside, outside, taken = {}, {}, {}, 0
  while taken < #edits and switched.size < room do
    taken = taken + 1
    -- One of its places may be enough, so each is tried alone too.
    for _, edit in ipairs(lists.extend({ edits[taken] }, edits[taken].members or {})) do
      if alternatives[edit] == nil then
        alternatives[edit] = switched:add(edit) or false
        table.insert(alternatives[edit] and inside or outside, edit)
      end
    end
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
      local built = lists.filter(lists.sorted_by(inside, "cost"), function(edit)
        return not lists.pluck(alternatives[edit], "is_refused")[1]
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
