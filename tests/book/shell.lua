-- Runs commands, and reads and writes files, for the book's specs.
local shell = {}

---@param text string
---@return string
function shell.quote(text)
  return "'" .. text:gsub("'", "'\\''") .. "'"
end

---Each %s of the command takes one argument, quoted.
---@param command string
---@param ... string
---@return string output both streams
---@return integer status
function shell.run(command, ...)
  local arguments = {}
  for i, argument in ipairs({ ... }) do
    arguments[i] = shell.quote(argument)
  end
  local pipe = assert(io.popen("(" .. command:format(table.unpack(arguments)) .. ") 2>&1"))
  local output = pipe:read("a")
  local _, _, status = pipe:close()
  return output, status or -1
end

---The output of a command that must succeed, without its last newline.
---@param command string
---@param ... string
---@return string
function shell.must(command, ...)
  local output, status = shell.run(command, ...)
  assert(status == 0, output)
  return (output:gsub("\n$", ""))
end

---@param path string
---@return string
function shell.read(path)
  local file = assert(io.open(path, "rb"))
  local text = file:read("a")
  file:close()
  return text
end

---@param path string
---@param text string
function shell.write(path, text)
  shell.must("mkdir -p %s", path:match("(.*)/"))
  local file = assert(io.open(path, "wb"))
  file:write(text)
  file:close()
end

shell.top = shell.must("pwd")

return shell
