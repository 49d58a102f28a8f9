-- Finds, in a roster, the column for the marks and their maximum. Columns are told from what they
-- hold, so the headings may be in any language.
local entry_names = require("workspace.entry_names")
local failure = require("base.failure")
local lists = require("base.lists")
local names = require("teacher.intake.names")
local say = require("core.messages").say
local sheet = require("teacher.roster.sheet")

local roster_columns = {}

local MARK_WORDS = { "grade", "mark", "score", "point", "คะแนน" }
-- Such a column may be empty, as the names often are in GitHub Classroom's roster.
local PERSON_WORDS = { "name", "mail", "github", "ชื่อ", "อีเมล" }
local NOTE_WORDS = { "remark", "note", "comment", "หมายเหตุ" }
local MAXIMUM_WORDS = { "max", "out of", "possible", "เต็ม", "สูงสุด" }

---@param heading string
---@param words string[]
---@return boolean
local function mentions(heading, words)
  return lists.find(words, function(word)
    return heading:lower():find(word, 1, true)
  end) ~= nil
end

---@class StudentRows the students' rows under their header
---@field header Row
---@field rows Row[]
---@field ids integer
---@field is_moodle boolean

---@param students StudentRows
---@param column integer
---@param holds fun(cell: string): any
---@return boolean
local function all_cells(students, column, holds)
  return not lists.find(students.rows, function(row)
    return not holds(sheet.cell(row, column))
  end)
end

--- Moodle puts the maximum right after the mark, the same in every row.
---@param students StudentRows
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
  return names.plain(heading):match("^(.*%S) ?%(%d%d%d+%)$")
end

--- The columns that --column names: by heading, by a Canvas title, or by number.
---@param header Row
---@param wanted string
---@return integer[]
local function named(header, wanted)
  for _, label_of in ipairs({
    function(column)
      return sheet.cell(header, column)
    end,
    function(column)
      return assignment_title(sheet.cell(header, column)) or ""
    end,
    tostring,
  }) do
    local fitting = lists.filter(lists.range(#header), function(column)
      return names.canonical(label_of(column)) == names.canonical(wanted)
    end)
    if fitting[1] then
      return fitting
    end
  end
  return {}
end

---@class ColumnFacts
---@field number integer
---@field heading string
---@field is_empty boolean
---@field takes_marks boolean it holds nothing else
---@field is_begun boolean it has marks for some, and may be meant for the rest

---@param students StudentRows
---@return ColumnFacts[] of those that could be for marks
local function survey(students)
  return lists.map(lists.range(#students.header), function(column)
    local heading = sheet.cell(students.header, column)
    if column == students.ids then
      return nil
    end
    local facts = { number = column, heading = heading }
    facts.is_empty = all_cells(students, column, function(cell)
      return cell == "" or cell == "-"
    end)
    facts.takes_marks = all_cells(students, column, function(cell)
      return cell == "" or cell == "-" or cell == "EX" or sheet.number(cell)
    end)
    local is_full = all_cells(students, column, sheet.number)
    facts.is_begun = facts.takes_marks and not facts.is_empty and not is_full
    return facts
  end)
end

--- In a plain sheet the words of the headings decide, and an empty column is the likelier.
---@param all ColumnFacts[]
---@return ColumnFacts[]
local function by_words(all)
  all = lists.filter(all, function(column)
    return not mentions(column.heading, NOTE_WORDS)
  end)
  local plainly = lists.set(lists.filter(all, function(column)
    local heading = column.heading
    return column.is_empty
      and mentions(heading, MARK_WORDS)
      and not mentions(heading, MAXIMUM_WORDS)
  end))
  return lists.filter(all, function(column)
    if plainly[column] then
      return true
    elseif column.heading == "" or mentions(column.heading, PERSON_WORDS) then
      return false
    elseif column.is_begun or next(plainly) then
      return column.is_begun
    end
    return column.is_empty or column.takes_marks and mentions(column.heading, MARK_WORDS)
  end)
end

---@param students StudentRows
---@param wanted? string the --column option
---@return integer[] columns, boolean? doubtful they may hold the marks of some other work
function roster_columns.candidates(students, wanted)
  if wanted then
    return lists.filter(named(students.header, wanted), function(column)
      return column ~= students.ids
    end)
  end
  local all = survey(students)
  local before_maximum = lists.filter(all, function(column)
    return column.takes_marks and is_maximum(students, column.number + 1)
  end)
  local titled = lists.filter(all, function(column)
    return assignment_title(column.heading)
  end)
  if before_maximum[1] or titled[1] then
    return lists.pluck(before_maximum[1] and before_maximum or titled, "number")
  end
  local plain = by_words(all)
  return lists.pluck(plain, "number"), plain[1] and not plain[1].is_empty
end

--- The column beside the marks that holds each one's maximum; Moodle's may have been moved.
---@param students StudentRows
---@param column integer
---@return integer?
local function maximum_column(students, column)
  local function is_named(other)
    return mentions(sheet.cell(students.header, other), MAXIMUM_WORDS)
      and not all_cells(students, other, function(cell)
        return not cell:find("%d")
      end)
  end
  if is_maximum(students, column + 1) or is_named(column + 1) then
    return column + 1
  end
  for other = 1, students.is_moodle and #students.header or 0 do
    if is_named(other) then
      return other
    end
  end
end

--- Canvas's "Points Possible" row, which stands between the header and the students.
---@param read Sheet
---@param students StudentRows
---@param column integer
---@return Row?
local function maximum_row(read, students, column)
  return (
    lists.find(read.rows, function(row)
      local cell = names.plain(sheet.cell(row, column))
      return row.line > (students.header.line or 0)
        and row.line < students.rows[1].line
        and (cell:find("%d") or cell ~= "" and mentions(sheet.cell(row, 1), MAXIMUM_WORDS))
    end)
  )
end

--- Such as Lab 1 (10) or Lab 1 /10. A year, a term or a date can look the same, and is refused.
---@param read Sheet
---@param header Row
---@param column integer
---@return string?
local function maximum_in_heading(read, header, column)
  local heading = names.plain(sheet.cell(header, column))
  if assignment_title(heading) and sheet.cell(header, 2):upper() == "ID" then
    return nil
  end
  local text = heading:match("[(%[]%D*(%d[%d.,]*)%D*[)%]]$") or heading:match("/ ?(%d[%d.,]*)$")
  if heading:find("%d/%d+$") or text and text:find("^2[05][1-9]%d$") then
    failure.raise("grade.dated_heading", { path = read.path, text = entry_names.readable(heading) })
  end
  return text
end

--- A maximum that cannot be read is refused: unscaled marks would look like right ones.
---@param read Sheet
---@param students StudentRows
---@param column integer
---@return table<Row, number> maxima none where the sheet gives none
function roster_columns.maxima(read, students, column)
  local beside, above = maximum_column(students, column), maximum_row(read, students, column)
  local in_heading = not (beside or above) and maximum_in_heading(read, students.header, column)
  local maxima = {}
  for _, row in ipairs(students.rows) do
    local holder = beside and row or above or students.header
    local text = (beside or above) and sheet.cell(holder, beside or column) or in_heading
    maxima[row] = text and sheet.number(text) or nil
    if text and not maxima[row] then
      local problem = say("grade.bad_maximum", { text = entry_names.readable(text) })
      failure.raise("grade.at_line", { path = read.path, line = holder.line, problem = problem })
    end
  end
  return maxima
end

return roster_columns
