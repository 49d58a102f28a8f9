-- A file that is written piece by piece, where nobody looks until it is whole.
local failure = require("base.failure")

local draft = {}

local BLOCK_BYTES = 1024 * 1024

---@class Draft
---@field path string
---@field file file*
local Draft = {}
Draft.__index = Draft

---@param result any
---@param cause? string
function Draft:check(result, cause)
  failure.check(result, self.path .. ": " .. tostring(cause))
end

---@param ... string
function Draft:write(...)
  self:check(self.file:write(...))
end

---@param other Draft
function Draft:append(other)
  other:finish()
  for block in io.lines(other.path, BLOCK_BYTES) do
    self:write(block)
  end
end

function Draft:finish()
  self:check(self.file:close())
end

---@param path string
---@return Draft
function draft.open(path)
  return setmetatable({ path = path, file = failure.check(io.open(path, "wb")) }, Draft)
end

return draft
