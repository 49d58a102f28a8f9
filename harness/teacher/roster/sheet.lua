-- A teacher's CSV file: read as it was saved, and written back with only some cells changed.
local csv = require("native.csv")
local decode = require("linux.decode")
local failure = require("base.failure")
local lists = require("base.lists")
local names = require("teacher.intake.names")

local sheet = {}

sheet.BOM = "\u{FEFF}"
local MAX_MEBIBYTES = 64

---@class Row
---@field line integer
---@field [integer] string

---@class Sheet
---@field path string
---@field text string
---@field rows Row[]
---@field separator string

--- A file in an unnamed legacy encoding stays bytes: its ids and marks are ASCII.
---@param path string
---@param encoding? string
---@return Sheet
function sheet.read(path, encoding)
  local text = decode.bytes(path, MAX_MEBIBYTES)
  if encoding and not utf8.len(text) or text:find("^[\xFE\xFF]") or text:find("\0", 1, true) then
    text = sheet.BOM .. decode.text(path, text, encoding)
  end
  local rows, separator = csv(text)
  if not rows then
    failure.raise("grade.bad_quote", { path = path, line = separator })
  end
  return { path = path, text = text, rows = rows, separator = separator }
end

---@param row Row
---@param column integer
---@return string
function sheet.cell(row, column)
  local text = (row[column] or ""):gsub("\u{A0}", " ")
  return text:match("^.*%S", text:find("%S") or 1) or ""
end

--- With a point or a comma for decimals. 1,000 could be one or a thousand, and so is no number.
---@param text string
---@return number?
function sheet.number(text)
  text = names.plain(text)
  local thousands, between, rest, point = text:match("^(%d%d?%d?)([., ])(%d%d%d([.,])%d+)$")
  text = thousands and between ~= point and thousands .. rest or text
  local valid = text:find("^%d+[.,]?%d*$") or text:find("^%d[.,]?%d*[eE][+-]%d%d$")
  return valid and not text:find("^[1-9]%d*,%d%d%d$") and tonumber((text:gsub(",", "."))) or nil
end

---@param text string
---@return string
local function quoted(text)
  return '"' .. text:gsub('"', '""') .. '"'
end

--- The text with one column's cell replaced in some rows, and every other byte as it was.
---@param read Sheet
---@param column integer
---@param cells table<Row, string>
---@return string
function sheet.fill(read, column, cells)
  local text, starts = read.text, { read.text:find("^" .. sheet.BOM) and #sheet.BOM + 1 or 1 }
  for after in text:gsub("\r\n", " \n"):gmatch("[\r\n]()") do
    table.insert(starts, after)
  end
  local pieces, copied = {}, 0
  local changed = lists.filter(read.rows, function(row)
    return cells[row]
  end)
  for _, row in ipairs(changed) do
    local first, last = nil, starts[row.line] - 2
    for index = 1, math.min(column, #row) do
      first = last + 2
      last = first + #(text:sub(first, first) == '"' and quoted(row[index]) or row[index]) - 1
    end
    local cell = cells[row]:find(read.separator, 1, true) and quoted(cells[row]) or cells[row]
    pieces[#pieces + 1] = text:sub(copied + 1, column <= #row and first - 1 or last)
    pieces[#pieces + 1] = read.separator:rep(column - #row) .. cell
    copied = last
  end
  return table.concat(pieces) .. text:sub(copied + 1)
end

--- One line of a sheet of our own. What a spreadsheet would run as a formula is marked as text.
---@param cells (string|number)[]
---@return string
function sheet.line(cells)
  return table.concat(
    lists.map(cells, function(cell)
      if type(cell) == "number" then
        return tostring(cell)
      end
      local text = cell:gsub("^[=+@\t\r\n-]", "'%0")
      return text:find("[,;'\"\r\n\t]") and quoted(text) or text
    end),
    ","
  ) .. "\r\n"
end

return sheet
