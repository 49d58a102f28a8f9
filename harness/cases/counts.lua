-- Cases for functions of a struct confusion, named c.
local draw = require("cases.draw")
local lists = require("base.lists")
local types = require("core.types")

local counts = {}

---@param ... integer TP, FP, FN and TN
---@return table
function counts.of(...)
  return types.counts({ ... })
end

--- The article's four devices, then its three lines through the thousand patients.
counts.ARTICLE = {
  counts.of(1, 0, 2, 7),
  counts.of(3, 2, 0, 5),
  counts.of(3, 6, 0, 1),
  counts.of(2, 3, 1, 4),
  counts.of(470, 36, 30, 464),
  counts.of(308, 1, 192, 499),
  counts.of(498, 210, 2, 290),
}

--- The `examples` of a score that the article prints for those seven.
---@param printed number[]
---@return fun(): table[]
function counts.article(printed)
  return function()
    return lists.map(printed, function(score, index)
      return { c = counts.ARTICLE[index], expect = score }
    end)
  end
end

---@param low integer
---@param high integer
---@return table
local function between(low, high)
  return {
    c = counts.of(table.unpack(lists.build(4, function()
      return math.random(low, high)
    end))),
  }
end

---@return table[]
function counts.small()
  return lists.map(draw.all_lists({ 0, 1, 2 }, 4), function(four)
    return { c = counts.of(table.unpack(four)) }
  end)
end

---@return table
function counts.random()
  return between(1, draw.one_of({ 9, 60, 500 }))
end

--- Beyond both int and unsigned.
---@return table
function counts.large()
  return between(2200000000, 9000000000)
end

return counts
