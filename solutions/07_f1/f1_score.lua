-- The cases, hints and known mistakes of f1_score.
local counts = require("cases.counts")

---@type Spec
return {
  examples = counts.article({ 0.5, 0.75, 0.5, 0.5, 0.934, 0.761, 0.825 }),
  cases = counts,
  is_edge = function(case)
    return case.c.tp == 0
  end,
}
