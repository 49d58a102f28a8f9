-- The cases, hints and known mistakes of one_vs_rest.
local counts = require("cases.counts")
local draw = require("cases.draw")
local labels = require("cases.labels")
local lists = require("base.lists")

---@param case table
---@return table
local function with_label(case)
  return lists.merge(case, { label = draw.one_of(case.predicted) })
end

---@type Spec
return {
  examples = function()
    return { labels.three_classes({ label = 2, expect = counts.of(1, 1, 1, 7) }) }
  end,
  cases = {
    small = function()
      return draw.each_with(labels.many.small(), "label", { 0, 2 })
    end,
    random = function()
      return with_label(labels.many.random())
    end,
    large = function()
      return with_label(labels.random_pair({ 0, 1, 2 }, labels.LARGE))
    end,
    large_count = 1,
  },
  is_edge = function(case)
    return case.n == 0 or case.label < 0 or case.label > 4
  end,
}
