-- The cases, hints and known mistakes of f1_macro.
local labels = require("cases.labels")

---@type Spec
return {
  examples = function()
    return { labels.three_classes({ expect = 0.5 }) }
  end,
  cases = labels.many,
  is_edge = labels.is_odd,
}
