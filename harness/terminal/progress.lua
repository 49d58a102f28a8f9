-- A progress bar on standard error, where that is a terminal.
local layout = require("terminal.layout")
local process = require("native.process") --[[@as native.process]]
local terminal = require("native.terminal") --[[@as native.terminal]]
local say = require("core.messages").say

local progress = {}

local REDRAW_SECONDS, MAX_CELLS = 0.1, 30

---@param id string the message that names the step
---@param total integer
---@return fun() advance
function progress.start(id, total)
  local columns, done, started, drawn = terminal.columns(2), 0, process.now(), 0
  return function()
    done = done + 1
    local now = process.now()
    if columns and done == total then
      io.stderr:write("\r\27[K")
    elseif columns and now - drawn > REDRAW_SECONDS then
      local left = math.ceil((now - started) / done * (total - done))
      local words = ("%s %d/%d  %d:%02d"):format(say(id), done, total, left // 60, left % 60)
      local cells = math.max(0, math.min(MAX_CELLS, columns - layout.width(words) - 2))
      local filled = cells * done // total
      io.stderr:write("\r", ("█"):rep(filled), ("░"):rep(cells - filled), " ", words, "\27[K")
      drawn = now
    end
  end
end

return progress
