-- The cases, hints and known mistakes of f1_score.
local counts = require("cases.counts")
local lists = require("base.lists")

---@type Spec
return {
  examples = counts.article({ 0.5, 0.75, 0.5, 0.5, 0.934, 0.761, 0.825 }),
  cases = lists.merge(counts, {
    small = function()
      -- A margin takes this score for 0. Were it smaller, that would be told as rounding.
      return lists.extend(counts.small(), { { c = counts.of(1, 40000, 40000, 0), edge = true } })
    end,
  }),
  is_edge = function(case)
    return case.c.tp == 0
  end,

  working = function(case)
    local c = case.c
    return {
      ("2 * TP / (2 * TP + FP + FN) = 2 * %d / (2 * %d + %d + %d)"):format(c.tp, c.tp, c.fp, c.fn),
    }
  end,

  hints = {
    {
      en = "You have already written every part of this. Which two scores does F1 combine, and with which mean?",
      th = "ทุกส่วนของข้อนี้คุณเขียนไว้แล้ว คะแนน F1 รวมตัววัดสองตัวไหน และใช้ค่าเฉลี่ยแบบใด",
    },
    {
      en = "It is the harmonic mean of precision and recall. You may call your earlier functions here, and they already deal with the zeros.",
      th = "คือค่าเฉลี่ยฮาร์มอนิกของความเที่ยงกับความระลึกได้ ข้อนี้เรียกฟังก์ชันจากข้อก่อน ๆ ได้ และฟังก์ชันเหล่านั้นจัดการกรณีศูนย์ไว้แล้ว",
    },
    {
      en = "Give `c` to `precision` and to `recall`, and give the two results to `harmonic_mean`. Or work from the counts: return 0.0 if TP is 0, and otherwise divide twice TP, as a `double`, by the sum of twice TP, FP and FN.",
      th = "ส่ง `c` ให้ `precision` และ `recall` แล้วส่งผลทั้งสองให้ `harmonic_mean` หรือจะคิดจากจำนวนโดยตรงก็ได้ ถ้า TP เป็น 0 ให้คืน 0.0 ถ้าไม่ใช่ ให้แปลงสองเท่าของ TP เป็น `double` แล้วหารด้วยผลบวกของสองเท่าของ TP กับ FP และ FN",
    },
  },

  mistakes = {
    {
      id = "arithmetic_instead",
      ways = { "double p = precision(c), r = recall(c); return (p + r) / 2;" },
      see = "harmonic_mean",
      en = "This is the ordinary mean of precision and recall, which lets a high one hide a low one. F1 is their harmonic mean.",
      th = "นี่คือค่าเฉลี่ยเลขคณิตของความเที่ยงกับความระลึกได้ ซึ่งยอมให้ค่าที่สูงกลบค่าที่ต่ำ คะแนน F1 ต้องใช้ค่าเฉลี่ยฮาร์มอนิก",
    },
    {
      id = "other_combination",
      ways = {
        "double p = precision(c), r = recall(c); return p * r;",
        "double p = precision(c), r = recall(c); return 2 * p * r;",
        "double p = precision(c), r = recall(c); return __builtin_sqrt(p * r);",
        "double p = precision(c), r = recall(c); return p < r ? p : r;",
      },
      see = "harmonic_mean",
      en = "Precision and recall are right, but they are not combined by the harmonic mean. That is twice their product, divided by their sum.",
      th = "ความเที่ยงกับความระลึกได้ถูกแล้ว แต่วิธีรวมสองค่ายังไม่ใช่ค่าเฉลี่ยฮาร์มอนิก ซึ่งคือสองเท่าของผลคูณ หารด้วยผลบวก",
    },
    {
      id = "missing_two",
      ways = { { "2.0 * (double)", "(double)" } },
      see = "pitfalls",
      en = "Every answer is half of F1, so the 2 on top is missing. As a check, a device that makes no errors must score 1.",
      th = "ทุกคำตอบเป็นครึ่งหนึ่งของคะแนน F1 แสดงว่าตัวเศษขาด 2 ไป ตรวจได้ง่าย ๆ คือเครื่องที่ไม่ทายผิดเลยต้องได้ 1",
    },
    {
      id = "tp_not_doubled",
      ways = {
        { "2 * c.tp + c.fp + c.fn", "c.tp + c.fp + c.fn" },
        { "2 * c.tp + c.fp + c.fn", "2 * (c.tp + c.fp + c.fn)" },
      },
      see = "pitfalls",
      en = "In your denominator, TP weighs the same as FP and FN. It is part of both precision and recall, so it counts twice, above and below: 2 TP / (2 TP + FP + FN).",
      th = "ในตัวหารของคุณ TP มีน้ำหนักเท่ากับ FP และ FN แต่ TP อยู่ทั้งในความเที่ยงและความระลึกได้ จึงต้องนับสองครั้งทั้งในตัวเศษและตัวหาร คือ 2 TP / (2 TP + FP + FN)",
    },
    {
      id = "one_score_only",
      ways = {
        "double p = precision(c), r = recall(c); return p;",
        "double p = precision(c), r = recall(c); return r;",
      },
      en = "Your answers are precision alone or recall alone. F1 needs both, so both FP and FN must affect it.",
      th = "คำตอบของคุณเป็นความเที่ยงหรือความระลึกได้เพียงตัวเดียว คะแนน F1 ต้องใช้ทั้งคู่ ทั้ง FP และ FN จึงต้องมีผลต่อคำตอบ",
    },
    {
      id = "uses_true_negatives",
      ways = {
        "return accuracy_from_counts(c);",
        "return harmonic_mean(accuracy_from_counts(c), recall(c));",
        "return harmonic_mean(accuracy_from_counts(c), precision(c));",
        { "2 * c.tp + c.fp + c.fn", "2 * c.tp + c.fp + c.fn + c.tn" },
        { "2 * c.tp + c.fp + c.fn", "2 * c.tp + c.fp + c.tn" },
        { "2 * c.tp + c.fp + c.fn", "2 * c.tp + c.fn + c.tn" },
      },
      en = "Your answers change with TN, as accuracy does. F1 is made of precision and recall, which use only TP, FP and FN.",
      th = "คำตอบของคุณเปลี่ยนไปตาม TN เหมือนความแม่นยำ (accuracy) แต่คะแนน F1 มาจากความเที่ยง (precision) กับความระลึกได้ ซึ่งใช้แค่ TP, FP และ FN",
    },
    {
      id = "missing_brackets",
      ways = {
        "double p = precision(c), r = recall(c); return 2 * p * r / p + r;",
        "double p = precision(c), r = recall(c); return 2 * p * r / r + p;",
        { "2.0 * (double)c.tp / (double)denominator", "2.0 * c.tp / 2 * c.tp + c.fp + c.fn" },
        { "2.0 * (double)c.tp / (double)denominator", "2.0 * c.tp / (2 * c.tp) + c.fp + c.fn" },
      },
      see = "pitfalls",
      en = "Only the start of your denominator divides. C reads `x / a + b` as `(x / a) + b`, so put brackets round the whole denominator.",
      th = "มีแค่ส่วนแรกของตัวหารที่ถูกนำไปหาร ภาษา C อ่าน `x / a + b` เป็น `(x / a) + b` จึงต้องใส่วงเล็บครอบตัวหารทั้งก้อน",
    },
    {
      id = "upside_down",
      ways = { "double p = precision(c), r = recall(c); return (1 / p + 1 / r) / 2;" },
      see = "harmonic_mean",
      en = "Your answers are 1 divided by F1. After averaging the reciprocals, flip the result back; F1 is never above 1.",
      th = "คำตอบของคุณคือ 1 หารด้วยคะแนน F1 เมื่อเฉลี่ยส่วนกลับแล้วต้องกลับผลที่ได้อีกครั้ง คะแนน F1 ไม่มีทางเกิน 1",
    },
    {
      id = "half_cut_short",
      ways = {
        {
          "2.0 * (double)c.tp / (double)denominator",
          "(double)c.tp / (double)(c.tp + (c.fp + c.fn) / 2)",
        },
        {
          "2.0 * (double)c.tp / (double)denominator",
          "(double)c.tp / (double)(c.tp + c.fp / 2 + c.fn / 2)",
        },
      },
      see = "pitfalls",
      en = "The formula is right, but the errors are halved in integers, so half of 3 becomes 1. Divide by 2.0, not by 2.",
      th = "สูตรถูกแล้ว แต่การหารจำนวนที่ทายผิดด้วยสองเป็นการหารจำนวนเต็ม ครึ่งหนึ่งของ 3 จึงเหลือ 1 ให้หารด้วย 2.0 แทน 2",
    },
    {
      id = "guard_too_wide",
      ways = {
        { "denominator == 0", "!c.tp || !c.fp || !c.fn" },
        { "denominator == 0", "c.fp + c.fn == 0" },
      },
      en = "You return 0 for a device that makes no errors, though it deserves 1. An FP or FN of 0 is good news. Return 0 only when TP is 0.",
      th = "คุณคืน 0 ให้เครื่องที่ไม่ทายผิดเลย ทั้งที่ควรได้ 1 การที่ FP หรือ FN เป็น 0 เป็นเรื่องดี ให้คืน 0 เฉพาะเมื่อ TP เป็น 0",
    },
    {
      id = "no_zero_guard",
      ways = {
        { "return 0.0;", "" },
        "double p = precision(c), r = recall(c); return 2 * p * r / (p + r);",
        "double p = precision(c), r = recall(c); return c.tp + c.fp && c.tp + c.fn ? 2 * p * r / (p + r) : 0;",
        "double p = precision(c), r = recall(c); return c.tp + c.fp + c.fn + c.tn ? 2 * p * r / (p + r) : 0;",
        "double p = (double)c.tp / (c.tp + c.fp), r = (double)c.tp / (c.tp + c.fn); return harmonic_mean(p, r);",
        { "denominator == 0", "c.tp + c.fp + c.fn + c.tn == 0" },
      },
      see = "pitfalls",
      en = "The formula is right. But when TP is 0, one of your divisions can be 0 / 0, which gives NaN. One test covers them all: if TP is 0, return 0 before you divide anything.",
      th = "สูตรถูกแล้ว แต่เมื่อ TP เป็น 0 การหารบางจุดอาจกลายเป็น 0 / 0 ซึ่งได้ NaN ตรวจครั้งเดียวก็ครอบคลุมทุกจุด คือถ้า TP เป็น 0 ให้คืนค่า 0 ก่อนจะหารอะไร",
    },
    {
      id = "wrong_at_zero",
      ways = {
        { "return 0.0;", "return 1.0;" },
        { "return 0.0;", "return -1.0;" },
        { "denominator == 0", "c.tp == 0", "return 0.0;", "return 1.0;" },
        { "denominator == 0", "c.tp == 0", "return 0.0;", "return -1.0;" },
      },
      en = "The formula is right, but not all your answers when TP is 0. No positive was found then, so F1 is 0, even if there was none to find.",
      th = "สูตรถูกแล้ว แต่ยังตอบผิดในกรณีที่ TP เป็น 0 กรณีนี้เราหาตัวที่เป็นบวกไม่เจอเลย คะแนน F1 จึงเป็น 0 แม้จะไม่มีตัวบวกให้หาก็ตาม",
    },
    {
      id = "counts_in_int",
      ways = {
        { "(double)denominator", "(double)(int)denominator" },
        { "(double)denominator", "(double)(unsigned)denominator" },
        { "(double)denominator", "(double)(int)denominator", "(double)c.tp", "(double)(int)c.tp" },
        {
          "(double)denominator",
          "(double)(unsigned)denominator",
          "(double)c.tp",
          "(double)(unsigned)c.tp",
        },
      },
      en = "Small counts are right, but counts in the billions are not. They do not fit in an `int`, or even an `unsigned`. Keep the counts and their sums in `size_t` or `double`.",
      th = "จำนวนน้อย ๆ ตอบถูกแล้ว แต่ผิดเมื่อจำนวนมากถึงหลายพันล้าน เพราะ `int` หรือแม้แต่ `unsigned` เก็บไม่พอ ให้เก็บจำนวนและผลบวกไว้ใน `size_t` หรือ `double`",
    },
    {
      id = "small_taken_for_zero",
      ways = { { "denominator == 0", "precision(c) + recall(c) < 1e-4" } },
      en = "You return 0 when precision and recall are small but not 0. The score is 0 only when `tp` is 0, so test for that, with no margin.",
      th = "คุณคืน 0 เมื่อความเที่ยงและความระลึกได้มีค่าน้อยมากแต่ยังไม่ใช่ 0 คะแนนจะเป็น 0 ก็ต่อเมื่อ `tp` เป็น 0 เท่านั้น จึงให้ตรวจที่ `tp` โดยไม่ต้องเผื่อค่าคลาดเคลื่อน",
    },
  },
}
