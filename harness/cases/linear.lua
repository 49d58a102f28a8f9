-- Cases with a model (`w`, `bias`, `d`) and data (`x`, `truth`, `n`).
local draw = require("cases.draw")
local lists = require("base.lists")

local linear = {}

--- The optimum for the article's thousand patients.
linear.ARTICLE = { w = { 0.131344380689, 0.926606778262 }, bias = -6.904424349743 }

---@param w number[]
---@param bias number
---@param x number[]
---@param truth? integer[]
---@param more? table further fields
---@return table
function linear.of(w, bias, x, truth, more)
  return lists.merge({ w = w, bias = bias, x = x, truth = truth, n = #x // #w, d = #w }, more or {})
end

--- Each row's score, for an exercise's working.
---@param case table
---@return number[]
function linear.scores(case)
  return lists.build(case.n, function(i)
    local score = case.bias
    for j, weight in ipairs(case.w) do
      score = score + weight * case.x[(i - 1) * case.d + j]
    end
    return score
  end)
end

--- Rows whose first value leans with their label. No score is beyond ±14.
---@param n integer
---@param d integer
---@return table
function linear.sample(n, d)
  local truth, x = draw.bits(n, draw.decimal(0.35, 0.65)), {}
  for _, label in ipairs(truth) do
    lists.extend(x, { draw.decimal(label - 2, label + 1) })
    lists.extend(x, draw.decimals(d - 1, -1, 2))
  end
  return linear.of(draw.decimals(d, -1.5, 1.5), draw.decimal(-2, 2), x, truth)
end

--- One or two rows of whole numbers, whose scores are exact. Some score exactly 0.
---@return table[]
function linear.small()
  local all = {}
  for _, case in ipairs({
    linear.of({ 2 }, 1, {}),
    linear.of({ 2, -1 }, -3, {}),
    linear.of({ 2 }, 1, { 1 }),
    linear.of({ 2 }, -3, { 1 }),
    linear.of({ 0.5 }, -1, { 2.5 }),
    linear.of({ 1, 2 }, -4, { 3, 1 }),
    linear.of({ 1, -2 }, 1, { 2, 1, 0, 3 }),
    linear.of({ 1 }, -2, { 2 }, nil, { edge = true }),
    linear.of({ 1 }, 0, { draw.TINY }, nil, { edge = true }),
    linear.of({ 2, 3 }, -10, { 1, 4, 2, 2 }, nil, { edge = true }),
  }) do
    case.exact = true
    lists.extend(all, draw.each_with({ case }, "truth", draw.all_lists({ 0, 1 }, case.n)))
  end
  return all
end

--- The small cases, and scores so large that a careless exp overflows or log meets 0.
---@return table[]
function linear.small_and_extreme()
  local extreme = draw.each_with(
    { linear.of({ 1 }, 0, { 0 }, nil, { edge = true }) },
    "x",
    { { 50 }, { -50 }, { 709.9 }, { 1200 }, { -1200 } }
  )
  return lists.extend(linear.small(), draw.each_with(extreme, "truth", { { 0 }, { 1 } }))
end

---@return table
function linear.random()
  return linear.sample(math.random(3, 12), math.random(1, 4))
end

---@param number integer
---@return table
function linear.large(number)
  if number == 1 then
    return linear.sample(1100, 2)
  end
  -- More columns than a fixed array is likely to hold, with weights that keep the scores small.
  local wide = linear.sample(4, 40)
  return lists.merge(wide, { w = draw.decimals(wide.d, -0.15, 0.15) })
end

--- These makers with two more large cases: very many rows, and then one row of `d` columns.
---@param d integer
---@return CaseMakers
function linear.up_to(d)
  return {
    small = linear.small,
    random = linear.random,
    large = function(number)
      if number <= 2 then
        return linear.large(number)
      elseif number == 3 then
        return linear.sample(draw.VERY_LONG, 1)
      end
      return lists.merge(linear.sample(1, d), { w = draw.decimals(d, -0.02, 0.02) })
    end,
    large_count = 4,
  }
end

return linear
