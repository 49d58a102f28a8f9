-- The cases, hints and known mistakes of apply_threshold.
local draw = require("cases.draw")
local labels = require("cases.labels")
local lists = require("base.lists")

---@param n integer
---@param low number
---@return table
local function sample(n, low)
  return {
    score = draw.decimals(n, low, 1),
    n = n,
    threshold = draw.decimal(low + 0.1, 0.9) + 0.005,
  }
end

---@type Spec
return {
  cases = {
    small = function()
      local all = {}
      for n = 0, 3 do
        lists.extend(
          all,
          draw.each_with({ { n = n } }, "score", draw.all_lists({ 0.2, 0.5, 0.9 }, n))
        )
      end
      return lists.extend(draw.each_with(all, "threshold", { 0.3, 0.5, 0.7 }), {
        { score = { -2, -0.5, 3 }, n = 3, threshold = -1, edge = true },
        -- As floats, these would be equal.
        { score = { 0.299999999999 }, n = 1, threshold = 0.3, edge = true },
      })
    end,
    random = function()
      return sample(math.random(4, 30), draw.one_of({ 0, 0, -3 }))
    end,
    large = function()
      return sample(labels.LARGE, 0)
    end,
    large_count = 1,
  },
  outputs = { predicted = draw.per_sample },
  is_edge = function(case)
    return case.n == 0 or lists.set(case.score)[case.threshold]
  end,
}
