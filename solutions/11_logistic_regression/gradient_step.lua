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
    large = function(number)
      return sample(number == 1 and 300 or draw.VERY_LONG)
    end,
  },

  working = function(case)
    local line = "%s - rate × gradient[%d] = %g - %g × (%g)"
    return {
      line:format("w[0]", 0, case.w[1], case.rate, case.gradient[1]),
      line:format("*bias", case.d, case.bias[1], case.rate, case.gradient[case.d + 1]),
    }
  end,

  hints = {
    {
      en = "The gradient points uphill, and you want to go down. Which place of `gradient` belongs to which number?",
      th = "เกรเดียนต์ชี้ขึ้นเขา แต่เราจะเดินลง ช่องไหนของ `gradient` เป็นของค่าตัวไหน",
    },
    {
      en = "`gradient[j]` belongs to `w[j]`, and `gradient[d]` to the bias. `bias` is a pointer, so the number to change is `*bias`.",
      th = "`gradient[j]` เป็นของ `w[j]` และ `gradient[d]` เป็นของไบแอส ตัวแปร `bias` เป็นพอยน์เตอร์ ค่าที่ต้องแก้จึงเป็น `*bias`",
    },
    {
      en = "Loop over the `d` weights, and from each subtract `rate` times its place in `gradient`. After the loop, do the same once to `*bias`, with `gradient[d]`.",
      th = "วนค่าน้ำหนักทั้ง `d` ตัว ลบแต่ละตัวด้วย `rate` คูณช่องของมันใน `gradient` จบลูปแล้วทำแบบเดียวกันกับ `*bias` หนึ่งครั้งโดยใช้ `gradient[d]`",
    },
  },

  mistakes = {
    {
      id = "uphill",
      ways = {
        { "w[j] -=", "w[j] +=", "*bias -=", "*bias +=" },
        { "*bias -=", "*bias +=" },
        { "w[j] -=", "w[j] +=" },
      },
      see = "pitfalls",
      en = "You step along the gradient, which is the way in which the loss rises. To go down, subtract, both from the weights and from the bias.",
      th = "คุณก้าวไปตามเกรเดียนต์ ซึ่งเป็นทางที่ค่าสูญเสียเพิ่มขึ้น ถ้าจะลงเขาต้องลบ ทั้งกับค่าน้ำหนักและไบแอส",
    },
    {
      id = "nothing_moved",
      ways = { "return;" },
      en = "The weights and the bias come back as they went in. The function returns nothing, so store the new values where `w` and `bias` point.",
      th = "ค่าน้ำหนักและไบแอสยังเหมือนเดิมทุกค่า ฟังก์ชันนี้ไม่คืนค่าอะไร จึงต้องเก็บค่าใหม่ลงในที่ที่ `w` และ `bias` ชี้อยู่",
    },
    {
      id = "bias_not_moved",
      ways = { { "*bias -= rate * gradient[d];", "" } },
      en = "The weights are right, but the bias has not moved. It takes a step too, by `gradient[d]`. Assign to `*bias`: changing the pointer, or a copy of the number, does not reach the caller.",
      th = "ค่าน้ำหนักถูกแล้ว แต่ไบแอสยังไม่ขยับ ไบแอสต้องก้าวด้วยโดยใช้ `gradient[d]` และต้องกำหนดค่าให้ `*bias` เพราะการแก้ตัวพอยน์เตอร์หรือสำเนาของค่าไม่มีผลถึงผู้เรียก",
    },
    {
      id = "wrong_place",
      ways = {
        { "gradient[d]", "gradient[d - 1]" },
        { "gradient[d]", "gradient[0]" },
        { "gradient[d]", "gradient[0]", "gradient[j]", "gradient[j + 1]" },
        { "gradient[j]", "gradient[0]" },
        { "gradient[j]", "gradient[d]" },
      },
      en = "A number moves by the wrong place of `gradient`. Places 0 to `d - 1` belong to the weights, in order, and the last, `gradient[d]`, to the bias.",
      th = "มีค่าที่ขยับตามช่องที่ผิดของ `gradient` ช่อง 0 ถึง `d - 1` เป็นของค่าน้ำหนักตามลำดับ ส่วนช่องสุดท้าย `gradient[d]` เป็นของไบแอส",
    },
    {
      id = "bias_in_loop",
      ways = { { "rate * gradient[d]", "(double)d * rate * gradient[d]" } },
      en = "The bias takes one step for every weight. There is only one bias, so move it once, outside the loop.",
      th = "ไบแอสก้าวซ้ำเท่ากับจำนวนค่าน้ำหนัก ไบแอสมีตัวเดียว ให้ขยับครั้งเดียวนอกลูป",
    },
    {
      id = "rate_left_out",
      ways = {
        { "rate * gradient[j]", "gradient[j]", "rate * gradient[d]", "gradient[d]" },
        { "rate * gradient[d]", "gradient[d]" },
        { "rate * gradient[j]", "gradient[j]" },
      },
      en = "A step is as long as the whole gradient, which goes much too far. Multiply the gradient by `rate`, both for the weights and for the bias.",
      th = "มีก้าวที่ยาวเท่าเกรเดียนต์ทั้งค่า ซึ่งไกลเกินไปมาก ต้องคูณเกรเดียนต์ด้วย `rate` ทั้งของค่าน้ำหนักและของไบแอส",
    },
    {
      id = "step_replaces_value",
      ways = {
        { "w[j] -=", "w[j] = -", "*bias -=", "*bias = -" },
        { "w[j] -=", "w[j] =", "*bias -=", "*bias =" },
        { "*bias -=", "*bias = -" },
        { "w[j] -=", "w[j] = -" },
      },
      en = "The step replaces the old value, so where you stood is lost. Subtract the step from the old value.",
      th = "ระยะก้าวเขียนทับค่าเดิม ตำแหน่งที่ยืนอยู่จึงหายไป ต้องเอาค่าเดิมลบด้วยระยะก้าว",
    },
    {
      id = "weight_skipped",
      ways = { { "j < d", "j + 1 < d" }, { "j = 0", "j = 1" } },
      en = "One weight at the end or the start is not moved. There are `d` of them, from `w[0]` to `w[d - 1]`, and the bias is not among them.",
      th = "ค่าน้ำหนักตัวแรกหรือตัวสุดท้ายไม่ได้ขยับ ค่าน้ำหนักมี `d` ตัว ตั้งแต่ `w[0]` ถึง `w[d - 1]` โดยไม่นับไบแอส",
    },
  },
}
