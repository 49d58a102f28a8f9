-- Fits a page to a screen: its head and foot stay in view, and the rest scrolls between them.
local layout = require("terminal.layout")
local lists = require("base.lists")
local say = require("core.messages").say

local pager = {}

-- With less room than this, the empty lines of the head give way.
local LEAST_ROOM = 6

---@class Page each part is paragraphs
---@field head string[]
---@field body string[]
---@field foot string
---@field focus? { paragraph: integer, line: integer? } what to bring into view

---@class Window
---@field columns integer
---@field rows integer

---@class Fitted
---@field lines string[] no more, and no wider, than the window
---@field scrolled integer how many of the body's lines lie above the view
---@field below integer and how many below it
---@field room integer how many it has room for

---@param paragraphs string[]
---@param columns integer
---@param gap? string
---@return string[]
local function lines_of(paragraphs, columns, gap)
  return paragraphs[1] and layout.fold(table.concat(paragraphs, gap or "\n\n"), columns) or {}
end

--- The first and the last line of the body that the focus takes.
---@param page Page
---@param columns integer
---@return integer first, integer last
local function focused_lines(page, columns)
  local paragraph, line = page.focus.paragraph, page.focus.line
  local before = #lines_of(lists.slice(page.body, 1, paragraph - 1), columns)
  local first = before == 0 and 1 or before + 2
  if line then
    return first + line - 1, first + line - 1
  end
  return first, first + #layout.fold(page.body[paragraph], columns) - 1
end

---@param style Style
---@param above integer
---@param below integer
---@return string
local function what_is_hidden(style, above, below)
  local parts = lists.extend(
    { above > 0 and say("pager.above", { count = above }) or nil },
    { below > 0 and say("pager.below", { count = below }) or nil }
  )
  local words = parts[1] and table.concat(parts, "  ") .. "  " .. say("pager.keys")
  return words and layout.paint(style, "yellow", words) or ""
end

---@param style Style
---@param page Page
---@param window Window
---@param scrolled integer as it is wished; it is kept within the body
---@return Fitted
function pager.fit(style, page, window, scrolled)
  local columns = window.columns
  local body, foot = lines_of(page.body, columns), layout.fold(page.foot, columns)
  local head = page.head[1] and lists.extend(lines_of(page.head, columns), { "" }) or {}
  local function room_left()
    return window.rows - #head - #foot - 1
  end
  if room_left() < math.min(LEAST_ROOM, #body) then
    head = lines_of(page.head, columns, "\n")
  end
  local room = math.max(1, room_left())

  if page.focus then
    local first, last = focused_lines(page, columns)
    scrolled = math.min(first - 1, math.max(scrolled, last - room))
  end
  scrolled = math.max(0, math.min(scrolled, #body - room))
  local below = math.max(0, #body - scrolled - room)

  local lines = lists.extend(head, lists.slice(body, scrolled + 1, scrolled + room))
  lines[#lines + 1] = layout.fold(what_is_hidden(style, scrolled, below), columns)[1]
  lines = lists.slice(lists.extend(lines, foot), 1, window.rows)
  return { lines = lines, scrolled = scrolled, below = below, room = room }
end

return pager
