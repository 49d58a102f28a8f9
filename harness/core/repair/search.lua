-- Looks for a small edit of the learner's own file that mends it, and adds it to the verdict.
local candidates = require("core.repair.candidates")
local compiling = require("core.repair.compiling")
local difference = require("core.repair.difference")
local failure = require("base.failure")
local judge = require("core.judge")
local lists = require("base.lists")
local pointer = require("core.repair.pointer")
local running = require("core.repair.running")
local shortened = require("base.text").shortened
local version = require("core.repair.version")

local search = {}

-- Several times the longest answer. Past these a search would cost more than it is worth.
local MAX_BYTES, MAX_TOKENS = 32 * 1024, 2500
local MAX_CODE_SHOWN = 70

-- These findings say what a lesson would.
local TEACHING = lists.set(lists.words([[
  truncated percentage negated sign_dropped rounded uninitialised swapped_arguments
]]))

-- These only describe the answers, where a lesson gives the cause.
local DESCRIBING = lists.set(lists.words("constant_answer infinite slightly_off"))

-- These findings are those lessons.
local SAME = {
  capital_keyword = "capital_letter",
  foreign_syntax = "foreign_sign",
  never_written = "never_set",
  no_such_member = "wrong_field",
  pasted_character = "look_alike",
  python_syntax = "not_c",
  truncated = "integer_division",
}

---@class Fault one thing that a repair changes
---@field lesson Finding
---@field places Place[]
---@field is_slip boolean the text itself shows it, whatever the answers look like
---@field is_evident? boolean as its edit is
---@field rank integer slips come first, and then the lines in their order
---@field is_told? boolean by the verdict's own finding

---@class Repair
---@field outcome "passes"|"computes"|"compiles" the second leaves a leak or a float
---@field share number that the mended file earns
---@field groups? { name: string, passed: boolean }[] of the mended file
---@field faults Fault[]
---@field lines integer[] where the learner has to do something
---@field verb? string as its one edit has it
---@field hunks Hunk[] the edit itself

---@param written Version
---@param mended Version
---@return Repair
local function describe(written, mended)
  local verdict, faults, by_kind, changed = mended:judged(), {}, {}, {}
  for _, step in ipairs(mended.steps) do
    local edit = step.edit
    local fault = by_kind[edit.kind]
    if not fault then
      local name = edit.names and table.concat(edit.names, "`, `")
        or shortened(step.code:gsub("%s+", " "), MAX_CODE_SHOWN)
      fault = { lesson = { id = edit.kind, values = { name = name } }, places = {} }
      fault.is_slip, fault.is_evident = edit.cost <= candidates.SLIP_COST, edit.is_evident
      fault.rank = step.lines[1] - (fault.is_slip and MAX_BYTES or 0)
      by_kind[edit.kind], faults[#faults + 1] = fault, fault
    end
    for _, line in ipairs(lists.extend(lists.slice(step.lines, 1), step.changed)) do
      local is_new = not lists.set(lists.pluck(fault.places, "line"))[line]
      fault.places[#fault.places + 1] = is_new and written:place(line) or nil
    end
    changed = lists.merge(changed, lists.set(step.changed))
  end
  local outcome = written.verdict.groups and "computes" or "compiles"
  return {
    outcome = verdict.status == "pass" and "passes" or outcome,
    share = verdict.share,
    groups = verdict.groups,
    faults = lists.sorted_by(faults, "rank"),
    lines = lists.sorted_keys(changed),
    verb = not mended.steps[2] and mended.steps[1].edit.verb or nil,
    hunks = difference.hunks(written.tree.text, mended.tree.text),
  }
end

---@param finding table
---@param fault table
---@return boolean
local function is_lesson_of(finding, fault)
  return finding.id == fault.lesson.id or SAME[finding.id] == fault.lesson.id
end

--- A finding goes where it says little, or where the text shows that it matched by chance.
---@param verdict Verdict
---@param repair Repair
---@return Finding
local function main_finding(verdict, repair)
  local finding, fault = verdict.finding or { vague = true }, repair.faults[1]
  local is_refused = verdict.status == "compile_error"
  local is_elsewhere = is_refused and (finding.place or {}).line ~= fault.places[1].line
  local is_same = is_lesson_of(finding, fault)
  if finding.vague or DESCRIBING[finding.id] or is_elsewhere or fault.is_slip and not is_same then
    fault.is_told = true
    return lists.merge(fault.lesson, { place = fault.places[1] })
  end
  for _, each in ipairs(repair.faults) do
    each.is_told = is_lesson_of(finding, each)
  end
  fault.is_told = fault.is_told or not repair.faults[2] and TEACHING[finding.id]
  -- A remark is a cause that fits the text, and the lesson is the one that is proved.
  return fault.is_told and finding or lists.merge(finding, { remarks = {} })
end

---@param task Task
---@param verdict Verdict
---@return Verdict
local function with_repair(task, verdict)
  local searched = lists.merge(verdict, { is_searched = true })
  -- Hidden cases must not steer the search, or the line that a student is told would tell of them.
  local public = lists.merge(task, { hidden = false })
  local is_only_hidden = verdict.status == "crash" and not verdict.example
  local written = not is_only_hidden
    and task.source.size <= MAX_BYTES
    and version.of(public, verdict)
  if not written or #written.tree.tokens > MAX_TOKENS then
    return searched
  end
  local mended
  if verdict.status == "compile_error" then
    mended = compiling.search(written)
  elseif written.tree.root then
    local chosen = running.search(written)
    mended = not chosen.is_disputed and chosen.best or nil
    if not chosen.best then
      searched.finding = verdict.finding or pointer.evident_mistake(written)
      searched.pointer = pointer.of(written, searched.finding)
    end
  end
  if mended then
    searched.repair = describe(written, mended)
    if task.hidden then
      local marked = judge.verdict(lists.merge(mended.task, { hidden = task.hidden }))
      searched.repair.share, searched.repair.groups = marked.share, marked.groups
    end
    searched.finding = main_finding(verdict, searched.repair)
    -- A warning that the repair does away with says nothing more.
    local left = lists.set(lists.pluck(mended:judged().warnings or {}, "id"))
    local warnings = lists.filter(verdict.warnings or {}, function(warning)
      return left[warning.id]
    end)
    searched.warnings = warnings[1] and warnings
  end
  return searched
end

--- The verdict, with a repair if one is found. Counts alone bound the search, so it always ends
--- the same way. A fault of the machine is raised, but C that trips the search up costs its writer
--- only the line, and a class nothing.
---@param task Task
---@param verdict Verdict one that may gain by it
---@return Verdict
function search.verdict(task, verdict)
  local has_ended, result = failure.try(with_repair, task, verdict)
  if not has_ended and type(result) == "table" then
    error(result, 0)
  end
  return has_ended and result or lists.merge(verdict, { is_searched = true, search_fault = result })
end

return search
