-- The cases, hints and known mistakes of fbeta_score.
local counts = require("cases.counts")
local draw = require("cases.draw")
local lists = require("base.lists")

---@type Spec
return {
  cases = {
    small = function()
      return draw.each_with(counts.small(), "beta", { 2, 0.5 })
    end,
    random = function()
      return lists.merge(counts.random(), { beta = draw.one_of({ 0.3, 0.5, 1, 1.5, 2, 3 }) })
    end,
    large = function()
      return lists.merge(counts.large(), { beta = 2 })
    end,
  },
  is_edge = function(case)
    return case.c.tp == 0
  end,
}
