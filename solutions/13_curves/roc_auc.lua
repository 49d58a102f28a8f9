-- The cases, hints and known mistakes of roc_auc.
local lists = require("base.lists")
local scores = require("cases.scores")

---@type Spec
return {
  cases = lists.merge(scores, {
    small = function()
      return lists.filter(scores.small(), function(case)
        return scores.has_positive(case) and lists.set(case.truth)[0]
      end)
    end,
  }),
  is_edge = scores.is_odd,
}
