-- The names in a download or an archive, which come as any bytes at all.
local file_names = require("core.work.file_names")
local harmless = require("base.text").harmless
local lists = require("base.lists")
local text = require("native.text") --[[@as native.text]]

local entry_names = {}

local MAX_PATH_BYTES = 1000

---@param byte string
---@return string
function entry_names.percent(byte)
  return ("%%%02X"):format(byte:byte())
end

--- A name as UTF-8. Bytes that do not decode are spelt out, so two such names stay different.
---@param name string
---@param encoding? string of names that are not UTF-8
---@return string
function entry_names.readable(name, encoding)
  if name:find("[\x80-\xFF]") then
    local decoded = utf8.len(name) and name or encoding and text.decode(name, encoding)
    name = decoded and text.normalize(decoded) or name:gsub("[\x80-\xFF]", entry_names.percent)
  end
  return harmless((name:gsub("%c", entry_names.percent)))
end

--- A Moodle student's name may start with a dot, which stands for a name that they do not have.
---@param name string of one file or folder
---@return boolean
function entry_names.is_litter(name)
  return file_names.is_litter(name) and not name:find("^%.[^_].*_%d+_assignsubmission_")
end

--- An entry's path with / between its parts and none at its ends.
---@param name string
---@param encoding? string
---@return string path, "litter"|"unsafe_path"|nil objection
function entry_names.path(name, encoding)
  local written = entry_names.readable(name:sub(1, MAX_PATH_BYTES), encoding):gsub("\\", "/")
  local parts = {}
  local unsafe = #name > MAX_PATH_BYTES or written:find("^/") or written:find("^%a:/")
  for part in written:gmatch("[^/]+") do
    if part ~= "." then
      parts[#parts + 1] = part
    end
  end
  local path = table.concat(parts, "/")
  if unsafe or lists.set(parts)[".."] then
    return path, "unsafe_path"
  end
  return path, lists.find(parts, entry_names.is_litter) and "litter"
end

return entry_names
