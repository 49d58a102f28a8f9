-- Text for a terminal: colour, wrapping and columns, in Thai as in English.
local lists = require("base.lists")

local layout = {}

-- A chapter's folder, which cannot be wrapped, must fit.
local NARROWEST_COLUMN = 24
local TAB_STOP = 8
local RESET = "\27[0m"
local COLOURS = { bold = 1, dim = 2, red = 31, green = 32, yellow = 33, cyan = 36 }

---@class Style
---@field width number
---@field colour boolean
---@field terms? fun(): string[] patterns of Thai terms that are not broken

---@type Style for a message in JSON or in a file
layout.PLAIN = { width = math.huge, colour = false }

---@param style Style
---@param colour string
---@param text string
---@return string
function layout.paint(style, colour, text)
  return style.colour and ("\27[%dm%s\27[0m"):format(COLOURS[colour], text) or text
end

---@param text string
---@return integer
function layout.width(text)
  -- A tick is all that a pass has beyond ASCII, and loading ICU for it would cost a tenth.
  text = text:gsub("\27%[%d+m", ""):gsub("✓", "v")
  return text:find("[\x80-\xFF]") and require("native.text").width(text) or #text
end

--- The offsets inside code in backticks and inside the style's terms, which ICU would cut up.
---@param style Style
---@param text string
---@return table<integer, true>
local function unbreakable(style, text)
  local inside = {}
  local patterns =
    lists.extend({ "`[^`]*`", "[!-~]+" }, text:find("\xE0") and style.terms and style.terms() or {})
  for _, pattern in ipairs(patterns) do
    for start, after in text:gmatch("()" .. pattern .. "()") do
      for offset = start, after - 2 do
        inside[offset] = true
      end
    end
  end
  return inside
end

---@param style Style
---@param text string one paragraph
---@param room number
---@return string[]
function layout.wrap(style, text, room)
  if #text <= room or layout.width(text) <= room then
    return { text }
  end
  local lines, start, inside = {}, 1, unbreakable(style, text)
  local function up_to(offset)
    return (text:sub(start, offset):gsub(" +$", ""))
  end
  -- The latest breaks that fit. One inside a term serves only if the line has no other.
  local between, any = 0, 0
  for _, offset in ipairs(require("native.text").line_breaks(text)) do
    while any >= start and layout.width(up_to(offset)) > room do
      local cut = between >= start and between or any
      lines[#lines + 1], start = up_to(cut), cut + 1
    end
    between, any = inside[offset] and between or offset, offset
  end
  lines[#lines + 1] = up_to(#text)
  return lines
end

--- Wraps a paragraph behind `lead`, with later lines under the first.
---@param style Style
---@param lead string
---@param text string
---@return string
function layout.hang(style, lead, text)
  local indent = layout.width(lead)
  local wrapped = table.concat(
    layout.wrap(style, text, math.max(10, style.width - indent)),
    "\n" .. (" "):rep(indent)
  )
  return lead
    .. (style.colour and wrapped:gsub("`([^`]*)`", layout.paint(style, "cyan", "%1")) or wrapped)
end

--- Puts as many items on each line as fit, and never breaks one.
---@param items string[]
---@param room number
---@return string[] lines, integer[] line_of each item
function layout.pack(items, room)
  local lines, line_of = {}, {}
  for index, item in ipairs(items) do
    local joined = lines[1] and lines[#lines] .. "  " .. item
    if joined and layout.width(joined) <= room then
      lines[#lines] = joined
    else
      lines[#lines + 1] = item
    end
    line_of[index] = #lines
  end
  return lines, line_of
end

--- The rows that a terminal would make of the text. Each has its own colours, to be shown alone.
---@param text string
---@param columns integer
---@return string[]
function layout.fold(text, columns)
  local rows, row, used, colour, position = {}, "", 0, "", 1
  local function end_row()
    rows[#rows + 1], row, used = row .. (colour == "" and "" or RESET), colour, 0
  end
  while position <= #text do
    local escape = text:match("^\27%[%d+m", position)
    local piece = escape or text:match("^.[\x80-\xBF]*", position)
    position = position + #piece
    if escape then
      row, colour = row .. escape, escape == RESET and "" or colour .. escape
    elseif piece == "\n" then
      end_row()
    else
      piece = piece == "\t" and (" "):rep(TAB_STOP - used % TAB_STOP) or piece
      local width = layout.width(piece)
      if used + width > columns then
        end_row()
      end
      row, used = row .. piece, used + width
    end
  end
  end_row()
  return rows
end

--- Rows of cells in columns. The last column wraps; on a narrow screen it moves below the rest.
---@param style Style
---@param indent string
---@param rows string[][]
---@return string
function layout.columns(style, indent, rows)
  local widths = {}
  for _, row in ipairs(rows) do
    for column = 1, #row - 1 do
      widths[column] = math.max(widths[column] or 0, layout.width(row[column]))
    end
  end
  return table.concat(
    lists.map(rows, function(row)
      local lead = indent
      for column = 1, #row - 1 do
        lead = lead .. row[column] .. (" "):rep(widths[column] - layout.width(row[column]) + 2)
      end
      if style.width - layout.width(lead) < math.min(NARROWEST_COLUMN, layout.width(row[#row])) then
        return lead:gsub(" +$", "") .. "\n" .. layout.hang(style, indent .. "  ", row[#row])
      end
      return (layout.hang(style, lead, row[#row]):gsub(" +$", ""))
    end),
    "\n"
  )
end

return layout
