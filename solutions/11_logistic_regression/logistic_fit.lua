-- The cases, hints and known mistakes of logistic_fit.
local linear = require("cases.linear")
local lists = require("base.lists")

--- The second derivatives of the loss at its minimum, which turn a fit's distance into its gap.
---@param case table
---@param best number[]
---@return Bowl
local function bowl(case, best)
  local size = case.d + 1
  local curvature = lists.build(size, function(j)
    return lists.build(size, function(k)
      return j == k and 1 or 0
    end)
  end)
  for i = 0, case.n - 1 do
    local row, score = lists.extend(lists.slice(case.x, i * case.d + 1, (i + 1) * case.d), { 1 }), 0
    for j = 1, size do
      score = score + best[j] * row[j]
    end
    local slope = 1 / (2 + math.exp(score) + math.exp(-score))
    for j = 1, size do
      for k = 1, size do
        curvature[j][k] = curvature[j][k] + slope * row[j] * row[k]
      end
    end
  end
  -- A little over the stub's 1e-6, since the quadratic form is not quite the loss.
  return { curvature = curvature, gap = 1.1e-6 }
end

--- The edit that takes plain gradient steps, after a C statement on each place `j` of the gradient.
---@param steps integer
---@param rate string
---@param statement? string
---@return Rewrite
local function descent(steps, rate, statement)
  return {
    "MAX_STEPS = 50",
    "MAX_STEPS = " .. steps,
    "double moved = newton_step(w, bias, gradient, x, n, d);",
    ("for (size_t j = 0; j <= d; j++) { %s } gradient_step(w, bias, gradient, d, %s); double moved = 1;"):format(
      statement or "",
      rate
    ),
  }
end

--- The edit that finds the gradient only before the first step.
---@param steps integer
---@return Rewrite
local function stale(steps)
  return {
    "MAX_STEPS = 50",
    "MAX_STEPS = " .. steps,
    "logistic_gradient(",
    "if (step == 0) logistic_gradient(",
  }
end

