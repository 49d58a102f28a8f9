-- Programs that run beside a spec: servers, drivers and a display.
local process = require("native.process")
local shell = require("tests.support.shell")

local background = {}

--- Calls until it gives a true value. The limit only turns a hang into a failure.
---@generic T
---@param attempt fun(): T?
---@param what string
---@param seconds? number
---@return T
function background.eventually(attempt, what, seconds)
  local deadline = process.now() + (seconds or 60)
  repeat
    local result = attempt()
    if result then
      return result
    end
    shell.must("sleep 0.02")
  until process.now() > deadline
  error("waited in vain for " .. what, 2)
end

---@class Background
---@field pid string also that of its process group
---@field log string the file that takes all it prints
local Program = {}
Program.__index = Program

--- Starts a line of sh. Each %s of it takes one argument, quoted.
---@param command string
---@param ... string
---@return Background
function background.start(command, ...)
  local log = shell.temporary_folder() .. "/log"
  shell.write(log, "")
  local line = "exec </dev/null; { exec setsid " .. command .. " >>" .. shell.quote(log)
  return setmetatable({ pid = shell.must(line .. " 2>&1; } & echo $!", ...), log = log }, Program)
end

--- Waits until it prints this.
---@param pattern string
---@return string capture
function Program:says(pattern)
  return background.eventually(function()
    local said = shell.read(self.log)
    local found = said:match(pattern)
    assert(found or select(2, shell.run("kill -0 %s", self.pid)) == 0, "it ended: " .. said)
    return found
  end, pattern)
end

--- Ends it and all that it started.
function Program:stop()
  shell.run("kill -TERM -%s", self.pid)
end

return background
