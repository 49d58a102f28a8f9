-- The cases, hints and known mistakes of average_precision.
local lists = require("base.lists")
local scores = require("cases.scores")

---@type Spec
return {
  cases = lists.merge(scores, {
    small = function()
      return lists.extend({ scores.of({}, {}) }, scores.small())
    end,
  }),
  is_edge = scores.is_odd,
}
