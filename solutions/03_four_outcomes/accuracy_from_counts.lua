-- The cases, hints and known mistakes of accuracy_from_counts.
local counts = require("cases.counts")

---@type Spec
return {
  examples = counts.article({ 0.8, 0.8, 0.4, 0.6, 0.934, 0.807, 0.788 }),
  cases = counts,
  is_edge = function(case)
    return case.c.tp + case.c.fp + case.c.fn + case.c.tn == 0
  end,

  working = function(case)
    local c = case.c
    return {
      "(TP + TN) / (TP + FP + FN + TN)",
      ("= (%d + %d) / (%d + %d + %d + %d)"):format(c.tp, c.tn, c.tp, c.fp, c.fn, c.tn),
    }
  end,

  hints = {
    {
      en = "Accuracy is still the right predictions out of all the predictions. Which of the four outcomes are right predictions?",
      th = "ความแม่นยำยังคงเป็นจำนวนที่ทายถูกเทียบกับที่ทายทั้งหมด ในผลสี่แบบ แบบไหนบ้างที่ทายถูก",
    },
    {
      en = 'The two with "true" in their names are right. Every sample is in exactly one count, so the four together make n. What if that is 0?',
      th = "สองแบบที่มีคำว่าจริงคือทายถูก ตัวอย่างแต่ละตัวอยู่ในช่องเดียวเท่านั้น สี่ช่องรวมกันจึงได้ n แล้วถ้ารวมกันได้ 0 ล่ะ",
    },
    {
      en = "Add all four counts in a `size_t`. If the total is 0, return 0.0. Otherwise add `c.tp` and `c.tn`, convert that sum to `double`, and divide it by the total.",
      th = "บวกทั้งสี่จำนวนเก็บไว้ใน `size_t` ถ้าได้ 0 ให้คืน 0.0 ถ้าไม่ใช่ ให้บวก `c.tp` กับ `c.tn` แปลงเป็น `double` แล้วหารด้วยผลรวมทั้งสี่",
    },
  },

  mistakes = {
    {
      id = "half_the_right_ones",
      ways = {
        { "right = c.tp + c.tn", "right = c.tp" },
        { "right = c.tp + c.tn", "right = c.tn" },
      },
      see = "pitfalls",
      en = "Only one kind of right prediction is on top. True positives and true negatives are both right, so add them together.",
      th = "ตัวเศษมีการทายถูกเพียงแบบเดียว ทั้งบวกจริงและลบจริงต่างก็ทายถูก จึงต้องนำมาบวกกัน",
    },
    {
      id = "positives_on_top",
      ways = {
        { "right = c.tp + c.tn", "right = c.tp + c.fp" },
        { "right = c.tp + c.tn", "right = c.tp + c.fn" },
      },
      en = 'Your answers are the share of positives, not the share of right predictions. The right ones are the two with "true" in their names: TP and TN.',
      th = "คำตอบของคุณคือสัดส่วนของตัวที่เป็นบวก ไม่ใช่สัดส่วนที่ทายถูก ผลที่ทายถูกคือสองแบบที่มีคำว่าจริง คือ TP กับ TN",
    },
    {
      id = "error_rate_instead",
      ways = { { "right = c.tp + c.tn", "right = c.fp + c.fn" } },
      en = "Your answers are the share of predictions that are wrong. FP and FN are the errors; accuracy counts TP and TN.",
      th = "คำตอบของคุณคือสัดส่วนที่ทายผิด FP กับ FN คือการทายผิด ส่วนความแม่นยำนับ TP กับ TN",
    },
    {
      id = "count_missing_below",
      ways = {
        { "c.tp + c.fp + c.fn + c.tn", "c.tp + c.fp + c.fn" },
        { "c.tp + c.fp + c.fn + c.tn", "c.tp + c.fp + c.tn" },
        { "c.tp + c.fp + c.fn + c.tn", "c.tp + c.fn + c.tn" },
        { "c.tp + c.fp + c.fn + c.tn", "c.fp + c.fn" },
        { "c.tp + c.fp + c.fn + c.tn", "c.tp + c.fp + c.fp + c.tn" },
        { "c.tp + c.fp + c.fn + c.tn", "c.tp + c.fn + c.fn + c.tn" },
        { "c.tp + c.fp + c.fn + c.tn", "c.tp + c.fp + c.tn + c.tn" },
      },
      en = "The top is right, but a count is missing from the denominator. It must hold every sample: TP, FP, FN and TN, once each.",
      th = "ตัวเศษถูกแล้ว แต่ตัวหารมีไม่ครบ ตัวหารต้องรวมทุกตัวอย่าง คือ TP, FP, FN และ TN อย่างละหนึ่งครั้ง",
    },
    {
      id = "other_score",
      ways = {
        { "right = c.tp + c.tn", "right = c.tp", "c.tp + c.fp + c.fn + c.tn", "c.tp + c.fp" },
        { "right = c.tp + c.tn", "right = c.tp", "c.tp + c.fp + c.fn + c.tn", "c.tp + c.fn" },
        {
          "right = c.tp + c.tn",
          "right = c.tp",
          "c.tp + c.fp + c.fn + c.tn",
          "c.tp + c.fp + c.fn",
        },
      },
      en = "Your answers leave out the true negatives altogether, which makes a different score. Accuracy looks at every sample: TP and TN on top, and all four counts below.",
      th = "คำตอบของคุณไม่ได้ใช้ลบจริงเลย จึงกลายเป็นตัววัดตัวอื่น ความแม่นยำดูทุกตัวอย่าง ตัวเศษคือ TP กับ TN และตัวหารคือทั้งสี่จำนวน",
    },
    {
      id = "missing_brackets",
      ways = {
        { "(double)right / (double)total", "c.tp + (double)c.tn / total" },
        { "(double)right / (double)total", "c.tp + c.tn / total" },
        { "(double)right / (double)total", "(double)right / c.tp + c.fp + c.fn + c.tn" },
        { "(double)right / (double)total", "c.tp + (double)c.tn / c.tp + c.fp + c.fn + c.tn" },
      },
      see = "pitfalls",
      en = "C divides before it adds, so `a + b / c + d` divides only b, and only by c. Put brackets round the whole top and round the whole bottom.",
      th = "ภาษา C หารก่อนบวก `a + b / c + d` จึงหารแค่ b และหารด้วย c ตัวเดียว ให้ใส่วงเล็บครอบตัวเศษทั้งก้อนและตัวหารทั้งก้อน",
    },
    {
      id = "upside_down",
      ways = { { "(double)right / (double)total", "(double)total / (double)right" } },
      en = "The fraction is upside down. The right predictions go on top and the total below, so the result is never above 1.",
      th = "เศษกับส่วนสลับกัน จำนวนที่ทายถูกต้องเป็นตัวเศษ และจำนวนทั้งหมดเป็นตัวหาร ผลจึงไม่มีทางเกิน 1",
    },
    {
      id = "count_not_share",
      ways = { { "(double)right / (double)total", "(double)right" } },
      en = "You return how many predictions are right. Accuracy is their share, so divide by the sum of all four counts.",
      th = "คุณคืนจำนวนครั้งที่ทายถูก แต่ความแม่นยำเป็นสัดส่วน จึงต้องหารด้วยผลรวมของทั้งสี่จำนวน",
    },
    {
      id = "guard_too_wide",
      ways = {
        { "total == 0", "!c.tp || !c.fp || !c.fn || !c.tn" },
        { "total == 0", "c.tp == 0" },
        { "total == 0", "c.tp + c.fp == 0" },
      },
      en = "You return 0 for some counts that have a perfectly good accuracy. A count of 0 is no problem in itself. Only when all four are 0 is there nothing to divide by.",
      th = "คุณคืน 0 ในบางกรณีที่หาความแม่นยำได้ตามปกติ การที่บางจำนวนเป็น 0 ไม่ใช่ปัญหา จะหารไม่ได้ก็ต่อเมื่อเป็น 0 ทั้งสี่จำนวน",
    },
    {
      id = "no_zero_guard",
      ways = { { "return 0.0;", "" } },
      see = "accuracy",
      en = "The formula is right. But when all four counts are 0 it is 0 / 0, which gives NaN. Test the total first, and return 0.",
      th = "สูตรถูกแล้ว แต่เมื่อทั้งสี่จำนวนเป็น 0 จะกลายเป็น 0 / 0 ซึ่งได้ NaN ให้ตรวจผลรวมก่อนแล้วคืนค่า 0",
    },
    {
      id = "wrong_when_empty",
      ways = { { "return 0.0;", "return 1.0;" }, { "return 0.0;", "return -1.0;" } },
      en = "Only the answer for four counts of 0 is wrong. That means no samples, and as in `accuracy`, the agreed answer is 0.",
      th = "ผิดเฉพาะตอนที่ทั้งสี่จำนวนเป็น 0 ซึ่งแปลว่าไม่มีตัวอย่างเลย กรณีนี้ตกลงให้ตอบ 0 เช่นเดียวกับข้อ `accuracy`",
    },
    {
      id = "counts_in_int",
      ways = {
        { "(double)total", "(double)(int)total" },
        { "(double)total", "(double)(unsigned)total" },
        { "(double)total", "(double)(int)total", "(double)right", "(double)(int)right" },
        { "(double)total", "(double)(unsigned)total", "(double)right", "(double)(unsigned)right" },
      },
      en = "Small counts are right, but counts in the billions are not. They do not fit in an `int`, or even an `unsigned`. Keep the counts and their sums in `size_t` or `double`.",
      th = "จำนวนน้อย ๆ ตอบถูกแล้ว แต่ผิดเมื่อจำนวนมากถึงหลายพันล้าน เพราะ `int` หรือแม้แต่ `unsigned` เก็บไม่พอ ให้เก็บจำนวนและผลบวกไว้ใน `size_t` หรือ `double`",
    },
  },
}
