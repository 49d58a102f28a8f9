-- The cases, hints and known mistakes of boundary_at.
local draw = require("cases.draw")
local linear = require("cases.linear")
local lists = require("base.lists")

---@type Spec
return {
  examples = function()
    return {
      { w = { 2, 4 }, bias = -10, a = 1, expect = 2 },
      lists.merge(linear.ARTICLE, { a = 0, expect = 7.451 }),
    }
  end,
  cases = {
    small = function()
      local lines = draw.each_with(
        { { w = { 1, 2 } }, { w = { 3, -1 } }, { w = { 0, 2 }, edge = true } },
        "bias",
        { 0, -4, 1 }
      )
      return draw.each_with(lines, "a", { 0, 1, 3 })
    end,
    random = function()
      local w = {
        draw.decimal(0.1, 3) * draw.one_of({ 1, -1 }),
        draw.decimal(0.1, 3) * draw.one_of({ 1, -1 }),
      }
      return { w = w, bias = draw.decimal(-9, 9), a = draw.decimal(-5, 20) }
    end,
  },
}
