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
      -- An ordinary line, whose w[1] a margin would take for 0.
      local tiny = { w = { draw.TINY, 2 * draw.TINY }, bias = -5 * draw.TINY, a = 1, edge = true }
      return lists.extend(draw.each_with(lines, "a", { 0, 1, 3 }), { tiny })
    end,
    random = function()
      local w = {
        draw.decimal(0.1, 3) * draw.one_of({ 1, -1 }),
        draw.decimal(0.1, 3) * draw.one_of({ 1, -1 }),
      }
      return { w = w, bias = draw.decimal(-9, 9), a = draw.decimal(-5, 20) }
    end,
  },

  working = function(case)
    return {
      "w[0] × a + w[1] × b + bias = 0",
      ("b = -(%g × %g + (%g)) / %g"):format(case.w[1], case.a, case.bias, case.w[2]),
    }
  end,

  hints = {
    {
      en = "Write the score of the point (a, b) on paper, and set it equal to 0. Which is the only unknown?",
      th = "เขียนคะแนนของจุด (a, b) ลงกระดาษ แล้วตั้งให้เท่ากับ 0 ตัวไหนคือตัวเดียวที่ยังไม่รู้ค่า",
    },
    {
      en = "The equation is w[0] × a + w[1] × b + bias = 0. Move both terms without b to the other side. What happens to their signs?",
      th = "สมการคือ w[0] × a + w[1] × b + bias = 0 ย้ายสองพจน์ที่ไม่มี b ไปอีกข้าง เครื่องหมายของสองพจน์นี้จะเป็นอย่างไร",
    },
    {
      en = "Multiply `w[0]` by `a` and add `bias`. Change the sign of that whole sum, then divide all of it by `w[1]`.",
      th = "คูณ `w[0]` กับ `a` แล้วบวก `bias` กลับเครื่องหมายของผลบวกทั้งก้อน แล้วหารทั้งหมดด้วย `w[1]`",
    },
  },

  mistakes = {
    {
      id = "one_sign_lost",
      ways = { "return (-w[0] * a + bias) / w[1];", "return (w[0] * a - bias) / w[1];" },
      see = "pitfalls",
      en = "Only one of the two terms has changed its sign. Both `w[0] * a` and `bias` move to the other side of the equation, so the minus must cover both.",
      th = "มีพจน์เดียวที่เปลี่ยนเครื่องหมาย ทั้ง `w[0] * a` และ `bias` ย้ายไปอีกข้างของสมการ เครื่องหมายลบจึงต้องครอบทั้งสองพจน์",
    },
    {
      id = "minus_lost",
      ways = { "return (w[0] * a + bias) / w[1];" },
      see = "pitfalls",
      en = "Your answers have the right size and the wrong sign. The term in b must cancel the rest of the score, so a minus goes in front of `w[0] * a + bias` as a whole.",
      th = "คำตอบของคุณขนาดถูกแต่เครื่องหมายผิด พจน์ของ b ต้องหักล้างคะแนนส่วนที่เหลือ จึงต้องมีเครื่องหมายลบหน้า `w[0] * a + bias` ทั้งก้อน",
    },
    {
      id = "one_term_divided",
      ways = {
        "return -w[0] * a - bias / w[1];",
        "return -w[0] * a / w[1] - bias;",
        "return -w[0] * a / w[1] + bias;",
        "return -w[0] * a + bias / w[1];",
      },
      en = "Only one of the two terms is divided by `w[1]`. Division is done before addition, so put brackets round the whole sum, with the minus in front of them.",
      th = "มีพจน์เดียวที่ถูกหารด้วย `w[1]` เพราะการหารทำก่อนการบวก ให้ใส่วงเล็บครอบผลบวกทั้งก้อน และวางเครื่องหมายลบไว้หน้าวงเล็บ",
    },
    {
      id = "weights_swapped",
      ways = {
        "return -(w[1] * a + bias) / w[0];",
        "return -(w[0] * a + bias) / w[0];",
        "return -(w[1] * a + bias) / w[1];",
      },
      en = "A weight is in the wrong place. `w[0]` belongs to a, so it multiplies `a`. `w[1]` belongs to b, the unknown, so it is what you divide by.",
      th = "ค่าน้ำหนักอยู่ผิดที่ `w[0]` เป็นของ a จึงต้องคูณกับ `a` ส่วน `w[1]` เป็นของ b ที่เรากำลังหา จึงเป็นตัวหาร",
    },
    {
      id = "not_divided",
      ways = {
        "return -(w[0] * a + bias);",
        "return -(w[0] * a + bias) * w[1];",
        "return -(w[0] * a + bias) - w[1];",
        "return -w[1] / (w[0] * a + bias);",
      },
      en = "The last step of solving the equation is missing or wrong. `-(w[0] * a + bias)` equals `w[1]` times b, so divide it by `w[1]` to leave b alone.",
      th = "ขั้นสุดท้ายของการแก้สมการหายไปหรือยังไม่ถูก `-(w[0] * a + bias)` มีค่าเท่ากับ `w[1]` คูณ b จึงต้องหารด้วย `w[1]` ให้เหลือ b ตัวเดียว",
    },
    {
      id = "no_bias",
      ways = { "return -w[0] * a / w[1];" },
      en = "Your line has the right slope, but always passes through (0, 0). The bias is what moves it, so add `bias` to `w[0] * a` before you change the sign and divide.",
      th = "เส้นของคุณชันถูกแล้ว แต่ผ่านจุด (0, 0) เสมอ ไบแอสคือสิ่งที่เลื่อนเส้น ให้บวก `bias` กับ `w[0] * a` ก่อนกลับเครื่องหมายและหาร",
    },
    {
      id = "term_in_a_incomplete",
      ways = {
        "return -bias / w[1];",
        "return -(w[0] + bias) / w[1];",
        "return -(a + bias) / w[1];",
        "return -w[0] * (a + bias) / w[1];",
      },
      en = "The part of the score that comes from a is not right. It is `w[0]` times `a`, and the bias is added after that multiplication.",
      th = "คะแนนส่วนที่มาจาก a ยังไม่ถูก ส่วนนี้คือ `w[0]` คูณ `a` และต้องคูณให้เสร็จก่อนจึงบวกไบแอส",
    },
    {
      id = "score_instead",
      ways = {
        "return w[0] * a + bias;",
        "return w[0] * a + w[1] + bias;",
        "return w[0] * a + w[1] * a + bias;",
      },
      en = "You work out a score, but the score is already known: it is 0. What is wanted is the b that makes it so. Solve w[0] × a + w[1] × b + bias = 0 for b.",
      th = "คุณกำลังคำนวณคะแนน แต่เรารู้อยู่แล้วว่าคะแนนเป็น 0 สิ่งที่ต้องหาคือ b ที่ทำให้เป็นเช่นนั้น ให้แก้สมการ w[0] × a + w[1] × b + bias = 0 หาค่า b",
    },
    {
      id = "needless_guard",
      ways = { { "return", "if (w[0] == 0) return 0; return" } },
      en = "You return 0 when `w[0]` is 0, but that is simply a level line, and the formula still works. Only `w[1]` is divided by, and it is never 0.",
      th = "คุณคืน 0 เมื่อ `w[0]` เป็น 0 แต่กรณีนั้นเป็นแค่เส้นแนวนอน และสูตรยังใช้ได้ ตัวหารมีแค่ `w[1]` ซึ่งไม่เป็น 0 อยู่แล้ว",
    },
    {
      id = "small_taken_for_zero",
      ways = { { "return", "if (w[1] > -1e-9 && w[1] < 1e-9) return 0; return" } },
      en = "You return 0 when `w[1]` is small, but the formula still works there. `w[1]` is never 0, so it needs no test.",
      th = "คุณคืน 0 เมื่อ `w[1]` มีค่าน้อยมาก แต่สูตรยังใช้ได้ตามปกติ `w[1]` ไม่มีทางเป็น 0 จึงไม่ต้องตรวจ",
    },
  },
}
