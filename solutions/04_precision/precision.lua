-- The cases, hints and known mistakes of precision.
local counts = require("cases.counts")

---@type Spec
return {
  examples = counts.article({ 1, 0.6, 0.333, 0.4, 0.929, 0.997, 0.703 }),
  cases = counts,
  is_edge = function(case)
    return case.c.tp + case.c.fp == 0
  end,

  working = function(case)
    return { ("TP / (TP + FP) = %d / (%d + %d)"):format(case.c.tp, case.c.tp, case.c.fp) }
  end,

  hints = {
    {
      en = "Look only at the samples that were predicted positive. Which two of the four counts are they?",
      th = "ดูเฉพาะตัวอย่างที่ถูกทายว่าเป็นบวก ตัวอย่างเหล่านี้อยู่ในสองช่องไหนจากสี่ช่อง",
    },
    {
      en = "They are the true positives and the false positives. Precision is the share of them that is true. What if there are none?",
      th = "คือบวกจริงกับบวกปลอม ความเที่ยงคือสัดส่วนของบวกจริงในสองช่องนี้ แล้วถ้าทั้งสองช่องเป็นศูนย์ล่ะ",
    },
    {
      en = "Add `c.tp` and `c.fp`. If the sum is 0, return 0.0. Otherwise convert `c.tp` to `double`, and divide it by the sum.",
      th = "บวก `c.tp` กับ `c.fp` ถ้าได้ 0 ให้คืน 0.0 ถ้าไม่ใช่ ให้แปลง `c.tp` เป็น `double` แล้วหารด้วยผลบวกนั้น",
    },
  },

  mistakes = {
    {
      id = "recall_instead",
      ways = { { "c.tp + c.fp", "c.tp + c.fn" } },
      en = "Your answers are those of recall. Precision divides by all that was called positive, so it needs FP, not FN.",
      th = "คำตอบของคุณคือความระลึกได้ ความเที่ยงต้องหารด้วยทุกตัวที่ทายว่าเป็นบวก จึงต้องใช้ FP ไม่ใช่ FN",
    },
    {
      id = "no_zero_guard",
      ways = { "return (double)c.tp / (double)(c.tp + c.fp);" },
      see = "pitfalls",
      en = "The formula is right. But when nothing is called positive it is 0 / 0, which gives NaN. Test for that first, and return 0.",
      th = "สูตรถูกแล้ว แต่เมื่อไม่ได้ทายว่าบวกเลยจะกลายเป็น 0 / 0 ซึ่งได้ NaN ให้ตรวจกรณีนี้ก่อนแล้วคืนค่า 0",
    },
  },
}
