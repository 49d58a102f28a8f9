-- The compiler's programs, as the build found them (tools/probe_toolchain.lua).
local child = require("linux.child")
local failure = require("base.failure")
local files = require("native.files") --[[@as native.files]]
local fs = require("linux.fs")
local hash = require("native.hash")
local lists = require("base.lists")
local literal = require("base.literal")
local paths = require("base.paths")

local toolchain = {}

---@class Toolchain
---@field compiler string[] the command that was asked
---@field steps string[][] the commands that turn unit.c into unit.so
---@field screening string[][] the same, for that variant
---@field variants table<Variant, string[]> what each adds to the first step
---@field addr2line string
---@field readable string[] the folders that those programs need
---@field pattern string the byte that fills an uninitialised variable
---@field digest string changes with the compiler, its flags, the system's headers or the harness
local loaded

---@param path string
---@return boolean
local function is_gone(path)
  return not files.stat(path)
end

---@return Toolchain
function toolchain.load()
  if loaded then
    return loaded
  end
  local found = fs.load(paths.build .. "/toolchain") or failure.raise("error.not_built")
  -- An upgrade may move the compiler's programs or headers, and no make runs in an installed copy.
  if fs.kind(paths.installed) and lists.find(found.readable, is_gone) then
    local probe = { paths.build .. "/lua", paths.home .. "/tools/probe_toolchain.lua" }
    local _, output = child.capture(lists.extend(probe, found.compiler))
    found = literal.decode(output)
      or failure.raise("error.no_compiler", { name = table.concat(found.compiler, " ") })
  end
  local parts = { literal.encode(found), fs.must_read(paths.build .. "/stamp") }
  for _, path in ipairs(lists.extend({ "/usr/include" }, lists.pluck(found.steps, 1))) do
    local kind, size, modified = files.stat(path)
    parts[#parts + 1] = kind and size .. " " .. modified or "gone"
  end
  loaded = lists.merge(found, { digest = hash(parts) })
  return loaded
end

return toolchain