---@type Spec
return {
  examples = function(given)
    return { lists.merge(given.patients(), { large = true, expect = { 0.131, 0.927, -6.904 } }) }
  end,
  cases = {
    small = function()
      return {
        { x = { -1, 1 }, truth = { 0, 1 }, n = 2, d = 1 },
        { x = { 1, 3 }, truth = { 0, 1 }, n = 2, d = 1 },
        { x = { 1, 0, 0, 2, 2, 1 }, truth = { 0, 1, 1 }, n = 3, d = 2 },
        { x = { 2 }, truth = { 1 }, n = 1, d = 1, edge = true },
        { x = { 1, 2 }, truth = { 0, 0 }, n = 2, d = 1, edge = true },
        { x = { 0, 0 }, truth = { 0, 1 }, n = 2, d = 1, edge = true },
      }
    end,
    random = function()
      return linear.sample(math.random(8, 24), math.random(1, 4))
    end,
    random_count = 10,
    -- A Newton step takes d × d × d operations, so the wide case is no wider.
    large = function(number)
      return number == 1 and linear.sample(150, 3) or linear.sample(3, 130)
    end,
  },
  outputs = {
    w = function(case)
      return case.d
    end,
    bias = function()
      return 1
    end,
  },
  -- Any method may be used, so time is limited and steps are not.
  limits = { steps = 0, seconds = 3 },
  bowl = bowl,

  hints = {
    {
      en = "You already have the parts: one function finds the gradient, and `newton_step` makes the move. Where do you start, and how do you know that you have arrived?",
      th = "ชิ้นส่วนมีครบแล้ว ฟังก์ชันหนึ่งหาเกรเดียนต์ และ `newton_step` ทำหน้าที่ขยับ เราต้องเริ่มที่ไหน และจะรู้ได้อย่างไรว่าถึงแล้ว",
    },
    {
      en = "Set every weight and `*bias` to 0, and make room for a gradient of `d + 1` values. `newton_step` returns how far it moved, which nears 0 at the minimum.",
      th = "ตั้งค่าน้ำหนักทุกตัวและ `*bias` เป็น 0 แล้วเตรียมที่เก็บเกรเดียนต์ `d + 1` ค่า `newton_step` คืนระยะที่ขยับ ซึ่งจะเข้าใกล้ 0 เมื่อถึงจุดต่ำสุด",
    },
    {
      en = "Repeat up to 50 times: call `logistic_gradient` with the current `w` and `*bias`, then `newton_step` with the pointer `bias`. Leave the loop once the move is below 1e-9.",
      th = "วนไม่เกิน 50 รอบ แต่ละรอบเรียก `logistic_gradient` ด้วย `w` และ `*bias` ปัจจุบัน แล้วเรียก `newton_step` โดยส่งพอยน์เตอร์ `bias` เมื่อระยะที่ขยับน้อยกว่า 1e-9 ให้ออกจากลูป",
    },
  },

  mistakes = {
    {
      id = "never_moves",
      ways = { { "MAX_STEPS = 50", "MAX_STEPS = 0" } },
      en = "The weights and the bias are still 0, so no step has reached them. Each round must find the gradient, and then move the values that `w` and `bias` point to.",
      th = "ค่าน้ำหนักและไบแอสยังเป็น 0 อยู่ แสดงว่ายังไม่มีก้าวไหนมาถึงค่าเหล่านี้ แต่ละรอบต้องหาเกรเดียนต์ แล้วขยับค่าที่ `w` กับ `bias` ชี้อยู่",
    },
    {
      id = "one_step_only",
      near = "newton_step gradient_step",
      ways = { { "MAX_STEPS = 50", "MAX_STEPS = 1" } },
      en = "This is where one Newton step from 0 lands: near the minimum, but not at it. Keep stepping from the new place while the move is large, and stop only when it is tiny.",
      th = "นี่คือจุดที่ได้จากวิธีนิวตันก้าวเดียวเมื่อเริ่มที่ 0 ซึ่งใกล้จุดต่ำสุดแต่ยังไม่ถึง ให้ก้าวต่อจากจุดใหม่ตราบที่ระยะขยับยังมาก และหยุดเมื่อระยะเล็กมากเท่านั้น",
    },
    {
      id = "stops_early",
      near = "newton_step",
      ways = {
        { "MAX_STEPS = 50", "MAX_STEPS = 2" },
        { "MAX_STEPS = 50", "MAX_STEPS = 3" },
        { "MAX_STEPS = 50", "MAX_STEPS = 5" },
      },
      en = "You are heading the right way, but stop before the minimum. The number of steps needed depends on the data. Allow some 50, and stop when the move is below 1e-9.",
      th = "มาถูกทางแล้ว แต่หยุดก่อนถึงจุดต่ำสุด จำนวนก้าวที่ต้องใช้ขึ้นกับข้อมูล ให้เผื่อไว้ราว 50 ก้าว และหยุดเมื่อระยะขยับน้อยกว่า 1e-9",
    },
    {
      id = "stale_gradient",
      near = "logistic_gradient",
      ways = { stale(20), stale(50), stale(100), stale(1000) },
      see = "pitfalls",
      en = "Every step uses the gradient of the starting point, so you walk on past the minimum. The slope changes as you move: call `logistic_gradient` inside the loop, before each step.",
      th = "ทุกก้าวใช้เกรเดียนต์ของจุดเริ่มต้น จึงเดินเลยจุดต่ำสุดไปเรื่อย ๆ ความชันเปลี่ยนทุกครั้งที่ขยับ ให้เรียก `logistic_gradient` ในลูปก่อนก้าวทุกครั้ง",
    },
    {
      id = "descent_too_short",
      near = "gradient_step",
      without = "newton_step",
      ways = {
        descent(100, "0.01"),
        descent(1000, "0.001"),
        descent(1000, "0.0001"),
        descent(10000, "0.0001"),
      },
      en = "These are plain gradient steps that end before the minimum. A small rate needs a great many, and a larger one overshoots on the thousand patients. `newton_step` chooses the length for you, and needs about ten.",
      th = "นี่คือการก้าวตามเกรเดียนต์แบบธรรมดาที่จบก่อนถึงจุดต่ำสุด อัตราที่เล็กต้องใช้ก้าวเยอะมาก ส่วนอัตราที่ใหญ่ขึ้นจะก้าวเลยเมื่อมีคนไข้พันคน `newton_step` เลือกระยะก้าวให้เอง และใช้แค่ราวสิบก้าว",
    },
    {
      id = "bias_lost",
      ways = { { "break; } }", "break; } } *bias = 0.0;" } },
      en = "The weights are right, but the bias that goes with them never reaches the caller. It must end up in `*bias`.",
      th = "ค่าน้ำหนักถูกแล้ว แต่ไบแอสที่คู่กันไปไม่ถึงผู้เรียก ตอนจบค่านั้นต้องอยู่ใน `*bias`",
    },
    {
      id = "bias_not_fitted",
      ways = { descent(1000, "0.03", "gradient[d] = 0.0;") },
      see = "pitfalls",
      en = "This is the best line among those whose bias is 0. The bias must be fitted too: let each step move `*bias`, and find the next gradient with its new value.",
      th = "นี่คือเส้นที่ดีที่สุดในบรรดาเส้นที่ไบแอสเป็น 0 แต่เราต้องหาไบแอสด้วย ให้ทุกก้าวขยับ `*bias` และหาเกรเดียนต์รอบถัดไปด้วยค่าใหม่ของมัน",
    },
    {
      id = "another_loss",
      ways = {
        { "double moved =", "gradient[d] -= *bias; double moved =" },
        descent(2000, "0.02", "gradient[j] += ((double)n - 1) * (j < d ? w[j] : *bias);"),
      },
      see = "logistic_loss",
      en = "You found the minimum of a slightly different loss. Ours sums the rows with no mean, and its penalty covers the bias as well as the weights. `logistic_gradient` gives the gradient of that one.",
      th = "คุณหาจุดต่ำสุดของค่าสูญเสียอีกแบบหนึ่ง ของเรารวมทุกแถวโดยไม่เฉลี่ย และค่าปรับมีทั้งไบแอสและค่าน้ำหนัก `logistic_gradient` ให้เกรเดียนต์ของค่าสูญเสียแบบนี้",
    },
  },
}
