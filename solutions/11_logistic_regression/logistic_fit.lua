-- The cases, hints and known mistakes of logistic_fit.
local linear = require("cases.linear")
local lists = require("base.lists")

--- The second derivatives of the loss at its minimum, which turn a fit's distance into its gap.
---@param case table
---@param best number[]
---@return Bowl
local function bowl(case, best)
  local size = case.d + 1
  local curvature = lists.build(size, function(j)
    return lists.build(size, function(k)
      return j == k and 1 or 0
    end)
  end)
  for i = 0, case.n - 1 do
    local row, score = lists.extend(lists.slice(case.x, i * case.d + 1, (i + 1) * case.d), { 1 }), 0
    for j = 1, size do
      score = score + best[j] * row[j]
    end
    local slope = 1 / (2 + math.exp(score) + math.exp(-score))
    for j = 1, size do
      for k = 1, size do
        curvature[j][k] = curvature[j][k] + slope * row[j] * row[k]
      end
    end
  end
  -- A little over the stub's 1e-6, since the quadratic form is not quite the loss.
  return { curvature = curvature, gap = 1.1e-6 }
end

---@type Spec
return {
  examples = function(given)
    return { lists.merge(given.patients(), { large = true, expect = { 0.131, 0.927, -6.904 } }) }
  end,
  cases = {
    small = function()
      return {
        { x = { -1, 1 }, truth = { 0, 1 }, n = 2, d = 1 },
        { x = { 1, 3 }, truth = { 0, 1 }, n = 2, d = 1 },
        { x = { 1, 0, 0, 2, 2, 1 }, truth = { 0, 1, 1 }, n = 3, d = 2 },
        { x = { 2 }, truth = { 1 }, n = 1, d = 1, edge = true },
        { x = { 1, 2 }, truth = { 0, 0 }, n = 2, d = 1, edge = true },
        { x = { 0, 0 }, truth = { 0, 1 }, n = 2, d = 1, edge = true },
      }
    end,
    random = function()
      return linear.sample(math.random(8, 24), math.random(1, 4))
    end,
    random_count = 10,
    large = function()
      return linear.sample(150, 3)
    end,
    large_count = 1,
  },
  outputs = {
    w = function(case)
      return case.d
    end,
    bias = function()
      return 1
    end,
  },
  -- Any method may be used, so time is limited and steps are not.
  limits = { steps = 0, seconds = 3 },
  bowl = bowl,
}
