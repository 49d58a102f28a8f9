-- The cases, hints and known mistakes of count_positives.
local draw = require("cases.draw")
local labels = require("cases.labels")
local lists = require("base.lists")

---@param n integer
---@return table
local function sample(n)
  return { labels = draw.bits(n, draw.decimal(0.2, 0.8)), n = n }
end

---@type Spec
return {
  examples = function()
    return { { labels = { 0, 0, 0, 0, 0, 0, 0, 1, 1, 1 }, n = 10, expect = 3 } }
  end,
  cases = {
    small = function()
      local all = {}
      for n = 0, 4 do
        lists.extend(all, draw.each_with({ { n = n } }, "labels", draw.all_lists({ 0, 1 }, n)))
      end
      return all
    end,
    random = function()
      return sample(math.random(5, 40))
    end,
    large = function()
      return sample(labels.LARGE)
    end,
  },
  is_edge = draw.is_empty,
}
