-- The teacher's gradebook sheet. Its columns are told from what they hold, so its headings may be
-- in any language.
local failure = require("base.failure")
local lists = require("base.lists")
local names = require("grading.names")
local scoring = require("engine.scoring")
local sheet = require("grading.sheet")

local roster = {}

local MARK_WORDS = { "grade", "mark", "score", "point", "คะแนน" }
local MAXIMUM_WORDS = { "max", "out of", "possible", "เต็ม", "สูงสุด" }

---@class Roster
---@field sheet Sheet
---@field column integer of the marks
---@field heading string
---@field header? Row
---@field appended? boolean the column is new
---@field maximum fun(row: Row): number?
---@field owners table<Row, integer> each student's number in the class
---@field absent string[] on the roster, with nothing in the download
---@field strangers string[] in the download, and not on the roster

--- A lookup from a cell to the one student whom it names, and how surely.
---@param judged Class
---@return fun(cell: string): integer?, number?
local function matcher(judged)
  local exact, loose, by_name = {}, {}, {}
  local function note(index, key, number)
    -- A spelling that two students share names neither.
    index[key] = (index[key] == nil or index[key] == number) and number
  end
  for number, student in ipairs(judged.students) do
    exact[student.id] = number
    note(loose, names.key(student.id), number)
    -- A clone is named ASSIGNMENT-LOGIN, and a folder often ID_NAME.
    for _, part in pairs({
      student.id:match("^[^-]+%-(.+)$"),
      student.id:match("%d%d%d%d%d+"),
      student.name,
    }) do
      note(by_name, names.key(part), number)
    end
  end
  return function(cell)
    local key = names.key(cell)
    local participant = judged.layout == "moodle" and key:match("^%D+(%d+)$")
    local number = exact[cell] or loose[key] or loose[participant] or loose[key:match("^([^@]+)@")]
    return number or by_name[key] or nil, number and 1 or 0.9
  end
end

---@param read Sheet
---@param judged Class
---@return integer column, table<Row, integer> owners
local function find_ids(read, judged)
  local match, columns = matcher(judged), {}
  for _, row in ipairs(read.rows) do
    for column = 1, #row do
      local number, sureness = match(sheet.cell(row, column))
      columns[column] = columns[column] or { column = column, owners = {}, seen = {}, weight = 0 }
      local found = columns[column]
      if number then
        found.weight = found.weight + (found.seen[number] and 0 or sureness)
        found.owners[row], found.seen[number] = number, true
      end
    end
  end
  table.sort(columns, function(a, b)
    return a.weight > b.weight or a.weight == b.weight and a.column < b.column
  end)
  local best, second = columns[1], columns[2]
  if not best or best.weight == 0 then
    failure.raise("grade.no_ids", { path = read.path, example = judged.students[1].id })
  end
  local rival = second
    and second.weight == best.weight
    and lists.find(read.rows, function(row)
      return second.owners[row] ~= best.owners[row]
    end)
  if rival then
    failure.raise(
      "grade.two_id_columns",
      { path = read.path, first = best.column, second = second.column }
    )
  end
  return best.column, best.owners
end

--- The fullest row above the first student who handed in, of those with no id in them.
---@param read Sheet
---@param ids integer
---@param owners table<Row, integer>
---@return Row?
local function find_header(read, ids, owners)
  local header, most = nil, 0
  for _, row in ipairs(read.rows) do
    if owners[row] then
      break
    end
    local filled = #lists.filter(row, function(cell)
      return cell:find("%S")
    end)
    local label = sheet.cell(row, ids)
    if label ~= "" and not label:find("%d%d") and not label:find("^%d") and filled > most then
      header, most = row, filled
    end
  end
  return header
end

---@param heading string
---@param words string[]
---@return boolean
local function mentions(heading, words)
  return lists.find(words, function(word)
    return heading:lower():find(word, 1, true)
  end) ~= nil
end

---@class Table the students' rows under their header
---@field header Row
---@field rows Row[]
---@field ids integer
---@field is_moodle boolean

---@param students Table
---@param column integer
---@param holds fun(cell: string): any
---@return boolean
local function all_cells(students, column, holds)
  return not lists.find(students.rows, function(row)
    return not holds(sheet.cell(row, column))
  end)
end

--- Moodle puts the maximum right after the mark, the same in every row.
---@param students Table
---@param column integer
---@return boolean
local function is_maximum(students, column)
  local first = sheet.cell(students.rows[1], column)
  return (students.is_moodle or mentions(sheet.cell(students.header, column), MAXIMUM_WORDS))
    and (sheet.number(first) or 0) > 0
    and all_cells(students, column, function(cell)
      return cell == first
    end)
