-- The names of students and of their files, which come as any bytes at all.
local file_names = require("workspace.file_names")
local harmless = require("base.text").harmless
local hash = require("native.hash")
local lists = require("base.lists")
local text = require("native.text") --[[@as native.text]]

local names = {}

local MAX_PATH_BYTES, MAX_FOLDER_BYTES = 1000, 200

---@param byte string
---@return string
local function percent(byte)
  return ("%%%02X"):format(byte:byte())
end

--- A name as UTF-8. Bytes that do not decode are spelt out, so two such names stay different.
---@param name string
---@param encoding? string of names that are not UTF-8
---@return string
function names.readable(name, encoding)
  if name:find("[\x80-\xFF]") then
    local decoded = utf8.len(name) and name or encoding and text.decode(name, encoding)
    name = decoded and text.normalize(decoded) or name:gsub("[\x80-\xFF]", percent)
  end
  return harmless((name:gsub("%c", percent)))
end

--- A Moodle student's name may start with a dot, which stands for a name that they do not have.
---@param name string of one file or folder
---@return boolean
function names.is_litter(name)
  return file_names.is_litter(name) and not name:find("^%.[^_].*_%d+_assignsubmission_")
end

--- An entry's path with / between its parts and none at its ends.
---@param name string
---@param encoding? string
---@return string path, "litter"|"unsafe_path"|nil objection
function names.path(name, encoding)
  local written = names.readable(name:sub(1, MAX_PATH_BYTES), encoding):gsub("\\", "/")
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
  return path, lists.find(parts, names.is_litter) and "litter"
end

--- A folder's name for a student: their id where that is safe, and never another's.
---@param id string
---@return string
function names.folder(id)
  local safe = id:gsub('[%%/\\:*?"<>|]', percent):gsub("^[.-]", percent)
  if #safe > MAX_FOLDER_BYTES then
    return safe:sub(1, utf8.offset(safe, 0, MAX_FOLDER_BYTES) - 1) .. "%" .. hash({ id }):sub(1, 12)
  end
  return safe
end

--- What two spellings of one id have in common: Excel drops leading zeros, and people vary case.
---@param id string
---@return string
function names.key(id)
  id = id:find("[\x80-\xFF]") and utf8.len(id) and text.normalize(id):gsub("\u{A0}", " ") or id
  id = id:lower():gsub("%s+", " "):match("^ ?'?(.-) ?$")
  return id:match("^0*(%d+)$") or id:match("^0*(%d+)%.0+$") or id:match('^="0*(%d+)"$') or id
end

return names
