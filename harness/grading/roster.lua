-- The teacher's gradebook sheet, read and then filled in.
local failure = require("base.failure")
local lists = require("base.lists")
local names = require("grading.names")
local roster_columns = require("grading.roster_columns")
local roster_rows = require("grading.roster_rows")
local scoring = require("engine.scoring")
local sheet = require("grading.sheet")

local roster = {}

---@class Roster
---@field sheet Sheet
---@field column integer of the marks
---@field heading string
---@field header? Row
---@field appended? boolean the column is new
---@field maxima table<Row, number>
---@field maximum? number that of the first student
---@field owners table<Row, integer> each student's number in the class
---@field absent string[] on the roster, with nothing in the download
---@field strangers string[] in the download, and not on the roster

---@param path string
---@param judged { layout: string, students: { id: string, name: string? }[] }
---@param options { column: string?, encoding: string? }
---@return Roster
function roster.read(path, judged, options)
  local read = sheet.read(path, options.encoding)
  local ids, owners = roster_rows.owners(read, judged --[[@as Class]])
  local header = roster_rows.header(read, ids, owners)
  local students = { header = header or {}, ids = ids, is_moodle = judged.layout == "moodle" }
  students.rows = lists.filter(read.rows, function(row)
    return row.line > (header and header.line or 0) and sheet.cell(row, ids) ~= ""
  end)

  local columns, doubtful = roster_columns.candidates(students, options.column)
  local width = 0
  for _, row in ipairs(lists.extend({ students.header }, students.rows)) do
    width = math.max(width, #row)
  end
  local unsure = #columns > 1 or #columns == 1 and doubtful
  if unsure or #columns == 0 and (options.column or students.is_moodle and width > 4) then
    local headings = lists.map(columns[1] and columns or lists.range(width), function(column)
      return ("%d %q"):format(column, names.readable(sheet.cell(students.header, column)))
    end)
    failure.raise("grade.which_column", { path = path, columns = table.concat(headings, ", ") })
  end
  local column, listed = columns[1] or width + 1, {}
  for _, number in pairs(owners) do
    listed[number] = true
  end
  local maxima = roster_columns.maxima(read, students, column)
  return {
    sheet = read,
    column = column,
    header = header,
    appended = not columns[1],
    heading = columns[1] and names.readable(sheet.cell(students.header, column)) or "score",
    maxima = maxima,
    maximum = maxima[students.rows[1]],
    owners = owners,
    absent = lists.map(students.rows, function(row)
      return not owners[row] and names.readable(sheet.cell(row, ids)) or nil
    end),
    strangers = lists.map(judged.students, function(student, number)
      return not listed[number] and student.id or nil
    end),
  }
end

--- The sheet with the marks in it. A student with nothing in the download keeps their cell: the
--- cause may be a wrong id, which must not become a zero.
---@param read Roster
---@param marks { score: number, max_score: number }[] by student
---@return string
function roster.filled(read, marks)
  local cells = {}
  -- The marks take a decimal comma if the sheet's own numbers have one.
  local comma = lists.find(read.sheet.rows, function(row)
    return lists.find(row, function(cell)
      return cell:find("^%d+,%d%d?$")
    end)
  end)
  for row, number in pairs(read.owners) do
    local mark, maximum = marks[number], read.maxima[row]
    local scaled = maximum and mark.max_score > 0 and mark.score / mark.max_score * maximum
      or mark.score
    if sheet.cell(row, read.column) ~= "EX" then
      cells[row] = tostring(scoring.round(scaled)):gsub("%.", comma and "," or ".")
    end
  end
  for row in pairs(read.appended and lists.set(read.sheet.rows) or {}) do
    cells[row] = cells[row]
      or row == read.header and read.heading
      or #row == read.column - 1 and ""
      or nil
  end
  return sheet.fill(read.sheet, read.column, cells)
end

return roster
