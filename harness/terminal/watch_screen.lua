-- The screen of watch: which exercise is on it, what it shows, and what the keys do.
local console = require("terminal.console")
local harmless = require("base.text").harmless
local hints_seen = require("workspace.hints_seen")
local layout = require("terminal.layout")
local lists = require("base.lists")
local pager = require("terminal.pager")
local say = require("core.messages").say
local screen = require("terminal.screen")
local terminal = require("native.terminal") --[[@as native.terminal]]

local CLEAR = "\27[H\27[2J"

---@class Watched: Result
---@field digest? string of its source

---@class WatchScreen
---@field folder Folder
---@field options Options
---@field window? Window nil where nothing can be scrolled, so that all is printed
---@field results? Watched[]
---@field current? integer the exercise on the screen
---@field passed? Result one that the last save got right
---@field problem? Failure
---@field busy? string the message for work that is under way
---@field private hints table<integer, integer> how many are open, by exercise
---@field private hinted? string the digest of the code for which a hint was last asked
---@field private listing? boolean
---@field private scrolled integer
---@field private seeking? boolean the next draw scrolls to what a key asked for
---@field private fitted? Fitted what was last drawn
local WatchScreen = {}
WatchScreen.__index = WatchScreen

--- The nearest exercise that does not pass, going round the ends.
---@param from integer
---@param step 1|-1
---@return integer?
function WatchScreen:open_beside(from, step)
  for distance = 1, #self.results do
    local index = (from + step * distance - 1) % #self.results + 1
    if screen.is_open(self.results[index]) then
      return index
    end
  end
end

--- Follows the file that was saved, and moves on when it passes.
---@param results Watched[]
function WatchScreen:accept(results)
  local before = self.results
  local saved, index = lists.find(before and results or {}, function(result)
    return before and result.digest ~= before[result.exercise.position].digest
  end)
  self.results, self.problem = results, nil
  if saved and screen.is_open(saved) then
    self.current, self.passed = index, nil
  elseif saved or not before then
    self.current, self.passed = self:open_beside(index or 0, 1), saved
  end
  if saved then
    self.listing, self.scrolled = false, 0
  end
end

