-- The cases, hints and known mistakes of counts_at_bias.
local counts = require("cases.counts")
local draw = require("cases.draw")
local linear = require("cases.linear")
local lists = require("base.lists")

--- The edit that predicts positive where a C condition on row `i` and its score `s` holds.
---@param condition string
---@return Rewrite
local function positive_if(condition)
  return {
    "predict(w, bias, x, n, d, predicted);",
    "for (size_t i = 0; i < n; i++) { double s = decision_score(w, bias, x + i * d, d); predicted[i] = "
      .. condition
      .. "; }",
  }
end

---@type Spec
return {
  examples = function(given)
    local patients = lists.merge(given.patients(), linear.ARTICLE, { large = true })
    return lists.map({ 0, -3, 3 }, function(shift, index)
      return lists.merge(
        patients,
        { bias = patients.bias + shift, expect = counts.ARTICLE[4 + index] }
      )
    end)
  end,
  cases = linear.up_to(draw.VERY_LONG),
  is_edge = draw.is_empty,
  nudges = {
    { "predict(w, bias,", "predict(w, bias + 1e-9," },
    { "predict(w, bias,", "predict(w, bias - 1e-9," },
  },

  working = function(case)
    local scores, predicted = {}, {}
    for i, score in ipairs(linear.scores(case)) do
      scores[i], predicted[i] = ("%g"):format(score), score > 0 and 1 or 0
    end
    return {
      ("w · x + bias = {%s}"):format(table.concat(scores, ", ")),
      ("w · x + bias > 0 = {%s}"):format(table.concat(predicted, ", ")),
    }
  end,

  hints = {
    {
      en = "There are two jobs here, and you have written both before: predicting the rows, and counting the outcomes.",
      th = "ข้อนี้มีสองงาน และคุณเคยเขียนมาแล้วทั้งคู่ คือทายแต่ละแถว กับนับผลทั้งสี่แบบ",
    },
    {
      en = "`predict` needs an array of `n` ints to write into, and `count_outcomes` compares it with `truth`. `n` can be in the thousands, so a small fixed size will not do.",
      th = "`predict` ต้องมีอาร์เรย์ int ขนาด `n` ช่องไว้เขียนคำทาย แล้ว `count_outcomes` จะเทียบอาร์เรย์นั้นกับ `truth` ค่า `n` อาจเป็นหลายพัน จึงใช้ขนาดตายตัวเล็ก ๆ ไม่ได้",
    },
    {
      en = "If `n` is 0, return four zeros. Otherwise `malloc` room for `n` ints, fill it with `predict`, and call `count_outcomes` with the truth first. Keep the result, `free` the array, and return.",
      th = "ถ้า `n` เป็น 0 ให้คืนศูนย์ทั้งสี่ค่า ถ้าไม่ใช่ ให้ `malloc` ที่สำหรับ int `n` ตัว เติมด้วย `predict` แล้วเรียก `count_outcomes` โดยส่งค่าจริงก่อน เก็บผลไว้ `free` อาร์เรย์ แล้วจึงคืนค่า",
    },
  },

  mistakes = {
    {
      id = "errors_swapped",
      near = "count_outcomes fp",
      ways = { { "(truth, predicted, n)", "(predicted, truth, n)" } },
      see = "count_outcomes",
      en = "FP and FN have changed places. A false positive is predicted 1 with a truth of 0. A false negative is predicted 0 with a truth of 1.",
      th = "FP กับ FN สลับที่กัน บวกปลอมคือทายว่า 1 แต่ค่าจริงเป็น 0 ส่วนลบปลอมคือทายว่า 0 แต่ค่าจริงเป็น 1",
    },
    {
      id = "counts_misplaced",
      ways = {
        { "return c;", "return (struct confusion){c.tp, c.fp, c.tn, c.fn};" },
        { "return c;", "return (struct confusion){c.tp, c.tn, c.fp, c.fn};" },
        { "return c;", "return (struct confusion){c.tn, c.fp, c.fn, c.tp};" },
      },
      see = "count_outcomes",
      en = "The four numbers are right, but some are in the wrong field. The order is `tp`, `fp`, `fn`, `tn`. The second letter is the prediction, and the first says whether it was true.",
      th = "ตัวเลขทั้งสี่ถูกแล้ว แต่บางตัวอยู่ผิดช่อง ลำดับคือ `tp`, `fp`, `fn`, `tn` อักษรตัวหลังคือคำทาย ส่วนตัวหน้าบอกว่าทายถูกหรือผิด",
    },
    {
      id = "bias_misapplied",
      near = "bias",
      ways = {
        positive_if("s - bias > 0"),
        positive_if("s - 2 * bias > 0"),
        positive_if("s + bias > 0"),
        positive_if("s + ((double)d - 1) * bias > 0"),
      },
      en = "Your answers come out as if the bias did not count exactly once. A row's score is its weighted sum plus the bias, and that is compared with 0. `predict` and `decision_score` add it for you.",
      th = "คำตอบของคุณออกมาเหมือนไบแอสไม่ได้ถูกนับหนึ่งครั้งพอดี คะแนนของแถวคือผลรวมถ่วงน้ำหนักบวกไบแอส แล้วนำไปเทียบกับ 0 ทั้ง `predict` และ `decision_score` บวกไบแอสให้อยู่แล้ว",
    },
    {
      id = "cut_at_half",
      ways = { positive_if("s > 0.5") },
      en = "You cut the score at 0.5, which is the threshold for a probability. A raw score is cut at 0, where its sigmoid is 0.5.",
      th = "คุณตัดคะแนนที่ 0.5 ซึ่งเป็นค่าขีดแบ่งของความน่าจะเป็น คะแนนดิบต้องตัดที่ 0 ซึ่งเป็นจุดที่ซิกมอยด์มีค่า 0.5",
    },
    {
      id = "score_truncated",
      ways = { positive_if("(int)s > 0") },
      en = "A score between 0 and 1 is counted as negative, as happens when it is stored in an `int`. Keep it in a `double`: anything above 0 is positive.",
      th = "คะแนนระหว่าง 0 กับ 1 ถูกนับเป็นลบ ซึ่งเกิดได้เมื่อเก็บคะแนนใน `int` ให้เก็บใน `double` เพราะทุกค่าที่มากกว่า 0 เป็นบวก",
    },
    {
      id = "all_positive",
      ways = { positive_if("1") },
      en = "Every row is predicted positive. Compare the raw score with 0; a sigmoid is always above 0, and so cannot tell the sides apart that way.",
      th = "ทุกแถวถูกทายว่าเป็นบวก ให้เทียบคะแนนดิบกับ 0 ส่วนค่าซิกมอยด์มากกว่า 0 เสมอ จึงใช้แยกฝั่งแบบนั้นไม่ได้",
    },
    {
      id = "sides_swapped",
      ways = { positive_if("s < 0") },
      see = "predict",
      en = "Your predictions are the wrong way round. A row is positive where its score is above 0, and negative otherwise.",
      th = "คำทายของคุณกลับด้านกัน แถวจะเป็นบวกเมื่อคะแนนมากกว่า 0 นอกนั้นเป็นลบ",
    },
    {
      id = "wrong_row",
      near = "x",
      ways = {
        positive_if("decision_score(w, bias, x + i, d) > 0"),
        positive_if("decision_score(w, bias, x, d) > 0"),
      },
      see = "predict",
      en = "The scores come from the wrong place in `x`. Each row takes `d` values, so row `i` starts at `x[i * d]`.",
      th = "คะแนนถูกคิดจากตำแหน่งที่ผิดใน `x` แต่ละแถวมี `d` ค่า แถว `i` จึงเริ่มที่ `x[i * d]`",
    },
    {
      id = "score_carried_over",
      ways = {
        {
          "predict(w, bias, x, n, d, predicted);",
          "double s = bias; for (size_t i = 0; i < n; i++) { s += decision_score(w, 0, x + i * d, d); predicted[i] = s > 0; }",
        },
      },
      en = "Each row's score still holds the sums of the rows before it. Start the score afresh for every row, inside the loop.",
      th = "คะแนนของแต่ละแถวยังมีผลรวมของแถวก่อนหน้าค้างอยู่ ให้เริ่มคะแนนใหม่ทุกแถวข้างในลูป",
    },
    {
      id = "row_skipped",
      ways = {
        { "(truth, predicted, n)", "(truth, predicted, n - 1)" },
        { "(truth, predicted, n)", "(truth + 1, predicted + 1, n - 1)" },
      },
      en = "The first or the last row is not counted. The rows run from 0 to `n - 1`, and the four counts must add up to `n`.",
      th = "แถวแรกหรือแถวสุดท้ายไม่ถูกนับ แถวมีตั้งแต่ 0 ถึง `n - 1` และจำนวนทั้งสี่ต้องรวมกันได้ `n`",
    },
    {
      id = "zero_is_positive",
      ways = { positive_if("s >= 0") },
      see = "pitfalls",
      en = "You count a score of exactly 0 as positive. A row on the line is negative, as in `predict`: use `>`, not `>=`.",
      th = "คุณนับคะแนนที่เป็น 0 พอดีว่าเป็นบวก แต่แถวที่อยู่บนเส้นต้องเป็นลบเหมือนใน `predict` ให้ใช้ `>` ไม่ใช่ `>=`",
    },
    {
      id = "compared_roughly",
      ways = { positive_if("s > 1e-9") },
      en = "A score just above 0 is called negative. However small it is, a score above 0 is positive: keep it in a `double`, and compare it with 0 itself, with no margin.",
      th = "คะแนนที่มากกว่า 0 เพียงเล็กน้อยถูกทายเป็นลบ คะแนนที่มากกว่า 0 ต้องเป็นบวกเสมอไม่ว่าจะน้อยแค่ไหน ให้เก็บคะแนนใน `double` แล้วเทียบกับ 0 ตรง ๆ โดยไม่เผื่อค่าคลาดเคลื่อน",
    },
  },
}
