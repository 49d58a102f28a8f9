-- The cases, hints and known mistakes of apply_threshold.
local draw = require("cases.draw")
local lists = require("base.lists")

---@param n integer
---@param low number
---@return table
local function sample(n, low)
  return {
    score = draw.decimals(n, low, 1),
    n = n,
    threshold = draw.decimal(low + 0.1, 0.9) + 0.005,
  }
end

---@type Spec
return {
  cases = {
    small = function()
      local all = {}
      for n = 0, 3 do
        lists.extend(
          all,
          draw.each_with({ { n = n } }, "score", draw.all_lists({ 0.2, 0.5, 0.9 }, n))
        )
      end
      return lists.extend(draw.each_with(all, "threshold", { 0.3, 0.5, 0.7 }), {
        { score = { -2, -0.5, 3 }, n = 3, threshold = -1, edge = true },
        -- As floats, these would be equal.
        { score = { 0.299999999999 }, n = 1, threshold = 0.3, edge = true },
        -- And these, with a margin.
        { score = { -draw.TINY }, n = 1, threshold = 0, edge = true },
        -- As a float, the first is a little more and the second a little less.
        { score = { 0.3 }, n = 1, threshold = 0.3 },
        { score = { 0.7 }, n = 1, threshold = 0.7 },
      })
    end,
    random = function()
      return sample(math.random(4, 30), draw.one_of({ 0, 0, -3 }))
    end,
    large = function()
      return sample(draw.VERY_LONG, 0)
    end,
    large_count = 1,
  },
  outputs = { predicted = draw.per_sample },
  is_edge = function(case)
    return case.n == 0 or lists.set(case.score)[case.threshold]
  end,

  working = function(case)
    if case.n >= 1 and case.n <= 4 then
      local tests = lists.map(case.score, function(score)
        return ("%.12g >= %.12g"):format(score, case.threshold)
      end)
      return { ("predicted = {%s}"):format(table.concat(tests, ", ")) }
    end
  end,

  hints = {
    {
      en = "Think of the threshold as a pass mark. Who passes, and what about someone exactly on the mark?",
      th = "ลองนึกว่าค่าขีดแบ่งคือคะแนนผ่านของการสอบ ใครบ้างที่ผ่าน แล้วคนที่ได้เท่าคะแนนผ่านพอดีล่ะ",
    },
    {
      en = "It has the same shape as `binarize`: one loop, and one answer written for each sample. Only the question differs: does this score reach the threshold?",
      th = "โครงเหมือน `binarize` คือมีลูปเดียว และเขียนคำตอบให้ตัวอย่างละหนึ่งช่อง ต่างกันแค่คำถาม คือคะแนนนี้ถึงค่าขีดแบ่งหรือไม่",
    },
    {
      en = "For each i from 0 to n - 1, set `predicted[i]` to 1 if `score[i]` is greater than or equal to `threshold`, and to 0 if it is not.",
      th = "สำหรับ i ตั้งแต่ 0 ถึง n - 1 ถ้า `score[i]` มากกว่าหรือเท่ากับ `threshold` ให้ `predicted[i]` เป็น 1 ถ้าไม่ใช่ให้เป็น 0",
    },
  },

  mistakes = {
    {
      id = "equal_left_out",
      ways = { { ">=", ">" } },
      see = "pitfalls",
      en = "A score exactly on the threshold gets 0 from you. It has reached the threshold, so it is a positive: compare with `>=`.",
      th = "คะแนนที่เท่ากับค่าขีดแบ่งพอดีได้ 0 จากโค้ดของคุณ แต่คะแนนนั้นถึงค่าขีดแบ่งแล้ว จึงต้องทายว่าบวก ให้เทียบด้วย `>=`",
    },
    {
      id = "equal_unwritten",
      ways = { { ">=", ">", "else", "else if (score[i] < threshold)" } },
      see = "pitfalls",
      en = "You handle scores above the threshold and below it, but write nothing for one that equals it. Equal counts as positive, so it gets a 1.",
      th = "คุณจัดการคะแนนที่สูงกว่าและต่ำกว่าค่าขีดแบ่งแล้ว แต่ไม่ได้เขียนอะไรเมื่อเท่ากันพอดี กรณีเท่ากันให้นับเป็นบวก จึงต้องได้ 1",
    },
    {
      id = "reversed",
      ways = { { ">=", "<" } },
      en = "The low scores get your 1s. A higher score means more likely positive, so it is those at or above the threshold that get 1.",
      th = "คุณให้ 1 แก่คะแนนที่ต่ำ แต่คะแนนยิ่งสูงยิ่งน่าจะเป็นบวก ตัวที่ได้ 1 จึงต้องเป็นตัวที่คะแนนถึงหรือเกินค่าขีดแบ่ง",
    },
    {
      id = "fixed_threshold",
      ways = {
        { "score[i] >= threshold", "score[i] >= 0.5" },
        { "score[i] >= threshold", "score[i] > 0.5" },
        { "score[i] >= threshold", "score[i] >= 0" },
      },
      en = "You cut at the same value whatever threshold is given. The caller chooses where to cut, so compare with the parameter `threshold`.",
      th = "คุณตัดที่ค่าเดิมเสมอ ไม่ว่าจะได้รับค่าขีดแบ่งเท่าไร แต่ผู้เรียกเป็นคนเลือกว่าจะตัดตรงไหน จึงต้องเทียบกับพารามิเตอร์ `threshold`",
    },
    {
      id = "compared_as_int",
      ways = {
        { "score[i] >= threshold", "(int)score[i] >= threshold" },
        { "score[i] >= threshold", "score[i] >= (int)threshold" },
        { "score[i] >= threshold", "(int)score[i] >= (int)threshold" },
      },
      see = "pitfalls",
      en = "The score or the threshold loses its fraction before they are compared. In an `int`, 0.9 becomes 0. Keep both as `double`.",
      th = "คะแนนหรือค่าขีดแบ่งถูกตัดทศนิยมทิ้งก่อนนำมาเทียบกัน เมื่อเก็บใน `int` ค่า 0.9 จะเหลือ 0 ให้ใช้ `double` ทั้งสองค่า",
    },
    {
      id = "compared_roughly",
      ways = {
        { "score[i] >= threshold", "(float)score[i] >= (float)threshold" },
        { "score[i] >= threshold", "(float)score[i] >= threshold" },
        { "score[i] >= threshold", "score[i] >= (float)threshold" },
        { "score[i] >= threshold", "score[i] >= threshold - 1e-9" },
      },
      see = "pitfalls",
      en = "Only scores on the threshold, or very near it, go wrong. Your line lies slightly off the threshold. Compare the two `double`s just as they are.",
      th = "ผิดเฉพาะคะแนนที่เท่ากับหรือใกล้ค่าขีดแบ่งมาก ๆ เส้นแบ่งของคุณจึงคลาดไปเล็กน้อย ให้เทียบ `double` ทั้งสองค่ากันตรง ๆ",
    },
    {
      id = "copies_the_score",
      ways = {
        { "= 1;", "= (int)score[i];" },
        { "= 1;", "= (int)score[i];", "[i] = 0;", "[i] = (int)score[i];" },
      },
      en = "The score itself goes into `predicted`, where an `int` cuts off its fraction. Write the result of the comparison instead: 1 or 0.",
      th = "คุณเขียนตัวคะแนนลงใน `predicted` ซึ่งเป็น `int` ทศนิยมจึงถูกตัดทิ้ง สิ่งที่ต้องเขียนคือผลของการเปรียบเทียบ คือ 1 หรือ 0",
    },
    {
      id = "no_else",
      ways = { { "predicted[i] = 0;", "" }, { "predicted[i] = 1;", "" } },
      en = "Only one of the two answers is ever written to `predicted`. The other places keep the rubbish that was in memory. Every place needs its 1 or its 0.",
      th = "คำตอบถูกเขียนลง `predicted` เพียงกรณีเดียวจากสองกรณี ช่องที่เหลือจึงยังเป็นค่าขยะที่ค้างอยู่ในหน่วยความจำ ทุกช่องต้องได้ค่า 1 หรือ 0",
    },
    {
      id = "skips_an_end",
      ways = { { "i = 0", "i = 1" }, { "i < n", "i + 1 < n" } },
      see = "count_positives",
      en = "The place at one end of `predicted` is never written. The indexes run from 0 to n - 1, and both ends need a value.",
      th = "ช่องแรกหรือช่องสุดท้ายของ `predicted` ไม่ถูกเขียน ดัชนีมีตั้งแต่ 0 ถึง n - 1 และต้องเขียนให้ครบทุกช่อง",
    },
    {
      id = "first_place_only",
      ways = {
        { "i < n", "i < n && i < 1" },
        { "predicted[i] = 1;", "predicted[0] = 1;", "predicted[i] = 0;", "predicted[0] = 0;" },
      },
      en = "Only the first place of `predicted` is written. Each of the n scores needs its answer, at its own index.",
      th = "มีแค่ช่องแรกของ `predicted` ที่ถูกเขียน คะแนนทั้ง n ตัวต้องมีคำตอบอยู่ที่ดัชนีของตัวเอง",
    },
    {
      id = "nothing_written",
      ways = { "(void)predicted;" },
      en = "Nothing reaches the caller's array. The caller sees only what is stored in the array that `predicted` points to when the call begins, place by place.",
      th = "ไม่มีค่าใดไปถึงอาร์เรย์ของผู้เรียกเลย ผู้เรียกจะเห็นเฉพาะค่าที่เก็บลงทีละช่องในอาร์เรย์ที่ `predicted` ชี้อยู่ตอนถูกเรียก",
    },
    {
      id = "minus_one_for_negative",
      ways = { { "predicted[i] = 0;", "predicted[i] = -1;" } },
      en = "The right samples are picked, but the negatives are written as -1. Negative is only the name of a class, and its label is 0.",
      th = "เลือกตัวอย่างได้ถูกแล้ว แต่เขียนตัวที่เป็นลบเป็น -1 คำว่าลบเป็นเพียงชื่อกลุ่ม และป้ายกำกับของกลุ่มนี้คือ 0",
    },
  },
}
