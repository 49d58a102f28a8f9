-- One person's files, with the archives among them opened to the bottom, in memory.
local archive = require("native.archive") --[[@as native.archive]]
local entry_names = require("workspace.entry_names")
local file_names = require("core.work.file_names")
local lists = require("base.lists")
local upload_limits = require("workspace.upload_limits")

local unpacking = {}

local MEBIBYTE = 1024 * 1024
local HEADER_BYTES = 512

---@class Unpacking
---@field entries Entry[]
---@field unused Note[]
---@field allowance Allowance
---@field declared integer bytes that the archives say they hold
---@field encoding? string
local Unpacking = {}
Unpacking.__index = Unpacking

--- Whatever can be read is kept, also from an archive that is damaged further on.
---@param outer Entry
---@param depth integer
---@return string? refusal
function Unpacking:open_archive(outer, depth)
  if depth > upload_limits.LIMITS.depth then
    return "too_deep"
  end
  local packed = outer.read() or ""
  local reader <close>, is_empty = archive.open_bytes(packed), true
  while reader do
    local name, kind, size = reader:next()
    if not name then
      -- libarchive finds no entry, and no fault, in some rubbish.
      return (kind or is_empty and not packed:find("^PK\5\6")) and "damaged" or nil
    end
    is_empty = false
    local inner, objection = entry_names.path(name, self.encoding)
    local path, is_skipped = outer.path .. "/" .. inner, objection == "litter" or kind == "folder"
    -- Only in a zip can an entry be skipped without unpacking it.
    if not (is_skipped and packed:find("^PK")) then
      self.declared = self.declared + math.min(math.max(size, HEADER_BYTES), 1 << 40)
    end
    if self.declared > upload_limits.LIMITS.total * MEBIBYTE then
      return "too_large"
    elseif not is_skipped then
      local most, refusal = self.allowance:admit(objection and "" or path, size)
      if refusal == "too_many_files" then
        return refusal
      end
      if objection or kind ~= "file" then
        refusal = objection or "link"
      end
      local bytes = not refusal and most > 0 and reader:read(most --[[@as integer]]) or nil
      if refusal or most > 0 and (not bytes or #bytes > size) then
        table.insert(self.unused, { path = path, reason = refusal or "damaged" })
      else
        local function read()
          return bytes
        end
        self:add(lists.merge(outer, { path = path, read = read }), depth)
      end
    end
  end
  return "damaged"
end

--- Keeps a file, or all that is in it if it is an archive.
---@param entry Entry
---@param depth integer
function Unpacking:add(entry, depth)
  if not file_names.archive_stem(entry.path) then
    table.insert(self.entries, entry)
    return
  end
  local refusal = self:open_archive(entry, depth + 1)
  if refusal then
    table.insert(self.unused, { path = entry.path, reason = refusal })
  end
end

---@param encoding? string of names that are not UTF-8
---@return Unpacking
function unpacking.new(encoding)
  local state = { entries = {}, unused = {}, allowance = upload_limits.new(), declared = 0 }
  return setmetatable(lists.merge(state, { encoding = encoding }), Unpacking)
end

return unpacking
