-- The cases, hints and known mistakes of matthews.
local counts = require("cases.counts")
local lists = require("base.lists")

local DIFFERENCE = "(tp * tn - fp * fn)"
local PRODUCT = "(tp + fp) * (tp + fn) * (tn + fp) * (tn + fn)"
local INTEGER_PRODUCT = PRODUCT:gsub("%a+", "c.%0")
local LATE_DIFFERENCE = "((double)(c.tp * c.tn) - (double)(c.fp * c.fn))"

---@type Spec
return {
  cases = lists.merge(counts, { large_count = 6 }),
  is_edge = function(case)
    local c = case.c
    return math.min(c.tp + c.fp, c.tp + c.fn, c.tn + c.fp, c.tn + c.fn) == 0
  end,

  working = function(case)
    local c = case.c
    return {
      "(TP × TN - FP × FN) / √((TP + FP)(TP + FN)(TN + FP)(TN + FN))",
      ("= (%d × %d - %d × %d) / √(%d × %d × %d × %d)"):format(
        c.tp,
        c.tn,
        c.fp,
        c.fn,
        c.tp + c.fp,
        c.tp + c.fn,
        c.tn + c.fp,
        c.tn + c.fn
      ),
    }
  end,

  hints = {
    {
      en = "Draw the table of four, and add up each row and each column. Can a `size_t` hold the product of those sums, or a negative difference?",
      th = "วาดตารางสี่ช่อง แล้วหาผลรวมของแต่ละแถวและแต่ละคอลัมน์ `size_t` เก็บผลคูณของผลรวมเหล่านี้ หรือผลต่างที่ติดลบได้หรือไม่",
    },
    {
      en = "Copy the four counts into `double` variables before any arithmetic. The four sums are TP + FP, TP + FN, TN + FP and TN + FN.",
      th = "คัดลอกจำนวนทั้งสี่ลงตัวแปร `double` ก่อนคำนวณอะไรทั้งสิ้น ผลรวมทั้งสี่คือ TP + FP, TP + FN, TN + FP และ TN + FN",
    },
    {
      en = "In `double`, multiply the four sums and take the `sqrt`. If that is 0, return 0.0. Otherwise work out TP × TN minus FP × FN, and divide it by the root.",
      th = "คูณผลรวมทั้งสี่แบบ `double` แล้วถอดรากด้วย `sqrt` ถ้าได้ 0 ให้คืน 0.0 ถ้าไม่ใช่ ให้หา TP × TN ลบ FP × FN แล้วหารด้วยรากนั้น",
    },
  },

  mistakes = {
    {
      id = "unsigned_difference",
      ways = {
        { DIFFERENCE, "(double)(c.tp * c.tn - c.fp * c.fn)" },
        { DIFFERENCE, "(double)(unsigned)(c.tp * c.tn - c.fp * c.fn)" },
      },
      see = "pitfalls",
      en = "Where the answer should be negative, yours is huge. An unsigned type such as `size_t` cannot go below 0, so the subtraction wraps round. Convert the counts to `double` before you multiply and subtract.",
      th = "ตรงที่คำตอบควรติดลบ คุณได้ค่ามหาศาล ชนิดข้อมูลไม่มีเครื่องหมายอย่าง `size_t` ติดลบไม่ได้ ผลลบจึงวนไปเป็นค่าที่ใหญ่มาก ให้แปลงจำนวนทั้งสี่เป็น `double` ก่อนคูณและลบ",
    },
    {
      id = "product_overflows",
      ways = {
        { PRODUCT, "(double)(" .. INTEGER_PRODUCT .. ")" },
        { DIFFERENCE, LATE_DIFFERENCE },
        { PRODUCT, "(double)(" .. INTEGER_PRODUCT .. ")", DIFFERENCE, LATE_DIFFERENCE },
        {
          PRODUCT,
          "(double)((c.tp + c.fp) * (c.tp + c.fn)) * (double)((c.tn + c.fp) * (c.tn + c.fn))",
        },
        { DIFFERENCE, "(tp * tn - c.fp * c.fn)" },
        { DIFFERENCE, "(double)(long long)(c.tp * c.tn - c.fp * c.fn)" },
        {
          PRODUCT,
          "(double)(" .. INTEGER_PRODUCT .. ")",
          DIFFERENCE,
          "(double)(long long)(c.tp * c.tn - c.fp * c.fn)",
        },
      },
      see = "pitfalls",
      en = "The formula is right, but with large counts a product overflows its integer type. A cast round the product comes too late. Convert each count to `double` before you multiply.",
      th = "สูตรถูกแล้ว แต่เมื่อจำนวนมาก ผลคูณจะล้นชนิดจำนวนเต็ม การแปลงชนิดหลังคูณเสร็จนั้นช้าไป ให้แปลงแต่ละจำนวนเป็น `double` ก่อนคูณ",
    },
    {
      id = "no_square_root",
      ways = { { "sqrt(", "(" } },
      en = "You divide by the product of the four sums itself. Divide by its square root, with `sqrt`, so that a perfect device scores 1.",
      th = "คุณหารด้วยผลคูณของผลรวมทั้งสี่โดยตรง ต้องถอดรากที่สองด้วย `sqrt` ก่อน เครื่องที่ทายถูกทุกคนจึงจะได้ 1",
    },
    {
      id = "wrong_denominator",
      ways = {
        { PRODUCT, "(tp + fp) + (tp + fn) + (tn + fp) + (tn + fn)" },
        { PRODUCT, "(tp + fp) * (tp + fn) + (tn + fp) * (tn + fn)" },
        { PRODUCT, "(tp + fn) * (fp + tn) * (tp + tn) * (fp + fn)" },
        { "(tn + fp)", "(tn + fn)" },
        { "(tn + fn)", "(tn + fp)" },
        { "(tp + fn)", "(tp + fp)" },
        { "(tp + fn)", "(tp + tn)" },
        { "(tn + fp)", "(fn + fp)" },
        { "(tn + fp) * (tn + fn)", "(tp + tn) * (fp + fn)" },
        { PRODUCT, "(tp + fp) * (tp + fn)" },
        { PRODUCT, "tp * fp * fn * tn" },
        { "sqrt(" .. PRODUCT .. ")", "sqrt(tp + fp) * (tp + fn) * (tn + fp) * (tn + fn)" },
      },
      en = "The top of your fraction is right, but not what is under the root. It is four different sums, all multiplied: TP + FP, TP + FN, TN + FP and TN + FN. Each pairs one right outcome with one error.",
      th = "ตัวเศษถูกแล้ว แต่ค่าใต้รากยังไม่ถูก ต้องเป็นผลคูณของผลรวมสี่ตัวที่ไม่ซ้ำกัน คือ TP + FP, TP + FN, TN + FP และ TN + FN แต่ละตัวจับคู่ช่องที่ทายถูกหนึ่งช่องกับช่องที่ทายผิดหนึ่งช่อง",
    },
    {
      id = "wrong_numerator",
      ways = {
        { DIFFERENCE, "(tp * tn + fp * fn)" },
        { DIFFERENCE, "(tp + tn - fp - fn)" },
        { DIFFERENCE, "(tp * fp - tn * fn)" },
        { DIFFERENCE, "(tp * fn - tn * fp)" },
        { DIFFERENCE, "(tp * tn)" },
      },
      en = "The root is right, but not the top of your fraction. Multiply the two right outcomes, multiply the two errors, and subtract: TP × TN - FP × FN.",
      th = "ตัวส่วนถูกแล้ว แต่ตัวเศษยังไม่ถูก ให้คูณสองช่องที่ทายถูก คูณสองช่องที่ทายผิด แล้วนำมาลบกัน คือ TP × TN - FP × FN",
    },
    {
      id = "brackets_missing",
      ways = { { DIFFERENCE, "tp * tn - fp * fn" } },
      en = "Only FP × FN is divided by the root, because C divides before it subtracts. Put brackets round the whole difference.",
      th = "มีแค่ FP × FN ที่ถูกหารด้วยราก เพราะภาษา C หารก่อนลบ ให้ใส่วงเล็บครอบผลต่างทั้งก้อน",
    },
    {
      id = "never_negative",
      ways = {
        { DIFFERENCE, "fabs" .. DIFFERENCE },
        { DIFFERENCE, "fmax(0, " .. DIFFERENCE .. ")" },
      },
      en = "Your answers never go below 0, but this score runs from -1 to 1. A negative value says that the predictions are worse than guessing, so keep the sign.",
      th = "คำตอบของคุณไม่เคยติดลบ แต่คะแนนนี้มีค่าตั้งแต่ -1 ถึง 1 ค่าลบบอกว่าทายได้แย่กว่าเดาสุ่ม จึงต้องเก็บเครื่องหมายไว้",
    },
    {
      id = "integer_root",
      ways = { { "double spread", "size_t spread" } },
      en = "The square root loses its fraction before you divide by it. It is seldom a whole number, so keep it in a `double`.",
      th = "รากที่สองถูกตัดเศษก่อนนำไปหาร ค่านี้มักไม่ใช่จำนวนเต็ม จึงต้องเก็บไว้ใน `double`",
    },
    {
      id = "guard_too_wide",
      ways = {
        { "spread == 0.0", "spread == 0.0 || tp == 0" },
        { "spread == 0.0", "tp * tn == 0" },
        { "spread == 0.0", "tp * tn * fp * fn == 0" },
      },
      en = "You return 0 as soon as a single count is 0, but the formula still works then: a device that is always wrong scores -1. Return 0 only when the denominator is 0.",
      th = "คุณคืน 0 ทันทีที่บางช่องเป็น 0 แต่กรณีนั้นสูตรยังใช้ได้ เช่น เครื่องที่ทายผิดทุกคนได้ -1 ให้คืน 0 เฉพาะเมื่อตัวหารเป็น 0",
    },
    {
      id = "no_zero_guard",
      ways = {
        { "spread == 0.0", "0" },
        { "spread == 0.0", "tp + fp + fn + tn == 0" },
        { "spread == 0.0", "tp + fp == 0 || tp + fn == 0" },
      },
      en = "The formula is right. But if any one row or column of the table is empty, it is 0 / 0, which gives NaN. Test the whole denominator first, and return 0.",
      th = "สูตรถูกแล้ว แต่ถ้าแถวหรือคอลัมน์ใดของตารางว่าง จะกลายเป็น 0 / 0 ซึ่งได้ NaN ให้ตรวจตัวหารทั้งก้อนก่อนแล้วคืนค่า 0",
    },
    {
      id = "wrong_value_at_zero",
      ways = { { "return 0.0;", "return 1.0;" }, { "return 0.0;", "return -1.0;" } },
      en = "The formula is right, but not the answer when the denominator is 0. With only one class in the truth or the predictions, there is no correlation to measure, and the agreed score is 0.",
      th = "สูตรถูกแล้ว แต่คำตอบเมื่อตัวหารเป็น 0 ยังไม่ถูก เมื่อค่าจริงหรือค่าทายมีกลุ่มเดียว ก็วัดสหสัมพันธ์ไม่ได้ และเราตกลงให้คะแนนเป็น 0",
    },
  },
}
