-- Finds, in a roster, the column for the marks and their maximum. Columns are told from what they
-- hold, so the headings may be in any language.
local entry_names = require("workspace.entry_names")
local failure = require("base.failure")
local lists = require("base.lists")
local names = require("teacher.intake.names")
local say = require("core.messages").say
local sheet = require("teacher.roster.sheet")

local roster_columns = {}

-- The first tests for the marks' column know Moodle's and Canvas's sheets; the rest go by words.
local PLATFORM_TESTS = 2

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
  return sheet.plain(heading):match("^(.*%S) ?%(%d%d%d+%)$")
end

--- The columns that the first test to fit any of them fits.
---@param students Table
---@param wanted? string the --column option
---@return integer[] columns, boolean? doubtful they may hold the marks of some other work
function roster_columns.candidates(students, wanted)
  local function heading(column)
    return sheet.cell(students.header, column)
  end
  local function takes_marks(column)
    return all_cells(students, column, function(cell)
      return cell == "" or cell == "-" or cell == "EX" or sheet.number(cell)
    end)
  end
  local function is_empty(column)
    return all_cells(students, column, function(cell)
      return cell == "" or cell == "-"
    end)
  end
  -- Marks for some of the class: whoever entered them may have meant the rest to go there.
  local function is_begun(column)
    return takes_marks(column)
      and not is_empty(column)
      and not mentions(heading(column), PERSON_WORDS)
      and not all_cells(students, column, sheet.number)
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
        return is_empty(column)
          and mentions(heading(column), MARK_WORDS)
          and not mentions(heading(column), MAXIMUM_WORDS)
      end,
      function(column)
        return heading(column) ~= ""
          and not mentions(heading(column), PERSON_WORDS)
          and (is_empty(column) or takes_marks(column) and mentions(heading(column), MARK_WORDS))
      end,
    }
  local columns = lists.filter(lists.range(#students.header), function(column)
    return column ~= students.ids and (wanted or not mentions(heading(column), NOTE_WORDS))
  end)
  for number, test in ipairs(tests) do
    local fitting = lists.filter(columns, test)
    if fitting[1] and (wanted or number <= PLATFORM_TESTS) then
      return fitting
    elseif fitting[1] or not wanted and number == #tests then
      fitting = lists.filter(columns, function(column)
        return test(column) or is_begun(column)
      end)
      return fitting, fitting[1] and not is_empty(fitting[1])
    end
  end
  return {}
end

--- The column beside the marks that holds each one's maximum; Moodle's may have been moved.
---@param students Table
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
---@param students Table
---@param column integer
---@return Row?
local function maximum_row(read, students, column)
  return (
    lists.find(read.rows, function(row)
      local cell = sheet.plain(sheet.cell(row, column))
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
  local heading = sheet.plain(sheet.cell(header, column))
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
---@param students Table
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
