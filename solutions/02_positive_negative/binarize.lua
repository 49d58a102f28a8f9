-- The cases, hints and known mistakes of binarize.
local draw = require("cases.draw")
local labels = require("cases.labels")
local lists = require("base.lists")

---@param n integer
---@param values integer[]
---@return table
local function sample(n, values)
  local drawn = labels.random_pair(values, n).truth
  return { labels = drawn, n = n, positive = draw.one_of(drawn), odd = values == labels.ODD }
end

---@type Spec
return {
  examples = function()
    return { { labels = { 7, 3, 7, 0 }, n = 4, positive = 7, expect = { 1, 0, 1, 0 } } }
  end,
  cases = {
    small = function()
      local all = {}
      for n = 0, 3 do
        lists.extend(all, draw.each_with({ { n = n } }, "labels", draw.all_lists({ 0, 1, 2 }, n)))
      end
      return draw.each_with(all, "positive", { 0, 1, 2 })
    end,
    random = function()
      return sample(math.random(5, 30), math.random(4) == 1 and labels.ODD or { 0, 1, 2, 3, 7 })
    end,
    large = function()
      return sample(labels.LARGE, { 0, 1, 2 })
    end,
    large_count = 1,
  },
  outputs = { out = draw.per_sample },
  is_edge = function(case)
    return case.n == 0 or case.odd
  end,
}
