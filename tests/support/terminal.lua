-- A real terminal to type into and look at: a shell in a tmux server of its own.
local expect = require("tests.support.expect")
local lists = require("base.lists")
local process = require("native.process")
local shell = require("tests.support.shell")

-- Only so that what never happens ends as a failure.
local PATIENCE_SECONDS = 60

---@class Terminal
---@field socket string
local Terminal = {}
Terminal.__index = Terminal

--- Repeats the assertions until they hold.
---@param assertions fun()
function Terminal.eventually(assertions)
  local deadline = process.now() + PATIENCE_SECONDS
  while process.now() < deadline and not pcall(assertions) do
    process.first_ready({}, 20)
  end
  if process.now() >= deadline then
    assertions()
  end
end

---@param ... string
---@return string
function Terminal:tmux(...)
  local argv = lists.extend({ "tmux", "-u", "-f", "/dev/null", "-S", self.socket }, { ... })
  return expect.status(0, shell.execute(argv)).stdout
end

---@param columns? integer
---@param rows? integer
---@return Terminal
function Terminal.open(columns, rows)
  local self = setmetatable({ socket = shell.temporary_folder() .. "/tmux" }, Terminal)
  local size = tostring(columns or 100)
  self:tmux(
    "new-session",
    "-d",
    "-x",
    size,
    "-y",
    tostring(rows or 70),
    "-c",
    shell.top,
    "env",
    "PS1=ready> ",
    "sh"
  )
  self:shows("ready>")
  return self
end

--- Types a line. Each %s of it takes one argument, quoted.
---@param line string
---@param ... string
function Terminal:enter(line, ...)
  self:tmux("send-keys", "-l", line:format(table.unpack(lists.map({ ... }, shell.quote))) .. "\n")
end

---@param key string as tmux names it
function Terminal:press(key)
  self:tmux("send-keys", key)
end

---@param colours? boolean with the escapes that would paint it
---@return string
function Terminal:screen(colours)
  return self:tmux("capture-pane", colours and "-pe" or "-p")
end

--- Waits until the screen has all of these.
---@param ... string
---@return string screen
function Terminal:shows(...)
  local parts, screen = { ... }, ""
  Terminal.eventually(function()
    screen = self:screen()
    expect.has(screen, table.unpack(parts))
  end)
  return screen
end

--- The name of each process that was started from this terminal and still runs, by its id.
---@return table<string, string>
function Terminal:processes()
  local leader, found = self:tmux("display-message", "-p", "#{pane_pid}"):match("%d+"), {}
  for id, state, name in
    shell.run("ps -o pid=,state=,comm= --sid %s", leader):gmatch("(%d+) (%a) (%S+)")
  do
    found[id] = id ~= leader and state ~= "Z" and name or nil
  end
  return found
end

function Terminal:close()
  self:tmux("kill-server")
end
Terminal.__close = Terminal.close

return Terminal
