-- Runs commands, and reads and writes files, for the specs.
local child = require("linux.child")
local fs = require("linux.fs")
local lists = require("base.lists")
local paths = require("base.paths")
local process = require("native.process")

local shell = { top = paths.home, quote = child.quote }

-- Only so that a hang ends as a failure. No spec measures time.
local PATIENCE_SECONDS = 300

---@class Setting
---@field env? table<string, string|false> changes to the environment; false removes a variable
---@field folder? string by default, the top of the workbook
---@field input? string
---@field seconds? integer after which it counts as hung

---@class Ran
---@field status integer 128 plus the signal, if one ended it
---@field stdout string
---@field stderr string

---@param argv string[]
---@param changes table<string, string|false>
---@return string[]
local function with_environment(argv, changes)
  local removals, settings = { "env" }, {}
  for _, name in ipairs(lists.sorted_keys(changes)) do
    if changes[name] then
      settings[#settings + 1] = name .. "=" .. changes[name]
    else
      lists.extend(removals, { "-u", name })
    end
  end
  return lists.extend(lists.extend(removals, settings), argv)
end

---@param descriptor integer
---@return string
local function drain(descriptor)
  local text = assert(process.take(descriptor, math.maxinteger))
  process.close(descriptor)
  return text
end

--- Runs a program to its end, with no shell in between.
---@param argv string[]
---@param setting? Setting
---@return Ran
function shell.execute(argv, setting)
  setting = setting or {}
  local scratch <close> = setting.input and fs.temporary_folder() or nil
  if scratch then
    fs.write(scratch.path .. "/input", setting.input)
  end
  local input = assert(process.open(scratch and scratch.path .. "/input" or "/dev/null"))
  local stdout, stderr = assert(process.memory_file()), assert(process.memory_file())
  local running <close> = assert(child.start({
    argv = with_environment(argv, setting.env or {}),
    folder = setting.folder or shell.top,
    descriptors = { input, stdout, stderr },
  }))
  process.close(input)
  local ending = running:wait(setting.seconds or PATIENCE_SECONDS)
  assert(ending, "it hangs: " .. table.concat(argv, " "))
  return {
    status = ending.signal == 0 and ending.code or 128 + ending.signal,
    stdout = drain(stdout),
    stderr = drain(stderr),
  }
end

--- Runs a line of sh. Each %s of it takes one argument, quoted.
---@param command string
---@param ... string
---@return string output both streams
---@return integer status
function shell.run(command, ...)
  local line = command:format(table.unpack(lists.map({ ... }, child.quote)))
  local ran = shell.execute({ "sh", "-c", "exec 2>&1\n" .. line })
  return ran.stdout, ran.status
end

--- The output of a line that must succeed, without its last newline.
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
  return (assert(fs.read(path)))
end

--- Writes in place, and makes the folders on the way.
---@param path string
---@param text string
function shell.write(path, text)
  fs.make_folders(fs.parent(path))
  fs.write(path, text)
end

--- A new, empty folder. tests/run.lua removes it when the spec file ends.
---@param name? string what it must be called
---@return string
function shell.temporary_folder(name)
  local path = fs.temporary_folder().path .. (name and "/" .. name or "")
  fs.make_folders(path)
  return path
end

return shell
