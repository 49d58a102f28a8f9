-- Names the keys in what a terminal sent, whichever layout is on.
local keyboard = {}

-- What the Thai layout sends for a key, without and with Shift or Caps Lock.
local THAI = {
  h = "\u{E49}\u{E47}",
  l = "สศ",
  n = "\u{E37}\u{E4C}",
  p = "ยญ",
  q = "ๆ๐",
}

local NAMES = {
  [" "] = "space",
  ["\4"] = "end_of_input",
  ["\27[A"] = "up",
  ["\27OA"] = "up",
  ["\27[B"] = "down",
  ["\27OB"] = "down",
  ["\27[5~"] = "page_up",
  ["\27[6~"] = "page_down",
}
for letter, characters in pairs(THAI) do
  for character in characters:gmatch(utf8.charpattern) do
    NAMES[character] = letter
  end
end

--- A sequence is one key, or Home would pass for the h that it ends in.
---@param typed string
---@return string[] keys each a small letter, or one of the names above
function keyboard.keys(typed)
  local keys, position = {}, 1
  while position <= #typed do
    local sent = typed:match("^\27[[O][0-?]*[@-~]", position)
      or typed:match("^.[\x80-\xBF]*", position)
    keys[#keys + 1] = NAMES[sent] or sent:lower():match("^%l$")
    position = position + #sent
  end
  return keys
end

return keyboard
