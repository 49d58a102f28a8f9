-- The cases, hints and known mistakes of specificity.
local counts = require("cases.counts")

---@type Spec
return {
  examples = function()
    return { { c = counts.of(3, 2, 0, 6), expect = 0.75 } }
  end,
  cases = counts,
  is_edge = function(case)
    return case.c.tn + case.c.fp == 0
  end,

  working = function(case)
    return { ("TN / (TN + FP) = %d / (%d + %d)"):format(case.c.tn, case.c.tn, case.c.fp) }
  end,

  hints = {
    {
      en = "Which two of the four counts are samples that really are negative?",
      th = "ตัวอย่างที่ค่าจริงเป็นลบอยู่ในสองช่องไหนจากสี่ช่อง",
    },
    {
      en = "Each was either cleared, as a true negative, or flagged, as a false positive. You want the share that was cleared.",
      th = "ตัวที่ทายถูกคือลบจริง ตัวที่ทายผิดคือบวกปลอม เราต้องการสัดส่วนของตัวที่ทายถูก",
    },
    {
      en = "Add `c.tn` and `c.fp`. Return 0.0 if the sum is 0, and otherwise `c.tn` over the sum, as a `double`.",
      th = "บวก `c.tn` กับ `c.fp` ถ้าได้ 0 ให้คืน 0.0 ถ้าไม่ใช่ ให้แปลง `c.tn` เป็น `double` แล้วหารด้วยผลบวกนั้น",
    },
  },

  mistakes = {
    {
      id = "predicted_negatives",
      ways = { { "c.tn + c.fp", "c.tn + c.fn" } },
      see = "pitfalls",
      en = "You divide by all that was called negative. A false negative is really positive; the negatives that we got wrong are the false positives.",
      th = "คุณหารด้วยทุกตัวที่ทายว่าเป็นลบ แต่ลบปลอมมีค่าจริงเป็นบวก ตัวที่เป็นลบแล้วเราทายผิดคือบวกปลอม",
    },
    {
      id = "false_positive_rate",
      ways = { { "(double)c.tn /", "(double)c.fp /" } },
      en = "Your answers are the false positive rate, which is 1 minus the specificity. Put TN on top.",
      th = "คำตอบของคุณคืออัตราบวกปลอม ซึ่งเท่ากับ 1 ลบด้วยความจำเพาะ ตัวเศษต้องเป็น TN",
    },
  },
}
