-- Finds a character that came in with pasted code, and that C does not have.
local lists = require("base.lists")
local c_reader = require("core.c_reader")
local source = require("core.source")

local pasted = {}

-- Spaces, dashes, quotes and signs that word processors and web pages put in place of ASCII.
local LOOK_ALIKES = {
  { 0xA0, 0xBF },
  { 0xD7, 0xD7 },
  { 0xF7, 0xF7 },
  { 0x2000, 0x22FF },
  { 0x3000, 0x3000 },
  { 0xFEFF, 0xFFEF },
}

--- The first pasted character that stands in code, and not in a comment or a string.
---@param loaded Source
---@return Finding?
function pasted.find(loaded)
  for _, file in ipairs(loaded.files) do
    local code = c_reader.mask(file.text)
    for offset, bytes in code:gmatch("()([\x80-\xFF][\x80-\xBF]*)") do
      local point = utf8.len(bytes) == 1 and utf8.codepoint(bytes)
      local alike = point
        and lists.find(LOOK_ALIKES, function(range)
          return point >= range[1] and point <= range[2]
        end)
      if alike or not point then
        local name = point and ("U+%04X"):format(point) or ("0x%02X"):format(bytes:byte())
        local line = c_reader.line_at(code, offset --[[@as integer]])
        local place = source.place(loaded, file.name, line) --[[@as Place]]
        -- It may be invisible, so its name stands in for it.
        place.text = place.text:gsub(bytes, "<" .. name .. ">")
        return { id = "pasted_character", values = { character = name }, place = place }
      end
    end
  end
end

return pasted