--- The hints go before the warnings and the pointers, to stand beside the failure.
---@param view View
---@param page Page
function WatchScreen:add_verdict(view, page)
  local current = self.results[self.current]
  local paragraphs, essential = screen.explanation(view, current, self.options)
  local window, verdict = self.window, current.verdict
  if window and verdict.example and verdict.finding then
    -- A large input would push the cause of the failure out of view.
    if #layout.fold(paragraphs[1], window.columns) > window.rows // 2 then
      paragraphs[1], paragraphs[2] = paragraphs[2], paragraphs[1]
    end
  end
  lists.extend(page.body, lists.slice(paragraphs, 1, essential))
  if self.hints[self.current] then
    -- The edit is given only for the code for which it was asked.
    local is_asked = self.hinted == current.digest
    local hinted = is_asked and current
      or lists.merge(current, { verdict = { status = verdict.status } })
    lists.extend(page.body, (screen.hints(view, hinted, self.hints[self.current])))
    page.focus = { paragraph = #page.body }
  end
  lists.extend(page.body, lists.slice(paragraphs, essential + 1))
end

---@param style Style
---@return string
function WatchScreen:key_line(style)
  local items = { say(self.busy or "watch.waiting") }
  for key in say("watch.keys"):gmatch("`[^`]*`[^`]*") do
    items[#items + 1] = layout.hang(style, "", (key:gsub(" +$", "")))
  end
  return table.concat(layout.pack(items, style.width), "\n")
end

---@param view View
---@return Page
function WatchScreen:page(view)
  local style, results = view.style, self.results
  local page = { head = { results and screen.progress(style, results) }, body = {} }
  page.foot = self:key_line(style)
  if self.problem then
    page.body[1] = harmless(say(self.problem.id, self.problem.values))
  end
  if self.problem or not results then
    return page
  end

  local shown = lists.extend({ self.passed }, { results[self.current] })
  local headings = lists.map(shown, function(result)
    return screen.headline(style, result)
  end)
  page.head[2] = headings[1] and table.concat(headings, "\n")
  if self.listing then
    local list, line = screen.contents(style, results, self.current)
    page.body[1], page.focus = list, { paragraph = 1, line = line }
    return page
  elseif self.current then
    self:add_verdict(view, page)
  else
    local command = screen.command(self.options, "run")
    page.body[1] = layout.hang(style, "", say("status.finished", { command = command }))
  end
  local remarks = self.passed and screen.explanation(view, self.passed, self.options) or {}
  if remarks[1] then
    local about = layout.hang(style, "", say("watch.about_passed", self.passed.exercise))
    lists.extend(lists.extend(page.body, { about }), remarks)
  end
  return page
end

function WatchScreen:draw()
  local view = console.view(self.folder.catalogue)
  local page = self:page(view)
  page.focus, self.seeking = self.seeking and page.focus or nil, false
  if self.window then
    self.fitted = pager.fit(view.style, page, self.window, self.scrolled)
    self.scrolled = self.fitted.scrolled
    -- A line's end on the last row would push the first off the screen.
    io.stdout:write(CLEAR, table.concat(self.fitted.lines, "\n"))
  else
    io.stdout:write(terminal.columns(1) and CLEAR or "\n")
    console.print(lists.extend(lists.extend(page.head, page.body), { page.foot }))
  end
  if not io.stdout:flush() then
    error("interrupted", 0)
  end
end

--- Leaves the shell's prompt a line of its own.
function WatchScreen:close()
  io.stdout:write(self.fitted and "\n" or "")
end

--- The first press brings back the hints that were read before, and gives no more away.
function WatchScreen:open_hint()
  if self.current then
    local exercise, open = self.results[self.current].exercise, self.hints[self.current]
    local level = open and open + 1 or math.max(1, hints_seen.recall(self.folder, exercise))
    hints_seen.remember(self.folder, exercise, level)
    self.hinted = self.results[self.current].digest
    self.hints[self.current], self.listing, self.seeking = level, false, true
  end
end

function WatchScreen:toggle_list()
  self.listing, self.scrolled = not self.listing, 0
  self.seeking = self.listing
end

---@param step 1|-1
function WatchScreen:skip(step)
  if self.current then
    self.current, self.passed = self:open_beside(self.current, step), nil
    self.scrolled, self.seeking = self.listing and self.scrolled or 0, self.listing
  end
end

---@param lines integer
function WatchScreen:scroll(lines)
  self.scrolled = self.scrolled + lines
end

--- One line stays in view, to read on from.
---@param step 1|-1
function WatchScreen:turn_page(step)
  self:scroll(step * math.max(1, self.fitted and self.fitted.room - 1 or 0))
end

--- From the end it goes back to the top, so that one key reaches everything.
function WatchScreen:read_on()
  if self.fitted and self.fitted.below == 0 then
    self.scrolled = 0
  else
    self:turn_page(1)
  end
end

local ACTIONS = {
  h = { WatchScreen.open_hint },
  l = { WatchScreen.toggle_list },
  n = { WatchScreen.skip, 1 },
  p = { WatchScreen.skip, -1 },
  space = { WatchScreen.read_on },
  down = { WatchScreen.scroll, 1 },
  up = { WatchScreen.scroll, -1 },
  page_down = { WatchScreen.turn_page, 1 },
  page_up = { WatchScreen.turn_page, -1 },
}

---@param key string as terminal.keyboard names it
function WatchScreen:press(key)
  local action = ACTIONS[key]
  if action then
    action[1](self, action[2])
    self:draw()
  end
end

local watch_screen = {}

---@param opened Folder
---@param options Options
---@return WatchScreen
function watch_screen.new(opened, options)
  return setmetatable({ folder = opened, options = options, hints = {}, scrolled = 0 }, WatchScreen)
end

return watch_screen
