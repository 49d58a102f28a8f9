-- Searches for the edit, or the two, that make a file which runs give the right answers.
local candidates = require("core.repair.candidates")
local lists = require("base.lists")
local screening = require("core.repair.screening")

local running = {}

-- The sizes of the programs, in tokens of edits. Most slips are found in the first.
local ROOMS, ROOMS_AFTER_A_STEP, ROOMS_FOR_PAIRS = { 2500, 7000, 12000 }, { 4000 }, { 5000 }
local MAX_JUDGED, MAX_LEADS, MAX_PAIRS, SAMPLED_CASES = 6, 2, 4000, 8
local MAX_LARGE_EDITS, MAX_STOPS = 24, 1500
-- Repairs that differ by no more than this are equally natural.
local MARGIN = 0.2
local PAIRED_COST = 2.5

-- Only these edits can matter when the small cases pass.
local OF_SCALE = lists.set(lists.words([[
  fixed_size fixed_value too_small narrow_type small_type never_negative integer_arithmetic
  single_precision wrong_start
]]))
-- These faults do not show in one call, so the edits that mend them go straight to the judge.
local MENDED_BY = {
  uninitialised = "never_set",
  leak = "too_early",
  remembers = "remembers",
  single_precision = "single_precision",
}

---@class Search
---@field small Probe[] the ordinary cases and the edges
---@field sample Probe[] some of those
---@field budget Budget
---@field judged integer
---@field needs_pass boolean every value is right already, so a repair must also mend the rest
local Search = {}
Search.__index = Search

---@param verdict Verdict
---@return boolean
local function is_right(verdict)
  return verdict.groups ~= nil
    and not lists.find(verdict.groups, function(group)
      return not group.passed
    end)
end

---@param version Version?
---@return boolean
function Search:proves(version)
  if not version or not version.verdict and self.judged == MAX_JUDGED then
    return false
  end
  self.judged = self.judged + (version.verdict and 0 or 1)
  local verdict = version:judged()
  return verdict.status == "pass" or not self.needs_pass and is_right(verdict)
end

--- The sets of edits that get every small case right.
---@param screen Screening
---@param sets Edit[][]
---@param first Probe
---@return Edit[][]
function Search:sift(screen, sets, first)
  local function pass(probe)
    local outcomes = screen:try(sets, probe)
    sets = lists.map(sets, function(set, index)
      return outcomes[index] == "right" and set or nil
    end)
  end
  pass(first)
  for _, probe in ipairs(self.sample) do
    pass(probe)
  end
  return lists.filter(lists.slice(sets, 1, 3 * MAX_JUDGED), function(set)
    return not screen:first_wrong(set, self.small)
  end)
end

---@param one Version
---@param other Version
---@return boolean
local function share_a_line(one, other)
  local lines = {}
  for _, step in ipairs(one.steps) do
    lines = lists.merge(lines, lists.set(step.touched))
  end
  return not lists.find(other.steps, function(step)
    return not lists.find(step.touched, function(line)
      return lines[line]
    end)
  end)
end

--- The most natural of the versions that the judge passes.
---@param versions Version[]
---@return Version? best, boolean? is_disputed another as natural is somewhere else
function Search:choose(versions)
  versions = lists.sorted_by(versions, "cost")
  local best = lists.find(versions, function(version)
    return self:proves(version)
  end)
  local rival = best
    and lists.find(versions, function(version)
      return version.cost <= best.cost + MARGIN
        and not share_a_line(best, version)
        and self:proves(version)
    end)
  return best, rival ~= nil
end

---@param version Version
---@param sets Edit[][]
---@return Version[]
local function after_each(version, sets)
  return lists.map(sets, function(set)
    return version:after(set[1].parts or set)
  end)
end

---@param edits Edit[]
---@return Edit[][]
local function singly(edits)
  return lists.map(edits, function(edit)
    return { edit }
  end)
end

---@class Round what the single edits of one version came to
---@field best? Version
---@field is_disputed? boolean
---@field screen? Screening of the most natural ones

---@param version Version
---@param edits Edit[]
---@param rooms integer[]
---@param failing Probe[] a case that it gets wrong is among these
---@return Round
function Search:single_edits(version, edits, rooms, failing)
  local found, round = {}, {}
  for _, room in ipairs(rooms) do
    local screen, outside
    screen, edits, outside = screening.build(version, edits, room, self.budget)
    local probe = screen and screen:first_wrong({}, failing)
    if screen and probe then
      round.screen = round.screen or screen
      lists.extend(found, after_each(version, self:sift(screen, singly(screen.edits), probe)))
    end
    lists.extend(found, after_each(version, singly(lists.slice(found[1] and {} or outside, 1, 2))))
    round.best, round.is_disputed = self:choose(found)
    if not edits[1] or round.best and version.cost + edits[1].cost > round.best.cost + MARGIN then
      break
    end
  end
  return round
end

