-- The cases, hints and known mistakes of sigmoid.
local draw = require("cases.draw")

---@type Spec
return {
  cases = {
    small = function()
      return draw.each_with(
        { {} },
        "z",
        { 0, 1, -1, 2, -2, 40, -40, 710, -710, 1000, -1000, 1e300, -1e300 }
      )
    end,
    random = function()
      return { z = draw.decimal(-12, 12) }
    end,
  },
  is_edge = function(case)
    return math.abs(case.z) > 30
  end,

  working = function(case)
    return { ("1 / (1 + e^-z) = 1 / (1 + e^%g)"):format(0 - case.z) }
  end,

  hints = {
    {
      en = "The whole function is one formula. Which function of `math.h` raises e to a power?",
      th = "ทั้งฟังก์ชันมีสูตรเดียว ฟังก์ชันไหนใน `math.h` ใช้หา e ยกกำลัง",
    },
    {
      en = "It is `exp`. A high score must come out near 1, so the power of e must shrink as `z` grows.",
      th = "ใช้ `exp` คะแนนสูงต้องได้ผลใกล้ 1 ดังนั้นพจน์ e ยกกำลังต้องเล็กลงเมื่อ `z` มากขึ้น",
    },
    {
      en = "Take `exp` of minus `z`, add 1, and divide 1.0 by that whole sum, in brackets. Huge scores need no `if`: 1 over infinity is 0.",
      th = "หา `exp` ของลบ `z` แล้วบวก 1 จากนั้นเอา 1.0 หารด้วยผลบวกทั้งก้อนโดยใส่วงเล็บ คะแนนใหญ่มากก็ไม่ต้องใช้ `if` เพราะ 1 หารด้วยอนันต์ได้ 0",
    },
  },

  mistakes = {
    {
      id = "mirrored",
      ways = { { "exp(-z)", "exp(z)" } },
      en = "Your curve is the mirror image of the sigmoid: it gives the probability of being negative. A high score must come out near 1. Put 1 on top, and e to the power of minus `z` below.",
      th = "เส้นโค้งของคุณกลับด้านกับซิกมอยด์ จึงได้ความน่าจะเป็นที่จะเป็นลบแทน คะแนนสูงต้องได้ผลใกล้ 1 ตัวเศษจึงต้องเป็น 1 และเลขชี้กำลังในตัวส่วนต้องเป็นลบ `z`",
    },
    {
      id = "denominator_alone",
      ways = { "return 1.0 + exp(-z);" },
      en = "Your answers are 1 + e^-z, which is only the denominator. C divides before it adds, so `1 / 1 + a` means `(1 / 1) + a`. Divide 1 by the whole sum, in brackets.",
      th = "คำตอบของคุณคือ 1 + e^-z ซึ่งเป็นแค่ตัวส่วน ภาษา C หารก่อนบวก `1 / 1 + a` จึงหมายถึง `(1 / 1) + a` ให้เอา 1 หารด้วยผลบวกทั้งก้อนโดยใส่วงเล็บ",
    },
    {
      id = "minus_misplaced",
      ways = { { "1.0 + exp(-z)", "1.0 - exp(z)" }, { "1.0 + exp(-z)", "1.0 - exp(-z)" } },
      en = "Your denominator subtracts the power of e from 1, but it must add it. The only minus in the formula is inside `exp`, in front of `z`.",
      th = "ตัวส่วนของคุณเอา 1 ลบด้วยพจน์ e ยกกำลัง แต่ที่ถูกต้องเป็นบวก เครื่องหมายลบในสูตรมีที่เดียว คือหน้า `z` ข้างใน `exp`",
    },
    {
      id = "one_left_out",
      ways = { "return 1.0 / exp(-z);", "return exp(-z);", "return 1.0 / exp(1.0 - z);" },
      en = "Your answers are a plain power of e, which grows without limit. The denominator is 1 plus e^-z, with the 1 added outside `exp`. That keeps the result from going above 1.",
      th = "คำตอบของคุณเป็น e ยกกำลังเฉย ๆ ซึ่งโตได้ไม่จำกัด ตัวส่วนต้องเป็น 1 บวก e^-z โดยบวก 1 ข้างนอก `exp` ผลจึงจะไม่เกิน 1",
    },
    {
      id = "wrong_base",
      ways = {
        { "exp(-z)", "pow(10.0, -z)" },
        { "exp(-z)", "pow(2.0, -z)" },
        { "exp(-z)", "pow(2.7, -z)" },
        { "exp(-z)", "pow(2.71, -z)" },
        { "exp(-z)", "pow(2.72, -z)" },
        { "exp(-z)", "pow(2.718, -z)" },
      },
      en = "The shape is right, but the number that you raise to a power is not quite e. Its digits never end, so do not type it in. `exp` gives a power of e in full precision.",
      th = "รูปสูตรถูกแล้ว แต่ฐานของเลขยกกำลังไม่ตรงกับ e ค่า e เป็นทศนิยมไม่รู้จบ จึงไม่ควรพิมพ์เอง ให้ใช้ `exp` ซึ่งหา e ยกกำลังได้ละเอียดเต็มที่",
    },
    {
      id = "label_instead",
      ways = { "return z > 0 ? 1.0 : 0.0;", "return z >= 0 ? 1.0 : 0.0;" },
      en = "Your answers are only 0 or 1, like a prediction. The sigmoid gives the probability itself, such as 0.88. Return it without rounding it or comparing it with anything.",
      th = "คำตอบของคุณมีแค่ 0 กับ 1 เหมือนคำทาย แต่ซิกมอยด์ให้ค่าความน่าจะเป็น เช่น 0.88 ให้คืนค่านั้นเลยโดยไม่ต้องปัดหรือเทียบกับอะไร",
    },
    {
      id = "sign_ignored",
      ways = { { "exp(-z)", "exp(-fabs(z))" }, { "exp(-z)", "exp(fabs(z))" } },
      en = "You give the same answer for `z` and `-z`. A negative score must come out below 0.5, and a positive one above. The one formula does both, from `z` as it is.",
      th = "คุณได้คำตอบเดียวกันทั้งที่ `z` และ `-z` แต่คะแนนติดลบต้องได้ต่ำกว่า 0.5 และคะแนนบวกต้องได้สูงกว่า สูตรเดียวใช้ได้ทั้งสองฝั่ง โดยใช้ `z` ตามที่ได้รับมา",
    },
    {
      id = "exp_overflows",
      near = "exp",
      ways = { "return exp(z) / (1.0 + exp(z));" },
      see = "pitfalls",
      en = "Ordinary scores are right, but above 709 e^z overflows, and infinity over infinity is NaN. Use the form with 1 on top and e^-z below, where an overflow only makes the answer 0.",
      th = "คะแนนทั่วไปถูกแล้ว แต่เมื่อเกิน 709 ค่า e^z จะล้น และอนันต์หารด้วยอนันต์ได้ NaN ให้ใช้รูปที่ตัวเศษเป็น 1 และมี e^-z อยู่ในตัวส่วน ซึ่งถึงจะล้นก็ได้คำตอบเป็น 0",
    },
    {
      id = "wrong_limits",
      ways = {
        { "return", "return z > 700 ? 0.0 : z < -700 ? 1.0 :" },
        { "return", "return fabs(z) > 700 ? 0.0 :" },
        { "return", "return fabs(z) > 700 ? 1.0 :" },
      },
      en = "Ordinary scores are right, but a huge one lands at the wrong end. A very high score gives 1, and a very low one gives 0. The plain formula already does that, with no special case.",
      th = "คะแนนทั่วไปถูกแล้ว แต่คะแนนที่ใหญ่มากไปตกผิดฝั่ง คะแนนสูงมากต้องได้ 1 และต่ำมากต้องได้ 0 สูตรปกติให้ผลแบบนี้อยู่แล้วโดยไม่ต้องแยกกรณี",
    },
  },
}
