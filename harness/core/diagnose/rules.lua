-- Mistakes that any exercise can suffer, recognised from the answers alone.
local RUBBISH = require("core.types").RUBBISH
local compare = require("core.compare")
local lists = require("base.lists")

local rules = {}

--- Each turns a right real number into what the mistake would give.
---@type { id: string, change: fun(x: number): number }[]
rules.DISTORTIONS = {
  {
    id = "truncated",
    change = function(x)
      return (x < 0 and math.ceil(x) or math.floor(x)) + 0.0
    end,
  },
  {
    id = "percentage",
    change = function(x)
      return 100 * x
    end,
  },
  { id = "sign_dropped", change = math.abs },
  {
    id = "negated",
    change = function(x)
      return -x
    end,
  },
}

---@param answer Answer
---@param change fun(x: number): number
---@return Answer
function rules.distort(answer, change)
  return lists.map(answer, function(item)
    local real = math.type(item) == "float" and tonumber(item)
    return real and math.abs(real) < 1e15 and change(real) or item
  end)
end

---@param answer Answer
---@return boolean
function rules.is_finite(answer)
  return not lists.find(answer, function(item)
    return type(item) == "number" and (item ~= item or math.abs(item) == math.huge)
  end)
end

local UNTOUCHED = {}
for _, format in ipairs({ "i4", "i8", "d" }) do
  UNTOUCHED[format:unpack(RUBBISH:rep(8))] = true
end

---@param item number|string
---@return boolean
local function is_untouched(item)
  return UNTOUCHED[item] or type(item) == "string" and item:sub(1, 1) == RUBBISH
end

---@class Pair
---@field expected Answer
---@field actual Answer

--- Whether `holds` is true of every number that is wrong, and something is.
---@param pairs_ Pair[]
---@param holds fun(expected: any, actual: any): any
---@return boolean
local function every_error(pairs_, holds)
  local any = false
  for _, pair in ipairs(pairs_) do
    if #pair.expected ~= #pair.actual then
      return false
    end
    for index, expected in ipairs(pair.expected) do
      local actual = pair.actual[index]
      if not compare.close(expected, actual) then
        if not holds(expected, actual) then
          return false
        end
        any = true
      end
    end
  end
  return any
end

---@param holds fun(expected: number, actual: number): boolean
---@return fun(expected: any, actual: any): boolean
local function of_reals(holds)
  return function(expected, actual)
    return math.type(expected) == "float"
      and math.type(actual) == "float"
      and holds(expected, actual)
  end
end

---@type { id: string, holds: fun(expected: any, actual: any): any }[]
local ERROR_KINDS = {
  {
    id = "never_written",
    holds = function(_, actual)
      return is_untouched(actual)
    end,
  },
  {
    id = "adds_to_rubbish",
    holds = of_reals(function(_, actual)
      return math.abs(actual) > 1e290 and math.abs(actual) < math.huge
    end),
  },
  { id = "not_a_number", holds = of_reals(function(_, actual)
    return actual ~= actual
  end) },
  {
    id = "infinite",
    holds = of_reals(function(_, actual)
      return math.abs(actual) == math.huge or actual ~= actual
    end),
  },
  {
    id = "rounded",
    holds = of_reals(function(expected, actual)
      return math.abs(actual - expected) <= 0.0100001
        and compare.close(math.floor(actual * 1e4 + 0.5) / 1e4, actual, 1e-13)
    end),
  },
}

---@param tolerance number
---@return fun(expected: any, actual: any): boolean
local function within(tolerance)
  return of_reals(function(expected, actual)
    return compare.close(expected, actual, tolerance)
  end)
end

--- Output that was never written explains itself, whatever else is wrong.
---@param pair Pair the first failing case
---@return string?
function rules.unwritten(pair)
  for index = 1, 2 do
    if every_error({ pair }, ERROR_KINDS[index].holds) then
      return ERROR_KINDS[index].id
    end
  end
end

---@param pairs_ Pair[] every case of the failing group
---@param is_ordinary boolean
---@return string?
function rules.recognise(pairs_, is_ordinary)
  for _, kind in ipairs(ERROR_KINDS) do
    if every_error(pairs_, kind.holds) then
      return kind.id
    end
  end
  -- On large inputs one sample too few is also a small error, but another mistake.
  return is_ordinary and every_error(pairs_, within(2e-3)) and "slightly_off" or nil
end

--- Whether the answer is one and the same, though the right ones vary.
---@param pairs_ Pair[]
---@return boolean
function rules.is_constant(pairs_)
  local function varies(field)
    return lists.find(pairs_, function(pair)
      return not compare.agree(pairs_[1][field], pair[field])
    end)
  end
  return varies("expected") ~= nil and not varies("actual")
end

return rules
