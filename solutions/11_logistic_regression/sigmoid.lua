-- The cases, hints and known mistakes of sigmoid.
local draw = require("cases.draw")

---@type Spec
return {
  cases = {
    small = function()
      return draw.each_with(
        { {} },
        "z",
        { 0, 1, -1, 2, -2, 40, -40, 710, -710, 1000, -1000, 1e300, -1e300 }
      )
    end,
    random = function()
      return { z = draw.decimal(-12, 12) }
    end,
  },
  is_edge = function(case)
    return math.abs(case.z) > 30
  end,
}