end

---@param heading string
---@return string? title of a Canvas assignment, "Title (id)"
local function assignment_title(heading)
  return heading:match("^(.*%S) %(%d%d%d+%)$")
end

--- The columns that the first test to fit any of them fits.
---@param students Table
---@param wanted? string the --column option
---@return integer[]
local function mark_columns(students, wanted)
  local function heading(column)
    return sheet.cell(students.header, column)
  end
  local function takes_marks(column)
    return all_cells(students, column, function(cell)
      return cell == "" or cell == "-" or cell == "EX" or sheet.number(cell)
    end)
  end
  local tests = wanted
      and {
        function(column)
          return names.key(heading(column)) == names.key(wanted)
        end,
        function(column)
          return names.key(assignment_title(heading(column)) or "") == names.key(wanted)
        end,
        function(column)
          return tostring(column) == wanted
        end,
      }
    or {
      function(column)
        return takes_marks(column) and is_maximum(students, column + 1)
      end,
      function(column)
        return assignment_title(heading(column))
      end,
      function(column)
        local empty = all_cells(students, column, function(cell)
          return cell == ""
        end)
        local named = mentions(heading(column), MARK_WORDS)
          and not mentions(heading(column), MAXIMUM_WORDS)
        return empty and named
      end,
      function(column)
        local empty = all_cells(students, column, function(cell)
          return cell == ""
        end)
        return heading(column) ~= ""
          and (empty or takes_marks(column) and mentions(heading(column), MARK_WORDS))
      end,
    }
  local columns = lists.build(#students.header, function(column)
    return column
  end)
  for _, test in ipairs(tests) do
    local fitting = lists.filter(columns, function(column)
      return column ~= students.ids and test(column)
    end)
    if fitting[1] then
      return fitting
    end
  end
  return {}
end

---@param read Sheet
---@param students Table
---@param column integer
---@return fun(row: Row): number?
local function find_maximum(read, students, column)
  if is_maximum(students, column + 1) then
    return function(row)
      return sheet.number(sheet.cell(row, column + 1))
    end
  end
  -- Canvas's "Points Possible" row stands between the header and the students.
  local possible = lists.find(read.rows, function(row)
    return row.line > (students.header.line or 0)
      and row.line < students.rows[1].line
      and sheet.number(sheet.cell(row, column))
  end)
  local heading = sheet.cell(students.header, column)
  local is_canvas = assignment_title(heading) and sheet.cell(students.header, 2):upper() == "ID"
  local in_heading = not is_canvas
    and (heading:match("%(%D*([%d.,]+)%D*%)$") or heading:match("/ ?([%d.,]+)$"))
  local maximum = sheet.number(possible and sheet.cell(possible, column) or in_heading or "")
  return function()
    return maximum
  end
end

---@param path string
---@param judged { layout: string, students: { id: string, name: string? }[] }
---@param options { column: string?, encoding: string? }
---@return Roster
function roster.read(path, judged, options)
  local read = sheet.read(path, options.encoding)
  local ids, owners = find_ids(read, judged --[[@as Class]])
  local header = find_header(read, ids, owners)
  local students = { header = header or {}, ids = ids, is_moodle = judged.layout == "moodle" }
  students.rows = lists.filter(read.rows, function(row)
    return row.line > (header and header.line or 0) and sheet.cell(row, ids) ~= ""
  end)

  local columns, width = mark_columns(students, options.column), 0
  for _, row in ipairs(lists.extend({ students.header }, students.rows)) do
    width = math.max(width, #row)
  end
  if #columns > 1 or #columns == 0 and (options.column or students.is_moodle and width > 4) then
    local headings = lists.map(columns[1] and columns or lists.build(width, function(column)
      return column
    end), function(column)
      return ("%d %q"):format(column, names.readable(sheet.cell(students.header, column)))
    end)
    failure.raise("grade.which_column", { path = path, columns = table.concat(headings, ", ") })
  end
  local column, listed = columns[1] or width + 1, {}
  for _, number in pairs(owners) do
    listed[number] = true
  end
  return {
    sheet = read,
    column = column,
    header = header,
    appended = not columns[1],
    heading = columns[1] and names.readable(sheet.cell(students.header, column)) or "score",
    maximum = find_maximum(read, students, column),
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
  local cells, separator = {}, read.sheet.separator
  local comma = separator ~= "," and read.sheet.text:find("%f[%w]%d+,%d+[\r\n" .. separator .. "]")
  for row, number in pairs(read.owners) do
    local mark, maximum = marks[number], read.maximum(row)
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
