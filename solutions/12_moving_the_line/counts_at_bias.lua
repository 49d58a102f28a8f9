-- The cases, hints and known mistakes of counts_at_bias.
local counts = require("cases.counts")
local draw = require("cases.draw")
local linear = require("cases.linear")
local lists = require("base.lists")

---@type Spec
return {
  examples = function(given)
    local patients = lists.merge(given.patients(), linear.ARTICLE, { large = true })
    return lists.map({ 0, -3, 3 }, function(shift, index)
      return lists.merge(
        patients,
        { bias = patients.bias + shift, expect = counts.ARTICLE[4 + index] }
      )
    end)
  end,
  cases = linear,
  is_edge = draw.is_empty,
  nudges = {
    { "predict(w, bias,", "predict(w, bias + 1e-9," },
    { "predict(w, bias,", "predict(w, bias - 1e-9," },
  },
}
