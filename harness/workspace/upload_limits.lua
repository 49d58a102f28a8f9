-- What one student may hand in. Whatever is past it is refused unread.
local file_names = require("core.work.file_names")
local source = require("core.source")

local upload_limits = {}

local MEBIBYTE = 1024 * 1024

upload_limits.LIMITS = { files = 10000, total = 256, archive = 64, depth = 3, code = 32 }

---@class Allowance
---@field files integer
---@field bytes integer
---@field code integer the bytes that are held in memory
local Allowance = {}
Allowance.__index = Allowance

--- Counts a file, and says how many of its bytes to read: none of a file that cannot be code.
---@param path string
---@param size integer
---@return integer? bytes, string? refusal
function Allowance:admit(path, size)
  local limits = upload_limits.LIMITS
  local is_archive = file_names.archive_stem(path)
  local kind = path ~= "" and file_names.kind(path)
  -- A large file with no ending is a program, and a large text is data.
  local is_code = kind == "c" or kind == "html" or kind and size <= source.MAX_BYTES // 4
  self.files = self.files + 1
  if self.files > limits.files then
    return nil, "too_many_files"
  elseif is_archive and size > limits.archive * MEBIBYTE then
    return nil, "too_large"
  elseif not (is_archive or is_code) then
    return 0
  end
  local wanted = is_archive and limits.archive * MEBIBYTE or source.MAX_BYTES + 1
  local taken = math.max(0, math.min(size, wanted))
  if
    self.bytes + taken > limits.total * MEBIBYTE
    or is_code and self.code + taken > limits.code * MEBIBYTE
  then
    return nil, "too_large"
  end
  self.bytes, self.code = self.bytes + taken, self.code + (is_code and taken or 0)
  -- One byte more than was declared shows up an entry that lies about its size.
  return math.min(wanted, taken + 1)
end

---@return Allowance
function upload_limits.new()
  return setmetatable({ files = 0, bytes = 0, code = 0 }, Allowance)
end

return upload_limits
