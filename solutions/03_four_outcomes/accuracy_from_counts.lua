-- The cases, hints and known mistakes of accuracy_from_counts.
local counts = require("cases.counts")

---@type Spec
return {
  examples = counts.article({ 0.8, 0.8, 0.4, 0.6, 0.934, 0.807, 0.788 }),
  cases = counts,
  is_edge = function(case)
    return case.c.tp + case.c.fp + case.c.fn + case.c.tn == 0
  end,
}
