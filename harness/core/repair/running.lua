-- Searches for the edit, or the two, that make a file which runs give the right answers.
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
local MAX_OF_SCALE = 24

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
  local chosen, screen = search:single_edits(written, edits, ROOMS, failing)
  if chosen.best or not screen then
    return chosen
  end
  chosen = two_edits.search(search, written, screen)
  -- Pairs that disagree say nothing of any one place.
  return chosen.is_disputed and {} or chosen
end

return running
