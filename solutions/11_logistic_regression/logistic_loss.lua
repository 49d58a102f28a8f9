-- The cases, hints and known mistakes of logistic_loss.
local draw = require("cases.draw")
local linear = require("cases.linear")
local lists = require("base.lists")

---@type Spec
return {
  examples = function(given)
    return { lists.merge(given.patients(), linear.ARTICLE, { large = true, expect = 191.639 }) }
  end,
  cases = lists.merge(linear, { small = linear.small_and_extreme }),
  is_edge = draw.is_empty,
}
