-- A mark is written only where the grader is sure of it. This says why it is not.
local c_reader = require("core.c_reader")
local file_names = require("core.work.file_names")
local lists = require("base.lists")
local unused = require("teacher.intake.unused")

local holds = {}

--- In the order in which they are told.
holds.REASONS = lists.words([[
  draft newer_than_worksheet several_people unreadable empty no_function not_c missing_header
  too_many_versions marked_by_hand
]])

local PICTURES = lists.set(lists.words("jpg jpeg png heic webp pdf doc docx odt pages"))
local NOT_DEFINED = lists.set({ "not_defined", "misspelt_definition" })

---@param answer MarkedAnswer
---@return boolean?
local function is_found(answer)
  if not answer.source then
    return false
  elseif answer.source.defines or answer.mended then
    return true
  end
  local finding = answer.verdict.finding or {}
  return answer.verdict.groups and not NOT_DEFINED[finding.id]
end

--- Whether a file that is not read may hold an answer: recall.pdf, or a photo of any name.
---@param path string
---@param name string
---@param exercises Exercise[]
---@return boolean
local function may_show(path, name, exercises)
  local named = file_names.exercise_in(path, exercises)
  if named or file_names.kind(path) then
    return named == name and not file_names.kind(path)
  end
  local stem, ending = file_names.original(path)
  return PICTURES[ending] ~= nil and not stem:find("report") and not stem:find("รายงาน")
end

--- Such as the student's name above the code, or Markdown's fence.
---@param file SourceFile
---@return boolean
local function is_within_text(file)
  local first, code = c_reader.items(file.text)[1], c_reader.mask(file.text)
  local above = first and code:sub(1, first.start - 1) or ""
  -- With these signs it is C that has gone wrong.
  local is_text = above:find("%S") and not above:find("[#<{;]") and not above:find("include")
  return file.is_prose or is_text or code:find("```") ~= nil
end

--- Why an answer that does not pass may be better than it seems.
---@param answer MarkedAnswer
---@param work Work
---@param exercises Exercise[]
---@return string?
local function doubt_about(answer, work, exercises)
  local name, finding = answer.exercise.name, answer.verdict.finding or {}
  local is_unwritten = not is_found(answer) or answer.verdict.status == "todo"
  local is_refused = answer.verdict.status == "compile_error"
  for _, note in ipairs(work.unused) do
    if note.reason == "too_many_versions" and note.exercise == name then
      return "too_many_versions"
    elseif note.reason == "changed_header" and is_refused then
      return "missing_header"
    elseif
      note.reason == "not_an_exercise"
      and is_unwritten
      and may_show(note.path, name, exercises)
    then
      return "not_c"
    end
  end
  if is_refused and is_within_text(answer.source.files[1]) then
    return "not_c"
  end
  local line = finding.id == "header_not_found" and finding.place and finding.place.text or ""
  return line:find('"[^/"][^"]*%.h"') and "missing_header"
end

--- A chat program or a word processor may have changed all the code on its way.
---@param answers MarkedAnswer[]
---@return boolean
local function is_spoilt(answers)
  return not lists.find(answers, function(answer)
    local verdict = answer.verdict
    local id = verdict.first_finding or verdict.finding and verdict.finding.id
    return answer.source and id ~= "pasted_character"
  end)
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
  elseif is_spoilt(answers) then
    return "not_c"
  end
  return lists.map(open, function(answer)
    return doubt_about(answer, work, exercises)
  end)[1]
end

return holds
