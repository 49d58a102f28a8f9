-- Looks for a small edit of the learner's own file that mends it, and adds it to the verdict.
local compiling = require("core.repair.compiling")
local difference = require("core.repair.difference")
local lists = require("base.lists")
local pointer = require("core.repair.pointer")
local running = require("core.repair.running")
local version = require("core.repair.version")

local search = {}

-- Several times the longest answer. Past these a search would cost more than it is worth.
local MAX_BYTES, MAX_TOKENS = 32 * 1024, 2500
local MAX_CODE_SHOWN = 60

-- These findings say what a lesson would.
local TEACHING = lists.set(lists.words([[
  truncated percentage negated sign_dropped rounded uninitialised swapped_arguments
]]))

---@class Fault one thing that a repair changes
---@field lesson Finding
---@field places Place[]
---@field is_slip boolean the text itself shows it, whatever the answers look like
---@field is_told? boolean by the verdict's own finding

---@class Repair
---@field outcome "passes"|"computes"|"compiles" the second leaves a leak or a float
---@field share number that the mended file earns
---@field groups? { name: string, passed: boolean }[] of the mended file
---@field faults Fault[]
---@field hunks Hunk[] the edit itself

---@param code string
---@return string
local function shortened(code)
  code = code:gsub("%s+", " ")
  return #code <= MAX_CODE_SHOWN and code
    or code:sub(1, MAX_CODE_SHOWN):gsub("%s*%S*$", "") .. " …"
end

---@param written Version
---@param mended Version
---@return Repair
local function describe(written, mended)
  local verdict = mended:judged()
  local faults, by_kind = {}, {}
  for _, step in ipairs(mended.steps) do
    local edit = step.edit
    if not by_kind[edit.kind] then
      by_kind[edit.kind] = {
        lesson = { id = edit.kind, values = { name = shortened(edit.code) } },
        places = {},
        is_slip = edit.cost < 1.5,
      }
      faults[#faults + 1] = by_kind[edit.kind]
    end
    for _, line in ipairs(step.lines) do
      local places = by_kind[edit.kind].places
      local is_new = not lists.set(lists.pluck(places, "line"))[line]
      places[#places + 1] = is_new and written:place(line) or nil
    end
  end
  local outcome = written.verdict.groups and "computes" or "compiles"
  return {
    outcome = verdict.status == "pass" and "passes" or outcome,
    share = verdict.share,
    groups = verdict.groups,
    faults = faults,
    hunks = difference.hunks(written.tree.text, mended.tree.text),
  }
end

--- A finding goes where it says nothing, or where the text shows that it matched by chance.
---@param verdict Verdict
---@param repair Repair
---@return Finding
local function main_finding(verdict, repair)
  local finding, fault = verdict.finding, repair.faults[1]
  local is_refused = verdict.status == "compile_error"
  local is_elsewhere = is_refused and (finding and finding.place or {}).line ~= fault.places[1].line
  local is_same = finding and finding.id == fault.lesson.id
  if not finding or finding.vague or is_elsewhere or fault.is_slip and not is_same then
    fault.is_told = true
    return lists.merge(fault.lesson, { place = fault.places[1] })
  end
  fault.is_told = is_same
    or not repair.faults[2] and (finding.known or is_refused or TEACHING[finding.id])
  return finding
end

--- The verdict, with a repair if one is found. Counts alone bound the search, so it always ends
--- the same way.
---@param task Task
---@param verdict Verdict one that may gain by it
---@return Verdict
function search.verdict(task, verdict)
  local searched = lists.merge(verdict, { is_searched = true })
  local written = task.source.size <= MAX_BYTES and version.of(task, verdict)
  if not written or #written.tree.tokens > MAX_TOKENS then
    return searched
  end
  local mended, is_disputed
  if verdict.status == "compile_error" then
    mended = compiling.search(written)
  elseif written.tree.root then
    mended, is_disputed = running.search(written)
    if not mended and not is_disputed then
      searched.finding = verdict.finding or pointer.evident_mistake(written)
      searched.pointer = pointer.of(written, searched.finding)
    end
  end
  if mended then
    searched.repair = describe(written, mended)
    searched.finding = main_finding(verdict, searched.repair)
  end
  return searched
end

return search
