-- The cases, hints and known mistakes of predict.
local draw = require("cases.draw")
local linear = require("cases.linear")
local lists = require("base.lists")

---@type Spec
return {
  examples = function(given)
    return { lists.merge(given.patients(), linear.ARTICLE, { large = true }) }
  end,
  cases = linear,
  outputs = { predicted = draw.per_sample },
  is_edge = draw.is_empty,
  nudges = { { "> 0.0", "> 1e-9" }, { "> 0.0", "> -1e-9" } },
}
