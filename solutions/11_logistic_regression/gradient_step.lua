-- The cases, hints and known mistakes of gradient_step.
local draw = require("cases.draw")

---@param d integer
---@return table
local function sample(d)
  return {
    w = draw.decimals(d, -3, 3),
    bias = draw.decimals(1, -9, 9),
    gradient = draw.decimals(d + 1, -20, 20),
    d = d,
    rate = draw.decimal(0.01, 0.9),
  }
end

---@type Spec
return {
  examples = function()
    return {
      { w = { 1 }, bias = { 0 }, gradient = { 4, -2 }, d = 1, rate = 0.5, expect = { -1, 1 } },
    }
  end,
  cases = {
    small = function()
      return { { w = { 1, 2 }, bias = { 3 }, gradient = { 2, -4, 8 }, d = 2, rate = 0.25 } }
    end,
    random = function()
      return sample(math.random(1, 5))
    end,
    large = function()
      return sample(300)
    end,
  },
}
