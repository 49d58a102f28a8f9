-- The cases, hints and known mistakes of predict.
local draw = require("cases.draw")
local linear = require("cases.linear")
local lists = require("base.lists")

--- Predicts from a score `z` that is summed on the spot, and starts as the bias.
---@param start string a statement before each row
---@param index string where value j of row i is looked for
---@return Rewrite
local function summing(start, index)
  return ([[
    double z = bias;
    for (size_t i = 0; i < n; i++) {
        %s;
        for (size_t j = 0; j < d; j++) z += w[j] * x[%s];
        predicted[i] = z > 0;
    }
  ]]):format(start, index)
end

---@type Spec
return {
  examples = function(given)
    return { lists.merge(given.patients(), linear.ARTICLE, { large = true }) }
  end,
  cases = linear.up_to(draw.VERY_LONG),
  outputs = { predicted = draw.per_sample },
  is_edge = draw.is_empty,
  nudges = { { "> 0.0", "> 1e-9" }, { "> 0.0", "> -1e-9" } },

  working = function(case)
    local scores = lists.map(linear.scores(case), function(score)
      return ("%g"):format(score)
    end)
    return {
      "z[i] = Σ w[j] × x[i × d + j] + bias",
      "z = {" .. table.concat(scores, ", ") .. "},  predicted[i] = (z[i] > 0)",
    }
  end,

  hints = {
    {
      en = "`decision_score` already scores one row. If every row has `d` values, at which index of `x` does row `i` begin?",
      th = "`decision_score` หาคะแนนของหนึ่งแถวได้อยู่แล้ว ถ้าทุกแถวมี `d` ค่า แถวที่ `i` จะเริ่มที่ดัชนีใดของ `x`",
    },
    {
      en = "Before row `i` come `i` rows of `d` values each. The address of its first value can be passed as if it were an array of its own.",
      th = "ก่อนถึงแถวที่ `i` มีอยู่ `i` แถว แถวละ `d` ค่า ที่อยู่ของค่าแรกในแถวส่งให้ฟังก์ชันได้เหมือนเป็นอาร์เรย์อีกตัวหนึ่ง",
    },
    {
      en = "For each `i` below `n`, call `decision_score` with `&x[i * d]` as the row. Set `predicted[i]` to 1 if the result is above 0, and to 0 otherwise.",
      th = "วน `i` ตั้งแต่ 0 ถึง n - 1 เรียก `decision_score` โดยส่ง `&x[i * d]` เป็นแถว ถ้าผลมากกว่า 0 ให้ `predicted[i]` เป็น 1 นอกนั้นให้เป็น 0",
    },
  },

  mistakes = {
    {
      id = "zero_is_positive",
      ways = { { "> 0.0", ">= 0.0" } },
      see = "pitfalls",
      en = "You predict 1 for a score of exactly 0. Unlike in `apply_threshold`, the score must be strictly above the cut here: `>`, not `>=`.",
      th = "คุณทายเป็น 1 เมื่อคะแนนเป็น 0 พอดี ข้อนี้ต่างจาก `apply_threshold` ตรงที่คะแนนต้องมากกว่าจุดแบ่งเท่านั้น จึงใช้ `>` ไม่ใช่ `>=`",
    },
    {
      id = "cut_at_half",
      ways = { { "> 0.0", "> 0.5" } },
      see = "pitfalls",
      en = "You cut at 0.5, as for a probability. A decision score is not one: it can be any number, and the cut is at 0.",
      th = "คุณแบ่งที่ 0.5 เหมือนเป็นความน่าจะเป็น แต่คะแนนตัดสินเป็นจำนวนใดก็ได้ และจุดแบ่งอยู่ที่ 0",
    },
    {
      id = "cut_at_one",
      ways = { { "> 0.0", ">= 1.0" }, { "> 0.0", "> 1.0" } },
      see = "pitfalls",
      en = "Scores between 0 and 1 come out as negative. Any score above 0 is positive, even a fraction: keep it in a `double`, and compare it with 0.",
      th = "คะแนนที่อยู่ระหว่าง 0 กับ 1 ถูกทายเป็นลบ แต่คะแนนที่เกิน 0 เป็นบวกทั้งหมดแม้จะเป็นแค่เศษ ให้เก็บไว้ใน `double` แล้วเทียบกับ 0",
    },
    {
      id = "step_of_one",
      near = "x",
      ways = { { "&x[i * d]", "&x[i]" } },
      see = "pitfalls",
      en = "You move on by one value for each patient, so your rows overlap. A row is `d` values long, and row `i` starts at `x[i * d]`.",
      th = "คุณเลื่อนไปทีละหนึ่งค่าต่อคนไข้หนึ่งคน แถวจึงซ้อนกัน แต่ละแถวยาว `d` ค่า แถวที่ `i` จึงเริ่มที่ `x[i * d]`",
    },
    {
      id = "first_row_always",
      near = "x",
      ways = { { "&x[i * d]", "x" } },
      en = "Every patient gets the first patient's prediction. `x` by itself points to row 0; row `i` starts at `x[i * d]`.",
      th = "คนไข้ทุกคนได้ค่าทายของคนแรก เพราะ `x` เฉย ๆ ชี้ไปที่แถว 0 ส่วนแถวที่ `i` เริ่มที่ `x[i * d]`",
    },
    {
      id = "column_order",
      near = "x",
      ways = { summing("z = bias", "j * n + i") },
      en = "You read `x` as if it were stored column after column. It is stored row after row, so value `j` of patient `i` is `x[i * d + j]`.",
      th = "คุณอ่าน `x` เหมือนเก็บเรียงทีละคอลัมน์ แต่ข้อมูลเก็บเรียงทีละแถว ค่าที่ `j` ของคนไข้คนที่ `i` จึงเป็น `x[i * d + j]`",
    },
    {
      id = "score_carried_over",
      ways = {
        summing("", "i * d + j"),

        summing("z += i ? bias : 0", "i * d + j"),
      },
      en = "Each patient's score is added on top of the one before. Start the sum afresh for every row, or let `decision_score` do it for you.",
      th = "คะแนนของคนไข้แต่ละคนถูกบวกทบจากคนก่อนหน้า ให้เริ่มผลรวมใหม่ทุกแถว หรือเรียก `decision_score` ให้ทำแทน",
    },
    {
      id = "bias_wrong",
      ways = {
        { "w, bias,", "w, 0," },
        { "w, bias,", "w, -bias," },
        { "w, bias,", "w, bias * d," },
        { "w, bias,", "w, 2 * bias," },
      },
      see = "decision_score",
      en = "Your predictions are those of a different bias: it is left out, subtracted, or added more than once. `decision_score` adds it exactly once, so compare its result with 0 as it is.",
      th = "ค่าทายของคุณตรงกับไบแอสค่าอื่น คือไบแอสหายไป ถูกนำไปลบ หรือถูกบวกเกินหนึ่งครั้ง `decision_score` บวกไบแอสให้หนึ่งครั้งอยู่แล้ว จึงนำผลมาเทียบกับ 0 ได้เลย",
    },
    {
      id = "reversed",
      ways = { { "> 0.0", "<= 0.0" } },
      en = "Your 1s and 0s are the wrong way round. A score above 0 means positive, which is 1.",
      th = "ค่าทาย 1 กับ 0 ของคุณสลับกัน คะแนนที่มากกว่า 0 หมายถึงบวก ซึ่งคือ 1",
    },
    {
      id = "not_a_label",
      ways = {
        { "= 1;", "= (int)score;", "[i] = 0;", "[i] = (int)score;" },
        { "predicted[i] = 0;", "predicted[i] = -1;" },
      },
      en = "You store the score or its sign, but a prediction here is only ever 1 or 0. Store 1 for a score above 0, and 0 for any other.",
      th = "คุณเก็บตัวคะแนนหรือเครื่องหมายของคะแนน แต่ค่าทายในข้อนี้มีแค่ 1 กับ 0 ให้เก็บ 1 เมื่อคะแนนมากกว่า 0 นอกนั้นเก็บ 0",
    },
    {
      id = "zero_not_written",
      ways = { { "predicted[i] = 0;", "" }, { "else", "else if (score < 0.0)" } },
      en = "Some rows that should be 0 are never written, and keep the rubbish that was in `predicted`. Every row that does not score above 0 needs its 0, one at exactly 0 too. A plain `else` covers them all.",
      th = "บางแถวที่ควรเป็น 0 ไม่ถูกเขียนค่า จึงเหลือค่าขยะเดิมใน `predicted` ทุกแถวที่คะแนนไม่เกิน 0 ต้องเขียน 0 ลงไป รวมทั้งแถวที่ได้ 0 พอดี ใช้ `else` ธรรมดาก็ครอบคลุมทั้งหมด",
    },
    {
      id = "compared_roughly",
      ways = { { "> 0.0", "> 1e-9" } },
      en = "A score just above 0 is called negative. However small it is, a score above 0 is positive: keep it in a `double`, and compare it with 0 itself, with no margin.",
      th = "คะแนนที่มากกว่า 0 เพียงเล็กน้อยถูกทายเป็นลบ คะแนนที่มากกว่า 0 ต้องเป็นบวกเสมอไม่ว่าจะน้อยแค่ไหน ให้เก็บคะแนนใน `double` แล้วเทียบกับ 0 ตรง ๆ โดยไม่เผื่อค่าคลาดเคลื่อน",
    },
  },
}
