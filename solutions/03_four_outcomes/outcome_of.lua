-- The cases, hints and known mistakes of outcome_of.
local draw = require("cases.draw")

---@type Spec
return {
  cases = {
    small = function()
      return draw.each_with({ { truth = 0 }, { truth = 1 } }, "predicted", { 0, 1 })
    end,
  },
}
