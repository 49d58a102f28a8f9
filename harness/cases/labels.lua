-- Cases with `truth`, `predicted` and `n`.
local draw = require("cases.draw")
local lists = require("base.lists")

local labels = {}

-- More than most fixed arrays, and few enough for a loop in a loop.
labels.LARGE = 2500
labels.ODD = { -2147483648, -7, -1, 0, 1, 2, 1000, 2147483647 }

---@param digits string
---@return integer[]
local function from_digits(digits)
  return lists.build(#digits, function(index)
    return math.tointeger(digits:sub(index, index))
  end)
end

---@param truth string|integer[] a string has a digit for each sample
---@param predicted string|integer[]
---@param more? table further fields
---@return table
function labels.pair(truth, predicted, more)
  truth = type(truth) == "string" and from_digits(truth) or truth
  predicted = type(predicted) == "string" and from_digits(predicted) or predicted
  return lists.merge({ truth = truth, predicted = predicted, n = #truth }, more or {})
end

--- The article's ten patients under each of its four devices.
---@param expected any[]
---@return table[]
function labels.devices(expected)
  return lists.map(
    { "0000000001", "0000011111", "0111111111", "0000111110" },
    function(results, index)
      return labels.pair("0000000111", results, { expect = expected[index] })
    end
  )
end

--- The article's example of three classes.
---@param more table
---@return table
function labels.three_classes(more)
  return labels.pair("1111202111", "1111022111", more)
end

--- Every pair of lists over the values, from empty up to that length.
---@param values integer[]
---@param longest integer
---@return table[]
function labels.all_pairs(values, longest)
  local all = {}
  for length = 0, longest do
    for _, both in ipairs(draw.all_lists(values, 2 * length)) do
      all[#all + 1] = labels.pair(lists.slice(both, 1, length), lists.slice(both, length + 1))
    end
  end
  return all
end

--- Classes of unequal sizes, and predictions that are right more often than not.
---@param values integer[]
---@param n integer
---@return table
function labels.random_pair(values, n)
  local truth = lists.build(n, function()
    return values[math.min(math.random(#values), math.random(#values + 1))]
  end)
  return labels.pair(
    truth,
    lists.map(truth, function(label)
      return math.random() < 0.45 and label or draw.one_of(values)
    end)
  )
end

--- Each of that many classes once in the truth, in any order.
---@param count integer
---@return table
function labels.all_different(count)
  local truth = {}
  for label = 0, count - 1 do
    table.insert(truth, math.random(#truth + 1), label)
  end
  return labels.pair(
    truth,
    lists.map(truth, function(label)
      return math.random() < 0.8 and label or draw.one_of(truth)
    end)
  )
end

--- Whether there are no samples, or the labels are not simply 0, 1, 2, …
---@param case table
---@return boolean
function labels.is_odd(case)
  local seen = lists.sorted_keys(lists.merge(lists.set(case.truth), lists.set(case.predicted)))
  return case.n == 0 or seen[1] ~= 0 or seen[#seen] ~= #seen - 1
end

---@type CaseMakers
labels.binary = {
  small = function()
    return labels.all_pairs({ 0, 1 }, 3)
  end,
  random = function()
    return labels.random_pair({ 0, 1 }, math.random(6, 40))
  end,
  large = function()
    return labels.random_pair({ 0, 1 }, labels.LARGE)
  end,
  large_count = 1,
}

---@type CaseMakers
labels.many = {
  small = function()
    return lists.extend(labels.all_pairs({ 0, 1, 2 }, 2), {
      labels.pair({ -1 }, { -1 }),
      -- As floats, these would be one label.
      labels.pair({ 16777216 }, { 16777217 }),
      labels.pair({ -1, 1000 }, { 1000, 1000 }),
      labels.pair({ 1000, -1, 1000 }, { 1000, -1, 5 }),
      labels.pair({ 2147483647, -2147483648 }, { 1, -2147483648 }),
    })
  end,
  random = function()
    local plain = lists.slice({ 0, 1, 2, 3, 4 }, 1, math.random(3, 5))
    return labels.random_pair(math.random(4) == 1 and labels.ODD or plain, math.random(5, 30))
  end,
  random_count = 60,
  -- Many samples of a few classes, and then more classes than a fixed array is likely to hold.
  large = function(number)
    local classes = lists.build(number == 1 and 4 or 130, function(index)
      return index - 1
    end)
    return labels.random_pair(classes, number == 1 and 1100 or 160)
  end,
}

--- In place of `many.large`: more samples, and then more classes, each of which costs a pass.
---@param number integer
---@return table
function labels.larger(number)
  return number == 1 and labels.random_pair({ 0, 1, 2, 3 }, draw.LONG) or labels.all_different(300)
end

-- Room for a bubble sort of the 2n labels of draw.LONG samples.
labels.SORTING_LIMITS = { steps = 250000000, seconds = 3 }

return labels
