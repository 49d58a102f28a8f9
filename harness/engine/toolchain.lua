-- The compiler's programs, as the build found them (tools/probe_toolchain.lua).
local failure = require("base.failure")
local files = require("native.files") --[[@as native.files]]
local fs = require("base.fs")
local hash = require("native.hash")
local lists = require("base.lists")
local literal = require("base.literal")
local paths = require("base.paths")

---@class Toolchain
---@field compiler string[] the command that was asked
---@field steps string[][] the commands that turn unit.c into unit.so
---@field addr2line string
---@field readable string[] the folders that those programs need
---@field dataflow string[] the flags that make the first step follow values through loops
---@field pattern string the byte that fills an uninitialised variable
---@field digest string changes with the compiler, its flags, the system's headers or the harness
local toolchain = literal.read(paths.build .. "/toolchain") or failure.raise("error.not_built")

---@param path string
---@return boolean
local function is_gone(path)
  return not files.stat(path)
end

-- An upgrade may move the compiler's programs or headers, and no make runs in an installed copy.
if fs.kind(paths.installed) and lists.find(toolchain.readable, is_gone) then
  local probe = { paths.build .. "/lua", paths.home .. "/tools/probe_toolchain.lua" }
  local _, output = require("base.child").capture(lists.extend(probe, toolchain.compiler))
  toolchain = literal.decode(output)
    or failure.raise("error.no_compiler", { name = table.concat(toolchain.compiler, " ") })
end

local parts = { literal.encode(toolchain), fs.must_read(paths.build .. "/stamp") }
local watched = { "/usr/include" }
for index, step in ipairs(toolchain.steps) do
  watched[index + 1] = step[1]
end
for _, path in ipairs(watched) do
  local kind, size, modified = files.stat(path)
  parts[#parts + 1] = kind and size .. " " .. modified or "gone"
end
toolchain.digest = hash(parts)

return toolchain
