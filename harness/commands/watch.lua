-- workbook watch: checks on every save. It looks at the files rather than waiting for events,
-- so it also sees saves by rename, on WSL and on network shares.
local console = require("terminal.console")
local digest = require("workspace.digest")
local failure = require("base.failure")
local file_names = require("workspace.file_names")
local files = require("native.files") --[[@as native.files]]
local folder = require("workspace.folder")
local harmless = require("base.text").harmless
local layout = require("terminal.layout")
local lists = require("base.lists")
local pool = require("linux.pool")
local process = require("native.process") --[[@as native.process]]
local say = require("core.messages").say
local screen = require("terminal.screen")
local terminal = require("native.terminal") --[[@as native.terminal]]

local POLL_MILLISECONDS = 20
-- A check that is quicker than this is not announced, so the screen does not flicker.
local ANNOUNCE_SECONDS = 0.3
local STDIN = 0
local CLEAR = "\27[H\27[2J"

-- With the Thai keyboard layout left on, the same keys send these.
local KEYS = {
  h = "hint",
  l = "list",
  q = "quit",
  ["้"] = "hint",
  ["ส"] = "list",
  ["ๆ"] = "quit",
  ["\4"] = "quit",
}

---@class Watched: Result
---@field digest? string of its source

---@class Watch
---@field folder Folder
---@field options Options
---@field results? Watched[]
---@field current? integer the exercise on the screen
---@field passed? Result one that the last save got right
---@field hints integer
---@field listing? boolean
---@field problem? Failure
local Watch = {}
Watch.__index = Watch

--- Changes whenever a C file does. A file may be gone for a moment while it is saved.
---@param opened Folder
---@return string
local function snapshot(opened)
  local ok, entries = failure.try(opened.entries, opened)
  return table.concat(
    lists.map(ok and entries or {}, function(entry)
      if file_names.kind(entry.path) then
        return entry.path .. table.concat({ files.stat(opened.root .. "/" .. entry.path) }, " ", 2)
      end
    end),
    "\n"
  )
end

--- Follows the file that was saved, and moves on when it passes.
---@param results Watched[]
function Watch:accept(results)
  local before = self.results
  local saved, index = lists.find(before and results or {}, function(result)
    return before and result.digest ~= before[result.exercise.position].digest
  end)
  local previous = self.current
  if saved and screen.is_open(saved) then
    self.current, self.passed = index, nil
  elseif saved or not before then
    local later = lists.find(lists.slice(results, index or 1), screen.is_open)
      or lists.find(results, screen.is_open)
    self.current, self.passed = later and later.exercise.position, saved
  end
  self.hints = self.current == previous and self.hints or 0
  self.results, self.listing, self.problem = results, false, nil
end

---@param checking? boolean
function Watch:draw(checking)
  local view = console.view(self.folder.catalogue)
  local style = view.style
  local current = self.results and self.results[self.current]
  local blocks = { self.results and screen.progress(style, self.results) }
  if self.problem then
    blocks[#blocks + 1] = harmless(say(self.problem.id, self.problem.values))
  elseif self.listing and self.results then
    blocks[#blocks + 1] = screen.chapters(style, self.results)
  elseif self.results then
    lists.extend(blocks, self.passed and screen.verdict(view, self.passed, self.options) or {})
    if current then
      lists.extend(blocks, screen.verdict(view, current, self.options))
      lists.extend(
        blocks,
        self.hints > 0 and screen.hints(view, current.exercise, self.hints) or {}
      )
    else
      local command = screen.command(self.options, "run")
      blocks[#blocks + 1] = layout.hang(style, "", say("status.finished", { command = command }))
    end
  end
  blocks[#blocks + 1] = layout.hang(style, "", say(checking and "watch.checking" or "watch.keys"))
  io.stdout:write(terminal.columns(1) and CLEAR or "\n")
  console.print(blocks)
  if not io.stdout:flush() then
    error("interrupted", 0)
  end
end

--- Checks in another process, which a later save can cancel.
---@return Worker
function Watch:start_check()
  local opened = self.folder
  local worker = pool.worker(function()
    return lists.map(opened:check(opened.catalogue.exercises), function(result)
      return {
        verdict = result.verdict,
        paths = result.paths,
        digest = result.source and digest(result.source),
      }
    end)
  end)
  worker:give(true)
  return worker
end

---@param worker Worker
function Watch:finish_check(worker)
  local ok, results = failure.try(worker.result, worker)
  if ok then
    for index, result in ipairs(results) do
      result.exercise = self.folder.catalogue.exercises[index]
    end
    self:accept(results)
  elseif type(results) == "table" then
    self.problem = results
  else
    error(results, 0)
  end
end

---@param typed string
---@return boolean quit
function Watch:press(typed)
  for key in typed:lower():gmatch(utf8.charpattern) do
    if KEYS[key] == "quit" then
      return true
    elseif KEYS[key] then
      self.listing = KEYS[key] == "list" and not self.listing
      self.hints = self.hints + (KEYS[key] == "hint" and 1 or 0)
      self:draw()
    end
  end
  return false
end

---@param options Options
---@return integer
return function(options)
  options.watching = true
  local watch =
    setmetatable({ folder = folder.open(options.dir), options = options, hints = 0 }, Watch)
  ---@type Worker?, string?, number?, integer?
  local worker, seen, announce_at, keyboard = nil, nil, nil, STDIN
  local function stop_check()
    if worker then
      worker:close()
    end
    worker, announce_at = nil, nil
  end
  local _ <close> = failure.finally(function()
    stop_check()
    terminal.single_keys(false)
  end)
  terminal.single_keys(true)

  local columns = terminal.columns(1)
  while true do
    local now = snapshot(watch.folder)
    if now ~= seen then
      stop_check()
      seen, worker, announce_at = now, watch:start_check(), process.now() + ANNOUNCE_SECONDS
    end
    local awaited = lists.extend({ worker and worker.results }, { keyboard })
    local ready = awaited[process.first_ready(awaited, POLL_MILLISECONDS)]
    if ready == STDIN then
      local typed = process.read(STDIN)
      keyboard = typed and STDIN
      if typed and watch:press(typed) then
        return 0
      end
    elseif ready and worker then
      watch:finish_check(worker)
      watch:draw()
      stop_check()
    elseif announce_at and process.now() > announce_at or terminal.columns(1) ~= columns then
      announce_at, columns = nil, terminal.columns(1)
      watch:draw(worker ~= nil)
    end
  end
end
