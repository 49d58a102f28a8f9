-- Finds the edits of one version that get the small cases right, the most natural first.
local choice = require("core.repair.choice")
local lists = require("base.lists")
local screening = require("core.repair.screening")

local sieve = {}

local SAMPLED = { ordinary = 8, edges = 4 }
local MAX_SURVIVORS, MAX_OUTSIDE = 16, 2
-- A set that costs this much more than one that passes is seldom chosen, and disputes nothing.
local RELEVANT_COST = 2

---@class Sieve
---@field probes table<string, Probe[]> by group
---@field small Probe[] the ordinary cases and the edges
---@field sample Probe[] some from all through those; the first few are too small to tell much
---@field budget Budget
---@field choice Choice
local Sieve = {}
Sieve.__index = Sieve

---@param edits Edit[]
---@return Edit[][]
function sieve.singly(edits)
  return lists.map(edits, function(edit)
    return { edit }
  end)
end

---@param version Version
---@param sets Edit[][]
---@return Version[]
function sieve.versions(version, sets)
  return lists.map(sets, function(set)
    return version:after(set[1].parts or set)
  end)
end

---@param set Edit[]
---@return number
local function cost_of(set)
  return set[1].cost + (set[2] and set[2].cost or 0)
end

--- The sets of edits that get every small case right.
---@param screen Screening
---@param sets Edit[][]
---@param first Probe one that is wrong without them
---@return Edit[][]
function Sieve:sift(screen, sets, first)
  for _, probe in ipairs(lists.extend({ first }, self.sample)) do
    local tried = screen:try(sets, probe)
    sets = lists.map(sets, function(set, index)
      return tried[index].is_right and set or nil
    end)
  end
  local passing = {}
  for _, set in ipairs(lists.slice(sets, 1, MAX_SURVIVORS)) do
    local may_matter = not passing[1] or cost_of(set) <= cost_of(passing[1]) + RELEVANT_COST
    passing[#passing + 1] = may_matter and not screen:first_wrong(set, self.small) and set or nil
  end
  return passing
end

--- It builds no more programs once the rest of the edits are less natural than one that works.
---@param version Version
---@param edits Edit[] the cheapest first
---@param rooms integer[] the sizes of the programs, in tokens of edits
---@param failing Probe[] a case that the version gets wrong is among these
---@return Chosen, Screening? first of the most natural edits
function Sieve:single_edits(version, edits, rooms, failing)
  local found, chosen, first = {}, {}, nil
  for _, room in ipairs(rooms) do
    local screen, outside
    screen, edits, outside = screening.build(version, edits, room, self.budget)
    local probe = screen and screen:first_wrong({}, failing)
    if screen and probe then
      first = first or screen
      lists.extend(
        found,
        sieve.versions(version, self:sift(screen, sieve.singly(screen.edits), probe))
      )
    end
    if not found[1] then
      found = sieve.versions(version, sieve.singly(lists.slice(outside, 1, MAX_OUTSIDE)))
    end
    chosen = self.choice:among(found)
    if not edits[1] or chosen.best and version.cost + edits[1].cost > choice.reach(chosen.best) then
      break
    end
  end
  return chosen, first
end

---@param written Version
---@return Sieve
function sieve.new(written)
  local task = written.task
  local self = { probes = {}, small = {}, sample = {} }
  self.budget = screening.budget(task)
  self.choice = choice.new(assert(written.verdict))
  for _, group in ipairs(task.catalogue:key(task.exercise).groups) do
    local probes = screening.probes(group)
    local count = math.min(SAMPLED[group.name] or 0, #probes)
    self.probes[group.name] = probes
    lists.extend(self.small, count > 0 and probes or {})
    for index = 1, count do
      table.insert(self.sample, probes[math.ceil(index * #probes / count)])
    end
  end
  return setmetatable(self, Sieve)
end

return sieve
