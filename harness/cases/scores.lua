-- Cases with `truth`, `score` and `n`.
local draw = require("cases.draw")
local lists = require("base.lists")

local scores = {}

-- Enough that n × n steps are far over the limit, and n log n far under it.
scores.LARGE = 12000

---@param truth integer[]
---@param score number[]
---@param more? table further fields
---@return table
function scores.of(truth, score, more)
  return lists.merge({ truth = truth, score = score, n = #truth }, more or {})
end

--- Every truth for a few short lists of scores: unsorted, tied and negative.
---@return table[]
function scores.small()
  local all = {}
  for _, score in ipairs({
    { 0.5 },
    { 0.2, 0.8 },
    { 0.8, 0.2 },
    { 0.4, 0.9, 0.1 },
    { 0.3, 0.9, 0.1, 0.6 },
    { -1 },
    { -2, -1 },
    { 0.5, 0.5 },
    { 0.5, 0.9, 0.5 },
    { 0.5, 0.1, 0.5 },
    { 0.7, 0.2, 0.7, 0.2 },
    { 0, 1 },
    -- As floats, these would be tied.
    { 0.50000001, 0.5 },
    -- And these, with a margin.
    { 2 * draw.TINY, draw.TINY },
  }) do
    for _, truth in ipairs(draw.all_lists({ 0, 1 }, #score)) do
      all[#all + 1] = scores.of(truth, score)
    end
  end
  return all
end

--- Both classes, the positives tending to score higher.
---@param n integer
---@param levels integer how many values a score can take
---@param low? number the scores lie from here to 1 above
---@return table
function scores.sample(n, levels, low)
  local truth = draw.bits(n, draw.decimal(0.3, 0.6))
  truth[math.random(n // 2)], truth[math.random(n // 2 + 1, n)] = 0, 1
  return scores.of(
    truth,
    lists.map(truth, function(label)
      local level = math.random(levels)
      return (low or 0) + (label == 1 and math.max(level, math.random(levels)) or level) / levels
    end)
  )
end

---@return table
function scores.random()
  local kind = math.random(6)
  return scores.sample(
    math.random(6, 24),
    kind == 1 and 5 or 10000,
    kind == 2 and draw.one_of({ -3, 4 }) or 0
  )
end

---@return table
function scores.large()
  return scores.sample(scores.LARGE, 1000000)
end
scores.large_count = 1

---@param case table
---@return boolean
function scores.has_positive(case)
  return lists.set(case.truth)[1] ~= nil
end

--- No positives, tied or nearly tied scores, or scores that are not probabilities.
---@param case table
---@return boolean
function scores.is_odd(case)
  local distinct = lists.sorted_keys(lists.set(case.score))
  return not scores.has_positive(case)
    or #distinct < case.n
    or distinct[1] <= 0
    or #distinct == 2 and distinct[2] - distinct[1] < 1e-6
    or distinct[#distinct] > 1
end

return scores
