-- The C types that an exercise may take and return: how each is packed, and how it is written.
local lists = require("base.lists")

local types = {}

-- What fills an output array or a new block. The Makefile reads this line for the runner.
types.RUBBISH_BYTE = 254
types.RUBBISH = string.char(types.RUBBISH_BYTE)

--- Those of `struct confusion`.
types.FIELDS = { "tp", "fp", "fn", "tn" }

local OUTCOMES = { [0] = "TRUE_POSITIVE", "FALSE_POSITIVE", "FALSE_NEGATIVE", "TRUE_NEGATIVE" }

--- The numbers in a value: a struct's fields, a list's items, or the value itself.
---@param value any
---@return any[]
function types.spread(value)
  if type(value) ~= "table" then
    return { value }
  elseif value[types.FIELDS[1]] then
    return lists.map(types.FIELDS, function(field)
      return value[field]
    end)
  end
  return value
end

---@param numbers any[] at least a number for each field
---@return table
function types.counts(numbers)
  local counts = {}
  for index, field in ipairs(types.FIELDS) do
    counts[field] = numbers[index]
  end
  return counts
end

---@class Type
---@field format string for string.pack
---@field letter string for a back end
---@field show fun(item: any, digits: integer): string
---@field is_struct? boolean

---@type table<string, Type>
types.BY_NAME = {
  ["int"] = { format = "i4", letter = "i", show = tostring },
  ["char"] = {
    format = "B",
    letter = "i",
    show = function(text)
      return '"' .. tostring(text):gsub(types.RUBBISH .. "+", "…"):gsub("\n", "\\n") .. '"'
    end,
  },
  ["enum outcome"] = {
    format = "i4",
    letter = "i",
    show = function(item)
      return OUTCOMES[item] or tostring(item)
    end,
  },
  ["size_t"] = {
    format = "i8",
    letter = "z",
    show = function(item)
      return ("%u"):format(item)
    end,
  },
  ["double"] = {
    format = "d",
    letter = "d",
    show = function(item, digits)
      if item ~= item then
        return "NaN"
      end
      -- What rounding leaves of a zero would only puzzle.
      return ("%." .. digits .. "g"):format(math.abs(item) < 1e-14 and 0 or item)
    end,
  },
  ["struct confusion"] = {
    format = ("i8"):rep(#types.FIELDS),
    letter = "c",
    is_struct = true,
    show = function(item)
      local parts = lists.map(types.FIELDS, function(field)
        return ("%s = %u"):format(field:upper(), item[field])
      end)
      return table.concat(parts, ", ")
    end,
  },
}

return types
