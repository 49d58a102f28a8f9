-- Makes anyone's bytes safe to show.
local text = {}

local REPLACEMENT = "\u{FFFD}"

--- Valid UTF-8 that cannot steer a terminal or break XML.
---@param bytes string
---@return string
function text.harmless(bytes)
  local pieces, position = {}, 1
  while true do
    local _, bad = utf8.len(bytes, position)
    pieces[#pieces + 1] = bytes:sub(position, bad and bad - 1)
    if not bad then
      break
    end
    position = bad + 1
  end
  local valid = table.concat(pieces, REPLACEMENT):gsub("[\0-\8\11-\31\127]", REPLACEMENT)
  return (valid:gsub("\xC2[\x80-\x9F]", REPLACEMENT):gsub("\xEF\xBF[\xBE\xBF]", REPLACEMENT))
end

--- The last part of a path.
---@param path string
---@return string
function text.base_name(path)
  return path:sub(path:match("^.*/()") or 1)
end

--- No more than so many bytes, and whole characters.
---@param line string
---@param most integer
---@return string
function text.shortened(line, most)
  if #line <= most then
    return line
  end
  return line:sub(1, most):gsub("[\xC0-\xFF][\x80-\xBF]*$", "") .. "…"
end

return text
