-- The cases, hints and known mistakes of logistic_gradient.
local draw = require("cases.draw")
local linear = require("cases.linear")
local lists = require("base.lists")

---@type Spec
return {
  examples = function()
    return { linear.of({ 1 }, -2, { 2 }, { 1 }, { expect = { 0, -2.5 } }) }
  end,
  cases = lists.merge(linear, { small = linear.small_and_extreme }),
  outputs = {
    gradient = function(case)
      return case.d + 1
    end,
  },
  is_edge = draw.is_empty,
}
