-- The cases, hints and known mistakes of harmonic_mean.
local draw = require("cases.draw")

---@type Spec
return {
  examples = function()
    return { { a = 0.6, b = 1, expect = 0.75 }, { a = 1, b = 1 / 3, expect = 0.5 } }
  end,
  cases = {
    small = function()
      local values = { 0, 0.25, 0.5, 1, 3 }
      return draw.each_with(draw.each_with({ {} }, "a", values), "b", values)
    end,
    random = function()
      local most = draw.one_of({ 1, 1, 60 })
      return { a = draw.decimal(0.01, most), b = draw.decimal(0.01, most) }
    end,
  },
  is_edge = function(case)
    return case.a == 0 or case.b == 0
  end,
}
