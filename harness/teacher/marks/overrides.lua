-- The teacher's sheet of appeals and extensions. The workbook reads it, and never writes to it.
local entry_names = require("workspace.entry_names")
local failure = require("base.failure")
local fs = require("linux.fs")
local lists = require("base.lists")
local names = require("teacher.intake.names")
local say = require("core.messages").say
local sheet = require("teacher.roster.sheet")
local spelling = require("base.spelling")

local overrides = {}

local HEADINGS = { "student", "exercise", "mark", "reason" }
local WAIVERS = lists.set({ "waive", "waiver", "waived", "ยกเว้น" })
local ACCEPTANCES = lists.set({ "accept", "accepted", "ยอมรับ" })

---@class Override
---@field mark? number
---@field waived? boolean the late penalty
---@field reason string

---@class Overrides what the teacher has decided for one student or group
---@field exercises table<string, Override>
---@field accepted? boolean they are no longer held

--- Whom each spelling names: a student, or a group and its members; false if that is ambiguous.
---@param students Person[]
---@return table<string, table[]|false>
local function spellings(students)
  local spelt, groups = {}, {}
  for _, student in ipairs(students) do
    local key = names.canonical(student.id)
    spelt[key] = spelt[key] == nil and { student }
    if student.group then
      groups[student.group] = lists.extend(groups[student.group] or { student.group }, { student })
    end
  end
  for group, named in pairs(groups) do
    spelt[names.canonical(group.name)] = spelt[names.canonical(group.name)] or named
    spelt[group.id] = spelt[group.id] or named
  end
  for _, student in ipairs(students) do
    spelt[student.id] = { student }
  end
  return spelt
end

---@param decided Overrides
---@param cells table<string, string>
---@param exercises Exercise[]
local function apply(decided, cells, exercises)
  local mark, reason =
    sheet.number(cells.mark), entry_names.readable((cells.reason:gsub("%s+", " ")))
  local is_acceptance = ACCEPTANCES[cells.mark:lower()]
  decided.accepted = decided.accepted or is_acceptance or mark ~= nil
  for _, exercise in ipairs(is_acceptance and {} or exercises) do
    -- A mark that was set bears no penalty, so a waiver has nothing to add to it.
    if mark or not (decided.exercises[exercise.name] or {}).mark then
      decided.exercises[exercise.name] = { mark = mark, waived = not mark or nil, reason = reason }
    end
  end
end

--- The columns by their headings, and the rows below those.
---@param read Sheet
---@return table<string, integer> columns, Row[] rows, integer width
local function find_table(read)
  for index, row in ipairs(read.rows) do
    local columns = {}
    for column = 1, #row do
      columns[sheet.cell(row, column):lower():match("^%a*")] = column
    end
    if columns.student and columns.exercise and columns.mark then
      return columns, lists.slice(read.rows, index + 1), #row
    end
  end
  failure.raise(
    "grade.overrides_header",
    { path = read.path, headings = table.concat(HEADINGS, ",") }
  )
  return {}, {}, 0
end

---@param cells table<string, string>
---@param course Course
---@return Exercise[]? exercises, string? problem
local function exercises_of(cells, course)
  local is_word = WAIVERS[cells.mark:lower()] or ACCEPTANCES[cells.mark:lower()]
  local mark = sheet.number(cells.mark)
  local everything = is_word and (cells.exercise == "" or cells.exercise == "*")
  local exercises = lists.filter(course.exercises, function(exercise)
    return everything or exercise.name == cells.exercise:lower()
  end)
  if not exercises[1] then
    local nearest = spelling.nearest(cells.exercise, lists.pluck(course.exercises, "name"))
    return nil, say("error.unknown_exercise", { name = cells.exercise, nearest = nearest })
  elseif not is_word and not (mark and mark <= exercises[1].points) then
    return nil, say("grade.bad_mark", { mark = cells.mark, most = exercises[1].points })
  end
  return exercises
end

--- Makes the sheet, with its headings alone, if there is none.
---@param path string
---@param course Course
---@param students Person[]
---@param encoding? string
---@return table<Person|table, Overrides> by student or group
function overrides.read(path, course, students, encoding)
  if not fs.kind(path) then
    fs.replace(path, sheet.BOM .. sheet.line(HEADINGS))
  end
  local columns, rows, width = find_table(sheet.read(path, encoding))
  local spelt, found = spellings(students), {}
  for _, row in
    ipairs(lists.filter(rows, function(row)
      return table.concat(row):find("%S")
    end))
  do
    local cells = {}
    for _, heading in ipairs(HEADINGS) do
      cells[heading] = sheet.cell(row, columns[heading] or 0)
    end
    if not utf8.len(cells.reason .. cells.student .. cells.mark) then
      failure.raise("error.encoding", { path = path, encoding = "UTF-8" })
    end
    local named = spelt[cells.student] or spelt[names.canonical(cells.student)]
    local exercises, problem = exercises_of(cells, course)
    if table.concat(row, "", width + 1):find("%S") then
      -- A decimal comma without quotes would turn 9,5 into 9.
      problem = say("grade.extra_cells")
    elseif not named then
      problem = say("grade.unknown_student", { name = cells.student })
    end
    if problem then
      failure.raise("grade.at_line", { path = path, line = row.line, problem = problem })
    end
    for _, whom in ipairs(named or {}) do
      found[whom] = found[whom] or { exercises = {} }
      apply(found[whom], cells, exercises or {})
    end
  end
  return found
end

return overrides
