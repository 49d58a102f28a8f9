-- Decides whether two answers agree.
local failure = require("base.failure")
local lists = require("base.lists")
local types = require("core.types")
local wire = require("core.wire")

local compare = {}

-- Wide enough for any order of operations in double, too narrow for float.
local TOLERANCE = 1e-9
--- What is left of a right answer after a sum of floats.
compare.FLOAT = 2e-5

---@alias Answer (number|string)[] everything that a call gave, in one list

---@param signature Signature
---@param values string
---@return Answer
function compare.answer(signature, values)
  local fits, outputs = failure.try(wire.decode_values, signature, values)
  local answer = {}
  for _, output in ipairs(fits and outputs or { { items = { "malformed" } } }) do
    for _, item in ipairs(output.items) do
      if type(item) == "table" then
        lists.extend(answer, types.spread(item))
      else
        answer[#answer + 1] = item
      end
    end
  end
  return answer
end

--- A NaN agrees only with a NaN, which no reference gives but a known mistake may.
---@param expected number|string
---@param actual number|string
---@param tolerance? number
---@return boolean
function compare.close(expected, actual, tolerance)
  if expected == actual or (expected ~= expected and actual ~= actual) then
    return true
  end
  if math.type(expected) ~= "float" or type(actual) ~= "number" then
    return false
  end
  local size = math.abs(expected --[[@as number]])
  local allowed = (tolerance or TOLERANCE) * math.max(1, size)
  return size < math.huge and math.abs(actual - expected) <= allowed
end

---@class Bowl the objective around its minimum
---@field curvature number[][]
---@field gap number how far above the minimum an answer may be

--- Near a minimum, the objective rises by half the curvature's quadratic form.
---@param expected Answer
---@param actual Answer
---@param bowl Bowl
---@return boolean
local function within_gap(expected, actual, bowl)
  local rise = 0
  for j, row in ipairs(bowl.curvature) do
    for k, curvature in ipairs(row) do
      rise = rise + (actual[j] - expected[j]) * curvature * (actual[k] - expected[k]) / 2
    end
  end
  return rise >= 0 and rise <= bowl.gap
end

---@param expected Answer
---@param actual Answer
---@param bowl? Bowl
---@param tolerance? number
---@return boolean
function compare.agree(expected, actual, bowl, tolerance)
  if #expected ~= #actual then
    return false
  end
  for index, item in ipairs(expected) do
    if not compare.close(item, actual[index], tolerance) then
      return bowl ~= nil and within_gap(expected, actual, bowl)
    end
  end
  return true
end

--- The same for two records' values, which are most often equal byte for byte.
---@param signature Signature
---@param expected string
---@param actual string
---@param bowl? Bowl
---@param tolerance? number
---@return boolean
function compare.same_values(signature, expected, actual, bowl, tolerance)
  return expected == actual
    or #expected == #actual
      and compare.agree(
        compare.answer(signature, expected),
        compare.answer(signature, actual),
        bowl,
        tolerance
      )
end

return compare