--- The edits that get more of the sample right than no edit does, the best first. And all that
--- keep it from stopping.
---@param screen Screening
---@return Edit[] leads, Edit[] sound
function Search:leads(screen)
  local WORTH = { right = 1, wrong = 0, stops = -1 }
  local sets, scores, stops = lists.extend(singly(screen.edits), { {} }), {}, {}
  for _, probe in ipairs(self.sample) do
    local left = lists.filter(lists.range(#sets), function(index)
      return not stops[index] or index == #sets
    end)
    local outcomes = screen:try(
      lists.map(left, function(index)
        return sets[index]
      end),
      probe
    )
    for place, index in ipairs(left) do
      scores[index] = (scores[index] or 0) + WORTH[outcomes[place]]
      stops[index] = outcomes[place] == "stops"
    end
  end
  local sound = lists.filter(lists.range(#screen.edits), function(index)
    return not stops[index]
  end)
  local better = lists.filter(sound, function(index)
    return scores[index] > scores[#sets]
  end)
  table.sort(better, function(a, b)
    return scores[a] > scores[b] or scores[a] == scores[b] and a < b
  end)
  local function edit_at(index)
    return screen.edits[index]
  end
  return lists.map(better, edit_at), lists.map(sound, edit_at)
end

---@param screen Screening
---@param edits Edit[] the cheapest first
---@return Edit[][] apart that can be switched on together
---@return Edit[] joined each two in one statement, which need a compile
local function pairs_of(screen, edits)
  local apart, joined = {}, {}
  for later, edit in ipairs(edits) do
    for index = 1, edit.cost <= PAIRED_COST and #apart < MAX_PAIRS and later - 1 or 0 do
      local parts = { edits[index], edit }
      if screen:are_apart(edits[index], edit) then
        apart[#apart + 1] = parts
      elseif not edit.moves and not edits[index].moves then
        local both = candidates.joined(parts, edits[index].cost + edit.cost)
        joined[#joined + 1] = both and lists.merge(both, { parts = parts })
      end
    end
  end
  return apart, joined
end

--- Any two plain edits; or one that helps, and then whatever the file offers after it.
---@param version Version
---@param screen Screening
---@return Version? best, boolean? is_disputed
function Search:two_edits(version, screen)
  local leads, sound = self:leads(screen)
  local probe = screen:first_wrong({}, self.sample)
  local apart, joined = pairs_of(screen, sound)
  local round = {}
  round.best, round.is_disputed =
    self:choose(probe and after_each(version, self:sift(screen, apart, probe)) or {})
  for _, lead in ipairs(lists.slice(leads, 1, MAX_LEADS)) do
    local stepped = assert(version:after({ lead }))
    if not round.best and stepped.tree.root then
      round = self:single_edits(stepped, stepped:edits(), ROOMS_AFTER_A_STEP, self.small)
    end
  end
  if not round.best and joined[1] then
    round = self:single_edits(version, joined, ROOMS_FOR_PAIRS, self.small)
  end
  return round.best, round.is_disputed
end

--- Some cases from all through each group. The first few are too small to tell much.
---@param probes Probe[]
---@param count integer
---@return Probe[]
local function spread(probes, count)
  return lists.map(lists.range(math.min(count, #probes)), function(index)
    return probes[math.ceil(index * #probes / math.min(count, #probes))]
  end)
end

---@param version Version that runs, and fails
---@return Version? mended
---@return boolean? is_disputed there are repairs, but they disagree about the place
function running.search(version)
  local task, verdict = version.task, version.verdict --[[@as Verdict]]
  local search = setmetatable(
    {
      small = {},
      sample = {},
      judged = 0,
      budget = { stops = MAX_STOPS },
      needs_pass = is_right(verdict),
    },
    Search
  )
  local failing
  for _, group in ipairs(task.catalogue:key(task.exercise).groups) do
    local probes = screening.probes(group)
    if verdict.example and group.name == verdict.example.group then
      failing = probes[verdict.example.number]
    end
    if group.name ~= "large" then
      lists.extend(search.small, probes)
      lists.extend(
        search.sample,
        spread(probes, group.name == "ordinary" and SAMPLED_CASES or SAMPLED_CASES // 2)
      )
    end
  end

  local edits, mended_by = version:edits(), MENDED_BY[verdict.finding and verdict.finding.id]
  local is_large = failing and failing.group.name == "large"
  if mended_by or is_large then
    edits = lists.filter(edits, function(edit)
      return edit.kind == mended_by or not mended_by and OF_SCALE[edit.kind]
    end)
  end
  local best, is_disputed
  if mended_by then
    best = search:choose(after_each(version, singly(edits)))
  elseif failing then
    local round = search:single_edits(
      version,
      lists.slice(edits, 1, is_large and MAX_LARGE_EDITS or nil),
      ROOMS,
      { failing }
    )
    best, is_disputed = round.best, round.is_disputed
    if not best and round.screen and not is_large then
      best, is_disputed = search:two_edits(version, round.screen)
    end
  end
  return not is_disputed and best or nil, is_disputed
end

return running
