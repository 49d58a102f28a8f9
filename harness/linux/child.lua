-- A child process that cannot outlive the variable that holds it.
local failure = require("base.failure")
local process = require("native.process") --[[@as native.process]]
local spawn = require("native.spawn") --[[@as native.spawn]]

---@class Child
---@field id integer
---@field stop_with "TERM"|"KILL"
---@field ending? { code: integer, signal: integer, cpu: number }
local Child = {}
Child.__index = Child

---@param seconds? integer by default, as long as it takes
---@return { code: integer, signal: integer, cpu: number }?
function Child:wait(seconds)
  local waited = 0
  while not self.ending and waited < (seconds or math.huge) do
    local code, signal, cpu = process.wait(self.id, 1000)
    self.ending = code and { code = code, signal = signal, cpu = cpu }
    waited = waited + 1
  end
  return self.ending
end

function Child:close()
  if not self.ending then
    process.kill(self.id, self.stop_with)
    self:wait()
  end
end
Child.__close = Child.close

local child = {}

---@param launch Launch
---@return Child?, string?
function child.start(launch)
  local id, cause = spawn.start(launch)
  return id and setmetatable({ id = id, stop_with = "KILL" }, Child), cause
end

--- Runs `work` in a copy of this process.
---@param work fun()
---@return Child
function child.fork(work)
  local id = failure.check(process.fork(work))
  return setmetatable({ id = id, stop_with = "TERM" }, Child)
end

---@return integer reader, integer writer
function child.pipe()
  local reader, writer = process.pipe()
  return failure.check(reader, writer), writer
end

local null_input

--- A descriptor that is always at its end.
---@return integer
function child.no_input()
  null_input = null_input or failure.check(process.open("/dev/null"))
  return null_input
end

--- Runs a trusted program to its end.
---@param argv string[]
---@param folder? string
---@return boolean succeeded, string output
function child.capture(argv, folder)
  local output = failure.check(process.memory_file())
  local running <close>, cause = child.start({
    argv = argv,
    folder = folder,
    descriptors = { child.no_input(), output, output },
  })
  local ending = running and running:wait()
  local text = process.take(output, math.maxinteger)
  process.close(output)
  return ending ~= nil and ending.code == 0 and ending.signal == 0, cause or text or ""
end

--- One word for the shell.
---@param word string
---@return string
function child.quote(word)
  return word:find("^[%w_./=+-]+$") and word or "'" .. word:gsub("'", [['\'']]) .. "'"
end

return child
