-- One student's marks: the verdicts, less any penalties, with the teacher's overrides.
local difference = require("core.repair.difference")
local explanation = require("core.explain.explanation")
local file_names = require("core.work.file_names")
local formats = require("terminal.formats")
local harmless = require("base.text").harmless
local holds = require("teacher.marks.holds")
local layout = require("terminal.layout")
local lists = require("base.lists")
local say = require("core.messages").say
local scoring = require("core.scoring")
local selection = require("workspace.selection")
local shown = require("terminal.verdict")
local unused = require("teacher.intake.unused")
local upload_limits = require("workspace.upload_limits")
local work_of = require("teacher.marks.work")

local marks = {}

-- A student who hands in a whole project should not drown the report.
local MAX_NOTES_TOLD = 50

---@class Marked a student, as results.json gives them
---@field id string
---@field name? string
---@field group? string
---@field score number
---@field max_score number
---@field held? string why no mark is written
---@field held_message? string
---@field exercises table[]
---@field unused Note[]

---@param marked Marked
---@param reason string?
function marks.hold(marked, reason)
  marked.held, marked.held_message = reason, reason and say("grade.held_" .. reason)
end

---@param answer MarkedAnswer
---@param course Course
---@param override? Override
---@return table
local function record_of(answer, course, override)
  local view = { catalogue = course.catalogue, style = layout.PLAIN }
  local record = formats.record(view, answer)
  record.late, record.override = answer.late, override
  if override and override.mark then
    record.score = scoring.round(override.mark)
    return record
  end
  local points, repair = answer.exercise.points, answer.verdict.repair
  if record.late and not override and course.late_penalty > 0 then
    record.late_penalty, points = course.late_penalty, points * (1 - course.late_penalty / 100)
  end
  record.score = scoring.round(answer.verdict.share * points)
  if answer.mended then
    record.slip_penalty, record.groups = course.slip_penalty, answer.mended.groups
  elseif repair and scoring.round(repair.share * points) > record.score then
    record.would_earn = scoring.round(repair.share * points)
  end
  return record
end

---@param person { id: string, name: string?, group: table? }
---@param work Work
---@param course Course
---@param decided? Overrides
---@return Marked, MarkedAnswer[]
function marks.of(person, work, course, decided)
  decided = decided or { exercises = {} }
  local answers, notes = work_of.choose(work, course, decided)
  local score, max_score = 0, 0
  local exercises = lists.map(answers, function(answer)
    local record = record_of(answer, course, decided.exercises[answer.exercise.name])
    score, max_score = score + record.score, max_score + record.max_score
    return record
  end)
  local marked = {
    id = person.id,
    name = person.name,
    group = person.group and person.group.name,
    score = scoring.round(score),
    max_score = scoring.round(max_score),
    exercises = exercises,
    unused = notes,
  }
  if not decided.accepted then
    marks.hold(marked, holds.reason(work, answers, course.catalogue.exercises))
  end
  return marked, answers
end

--- How an exercise's mark came about, where it is not simply all or nothing.
---@param record table
---@return string[]
function marks.remarks(record)
  local remarks, override = {}, record.override
  if record.slip_penalty then
    remarks[1] = say("grade.mended", { percent = record.slip_penalty })
  end
  local has_run = record.status ~= "compile_error" or record.slip_penalty
  if record.status ~= "pass" and has_run and record.groups then
    remarks[#remarks + 1] = table.concat(
      lists.map(record.groups, function(group)
        return (group.passed and "✓ " or "✗ ") .. say("grade.group_" .. group.name)
      end),
      "   "
    )
  end
  if record.late_penalty then
    table.insert(remarks, say("grade.late", { percent = record.late_penalty }))
  end
  if override then
    table.insert(remarks, say(override.mark and "grade.overridden" or "grade.waived", override))
  end
  return remarks
end

--- For the teacher alone: what a repair would earn, and its edit.
---@param record table
---@param repair Repair?
---@return string?
function marks.offer(record, repair)
  if not repair or not (record.would_earn or record.slip_penalty) then
    return nil
  end
  local edit = explanation.edit(repair)
  local lines = "\n" .. shown.edit(layout.PLAIN, edit)
  if record.slip_penalty then
    return edit.label .. lines
  end
  local removed, added = difference.gist(repair.hunks)
  local form = removed and added and "replace"
    or added and "add"
    or removed and "remove"
    or "change"
  local values = { score = record.would_earn, line = record.line, removed = removed, added = added }
  return harmless(say("grade.offer_" .. form, values)) .. lines
end

--- A line for each file, but only one for each kind that came with the workbook.
---@param all Note[]
---@return string[]
function marks.notes(all)
  local limits, notes = upload_limits.LIMITS, unused.notable(all)
  local told = lists.map(lists.slice(notes, 1, MAX_NOTES_TOLD), function(note)
    local reason = note.reason
    if note.instead == note.path then
      reason = "replaced"
    elseif reason == "not_an_exercise" and not file_names.kind(note.path) then
      reason = "not_read"
    end
    return note.path
      .. ": "
      .. say(
        "grade.unused_" .. reason,
        lists.merge(limits, note, { versions = selection.MAX_VERSIONS })
      )
  end)
  if #notes > MAX_NOTES_TOLD then
    table.insert(told, say("grade.more_notes", { more = #notes - MAX_NOTES_TOLD }))
  end
  for _, reason in ipairs(unused.ROUTINE) do
    local alike = lists.filter(all, function(note)
      return note.reason == reason
    end)
    if alike[1] then
      local first = alike[1].path
      local which = alike[2] and say("grade.and_more", { path = first, more = #alike - 1 }) or first
      told[#told + 1] = which .. ": " .. say("grade.unused_" .. reason)
    end
  end
  return told
end

--- What the student gets back. Its lines are left for the reader's program to wrap.
---@param marked Marked
---@return string
function marks.feedback(marked)
  local blocks = { ("%s  %s"):format(marked.id, marked.name or ""), say("grade.total", marked) }
  if marked.held then
    blocks[2] = say("grade.held_feedback", { reason = marked.held_message })
  end
  for _, record in ipairs(marked.exercises) do
    local passes = record.status == "pass"
    local status = say("status." .. record.status)
    local lines = {
      ("%s %s  %s/%s  %s"):format(
        passes and "✓" or "✗",
        record.name,
        record.score,
        record.max_score,
        status
      ),
    }
    lists.extend(lines, marks.remarks(record))
    if record.message ~= status then
      table.insert(lines, "\n" .. record.message)
    end
    blocks[#blocks + 1] = table.concat(lines, "\n"):gsub("\n([^\n])", "\n    %1")
  end
  if marked.unused[1] then
    blocks[#blocks + 1] = say("grade.unused")
      .. "\n    "
      .. table.concat(marks.notes(marked.unused), "\n    ")
  end
  return table.concat(blocks, "\n\n") .. "\n"
end

return marks
