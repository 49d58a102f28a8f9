-- The code around a finding, and what the tools said of it: all that a clue may look at.
local c_reader = require("core.c_reader")
local lists = require("base.lists")
local source = require("core.source")

local scene = {}

-- Patterns may take quadratic time, and a file may be anyone's.
local NEAR_BYTES, FAR_BYTES = 300, 16 * 1024

--- Code here has no comments and no literals.
---@class Scene
---@field task Task
---@field name string that the finding is about
---@field file string
---@field body string of the function that holds the place; empty outside every function
---@field line string
---@field loops string the first lines of the loops around the place
---@field before string the code up to the column
---@field after string the code from the column on
---@field token string the first word or sign of `after`
---@field said string a tool's message, and its notes
---@field also string all that the compiler said of the same line
---@field prototype string the exercise's
---@field at? string the file that the compiler spoke of
---@field earlier? Diagnostic the note that points at an earlier declaration

---@class Heard what the compiler adds to a finding
---@field at string
---@field column integer
---@field said string
---@field also string
---@field earlier? Diagnostic

---@param code string
---@param line integer
---@return integer offset, string text
local function line_of(code, line)
  local number = 0
  for offset, text in code:gmatch("()([^\n]*)") do
    number = number + 1
    if number == line then
      ---@cast offset -string, +integer
      return offset, text:sub(1, NEAR_BYTES)
    end
  end
  return #code + 1, ""
end

--- The end of the code that precedes a column, if the column starts its line.
---@param file SourceFile
---@param line integer
---@param column integer
---@return integer line, integer column
function scene.step_back(file, line, column)
  local code = c_reader.mask(file.text)
  local start = line_of(code, line)
  local last = code:sub(1, start + column - 2):match("^.*%S()")
  if not last or last > start then
    return line, column
  end
  local above = c_reader.line_at(code, last)
  return above, last - line_of(code, above) + 1
end

---@param text string
---@param line integer
---@param column integer
---@return table
local function surroundings(text, line, column)
  local code = c_reader.mask(text)
  local start, own = line_of(code, line)
  local offset = start + column - 1
  local holder = lists.find(c_reader.functions(c_reader.items(text)), function(item)
    return item.start <= math.max(offset, start + #own) and offset <= item.stop
  end)
  -- A literal that comes next is a token too.
  local quote = text:match("^%s*[\"']", offset) or ""
  local after = quote .. code:sub(offset + #quote, offset + NEAR_BYTES)
  local loops = lists.map(c_reader.loops_around(text, line), function(number)
    return (select(2, line_of(code, number)))
  end)
  return {
    file = code:sub(1, FAR_BYTES),
    body = holder and holder.code:sub(1, FAR_BYTES),
    line = own,
    loops = table.concat(loops, "\n"),
    before = code:sub(math.max(1, offset - NEAR_BYTES), offset - 1),
    after = after,
    token = quote:match("%S")
      or code:match("^%s*([%w_\x80-\xFF]+)", offset)
      or code:match("%S", offset),
  }
end

---@param task Task
---@param finding Finding
---@param heard? Heard
---@return Scene
function scene.of(task, finding, heard)
  local values, place = finding.values or {}, finding.place
  local blank = { body = "", line = "", loops = "", before = "", after = "", token = "", also = "" }
  local known = {
    task = task,
    name = values.name or "",
    said = values.detail or "",
    prototype = task.exercise.prototype,
  }
  local code = place
      and surroundings(task.source.files[place.file].text, place.line, heard and heard.column or 1)
    or { file = source.code(task.source):sub(1, FAR_BYTES) }
  return lists.merge(blank, known, code, heard or {})
end

return scene
