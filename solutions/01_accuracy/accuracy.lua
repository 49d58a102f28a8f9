-- The cases, hints and known mistakes of accuracy.
local labels = require("cases.labels")
local lists = require("base.lists")

---@type Spec
return {
  examples = function()
    return labels.devices({ 0.8, 0.8, 0.4, 0.6 })
  end,
  cases = lists.merge(labels.many, {
    small = function()
      return lists.extend(labels.binary.small(), labels.many.small())
    end,
  }),
  is_edge = function(case)
    return case.n == 0 or labels.is_odd(case) and math.abs(case.truth[1]) > 4
  end,
}
