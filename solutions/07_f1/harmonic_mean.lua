-- The cases, hints and known mistakes of harmonic_mean.
local draw = require("cases.draw")
local lists = require("base.lists")

---@type Spec
return {
  examples = function()
    return { { a = 0.6, b = 1, expect = 0.75 }, { a = 1, b = 1 / 3, expect = 0.5 } }
  end,
  cases = {
    small = function()
      local values = { 0, 0.25, 0.5, 1, 3 }
      local all = draw.each_with(draw.each_with({ {} }, "a", values), "b", values)
      -- A margin takes these for 0. Were they smaller, it would be told as rounding.
      return lists.extend(all, { { a = 2e-5, b = 6e-5, edge = true } })
    end,
    random = function()
      local most = draw.one_of({ 1, 1, 60 })
      return { a = draw.decimal(0.01, most), b = draw.decimal(0.01, most) }
    end,
  },
  is_edge = function(case)
    return case.a == 0 or case.b == 0
  end,

  working = function(case)
    local a, b = case.a, case.b
    if a == 0 or b == 0 then
      return { ("%s = 0  ->  0"):format(a == 0 and "a" or "b") }
    end
    return { ("2 / (1 / a + 1 / b) = 2 / (1 / %g + 1 / %g)"):format(a, b) }
  end,

  hints = {
    {
      en = "The reciprocal of x is 1 / x. Work the example on paper: flip both numbers, average them, and flip the result.",
      th = "ส่วนกลับของ x คือ 1 / x ลองทำตัวอย่างบนกระดาษ กลับเศษเป็นส่วนทั้งสองค่า เฉลี่ยกัน แล้วกลับผลที่ได้อีกครั้ง",
    },
    {
      en = "The three steps come to 2 divided by the sum of the two reciprocals. Since 0 has no reciprocal, deal with it first. As a check, two equal numbers must give that same number.",
      th = "สามขั้นนี้รวมกันได้เป็น 2 หารด้วยผลบวกของส่วนกลับทั้งสอง แต่ 0 ไม่มีส่วนกลับ จึงต้องจัดการก่อน ตรวจคำตอบได้ง่าย ๆ คือถ้าสองค่าเท่ากัน ผลต้องเป็นค่านั้นเอง",
    },
    {
      en = "If either number is 0, return 0.0. Otherwise divide twice their product by their sum, with brackets round the sum.",
      th = "ถ้ามีค่าใดเป็น 0 ให้คืน 0.0 ถ้าไม่ใช่ ให้นำสองเท่าของผลคูณมาหารด้วยผลบวก โดยใส่วงเล็บครอบผลบวกด้วย",
    },
  },

  mistakes = {
    {
      id = "arithmetic_instead",
      ways = { { "2.0 * a * b / (a + b)", "(a + b) / 2" } },
      see = "pitfalls",
      en = "This is the ordinary, arithmetic mean, which lies halfway between the two. The harmonic mean averages their reciprocals and flips the result, so it leans to the smaller one.",
      th = "นี่คือค่าเฉลี่ยเลขคณิต ซึ่งอยู่กึ่งกลางระหว่างสองค่า ค่าเฉลี่ยฮาร์มอนิกต้องเฉลี่ยส่วนกลับแล้วกลับผลที่ได้ จึงเอนไปหาค่าที่น้อยกว่า",
    },
    {
      id = "geometric_instead",
      ways = { { "2.0 * a * b / (a + b)", "__builtin_sqrt(a * b)" } },
      en = "This is the geometric mean, the square root of the product. The harmonic mean needs no root: average the reciprocals, and flip the result.",
      th = "นี่คือค่าเฉลี่ยเรขาคณิต คือรากที่สองของผลคูณ ค่าเฉลี่ยฮาร์มอนิกไม่ต้องถอดราก ให้เฉลี่ยส่วนกลับแล้วกลับผลที่ได้",
    },
    {
      id = "missing_two",
      ways = { { "2.0 * a * b / (a + b)", "a * b / (a + b)" } },
      see = "pitfalls",
      en = "Every answer is half of the right one. Averaging the two reciprocals divides by 2, and the last flip brings that 2 to the top. Two equal numbers must give that same number.",
      th = "ทุกคำตอบเป็นครึ่งหนึ่งของค่าที่ถูก การเฉลี่ยส่วนกลับสองค่าต้องหารด้วย 2 และเมื่อกลับครั้งสุดท้าย 2 ตัวนั้นจะขึ้นไปอยู่ที่ตัวเศษ ถ้าสองค่าเท่ากัน ผลต้องเป็นค่านั้นเอง",
    },
    {
      id = "two_below",
      ways = { { "2.0 * a * b / (a + b)", "1 / (1 / a + 1 / b) / 2" } },
      en = "Every answer is a quarter of the right one: the 2 divides where it should multiply. C reads `1 / s / 2` as `(1 / s) / 2`, so the average needs brackets of its own.",
      th = "ทุกคำตอบเป็นหนึ่งในสี่ของค่าที่ถูก เพราะ 2 กลายเป็นตัวหารแทนที่จะเป็นตัวคูณ ภาษา C อ่าน `1 / s / 2` เป็น `(1 / s) / 2` จึงต้องใส่วงเล็บครอบค่าเฉลี่ยไว้ด้วย",
    },
    {
      id = "not_flipped_back",
      ways = { { "2.0 * a * b / (a + b)", "(1 / a + 1 / b) / 2" } },
      en = "You have the average of the reciprocals, which is the right answer upside down. One step is left: divide 1 by it.",
      th = "ที่คุณได้คือค่าเฉลี่ยของส่วนกลับ ซึ่งเป็นคำตอบที่ยังกลับหัวอยู่ เหลืออีกขั้นเดียว คือนำ 1 มาหารด้วยค่านั้น",
    },
    {
      id = "sum_of_reciprocals",
      ways = {
        { "2.0 * a * b / (a + b)", "1 / a + 1 / b" },
        { "2.0 * a * b / (a + b)", "2 * (a + b) / (a * b)" },
      },
      en = "Your answers grow as a and b shrink, because the sum of the reciprocals is on top. It belongs below: the harmonic mean is 2 divided by that sum.",
      th = "ยิ่ง a กับ b น้อย คำตอบของคุณยิ่งมาก เพราะผลบวกของส่วนกลับไปอยู่ที่ตัวเศษ ที่ถูกต้องเป็นตัวหาร ค่าเฉลี่ยฮาร์มอนิกคือ 2 หารด้วยผลบวกนั้น",
    },
    {
      id = "flips_the_sum",
      ways = { { "2.0 * a * b / (a + b)", "2 / (a + b)" } },
      en = "This is the reciprocal of the ordinary mean. Flip a and b separately before you average them: 1 / a + 1 / b is not 1 / (a + b).",
      th = "นี่คือส่วนกลับของค่าเฉลี่ยเลขคณิต ต้องกลับ a และ b ทีละตัวก่อนนำมาเฉลี่ย เพราะ 1 / a + 1 / b ไม่เท่ากับ 1 / (a + b)",
    },
    {
      id = "missing_brackets",
      ways = {
        { "2.0 * a * b / (a + b)", "2 * a * b / a + b" },
        { "2.0 * a * b / (a + b)", "2 * a * b / b + a" },
        { "2.0 * a * b / (a + b)", "2 / (1 / a) + 1 / b" },
        { "2.0 * a * b / (a + b)", "2 / 1 / a + 1 / b" },
        { "2.0 * a * b / (a + b)", "1 / (1 / a + 1 / b / 2)" },
      },
      see = "pitfalls",
      en = "A division takes in only part of a sum. C divides before it adds, so `x / a + b` means `(x / a) + b`. Put brackets round the whole sum.",
      th = "การหารครอบคลุมผลบวกไม่ครบทั้งก้อน ภาษา C หารก่อนบวก `x / a + b` จึงหมายถึง `(x / a) + b` ให้ใส่วงเล็บครอบผลบวกทั้งก้อน",
    },
    {
      id = "integer_half",
      ways = { { "2.0 * a * b / (a + b)", "1 / (1 / 2 * (1 / a + 1 / b))" } },
      see = "pitfalls",
      en = "Every answer is infinite, as when a divisor is always 0. In C a division of integers drops its fraction, so a half must be a `double`: 0.5.",
      th = "ทุกคำตอบเป็นอนันต์ เหมือนมีตัวหารที่เป็น 0 เสมอ ในภาษา C การหารจำนวนเต็มจะทิ้งเศษ ค่าครึ่งหนึ่งจึงต้องเป็น `double` คือ 0.5",
    },
    {
      id = "product_only",
      ways = { { "2.0 * a * b / (a + b)", "a * b" }, { "2.0 * a * b / (a + b)", "2 * a * b" } },
      en = "You have the product of the two numbers, but it is not divided by their sum. The harmonic mean is twice the product, divided by the sum.",
      th = "คุณมีผลคูณของสองค่าแล้ว แต่ยังไม่ได้หารด้วยผลบวก ค่าเฉลี่ยฮาร์มอนิกคือสองเท่าของผลคูณ หารด้วยผลบวก",
    },
    {
      id = "smaller_instead",
      ways = { { "2.0 * a * b / (a + b)", "a < b ? a : b" } },
      en = "You return the smaller number. The harmonic mean only leans that way: it lies between the two, and both of them count.",
      th = "คุณคืนค่าที่น้อยกว่า แต่ค่าเฉลี่ยฮาร์มอนิกแค่เอนไปทางนั้น ผลจะอยู่ระหว่างสองค่า และขึ้นกับทั้งคู่",
    },
    {
      id = "no_zero_guard",
      ways = { { "return 0.0;", "" } },
      see = "pitfalls",
      en = "The formula is right. But when both numbers are 0 it is 0 / 0, which gives NaN. Test for that first, and return 0.",
      th = "สูตรถูกแล้ว แต่เมื่อทั้งสองค่าเป็น 0 จะกลายเป็น 0 / 0 ซึ่งได้ NaN ให้ตรวจกรณีนี้ก่อนแล้วคืนค่า 0",
    },
    {
      id = "wrong_at_zero",
      ways = {
        { "return 0.0;", "return 1.0;" },
        { "return 0.0;", "return -1.0;" },
        { "a + b == 0.0", "a * b == 0.0", "return 0.0;", "return 1.0;" },
        { "a + b == 0.0", "a * b == 0.0", "return 0.0;", "return -1.0;" },
        { "a + b == 0.0", "a * b == 0.0", "return 0.0;", "return a + b;" },
      },
      en = "The formula is right, but not your answer when a number is 0. The nearer either number gets to 0, the nearer the harmonic mean does, so return 0 there.",
      th = "สูตรถูกแล้ว แต่ตอบผิดเมื่อมีค่าที่เป็น 0 ยิ่งค่าใดค่าหนึ่งเข้าใกล้ 0 ค่าเฉลี่ยฮาร์มอนิกก็ยิ่งเข้าใกล้ 0 กรณีนี้จึงให้คืนค่า 0",
    },
    {
      id = "small_taken_for_zero",
      ways = { { "a + b == 0.0", "a + b < 1e-4" } },
      en = "You return 0 for numbers that are small but not 0. The formula works for them too, so test for exactly 0, with no margin.",
      th = "คุณคืน 0 เมื่อตัวเลขมีค่าน้อยมากแต่ยังไม่ใช่ 0 สูตรยังใช้กับค่าเหล่านี้ได้ จึงให้ตรวจว่าเป็น 0 พอดี โดยไม่เผื่อค่าคลาดเคลื่อน",
    },
  },
}
