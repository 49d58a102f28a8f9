-- Finds the name that was probably meant.
local spelling = {}

local LONGEST_WORD = 64

--- Levenshtein's distance.
---@param a string
---@param b string
---@return integer
local function distance(a, b)
  local previous = {}
  for j = 0, #b do
    previous[j] = j
  end
  for i = 1, #a do
    local current = { [0] = i }
    for j = 1, #b do
      local replace = previous[j - 1] + (a:byte(i) == b:byte(j) and 0 or 1)
      current[j] = math.min(previous[j] + 1, current[j - 1] + 1, replace)
    end
    previous = current
  end
  return previous[#b]
end

---@param word string
---@param names string[]
---@return string nearest, boolean close whether it is near enough to be a slip
function spelling.nearest(word, names)
  word = word:sub(1, LONGEST_WORD):lower()
  local best, least = "", math.huge
  for _, name in ipairs(names) do
    local apart = distance(word, name:sub(1, LONGEST_WORD):lower())
    if #word >= 2 and name:sub(1, #word) == word then
      apart = math.min(apart, 1.5)
    end
    if apart < least then
      best, least = name, apart
    end
  end
  return best, least <= math.max(2, #word // 3)
end

return spelling
