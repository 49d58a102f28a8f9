-- A mark is written only where the grader is sure of it. This says why it is not.
local file_names = require("workspace.file_names")
local lists = require("base.lists")
local unused = require("teacher.intake.unused")

local holds = {}

--- In the order in which they are told.
holds.REASONS = lists.words([[
  draft newer_than_worksheet several_people unreadable empty no_function not_c missing_header
  too_many_versions marked_by_hand
]])

local NOT_DEFINED = lists.set({ "not_defined", "misspelt_definition" })

---@param answer MarkedAnswer
---@return boolean?
local function is_found(answer)
  if not answer.source then
    return false
  elseif answer.source.defines then
    return true
  end
  local finding = answer.verdict.finding or {}
  return answer.verdict.groups and not NOT_DEFINED[finding.id]
end

--- Why an answer that does not pass may be better than it seems.
---@param answer MarkedAnswer
---@param work Work
---@param exercises Exercise[]
---@return string?
local function doubt_about(answer, work, exercises)
  local name, finding = answer.exercise.name, answer.verdict.finding or {}
  local is_unwritten = not answer.source or answer.verdict.status == "todo"
  for _, note in ipairs(work.unused) do
    if note.reason == "too_many_versions" and note.exercise == name then
      return "too_many_versions"
    elseif is_unwritten and note.reason == "not_an_exercise" and not file_names.kind(note.path) then
      -- Such as recall.pdf.
      if file_names.exercise_in(note.path, exercises) == name then
        return "not_c"
      end
    end
  end
  if answer.verdict.status == "compile_error" and answer.source.files[1].is_prose then
    return "not_c"
  elseif
    finding.id == "header_not_found"
    and (finding.place or { text = "" }).text:find('"[^/"][^"]*%.h"')
  then
    return "missing_header"
  end
end

---@param work Work
---@param answers MarkedAnswer[]
---@param exercises Exercise[] all of the course's
---@return string? reason
function holds.reason(work, answers, exercises)
  local open = lists.filter(answers, function(answer)
    return answer.verdict.status ~= "pass"
  end)
  local rests_on_platform = lists.find(answers, function(answer)
    return not answer.is_loose and answer.verdict.share > 0
  end)
  local state = (rests_on_platform or not work.has_stand_in) and work.state
  if state == "draft" then
    return "draft"
  elseif work.is_mixed then
    return "several_people"
  elseif open[1] and lists.find(work.unused, unused.is_unread) then
    return "unreadable"
  elseif not lists.find(answers, is_found) then
    local has_files = work.unused[1] or lists.pluck(answers, "source")[1]
    if has_files then
      return "no_function"
    end
    return not work.sent_nothing and "empty" or nil
  elseif state == "none" then
    return "newer_than_worksheet"
  end
  return lists.map(open, function(answer)
    return doubt_about(answer, work, exercises)
  end)[1]
end

return holds
