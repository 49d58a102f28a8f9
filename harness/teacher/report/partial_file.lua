-- A file that is written piece by piece, where nobody looks until it is whole.
local failure = require("base.failure")

local partial_file = {}

local BLOCK_BYTES = 1024 * 1024

---@class PartialFile
---@field path string
---@field file file*
local PartialFile = {}
PartialFile.__index = PartialFile

---@param result any
---@param cause? string
function PartialFile:check(result, cause)
  failure.check(result, self.path .. ": " .. tostring(cause))
end

---@param ... string
function PartialFile:write(...)
  self:check(self.file:write(...))
end

---@param other PartialFile
function PartialFile:append(other)
  other:finish()
  for block in io.lines(other.path, BLOCK_BYTES) do
    self:write(block)
  end
end

function PartialFile:finish()
  self:check(self.file:close())
end

---@param path string
---@return PartialFile
function partial_file.open(path)
  return setmetatable({ path = path, file = failure.check(io.open(path, "wb")) }, PartialFile)
end

return partial_file
