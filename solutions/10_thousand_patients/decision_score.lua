-- The cases, hints and known mistakes of decision_score.
local draw = require("cases.draw")
local lists = require("base.lists")

---@param d integer
---@return table
local function sample(d)
  return {
    w = draw.decimals(d, -3, 3),
    bias = draw.decimal(-9, 9),
    row = draw.decimals(d, -5, 15),
    d = d,
  }
end

---@type Spec
return {
  examples = function()
    return { { w = { 2, 3 }, bias = -10, row = { 1, 4 }, d = 2, expect = 4 } }
  end,
  cases = {
    small = function()
      return draw.each_with(
        { { w = { 2 }, row = { 3 }, d = 1 }, { w = { 2, -1 }, row = { 3, 4 }, d = 2 } },
        "bias",
        { 0, 1, -1.5 }
      )
    end,
    random = function()
      return sample(math.random(1, 5))
    end,
    large = function(number)
      return sample(number == 1 and 300 or draw.VERY_LONG)
    end,
  },

  working = function(case)
    local terms = lists.build(case.d, function(j)
      return ("(%g × %g)"):format(case.w[j], case.row[j])
    end)
    return { ("Σ w[j] × row[j] + bias = %s + (%g)"):format(table.concat(terms, " + "), case.bias) }
  end,

  hints = {
    {
      en = "Work the example by hand. Which numbers are multiplied together, and which one is added only once?",
      th = "ลองคิดตัวอย่างด้วยมือ เลขตัวไหนคูณกับตัวไหน และเลขตัวไหนถูกบวกแค่ครั้งเดียว",
    },
    {
      en = "Each measurement goes with the weight at the same index. There are `d` such pairs, not always two, so you need a loop and a running sum.",
      th = "ค่าที่วัดได้แต่ละค่าคู่กับค่าน้ำหนักที่ดัชนีเดียวกัน มีทั้งหมด `d` คู่ ซึ่งอาจไม่ใช่สองคู่ จึงต้องใช้ลูปกับตัวแปรสะสมผลรวม",
    },
    {
      en = "Start a `double` at `bias`. For each `j` from 0 to d - 1, add `w[j]` times `row[j]` to it. Return it after the loop.",
      th = "ตั้งตัวแปร `double` ให้เริ่มที่ `bias` วน `j` จาก 0 ถึง d - 1 โดยบวก `w[j]` คูณ `row[j]` เข้าไป จบลูปแล้วคืนค่านั้น",
    },
  },

  mistakes = {
    {
      id = "bias_repeated",
      near = "bias",
      ways = {
        { "score = bias", "score = bias * d" },
        { "score = bias", "score = bias * (d + 1)" },
        { "score = bias", "score = 2 * bias" },
      },
      see = "pitfalls",
      en = "The bias goes into your score more than once. It belongs to the whole score, not to each measurement, so add it a single time, outside the loop.",
      th = "ไบแอสถูกบวกเข้าคะแนนมากกว่าหนึ่งครั้ง ไบแอสเป็นของคะแนนทั้งก้อน ไม่ใช่ของค่าที่วัดได้แต่ละค่า ให้บวกครั้งเดียวนอกลูป",
    },
    {
      id = "no_bias",
      near = "return",
      ways = { { "score = bias", "score = 0" } },
      en = "Your weighted sum is right, but the bias is missing from it. Add `bias` once, before or after the loop.",
      th = "ผลรวมถ่วงน้ำหนักถูกแล้ว แต่ยังขาดไบแอส ให้บวก `bias` หนึ่งครั้ง ก่อนหรือหลังลูปก็ได้",
    },
    {
      id = "bias_subtracted",
      ways = { { "score = bias", "score = -bias" } },
      see = "pitfalls",
      en = "You subtract the bias. Its sign is already part of its value, so add it: adding -10 takes 10 away.",
      th = "คุณเอาไบแอสไปลบ แต่เครื่องหมายอยู่ในค่าของมันแล้ว จึงต้องบวก การบวก -10 ก็คือการหักออก 10 อยู่แล้ว",
    },
    {
      id = "bias_multiplied",
      ways = {
        { "score = bias", "score = 0", "return score", "return score * bias" },
        { "score = bias", "score = 0", "* row[j]", "* (row[j] + bias)" },
      },
      en = "The bias is caught up in a multiplication. It has no weight, and is not one: add it by itself to the sum of the products.",
      th = "ไบแอสเข้าไปอยู่ในการคูณ ไบแอสไม่ใช่ค่าน้ำหนักและไม่ต้องคูณกับอะไร ให้บวกเข้ากับผลรวมของผลคูณตรง ๆ",
    },
    {
      id = "sum_overwritten",
      ways = { { "score +=", "score = bias +" }, { "score +=", "score =" } },
      en = "Only the last product reaches your answer, and the earlier ones are lost. The score is the sum of all of them, and the bias.",
      th = "คำตอบของคุณเหลือแค่ผลคูณคู่สุดท้าย คู่ก่อนหน้าหายไปหมด คะแนนต้องเป็นผลรวมของผลคูณทุกคู่กับไบแอส",
    },
    {
      id = "measurement_skipped",
      ways = {
        { "j = 0", "j = 1" },
        { "j < d", "j + 1 < d" },
        { "j < d", "j < 1" },
        { "j < d", "j < d && j < 2" },
      },
      en = "Some measurements are missing from your sum. There are `d` of them, at the indexes 0 to d - 1.",
      th = "ค่าที่วัดได้บางค่าหายไปจากผลรวม ทั้งหมดมี `d` ค่า อยู่ที่ดัชนี 0 ถึง d - 1",
    },
    {
      id = "not_paired",
      near = "row",
      ways = {
        { "w[j] * row[j]", "w[j] + row[j]" },
        { "w[j] * row[j]", "row[j]" },
        { "w[j] *", "w[0] *" },
        { "row[j]", "row[0]" },
        { "score += w[j] * row[j];", "for (size_t k = 0; k < d; k++) score += w[j] * row[k];" },
      },
      en = "Each measurement must be multiplied by its own weight, and by that one alone. A value in `row` goes with the value at the same index in `w`.",
      th = "ค่าที่วัดได้แต่ละค่าต้องคูณกับค่าน้ำหนักของตัวเองเพียงค่าเดียว ค่าใน `row` จับคู่กับค่าใน `w` ที่ดัชนีเดียวกัน",
    },
    {
      id = "integer_sum",
      ways = {
        { "double score", "int score" },
        { "double score = bias", "int score = 0", "return score", "return score + bias" },
      },
      see = "pitfalls",
      en = "Your sum loses its fraction at every step, as it does in an `int`. Weights and measurements are real numbers, so keep the sum in a `double`.",
      th = "ผลรวมของคุณถูกตัดเศษทุกรอบ แบบที่เกิดเมื่อเก็บไว้ใน `int` ค่าน้ำหนักและค่าที่วัดได้เป็นจำนวนจริง จึงต้องเก็บผลรวมไว้ใน `double`",
    },
    {
      id = "averaged",
      ways = { { "return score", "return score / d" }, { "w[j] * row[j]", "w[j] * row[j] / d" } },
      en = "You divide by the number of measurements. The score is a sum, not an average, so nothing is divided.",
      th = "คุณหารด้วยจำนวนค่าที่วัดได้ แต่คะแนนตัดสินเป็นผลรวม ไม่ใช่ค่าเฉลี่ย จึงไม่ต้องหาร",
    },
    {
      id = "score_converted",
      near = "return",
      ways = {
        { "return score", "return score > 0" },
        { "return score", "return 1 / (1 + __builtin_exp(-score))" },
      },
      en = "You go a step too far, and turn the score into a prediction or a probability. Return the score itself, which can be any number, negative too.",
      th = "คุณทำเกินไปหนึ่งขั้น คือเปลี่ยนคะแนนเป็นค่าทายหรือความน่าจะเป็น ข้อนี้ให้คืนตัวคะแนนเอง ซึ่งเป็นจำนวนใดก็ได้ รวมทั้งค่าลบ",
    },
  },
}
