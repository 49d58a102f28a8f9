-- The cases, hints and known mistakes of matthews.
local counts = require("cases.counts")
local lists = require("base.lists")

---@type Spec
return {
  cases = lists.merge(counts, { large_count = 6 }),
  is_edge = function(case)
    local c = case.c
    return math.min(c.tp + c.fp, c.tp + c.fn, c.tn + c.fp, c.tn + c.fn) == 0
  end,
}
