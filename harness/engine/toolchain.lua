-- The compiler's programs, as the build found them (tools/probe_toolchain.lua).
local failure = require("base.failure")
local files = require("native.files") --[[@as native.files]]
local fs = require("base.fs")
local hash = require("native.hash")
local literal = require("base.literal")
local paths = require("base.paths")

---@class Toolchain
---@field steps string[][] the commands that turn unit.c into unit.so
---@field addr2line string
---@field readable string[] the folders that those programs need
---@field pattern string the byte that fills an uninitialised variable
---@field digest string changes with the compiler, its flags, the system's headers or the harness
local toolchain = literal.read(paths.build .. "/toolchain") or failure.raise("error.not_built")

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
