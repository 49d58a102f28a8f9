-- The cases, hints and known mistakes of recall.
local counts = require("cases.counts")

---@type Spec
return {
  examples = counts.article({ 0.333, 1, 1, 0.667, 0.94, 0.616, 0.996 }),
  cases = counts,
  is_edge = function(case)
    return case.c.tp + case.c.fn == 0
  end,
}
