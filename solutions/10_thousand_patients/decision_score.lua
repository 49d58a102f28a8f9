-- The cases, hints and known mistakes of decision_score.
local draw = require("cases.draw")

---@param d integer
---@return table
local function sample(d)
  return {
    w = draw.decimals(d, -3, 3),
    bias = draw.decimal(-9, 9),
    row = draw.decimals(d, -5, 15),
    d = d,
  }
end

---@type Spec
return {
  examples = function()
    return { { w = { 2, 3 }, bias = -10, row = { 1, 4 }, d = 2, expect = 4 } }
  end,
  cases = {
    small = function()
      return draw.each_with(
        { { w = { 2 }, row = { 3 }, d = 1 }, { w = { 2, -1 }, row = { 3, 4 }, d = 2 } },
        "bias",
        { 0, 1, -1.5 }
      )
    end,
    random = function()
      return sample(math.random(1, 5))
    end,
    large = function()
      return sample(300)
    end,
  },
}
