-- The cases, hints and known mistakes of standardize.
local draw = require("cases.draw")
local lists = require("base.lists")

---@param x number[]
---@param train number[]
---@param d integer
---@param edge? boolean
---@return table
local function scaling(x, train, d, edge)
  return { x = x, n = #x // d, d = d, train = train, n_train = #train // d, edge = edge }
end

--- The first and the last training row lie apart, so no column is nearly constant.
---@param n integer
---@param n_train integer
---@param d integer
---@return table
local function sample(n, n_train, d)
  local train = lists.extend(draw.decimals(d, -5, 0), draw.decimals((n_train - 2) * d, -5, 20))
  return scaling(draw.decimals(n * d, -5, 20), lists.extend(train, draw.decimals(d, 5, 20)), d)
end

---@type Spec
return {
  examples = function()
    return { lists.merge(scaling({ 7, 3 }, { 1, 5 }, 1), { expect = { 2, 0 } }) }
  end,
  cases = {
    small = function()
      -- The constant columns have means that are exact however they are summed.
      return {
        scaling({ 4 }, { 0, 4 }, 1),
        scaling({ 1, 10 }, { 1, 10, 5, 30 }, 2),
        scaling({ 1, 10, 7, 0 }, { 1, 10, 5, 30, 3, 5 }, 2),
        scaling({}, { 1, 5 }, 1, true),
        scaling({ 5 }, { 3 }, 1, true),
        scaling({ 5, 2 }, { 2, 2 }, 1, true),
        scaling({ 7, 1, 3, 6 }, { 1, 4, 5, 4 }, 2, true),
      }
    end,
    random = function()
      return sample(math.random(2, 6), math.random(4, 9), math.random(1, 4))
    end,
    large = function(number)
      return number == 1 and sample(300, 200, 2) or sample(3, 5, 130)
    end,
  },
}
