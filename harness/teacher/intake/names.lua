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

--- Thai digits and full-width characters as ASCII, and Thai letters that look alike as one.
---@param written string
---@return string
function names.plain(written)
  return (
    written
      :gsub("\xE0\xB9[\x90-\x99]", function(digit)
        return tostring(utf8.codepoint(digit) - 0xE50)
      end)
      :gsub("\xEF[\xBC\xBD][\x80-\xBF]", function(wide)
        local code = utf8.codepoint(wide) - 0xFEE0
        return code < 0x7F and string.char(code) or wide
      end)
      :gsub("\u{E4D}(\xE0\xB9[\x88-\x8B])\u{E32}", "%1\u{E33}")
      :gsub("\u{E4D}\u{E32}", "\u{E33}")
      :gsub("\u{E40}\u{E40}", "\u{E41}")
  )
end

--- An id such as 67-010126-1001-5 as one number. A date, and ids side by side, stay apart.
---@param written string
---@return string
function names.undashed(written)
  return (
    written:gsub("%f[%w]%d%d%d?%d?%-%d%d%d[%d-]*%f[^%d-]", function(chain)
      local digits = chain:gsub("%-", "")
      if #digits >= 7 and not chain:find("%d%d%d%d%d%d%d") and not chain:find("%-$") then
        return digits
      end
    end)
  )
end

--- What two spellings of one id have in common: Excel drops leading zeros, and people vary case.
---@param id string
---@return string
function names.canonical(id)
  id = id:find("[\x80-\xFF]") and utf8.len(id) and text.normalize(id):gsub("\u{A0}", " ") or id
  id = names.undashed(names.plain(id)):lower():gsub("%s+", " "):match("^ ?'?(.-) ?$")
  return id:match("^0*(%d+)$") or id:match("^0*(%d+)%.0+$") or id:match('^="0*(%d+)"$') or id
end

return names
