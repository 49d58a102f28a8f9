-- workbook watch: checks on every save. It looks at the files rather than waiting for events,
-- so it also sees saves by rename, on WSL and on network shares.
local console = require("terminal.console")
local digest = require("workspace.digest")
local failure = require("base.failure")
local file_names = require("core.work.file_names")
local files = require("native.files") --[[@as native.files]]
local folder = require("workspace.folder")
local judge = require("core.judge")
local keyboard = require("terminal.keyboard")
local lists = require("base.lists")
local pool = require("linux.pool")
local process = require("native.process") --[[@as native.process]]
local terminal = require("native.terminal") --[[@as native.terminal]]
local watch_screen = require("terminal.watch_screen")

local POLL_MILLISECONDS = 20
-- Work that is quicker than this is not announced, so the screen does not flicker.
local ANNOUNCE_SECONDS = 0.3
local STDIN = 0
local QUITTING = lists.set({ "q", "end_of_input" })

---@class WatchJob work for another process, which a later save cancels
---@field announcement? string the message that stands on the key line meanwhile
---@field work fun(): any gives plain data
---@field done fun(result: any): boolean runs here, and says whether there is something new to see

---@class Watch
---@field folder Folder
---@field screen WatchScreen
---@field running? { job: WatchJob, worker: Worker, announce_at: number }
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

---@return WatchJob
function Watch:check_job()
  local opened = self.folder
  return {
    announcement = "watch.checking",
    work = function()
      return lists.map(opened:check(opened.catalogue.exercises), function(result)
        return {
          verdict = result.verdict,
          paths = result.paths,
          digest = result.source and digest(result.source),
        }
      end)
    end,
    done = function(results)
      for index, result in ipairs(results) do
        result.exercise = opened.catalogue.exercises[index]
      end
      self.screen:accept(results)
      return true
    end,
  }
end

--- Looks for a repair of the exercise on the screen, if it may have one.
---@return WatchJob?
function Watch:search_job()
  local shown = self.screen.results and self.screen.results[self.screen.current]
  if not shown or self.screen.problem or not judge.may_gain(shown.verdict) then
    return nil
  end
  return {
    -- Where each draw is printed anew, this would only repeat the verdict.
    announcement = self.screen.window and "repair.searching",
    work = function()
      local results, jobs = self.folder:check({ shown.exercise })
      self.folder:search(results, jobs)
      return {
        verdict = results[1].verdict,
        digest = results[1].source and digest(results[1].source),
      }
    end,
    done = function(searched)
      -- A file that has changed meanwhile gets a check of its own.
      if searched.digest ~= shown.digest then
        return false
      end
      local before, after = shown.verdict, searched.verdict
      shown.verdict = after
      return (after.repair or after.pointer or not before.finding and after.finding) and true
        or false
    end,
  }
end

function Watch:stop()
  if self.running then
    self.running.worker:close()
  end
  self.running = nil
end

--- Takes the place of any job that is running.
---@param job WatchJob
function Watch:start(job)
  self:stop()
  local worker = pool.worker(job.work)
  self.running = { job = job, worker = worker, announce_at = process.now() + ANNOUNCE_SECONDS }
  worker:give(true)
end

function Watch:finish()
  local running = assert(self.running)
  local ok, result = failure.try(running.worker.result, running.worker)
  local is_news = true
  if ok then
    is_news = running.job.done(result)
  elseif type(result) == "table" then
    self.screen.problem = result
  else
    error(result, 0)
  end
  local is_stale = is_news or self.screen.busy
  self.screen.busy = nil
  if is_stale then
    self.screen:draw()
  end
  self:stop()
end

--- Draws again when a job has become slow, or the window has changed.
function Watch:keep_up()
  local running, old, new = self.running, self.screen.window, console.window()
  local is_stale = old and new and (old.rows ~= new.rows or old.columns ~= new.columns)
  self.screen.window = new or old
  if running and running.job.announcement and process.now() > running.announce_at then
    self.screen.busy, running.announce_at, is_stale = running.job.announcement, math.huge, true
  end
  if is_stale then
    self.screen:draw()
  end
end

---@param options Options
---@return integer
return function(options)
  options.watching = true
  local opened = folder.open(options.dir)
  local screen = watch_screen.new(opened, options)
  local watch = setmetatable({ folder = opened, screen = screen }, Watch)
  local _ <close> = failure.finally(function()
    watch:stop()
    screen:close()
    terminal.single_keys(false)
  end)
  terminal.single_keys(true)

  ---@type string?, integer?
  local seen, input = nil, STDIN
  while true do
    local now = snapshot(opened)
    if now ~= seen then
      seen = now
      watch:start(watch:check_job())
    end
    local search = not watch.running and watch:search_job()
    if search then
      watch:start(search)
    end
    watch:keep_up()
    local awaited = lists.extend({ watch.running and watch.running.worker.results }, { input })
    local ready = awaited[process.first_ready(awaited, POLL_MILLISECONDS)]
    if ready == STDIN then
      local typed = process.read(STDIN)
      input = typed and STDIN
      for _, key in ipairs(keyboard.keys(typed or "")) do
        if QUITTING[key] then
          return 0
        end
        screen:press(key)
      end
    elseif ready then
      watch:finish()
    end
  end
end
