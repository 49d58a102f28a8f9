-- Plain data as Lua source, and back. Unlike JSON it keeps bytes, integers and NaN exactly.
local failure = require("base.failure")

local literal = {}

---@param value any
---@param pieces string[]
local function write(value, pieces)
  if type(value) ~= "table" then
    pieces[#pieces + 1] = ("%q"):format(value)
    return
  end
  pieces[#pieces + 1] = "{"
  local count, keys = 0, {}
  for index, item in ipairs(value) do
    write(item, pieces)
    pieces[#pieces + 1] = ","
    count = index
  end
  for key in pairs(value) do
    if math.type(key) ~= "integer" or key < 1 or key > count then
      keys[#keys + 1] = key
    end
  end
  table.sort(keys)
  for _, key in ipairs(keys) do
    pieces[#pieces + 1] = ("[%q]="):format(key)
    write(value[key], pieces)
    pieces[#pieces + 1] = ","
  end
  pieces[#pieces + 1] = "}"
end

--- Equal data gives equal text.
---@param value any
---@return string
function literal.encode(value)
  local pieces = { "return " }
  write(value, pieces)
  return table.concat(pieces)
end

---@param text string?
---@return any value nil if the text is missing or damaged
function literal.decode(text)
  local chunk = text and load(text, "=data", "t", {})
  if chunk then
    local ok, value = failure.try(chunk)
    return ok and value or nil
  end
end

return literal
