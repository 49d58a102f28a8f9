-- A student's id, as a folder's name and as a key.
local hash = require("native.hash")
local percent = require("workspace.entry_names").percent
local text = require("native.text") --[[@as native.text]]

local names = {}

local MAX_FOLDER_BYTES = 200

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
function names.canonical(id)
  id = id:find("[\x80-\xFF]") and utf8.len(id) and text.normalize(id):gsub("\u{A0}", " ") or id
  id = id:lower():gsub("%s+", " "):match("^ ?'?(.-) ?$")
  return id:match("^0*(%d+)$") or id:match("^0*(%d+)%.0+$") or id:match('^="0*(%d+)"$') or id
end

return names
