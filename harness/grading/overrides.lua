-- The teacher's sheet of appeals and extensions. The workbook reads it, and never writes to it.
local failure = require("base.failure")
local fs = require("base.fs")
local lists = require("base.lists")
local names = require("grading.names")
local say = require("messages").say
local sheet = require("grading.sheet")

local overrides = {}

local HEADINGS = { "student", "exercise", "mark", "reason" }
local WAIVERS = lists.set({ "waive", "waiver", "waived", "ยกเว้น" })

---@class Override
---@field mark? number
---@field waived? boolean the late penalty
---@field reason string

---@param students { id: string }[]
---@return table<string, string|false> ids by any spelling of them; false where that is ambiguous
local function spellings(students)
  local ids = {}
  for _, student in ipairs(students) do
    local key = names.key(student.id)
    ids[key] = ids[key] == nil and student.id
  end
  for _, student in ipairs(students) do
    ids[student.id] = student.id
  end
  return ids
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
  local waived, mark = WAIVERS[cells.mark:lower()], sheet.number(cells.mark)
  local everything = waived and (cells.exercise == "" or cells.exercise == "*")
  local exercises = lists.filter(course.exercises, function(exercise)
    return everything or exercise.name == cells.exercise:lower()
  end)
  if not exercises[1] then
    local nearest =
      require("base.spelling").nearest(cells.exercise, lists.pluck(course.exercises, "name"))
    return nil, say("error.unknown_exercise", { name = cells.exercise, nearest = nearest })
  elseif not waived and not (mark and mark <= exercises[1].points) then
    return nil, say("grade.bad_mark", { mark = cells.mark, most = exercises[1].points })
  end
  return exercises
end

--- Makes the sheet, with its headings alone, if there is none.
---@param path string
---@param course Course
---@param students { id: string }[]
---@param encoding? string
---@return table<string, table<string, Override>> by student and exercise
function overrides.read(path, course, students, encoding)
  if not fs.kind(path) then
    fs.replace(path, sheet.BOM .. sheet.line(HEADINGS))
  end
  local columns, rows, width = find_table(sheet.read(path, encoding))
  local ids, found = spellings(students), {}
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
    local id = ids[cells.student] or ids[names.key(cells.student)]
    local exercises, problem = exercises_of(cells, course)
    -- A decimal comma without quotes would turn 9,5 into 9.
    problem = table.concat(row, "", width + 1):find("%S") and say("grade.extra_cells")
      or not id and say("grade.unknown_student", { name = cells.student })
      or problem
    if problem then
      failure.raise("grade.at_line", { path = path, line = row.line, problem = problem })
    end
    ---@cast id string
    found[id] = found[id] or {}
    local mark, reason = sheet.number(cells.mark), names.readable((cells.reason:gsub("%s+", " ")))
    for _, exercise in ipairs(exercises or {}) do
      -- A mark that was set bears no penalty, so a waiver has nothing to add to it.
      if mark or not (found[id][exercise.name] or {}).mark then
        found[id][exercise.name] = { mark = mark, waived = not mark or nil, reason = reason }
      end
    end
  end
  return found
end

return overrides
