-- The cases, hints and known mistakes of distinct_labels.
local labels = require("cases.labels")

---@type Spec
return {
  examples = function()
    return { labels.three_classes({ expect = { 3, 0, 1, 2 } }) }
  end,
  cases = labels.many,
  outputs = {
    out = function(case)
      return 2 * case.n
    end,
  },
  counted = "out",
  is_edge = labels.is_odd,
}
