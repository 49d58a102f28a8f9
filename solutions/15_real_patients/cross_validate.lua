-- The cases, hints and known mistakes of cross_validate.
local counts = require("cases.counts")
local linear = require("cases.linear")
local lists = require("base.lists")

---@return table
local function breast_cancer()
  local case = { x = {}, truth = {}, d = 30, folds = 5 }
  for line in io.lines(require("base.paths").exercises .. "/data/breast_cancer.csv") do
    for cell in line:gmatch("([%d.]+),") do
      case.x[#case.x + 1] = tonumber(cell)
    end
    case.truth[#case.truth + 1] = math.tointeger(line:match(",(%d)%s*$") or "")
  end
  return lists.merge(case, { n = #case.truth })
end

--- Columns of very different scales, far from 0, so that leaving out a step changes the counts.
---@param n integer
---@param d integer
---@return table
local function sample(n, d)
  local case = linear.sample(n, d)
  case.x = lists.map(case.x, function(value, index)
    return (index - 1) % d == 0 and (value + 9) / 10 or value * 100
  end)
  return lists.merge(case, { folds = math.random(2, 5) })
end

---@type Spec
return {
  examples = function()
    return { lists.merge(breast_cancer(), { large = true, expect = counts.of(203, 4, 9, 353) }) }
  end,
  cases = {
    small = function()
      return {
        { x = { 1, 2, 8, 9 }, truth = { 0, 0, 1, 1 }, n = 4, d = 1, folds = 2 },
        { x = { 1, 7, 3, 9, 6, 2 }, truth = { 0, 0, 0, 1, 1, 1 }, n = 6, d = 1, folds = 3 },
        { x = { 1, 2 }, truth = { 0, 1 }, n = 2, d = 1, folds = 2, edge = true },
        { x = { 1, 4, 2, 9, 7 }, truth = { 0, 1, 0, 1, 1 }, n = 5, d = 1, folds = 5, edge = true },
      }
    end,
    random = function()
      return sample(math.random(11, 23), math.random(1, 3))
    end,
    random_count = 30,
    large = function()
      return sample(100, 3)
    end,
    large_count = 1,
  },
  limits = { steps = 0, seconds = 3 },
  -- A patient this near the line could fall either way under a fit that is good enough.
  nudges = {
    { "counts_at_bias(w, bias,", "counts_at_bias(w, bias + 1e-3," },
    { "counts_at_bias(w, bias,", "counts_at_bias(w, bias - 1e-3," },
  },
}
