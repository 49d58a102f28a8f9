-- The cases, hints and known mistakes of best_f1_threshold.
local draw = require("cases.draw")
local lists = require("base.lists")
local scores = require("cases.scores")

---@type Spec
return {
  cases = lists.merge(scores, {
    small = function()
      -- In these ties precision and recall are 1 and 1/2 either way round, or F1 is 0 throughout,
      -- so every formula finds them equal. Other ties are left out by the nudge.
      local ties = {
        scores.of({ 1, 0, 0, 1 }, { 0.9, 0.7, 0.4, 0.2 }),
        scores.of({ 1, 0, 1, 0 }, { 0.2, 0.4, 0.9, 0.7 }),
        scores.of({ 0, 0 }, { 0.2, 0.8 }),
        scores.of({ 0, 0, 0 }, { -1, -2, -3 }),
        scores.of({ 0 }, { 0.5 }),
      }
      return lists.extend(
        draw.each_with(draw.each_with(ties, "exact", { true }), "edge", { true }),
        scores.small()
      )
    end,
    random_count = 80,
  }),
  is_edge = scores.is_odd,
  nudges = { { "f1 > best_f1", "f1 > best_f1 - 1e-12" } },
}
