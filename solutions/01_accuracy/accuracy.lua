-- The cases, hints and known mistakes of accuracy.
local draw = require("cases.draw")
local labels = require("cases.labels")
local lists = require("base.lists")

---@type Spec
return {
  examples = function()
    return labels.devices({ 0.8, 0.8, 0.4, 0.6 })
  end,
  cases = lists.merge(labels.many, {
    small = function()
      return lists.extend(labels.binary.small(), labels.many.small())
    end,
    large = function(number)
      return number == 1 and labels.random_pair({ 0, 1, 2, 3 }, draw.VERY_LONG)
        or labels.many.large(number)
    end,
  }),
  is_edge = function(case)
    return case.n == 0 or labels.is_odd(case) and math.abs(case.truth[1]) > 4
  end,

  working = function(case)
    if case.n == 0 then
      return { "n = 0  ->  0" }
    end
    local marks, right = {}, 0
    for index, truth in ipairs(case.truth) do
      marks[index] = truth == case.predicted[index] and 1 or 0
      right = right + marks[index]
    end
    local sum = case.n > 1
        and case.n <= 12
        and ("(%s) / %d = "):format(table.concat(marks, " + "), case.n)
      or ""
    return { ("#(truth == predicted) / n = %s%d / %d"):format(sum, right, case.n) }
  end,

  hints = {
    {
      en = "Mark it like a quiz: `truth` is the answer key, and `predicted` is what was handed in. When is one answer right?",
      th = "ลองคิดแบบตรวจข้อสอบ `truth` คือเฉลย ส่วน `predicted` คือคำตอบที่ส่งมา แต่ละข้อจะนับว่าถูกเมื่อไร",
    },
    {
      en = "A prediction is right when it equals the truth at the same index, whatever the label is. Count those, and find their share of n. What if n is 0?",
      th = "ค่าทายจะถูกเมื่อเท่ากับค่าจริงที่ดัชนีเดียวกัน ไม่ว่าป้ายกำกับจะเป็นเลขอะไร ให้นับว่าถูกกี่ตัว แล้วคิดเป็นสัดส่วนของ n แล้วถ้า n เป็น 0 ล่ะ",
    },
    {
      en = "If n is 0, return 0.0. Otherwise count, in one loop, the places where `truth[i]` equals `predicted[i]`. After the loop, convert the count to `double` and divide it by n.",
      th = "ถ้า n เป็น 0 ให้คืน 0.0 ถ้าไม่ใช่ ให้วนลูปนับตำแหน่งที่ `truth[i]` เท่ากับ `predicted[i]` เมื่อจบลูปแล้ว แปลงจำนวนที่นับได้เป็น `double` แล้วหารด้วย n",
    },
  },

  mistakes = {
    {
      id = "error_rate_instead",
      ways = { { "truth[i] == predicted[i]", "truth[i] != predicted[i]" } },
      en = "Your answers are the share of predictions that are wrong. Accuracy is the share that is right: count the places where the two labels are equal.",
      th = "คำตอบของคุณคือสัดส่วนที่ทายผิด แต่ความแม่นยำคือสัดส่วนที่ทายถูก ให้นับตำแหน่งที่ป้ายกำกับทั้งสองเท่ากัน",
    },
    {
      id = "positives_only",
      near = "predicted",
      ways = {
        { "truth[i] == predicted[i]", "truth[i] == 1 && predicted[i] == 1" },
        { "truth[i] == predicted[i]", "truth[i] && predicted[i]" },
        { "truth[i] == predicted[i]", "truth[i] > 0 && truth[i] == predicted[i]" },
        { "truth[i] == predicted[i]", "truth[i] && truth[i] == predicted[i]" },
      },
      see = "pitfalls",
      en = "A 0 that was rightly predicted as 0 earns nothing in your count. Calling a healthy person healthy is a right answer too. Ask only whether the two labels are equal.",
      th = "กรณีที่ค่าจริงเป็น 0 และทายว่า 0 ไม่ถูกนับในคำตอบของคุณ แต่การทายว่าคนสบายดีนั้นสบายดีก็คือทายถูกเหมือนกัน ให้ถามแค่ว่าป้ายกำกับทั้งสองเท่ากันหรือไม่",
    },
    {
      id = "two_labels_only",
      near = "predicted",
      ways = {
        {
          "truth[i] == predicted[i]",
          "truth[i] == predicted[i] && (truth[i] == 0 || truth[i] == 1)",
        },
        { "truth[i] == predicted[i]", "!truth[i] == !predicted[i]" },
        { "truth[i] == predicted[i]", "(truth[i] == 1) == (predicted[i] == 1)" },
      },
      en = "This is right as long as every label is 0 or 1. Here a label may be any integer: 2 predicted as 2 is right, and as anything else is wrong. Compare the two labels directly with each other.",
      th = "คำตอบถูกเมื่อป้ายกำกับมีแค่ 0 กับ 1 แต่ข้อนี้ป้ายกำกับเป็นจำนวนเต็มใดก็ได้ เช่น ค่าจริง 2 ทายว่า 2 คือถูก ทายเป็นอย่างอื่นคือผิด ให้เทียบป้ายกำกับทั้งสองกันตรง ๆ",
    },
    {
      id = "count_not_share",
      ways = { { "(double)right / (double)n", "(double)right" } },
      en = "You return how many predictions are right. Accuracy is a share between 0 and 1, so divide that count by n.",
      th = "คุณคืนจำนวนครั้งที่ทายถูก แต่ความแม่นยำเป็นสัดส่วนระหว่าง 0 ถึง 1 จึงต้องนำจำนวนนั้นไปหารด้วย n",
    },
    {
      id = "wrong_denominator",
      ways = {
        { "(double)right / (double)n", "(double)right / (double)(n - 1)" },
        { "(double)right / (double)n", "(double)right / (double)(n + 1)" },
        { "(double)right / (double)n", "(double)right / (double)(n - right)" },
        { "(double)right / (double)n", "(double)right / (double)(2 * n)" },
      },
      en = "The right predictions are counted correctly, but divided by the wrong number. Divide by the number of all the samples, right and wrong, which is exactly n.",
      th = "นับจำนวนที่ทายถูกได้ถูกต้องแล้ว แต่ตัวหารผิด ต้องหารด้วยจำนวนตัวอย่างทั้งหมด ทั้งที่ทายถูกและทายผิด ซึ่งเท่ากับ n พอดี",
    },
    {
      id = "upside_down",
      ways = { { "(double)right / (double)n", "(double)n / (double)right" } },
      en = "The fraction is upside down. The number of right predictions goes on top and n below, so the result is never above 1.",
      th = "เศษกับส่วนสลับกัน จำนวนที่ทายถูกต้องเป็นตัวเศษ และ n เป็นตัวหาร ผลจึงไม่มีทางเกิน 1",
    },
    {
      id = "skips_an_end",
      ways = { { "i = 0", "i = 1" }, { "i < n", "i + 1 < n" } },
      see = "count_positives",
      en = "One sample at an end of the arrays is never counted. The indexes run from 0 to n - 1, and both ends count.",
      th = "มีตัวอย่างหนึ่งตัวที่หัวหรือท้ายอาร์เรย์ไม่ถูกนับ ดัชนีมีตั้งแต่ 0 ถึง n - 1 และต้องนับทั้งหัวและท้าย",
    },
    {
      id = "count_stays_low",
      ways = {
        { "i < n", "i < 1" },
        { "right++;", "right = 1;" },
        { "i = 0", "i = n - 1" },
        { "i < n", "i < n && truth[i] == predicted[i]" },
      },
      see = "count_positives",
      en = "The count does not build up over all the samples. Set it to 0 before the loop, add 1 for each match, and let the loop finish before you divide and return.",
      th = "ตัวนับไม่ได้สะสมจนครบทุกตัวอย่าง ให้ตั้งเป็น 0 ก่อนเข้าลูป เพิ่มขึ้น 1 ทุกครั้งที่ทายตรง และรอให้ลูปจบก่อนจึงค่อยหารแล้วคืนค่า",
    },
    {
      id = "one_array_only",
      ways = {
        { "truth[i] == predicted[i]", "predicted[i] == 1" },
        { "truth[i] == predicted[i]", "truth[i] == 1" },
        { "truth[i] == predicted[i]", "predicted[i] != 0" },
      },
      en = "Your answers use only one of the two arrays. Whether a prediction is right depends on both: it must equal the truth at the same index.",
      th = "คำตอบของคุณใช้อาร์เรย์เพียงตัวเดียวจากสองตัว แต่จะรู้ว่าทายถูกหรือไม่ต้องดูทั้งคู่ ค่าทายต้องเท่ากับค่าจริงที่ดัชนีเดียวกัน",
    },
    {
      id = "every_pair",
      near = "predicted",
      ways = {
        {
          "if (truth[i] == predicted[i])",
          "for (size_t j = 0; j < n; j++) if (truth[i] == predicted[j])",
        },
      },
      en = "Each truth is compared with every prediction, including those for other samples. A prediction belongs only to the truth at the same index.",
      th = "ค่าจริงแต่ละตัวถูกนำไปเทียบกับค่าทายทุกตัว รวมถึงของตัวอย่างอื่นด้วย แต่ค่าทายเป็นคู่ของค่าจริงที่ดัชนีเดียวกันเท่านั้น",
    },
    {
      id = "no_zero_guard",
      ways = { { "return 0.0;", "" } },
      see = "pitfalls",
      en = "The formula is right. But with no samples it is 0 / 0, which gives NaN. Test whether n is 0 first, and return 0.",
      th = "สูตรถูกแล้ว แต่เมื่อไม่มีตัวอย่างเลยจะกลายเป็น 0 / 0 ซึ่งได้ NaN ให้ตรวจก่อนว่า n เป็น 0 หรือไม่ ถ้าใช่ให้คืนค่า 0",
    },
    {
      id = "wrong_when_empty",
      ways = { { "return 0.0;", "return 1.0;" }, { "return 0.0;", "return -1.0;" } },
      en = "Only the answer for no samples is wrong. There is no natural value for that case, so one has to be agreed, and in this workbook it is 0.",
      th = "ผิดเฉพาะตอนที่ไม่มีตัวอย่างเลย กรณีนี้ไม่มีคำตอบตามธรรมชาติ จึงต้องตกลงกันเอง และในเล่มนี้ตกลงให้เป็น 0",
    },
    {
      id = "distance_between_labels",
      near = "predicted",
      ways = {
        "double off = 0; for (size_t i = 0; i < n; i++) off += __builtin_fabs((double)truth[i] - predicted[i]); return n ? 1 - off / n : 0;",
      },
      en = "You measure how far apart the labels are. A label is a name, not an amount: predicting 2 for 0 is one error, just as predicting 1 is.",
      th = "คุณวัดระยะห่างระหว่างป้ายกำกับ แต่ป้ายกำกับเป็นแค่ชื่อ ไม่ใช่ปริมาณ ค่าจริง 0 ทายเป็น 2 ก็ผิดหนึ่งครั้งเท่ากับทายเป็น 1",
    },
  },
}
