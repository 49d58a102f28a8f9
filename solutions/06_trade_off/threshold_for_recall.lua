-- The cases, hints and known mistakes of threshold_for_recall.
local draw = require("cases.draw")
local lists = require("base.lists")
local scores = require("cases.scores")

---@param case table
---@return table
local function with_target(case)
  return lists.merge(case, { target = draw.decimal(0.1, 0.98) + 0.003 })
end

---@type Spec
return {
  cases = {
    small = function()
      -- These targets are exact in binary, so reaching one is not a matter of rounding.
      local all =
        draw.each_with(lists.filter(scores.small(), scores.has_positive), "target", { 0.5, 1 })
      return draw.each_with(all, "exact", { true })
    end,
    random = function()
      return with_target(scores.random())
    end,
    random_count = 60,
    large = function()
      return with_target(scores.sample(300, 1000000))
    end,
    large_count = 1,
  },
  is_edge = scores.is_odd,
  nudges = { { ">= target", ">= target + 1e-9" }, { ">= target", ">= target - 1e-9" } },
}
