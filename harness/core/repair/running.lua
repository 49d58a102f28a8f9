-- Searches for the edit, or the two, that make a file which runs give the right answers.
local candidates = require("core.repair.candidates")
local lists = require("base.lists")
local sieve = require("core.repair.sieve")
local two_edits = require("core.repair.two_edits")

local running = {}

-- The sizes of the programs, in tokens of edits. Most slips are found in the first.
local ROOMS = { 2500, 7000, 12000 }

-- Only these edits can matter when the small cases pass, and each try is slow.
local OF_SCALE = lists.set(lists.words([[
  fixed_size fixed_value too_small narrow_type small_type never_negative integer_arithmetic
  single_precision wrong_start
]]))
local MAX_OF_SCALE, MAX_LINES_SPARED = 24, 4

-- These faults do not show in one call, so the edits that mend them go straight to the judge.
local MENDED_BY = {
  leak = "too_early",
  remembers = "remembers",
  single_precision = "single_precision",
  uninitialised = "never_set points_nowhere",
}

---@param edits Edit[]
---@param kinds table<string, true>
---@return Edit[]
local function of_kinds(edits, kinds)
  return lists.filter(edits, function(edit)
    return kinds[edit.kind]
  end)
end

--- The same edit in several places may be harmless in some, and those are not at fault.
---@param written Version
---@param best Version
---@return Version
local function on_fewest_lines(written, best)
  local edit = best.steps[1].edit
  local members = not best.steps[2] and not edit.is_evident and edit.members or {}
  local lines = members[3] and best.steps[1].lines or {}
  for _, line in ipairs(lists.slice(lines, 1, MAX_LINES_SPARED)) do
    local others = lists.filter(members, function(member)
      return written:own_lines(member.spots)[1] ~= line
    end)
    local joined = others[1] and assert(candidates.joined(others, edit.cost))
    local fewer = joined
      and written:after({ lists.merge(joined, { kind = edit.kind, names = edit.names }) })
    if
      fewer
      and fewer:judged().status == best:judged().status
      and fewer:judged().share == best:judged().share
    then
      best, members = fewer, others
    end
  end
  return best
end

---@param written Version that runs, and fails
---@return Chosen
function running.search(written)
  local verdict, search, edits = assert(written.verdict), sieve.new(written), written:edits()
  local mended_by, example = MENDED_BY[verdict.finding and verdict.finding.id], verdict.example
  if mended_by or not example then
    local direct = sieve.singly(of_kinds(edits, lists.set(lists.words(mended_by or ""))))
    return search.choice:among(sieve.versions(written, direct))
  end
  local failing = { search.probes[example.group][example.number] }
  if example.group == "large" then
    edits = lists.slice(of_kinds(edits, OF_SCALE), 1, MAX_OF_SCALE)
    return (search:single_edits(written, edits, ROOMS, failing))
  end
  local is_brief = written.task.is_brief and (verdict.finding or {}).known
  local chosen, screen =
    search:single_edits(written, edits, is_brief and { ROOMS[1] } or ROOMS, failing)
  if chosen.best then
    return lists.merge(chosen, { best = on_fewest_lines(written, chosen.best) })
  elseif is_brief or not screen then
    return chosen
  end
  chosen = two_edits.search(search, written, screen)
  -- Pairs that disagree say nothing of any one place.
  return chosen.is_disputed and {} or chosen
end

return running
