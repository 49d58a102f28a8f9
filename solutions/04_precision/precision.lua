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
      id = "accuracy_instead",
      ways = {
        { "c.tp + c.fp", "c.tp + c.fp + c.fn + c.tn", "(double)c.tp /", "(double)(c.tp + c.tn) /" },
      },
      en = "Your answers are those of accuracy, which looks at every sample. Precision looks only at the samples that were called positive: TP and FP.",
      th = "คำตอบของคุณคือความแม่นยำ ซึ่งดูทุกตัวอย่าง แต่ความเที่ยงดูเฉพาะตัวอย่างที่ทายว่าเป็นบวก คือ TP กับ FP",
    },
    {
      id = "wrong_denominator",
      ways = {
        { "c.tp + c.fp", "c.tp + c.fp + c.fn + c.tn" },
        { "c.tp + c.fp", "c.tp + c.tn" },
        { "c.tp + c.fp", "c.tp + c.fp + c.fn" },
        { "c.tp + c.fp", "c.fp + c.fn" },
        { "c.tp + c.fp", "c.fp + c.tn" },
      },
      en = "TP on top is right, but it is divided by the wrong group. The denominator is the samples that were called positive: TP + FP, and nothing else.",
      th = "ตัวเศษเป็น TP ถูกแล้ว แต่หารด้วยกลุ่มที่ผิด ตัวหารคือตัวอย่างที่ทายว่าเป็นบวก ได้แก่ TP + FP เท่านั้น",
    },
    {
      id = "divides_by_fp",
      ways = { { "c.tp + c.fp", "c.fp" } },
      en = "You divide by FP alone, so the result can be above 1. A share divides a part by the whole, and the whole includes TP itself: TP + FP.",
      th = "คุณหารด้วย FP ตัวเดียว ผลจึงเกิน 1 ได้ สัดส่วนคือส่วนย่อยหารด้วยทั้งหมด และทั้งหมดนั้นรวม TP ด้วย จึงเป็น TP + FP",
    },
    {
      id = "errors_on_top",
      ways = { { "(double)c.tp /", "(double)c.fp /" } },
      en = "Your answers are the share that went wrong, which is 1 minus the precision. The denominator is right; put TP on top, not FP.",
      th = "คำตอบของคุณคือสัดส่วนที่พลาด ซึ่งเท่ากับ 1 ลบด้วยความเที่ยง ตัวหารถูกแล้ว แต่ตัวเศษต้องเป็น TP ไม่ใช่ FP",
    },
    {
      id = "negatives_instead",
      ways = {
        { "c.tp + c.fp", "c.tn + c.fp", "(double)c.tp /", "(double)c.tn /" },
        { "c.tp + c.fp", "c.tn + c.fn", "(double)c.tp /", "(double)c.tn /" },
      },
      en = "Your answers score the negatives, with TN on top. Precision is about the positives, and does not use TN at all.",
      th = "คำตอบของคุณวัดฝั่งลบ โดยมี TN เป็นตัวเศษ แต่ความเที่ยงวัดฝั่งบวก และไม่ใช้ TN เลย",
    },
    {
      id = "share_of_all",
      ways = {
        {
          "(double)c.tp / (double)called_positive",
          "(double)called_positive / (double)(c.tp + c.fp + c.fn + c.tn)",
        },
      },
      en = "Your answers say how large a part of all the samples TP + FP is. Precision asks how much of that group is TP, so the sum belongs below the line.",
      th = "คำตอบของคุณบอกว่า TP + FP เป็นสัดส่วนเท่าไรของตัวอย่างทั้งหมด แต่ความเที่ยงถามว่าในกลุ่มนั้นเป็น TP สักเท่าไร ผลบวกนี้จึงต้องเป็นตัวหาร",
    },
    {
      id = "missing_brackets",
      ways = {
        { "(double)c.tp / (double)called_positive", "(double)c.tp / c.tp + c.fp" },
        { "(double)c.tp / (double)called_positive", "(double)c.tp / c.fp + c.tp" },
      },
      en = "C divides before it adds, so `a / b + c` divides by b alone and then adds c. Put brackets round the whole denominator.",
      th = "ภาษา C หารก่อนบวก `a / b + c` จึงหารด้วย b ตัวเดียวแล้วค่อยบวก c ให้ใส่วงเล็บครอบตัวหารทั้งก้อน",
    },
    {
      id = "upside_down",
      ways = {
        { "(double)c.tp / (double)called_positive", "(double)called_positive / (double)c.tp" },
      },
      en = "The fraction is upside down. TP is the part and goes on top; TP + FP is the whole and goes below.",
      th = "เศษกับส่วนสลับกัน TP คือส่วนย่อยจึงเป็นตัวเศษ ส่วน TP + FP คือทั้งหมดจึงเป็นตัวหาร",
    },
    {
      id = "guard_too_wide",
      ways = {
        { "called_positive == 0", "c.fp == 0" },
        { "called_positive == 0", "!c.tp || !c.fp || !c.fn || !c.tn" },
      },
      en = "You return 0 whenever FP is 0. But with some true positives and no FP, the precision is a perfect 1. Test only whether the sum TP + FP is 0.",
      th = "คุณคืน 0 ทุกครั้งที่ FP เป็น 0 แต่ถ้ามีบวกจริงและไม่มี FP เลย ความเที่ยงจะได้ 1 เต็ม ให้ตรวจแค่ว่าผลบวก TP + FP เป็น 0 หรือไม่",
    },
    {
      id = "no_zero_guard",
      ways = { "return (double)c.tp / (double)(c.tp + c.fp);" },
      see = "pitfalls",
      en = "The formula is right. But when nothing is called positive it is 0 / 0, which gives NaN. Test for that first, and return 0.",
      th = "สูตรถูกแล้ว แต่เมื่อไม่ได้ทายว่าบวกเลยจะกลายเป็น 0 / 0 ซึ่งได้ NaN ให้ตรวจกรณีนี้ก่อนแล้วคืนค่า 0",
    },
    {
      id = "guards_wrong_sum",
      ways = {
        { "called_positive == 0", "c.tp + c.fn == 0" },
        { "called_positive == 0", "c.tp + c.fp + c.fn + c.tn == 0" },
      },
      see = "pitfalls",
      en = "The formula is right, but some cases of 0 / 0 still get through, and they give NaN. Test the very sum that you divide by: TP + FP.",
      th = "สูตรถูกแล้ว แต่ยังเกิด 0 / 0 ได้ในบางกรณี ซึ่งได้ NaN ให้ตรวจผลบวกตัวเดียวกับที่ใช้หาร คือ TP + FP",
    },
    {
      id = "wrong_at_zero",
      ways = { { "return 0.0;", "return 1.0;" }, { "return 0.0;", "return -1.0;" } },
      en = "The formula is right, but not your answer when nothing is called positive. 0 / 0 has no value of its own, so one has to be agreed, and in this workbook it is 0.",
      th = "สูตรถูกแล้ว แต่ตอบผิดเมื่อไม่ได้ทายว่าบวกเลย 0 / 0 ไม่มีค่าในตัวเอง จึงต้องตกลงกัน และในเล่มนี้ตกลงให้เป็น 0",
    },
    {
      id = "counts_in_int",
      ways = {
        { "(double)called_positive", "(double)(int)called_positive" },
        { "(double)called_positive", "(double)(unsigned)called_positive" },
        {
          "(double)called_positive",
          "(double)(int)called_positive",
          "(double)c.tp",
          "(double)(int)c.tp",
        },
        {
          "(double)called_positive",
          "(double)(unsigned)called_positive",
          "(double)c.tp",
          "(double)(unsigned)c.tp",
        },
      },
      en = "Small counts are right, but counts in the billions are not. They do not fit in an `int`, or even an `unsigned`. Keep the counts and their sums in `size_t` or `double`.",
      th = "จำนวนน้อย ๆ ตอบถูกแล้ว แต่ผิดเมื่อจำนวนมากถึงหลายพันล้าน เพราะ `int` หรือแม้แต่ `unsigned` เก็บไม่พอ ให้เก็บจำนวนและผลบวกไว้ใน `size_t` หรือ `double`",
    },
  },
}
