-- Looks for a small edit of the learner's own file that mends it, and adds it to the verdict.
local compiling = require("core.repair.compiling")
local difference = require("core.repair.difference")
local lists = require("base.lists")
local running = require("core.repair.running")
local source = require("core.source")
local version = require("core.repair.version")

local search = {}

-- Several times the longest answer. Past these a search would cost more than it is worth.
local MAX_BYTES, MAX_TOKENS = 32 * 1024, 2500
local MAX_CODE_SHOWN = 60

-- What these say is all that there is to say, or no small edit can mend them.
local COMPLETE = lists.set(lists.words([[
  hidden_case earlier_fails todo_reached too_slow leak waits_for_input file_too_large compiler_limit
  cannot_load not_defined misspelt_definition changed_signature header_not_found
]]))

---@class Fault one thing that a repair changes
---@field kind string a lesson, under "lesson."
---@field code string the faulty part, as it was written
---@field places Place[]
---@field is_slip boolean the text itself shows it, whatever the answers look like

---@class Repair
---@field outcome "passes"|"computes"|"compiles" the second leaves a leak or a float
---@field share number that the mended file earns
---@field faults Fault[]
---@field hunks Hunk[] the edit itself

--- Whether a search could add to the verdict.
---@param verdict Verdict
---@return boolean
function search.applies(verdict)
  local has_failed = verdict.status ~= "pass" and verdict.status ~= "todo" and verdict.status ~= "missing"
  return has_failed and not verdict.is_searched and not COMPLETE[verdict.finding and verdict.finding.id]
end

---@param code string
---@return string
local function shortened(code)
  code = code:gsub("%s+", " ")
  return #code <= MAX_CODE_SHOWN and code or code:sub(1, MAX_CODE_SHOWN):gsub("%s*%S*$", "") .. " …"
end

---@param written Version
---@param mended Version
---@return Repair
local function describe(written, mended)
  local loaded, verdict = written.task.source, mended:judged()
  local faults, by_kind = {}, {}
  for _, step in ipairs(mended.steps) do
    local edit = step.edit
    if not by_kind[edit.kind] then
      by_kind[edit.kind] = { kind = edit.kind, code = shortened(edit.code), places = {}, is_slip = edit.cost < 1.5 }
      faults[#faults + 1] = by_kind[edit.kind]
    end
    for _, line in ipairs(step.lines) do
      local places = by_kind[edit.kind].places
      local is_new = not lists.set(lists.pluck(places, "line"))[line]
      places[#places + 1] = is_new and source.place(loaded, loaded.files[written.file].name, line) or nil
    end
  end
  local outcome = written.verdict.groups and "computes" or "compiles"
  return {
    outcome = verdict.status == "pass" and "passes" or outcome,
    share = verdict.share,
    faults = faults,
    hunks = difference.hunks(written.tree.text, mended.tree.text),
  }
end

--- The verdict, with a repair if one is found. Counts alone bound the search, so it always ends
--- the same way.
---@param task Task
---@param verdict Verdict one to which a search applies
---@return Verdict
function search.verdict(task, verdict)
  local written = task.source.size <= MAX_BYTES and version.of(task, verdict) or nil
  local mended
  if written and #written.tree.tokens <= MAX_TOKENS then
    if verdict.status == "compile_error" then
      mended = compiling.search(written)
    elseif written.tree.root then
      mended = running.search(written)
    end
  end
  return lists.merge(verdict, { is_searched = true, repair = mended and describe(assert(written), mended) })
end

return search
