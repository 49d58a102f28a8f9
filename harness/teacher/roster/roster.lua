-- The teacher's gradebook sheet, read and then filled in.
local entry_names = require("workspace.entry_names")
local failure = require("base.failure")
local lists = require("base.lists")
local roster_columns = require("teacher.roster.columns")
local roster_rows = require("teacher.roster.rows")
local scoring = require("core.scoring")
local sheet = require("teacher.roster.sheet")
local worksheet = require("teacher.roster.worksheet")

local roster = {}

-- Moodle's worksheet has more columns, and would ignore a new one.
local WIDEST_PLAIN_LIST = 4

---@class Roster
---@field sheet Sheet
---@field column integer of the marks
---@field heading string
---@field header? Row
---@field appended? boolean the column is new
---@field maxima table<Row, number>
---@field maximum? number that of the first student
---@field ids integer the column that tells the rows apart
---@field matches Matches
---@field find_row RowFinder
---@field absent string[] on the roster, with nothing in the download
---@field identifiers? integer in Moodle's worksheet, the column of the participants
---@field statuses? integer
---@field groups? integer
---@field unclear? Row the first whose status is not understood

---@param path string
---@param judged Class
---@param course Course
---@param options { column: string?, encoding: string? }
---@return Roster
function roster.read(path, judged, course, options)
  local read = sheet.read(path, options.encoding)
  local find_row = roster_rows.finder(read)
  local ids, matches, groups = roster_rows.match(read, judged, course.catalogue.exercises, find_row)
  local header = roster_rows.header(read, ids, matches)
  local students = { header = header or {}, ids = ids, is_moodle = judged.layout == "moodle" }
  students.rows = lists.filter(read.rows, function(row)
    return row.line > (header and header.line or 0) and (sheet.cell(row, ids) ~= "" or matches[row])
  end)

  if students.is_moodle and worksheet.has_scale(students.header) then
    failure.raise("grade.scale", { path = path })
  end

  local columns, doubtful = roster_columns.candidates(students, options.column)
  local width = 0
  for _, row in ipairs(lists.extend({ students.header }, students.rows)) do
    width = math.max(width, #row)
  end
  local is_worksheet = students.is_moodle and width > WIDEST_PLAIN_LIST
  local may_append = not options.column and not is_worksheet
  if columns[2] or doubtful or not (columns[1] or may_append) then
    if not utf8.len(table.concat(students.header)) then
      failure.raise("error.encoding", { path = path, encoding = "UTF-8" })
    end
    local headings = lists.map(columns[1] and columns or lists.range(width), function(column)
      return ("%d %q"):format(column, entry_names.readable(sheet.cell(students.header, column)))
    end)
    failure.raise("grade.which_column", { path = path, columns = table.concat(headings, ", ") })
  end
  local column = columns[1] or width + 1
  local identifiers = students.is_moodle and worksheet.identifier_column(students.rows) or nil
  local statuses = students.is_moodle and worksheet.status_column(students.rows) or nil
  local maxima = roster_columns.maxima(read, students, column)
  return {
    sheet = read,
    column = column,
    header = header,
    appended = not columns[1],
    heading = columns[1] and entry_names.readable(sheet.cell(students.header, column)) or "score",
    maxima = maxima,
    maximum = maxima[students.rows[1]],
    ids = ids,
    matches = matches,
    find_row = find_row,
    absent = lists.map(students.rows, function(row)
      return not matches[row] and entry_names.readable(sheet.cell(row, ids)) or nil
    end),
    identifiers = identifiers,
    statuses = statuses,
    groups = groups,
    unclear = (identifiers or statuses)
      and lists.find(students.rows, function(row)
        return matches[row] and not worksheet.standing(sheet.cell(row, statuses or 0)).is_understood
      end),
  }
end

--- A student's total, on the scale of their row.
---@param read Roster
---@param row Row
---@param marked { score: number, max_score: number }
---@return number
function roster.scaled(read, row, marked)
  local maximum = read.maxima[row]
  if maximum and marked.max_score > 0 then
    return scoring.round(marked.score / marked.max_score * maximum)
  end
  return marked.score
end

--- The sheet with these marks in it, and every other cell as it was.
---@param read Roster
---@param marks table<Row, number>
---@return string
function roster.filled(read, marks)
  local cells = {}
  -- The marks take a decimal comma if the sheet's own numbers have one.
  local comma = lists.find(read.sheet.rows, function(row)
    return lists.find(row, function(cell)
      return cell:find("^%d+,%d%d?$")
    end)
  end)
  for row, mark in pairs(marks) do
    cells[row] = tostring(mark):gsub("%.", comma and "," or ".")
  end
  for row in pairs(read.appended and lists.set(read.sheet.rows) or {}) do
    if row == read.header then
      cells[row] = read.heading
    elseif #row == read.column - 1 then
      cells[row] = cells[row] or ""
    end
  end
  local text = sheet.fill(read.sheet, read.column, cells)
  return read.identifiers and worksheet.without_comments(text) or text
end

return roster
