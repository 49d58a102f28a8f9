-- The cases, hints and known mistakes of count_outcomes.
local counts = require("cases.counts")
local draw = require("cases.draw")
local labels = require("cases.labels")

---@type Spec
return {
  examples = function()
    return labels.devices(counts.ARTICLE)
  end,
  cases = labels.binary,
  is_edge = draw.is_empty,
}
