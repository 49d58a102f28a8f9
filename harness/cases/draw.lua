-- Random and exhaustive values, for the cases of any exercise. math.random is already seeded.
local lists = require("base.lists")

local draw = {}

-- Lengths beyond the fixed arrays that learners declare. LONG is for where a right answer may
-- well take a loop in a loop.
draw.LONG, draw.VERY_LONG = 2100, 10100
-- Below the margins that learners allow, and still not shown as 0 in a failing case.
draw.TINY = 1e-13

---@generic T
---@param choices T[]
---@return T
function draw.one_of(choices)
  return choices[math.random(#choices)]
end

--- With two decimals, so that it is easy to read and, as a rule, not exact in binary.
---@param low number
---@param high number
---@return number
function draw.decimal(low, high)
  return math.random(math.floor(low * 100), math.floor(high * 100)) / 100
end

---@param count integer
---@param low number
---@param high number
---@return number[]
function draw.decimals(count, low, high)
  return lists.build(count, function()
    return draw.decimal(low, high)
  end)
end

---@param count integer
---@param chance number of each 1
---@return integer[]
function draw.bits(count, chance)
  return lists.build(count, function()
    return math.random() < chance and 1 or 0
  end)
end

--- Every list of that length over the values.
---@generic T
---@param values T[]
---@param length integer
---@return T[][]
function draw.all_lists(values, length)
  if length == 0 then
    return { {} }
  end
  local all = {}
  for _, start in ipairs(draw.all_lists(values, length - 1)) do
    for _, value in ipairs(values) do
      all[#all + 1] = lists.extend(lists.slice(start, 1), { value })
    end
  end
  return all
end

--- Each case once for every value of one more argument.
---@param cases table[]
---@param name string
---@param values any[]
---@return table[]
function draw.each_with(cases, name, values)
  local all = {}
  for _, case in ipairs(cases) do
    for _, value in ipairs(values) do
      all[#all + 1] = lists.merge(case, { [name] = value })
    end
  end
  return all
end

--- The length of an output that has a place for each sample.
---@param case table
---@return integer
function draw.per_sample(case)
  return case.n
end

--- For `is_edge`.
---@param case table
---@return boolean
function draw.is_empty(case)
  return case.n == 0
end

return draw
