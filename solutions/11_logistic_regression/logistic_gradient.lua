-- The cases, hints and known mistakes of logistic_gradient.
local draw = require("cases.draw")
local linear = require("cases.linear")
local lists = require("base.lists")

--- The edit that runs a C statement for each place `j` of the finished gradient.
---@param statement string
---@return Rewrite
local function afterwards(statement)
  return {
    "+= error; }",
    "+= error; } for (size_t j = 0; j <= d; j++) { double own = j < d ? w[j] : bias; "
      .. statement
      .. " }",
  }
end

---@type Spec
return {
  examples = function()
    return { linear.of({ 1 }, -2, { 2 }, { 1 }, { expect = { 0, -2.5 } }) }
  end,
  cases = lists.merge(linear.up_to(draw.LONG), { small = linear.small_and_extreme }),
  outputs = {
    gradient = function(case)
      return case.d + 1
    end,
  },
  is_edge = draw.is_empty,
  -- Room to find the score afresh for each column.
  limits = { steps = 100000000 },

  working = function(case)
    local errors, first, last = {}, { ("%g"):format(case.w[1]) }, { ("%g"):format(case.bias) }
    for i, score in ipairs(linear.scores(case)) do
      local start, label = (i - 1) * case.d, case.truth[i]
      local miss = 1 / (1 + math.exp(-score)) - label
      errors[i] = ("sigmoid(%g) - %d = %g"):format(score, label, miss)
      first[i + 1], last[i + 1] =
        ("(%g × %g)"):format(miss, case.x[start + 1]), ("(%g)"):format(miss)
    end
    return lists.extend(case.n > 0 and { table.concat(errors, "; ") } or {}, {
      "gradient[0] = " .. table.concat(first, " + "),
      ("gradient[%d] = %s"):format(case.d, table.concat(last, " + ")),
    })
  end,

  hints = {
    {
      en = "`gradient` has `d + 1` places, and each is a sum. What should each hold before any row is looked at?",
      th = "`gradient` มี `d + 1` ช่อง แต่ละช่องเป็นผลรวม ก่อนจะดูแถวแรก แต่ละช่องควรมีค่าเท่าไร",
    },
    {
      en = "Start with the penalty's share: each weight in its own place, and the bias in the last. Then each row has one error, which serves all the places.",
      th = "เริ่มจากส่วนของค่าปรับ ใส่ค่าน้ำหนักแต่ละตัวในช่องของมัน และใส่ไบแอสในช่องสุดท้าย จากนั้นแต่ละแถวมีความคลาดเคลื่อนค่าเดียว ซึ่งใช้กับทุกช่อง",
    },
    {
      en = "For row `i`, the error is the `sigmoid` of its `decision_score`, minus `truth[i]`. In an inner loop, add the error times `x[i * d + j]` to `gradient[j]`. After that loop, add the error alone to `gradient[d]`.",
      th = "ความคลาดเคลื่อนของแถว `i` คือ `sigmoid` ของ `decision_score` ลบด้วย `truth[i]` ในลูปชั้นในให้บวกความคลาดเคลื่อนคูณ `x[i * d + j]` เข้า `gradient[j]` จบลูปนั้นแล้วจึงบวกความคลาดเคลื่อนเฉย ๆ เข้า `gradient[d]`",
    },
  },

  mistakes = {
    {
      id = "error_reversed",
      near = "truth",
      ways = { afterwards("gradient[j] = 2 * own - gradient[j];") },
      see = "pitfalls",
      en = "Your errors count with the wrong sign. The error is the probability minus the truth, and it is added. The gradient points uphill; it is the step that turns round.",
      th = "ความคลาดเคลื่อนของคุณกลับเครื่องหมาย ที่ถูกคือความน่าจะเป็นลบด้วยค่าจริง แล้วนำไปบวกเพิ่ม เกรเดียนต์ชี้ขึ้นเขา ส่วนการหันกลับเป็นหน้าที่ของการก้าว",
    },
    {
      id = "no_penalty",
      ways = { afterwards("gradient[j] -= own;"), { "gradient[j] = w[j]", "gradient[j] = 0.0" } },
      en = "The sums over the rows are right, but the penalty's share is missing. Each weight's place also holds the weight itself, and `gradient[d]` the bias.",
      th = "ผลรวมจากแถวถูกแล้ว แต่ยังขาดส่วนของค่าปรับ ช่องของค่าน้ำหนักแต่ละตัวต้องบวกค่าน้ำหนักตัวนั้นด้วย และ `gradient[d]` ต้องบวกไบแอส",
    },
    {
      id = "bias_not_penalised",
      ways = { { "gradient[d] = bias", "gradient[d] = 0.0" } },
      see = "pitfalls",
      en = "The weights' places are right, but `gradient[d]` lacks the bias itself. The bias is in the penalty too, so its place is the bias plus the sum of the errors.",
      th = "ช่องของค่าน้ำหนักถูกแล้ว แต่ `gradient[d]` ยังขาดตัวไบแอสเอง ไบแอสอยู่ในค่าปรับด้วย ช่องนี้จึงเป็นไบแอสบวกผลรวมของความคลาดเคลื่อน",
    },
    {
      id = "penalty_repeated",
      ways = {
        afterwards("gradient[j] += ((double)n - 1) * own;"),
        afterwards("gradient[j] += own;"),
      },
      en = "The penalty's share is counted more than once. Each weight, and the bias, goes into its place exactly once, outside the loop over the rows and with no factor of 2.",
      th = "ส่วนของค่าปรับถูกนับเกินหนึ่งครั้ง ค่าน้ำหนักแต่ละตัวและไบแอสต้องเข้าช่องของมันครั้งเดียว โดยทำนอกลูปของแถวและไม่ต้องคูณ 2",
    },
    {
      id = "mean_instead",
      ways = {
        afterwards("gradient[j] /= (double)n;"),
        afterwards("gradient[j] = own + (gradient[j] - own) / (double)n;"),
        afterwards("gradient[j] = (gradient[j] - own) / (double)n;"),
      },
      see = "pitfalls",
      en = "You divide by `n`. Our loss is a sum over the rows, so its gradient is a sum too, with no mean.",
      th = "คุณหารด้วย `n` แต่ค่าสูญเสียของเราเป็นผลรวมของทุกแถว เกรเดียนต์จึงเป็นผลรวมเช่นกัน ไม่ต้องเฉลี่ย",
    },
    {
      id = "no_sigmoid",
      near = "truth",
      ways = { { "sigmoid(decision_score", "(decision_score" } },
      see = "sigmoid",
      en = "You take the truth from the raw score. A score can be any number, while the truth is 0 or 1. Turn the score into a probability with `sigmoid` first.",
      th = "คุณเอาคะแนนดิบมาลบด้วยค่าจริง คะแนนเป็นเลขอะไรก็ได้ แต่ค่าจริงเป็น 0 หรือ 1 ต้องแปลงคะแนนเป็นความน่าจะเป็นด้วย `sigmoid` ก่อน",
    },
    {
      id = "prediction_instead",
      near = "truth",
      ways = { { "sigmoid(decision_score", "(0 < decision_score" } },
      en = "Your error uses the prediction, 0 or 1, so a row on the right side adds nothing. Use the probability from `sigmoid`: a row that is only just right must still pull the line.",
      th = "ความคลาดเคลื่อนของคุณใช้คำทายที่เป็น 0 หรือ 1 แถวที่อยู่ถูกฝั่งจึงไม่มีผลเลย ให้ใช้ความน่าจะเป็นจาก `sigmoid` เพราะแถวที่ถูกแบบเฉียดฉิวก็ยังต้องดึงเส้นอยู่",
    },
    {
      id = "truth_inside_sigmoid",
      near = "sigmoid",
      ways = { { "d)) - truth[i]", "d) - truth[i])" } },
      en = "You subtract the truth before the sigmoid. Find the probability first, and then take the truth from it.",
      th = "คุณลบค่าจริงก่อนเข้าซิกมอยด์ ให้หาความน่าจะเป็นให้เสร็จแล้วจึงลบด้วยค่าจริง",
    },
    {
      id = "value_not_multiplied",
      ways = { { "error * row[j]", "error" }, { "error * row[j]", "error * w[j]" } },
      en = "The bias's place is right, but the weights' places do not use the row's values. For a weight's place, multiply each row's error by that row's value in the weight's column.",
      th = "ช่องของไบแอสถูกแล้ว แต่ช่องของค่าน้ำหนักไม่ได้ใช้ค่าในแถว ต้องคูณความคลาดเคลื่อนของแต่ละแถวด้วยค่าของแถวนั้นในคอลัมน์ที่ตรงกับค่าน้ำหนัก",
    },
    {
      id = "bias_errors_miscounted",
      ways = {
        { "gradient[d] += error", "gradient[d] += (double)d * error" },
        { "gradient[d] += error;", "" },
      },
      en = "The weights' places are right, but `gradient[d]` does not get each row's error exactly once. Add it inside the loop over the rows, and outside the loop over the columns.",
      th = "ช่องของค่าน้ำหนักถูกแล้ว แต่ `gradient[d]` ไม่ได้รับความคลาดเคลื่อนแถวละหนึ่งครั้งพอดี ให้บวกข้างในลูปของแถว แต่ข้างนอกลูปของคอลัมน์",
    },
    {
      id = "last_row_only",
      ways = {
        {
          "gradient[j] += error",
          "gradient[j] = w[j] + error",
          "gradient[d] += error",
          "gradient[d] = bias + error",
        },
        {
          "gradient[j] += error",
          "gradient[j] = error",
          "gradient[d] += error",
          "gradient[d] = error",
        },
      },
      en = "Each row replaces what the rows before it gave, so only the last counts. Set the starting values once, before the loop, and then add with `+=`.",
      th = "แต่ละแถวเขียนทับผลของแถวก่อนหน้า จึงเหลือแค่แถวสุดท้าย ให้ตั้งค่าเริ่มต้นครั้งเดียวก่อนเข้าลูป แล้วบวกเพิ่มด้วย `+=`",
    },
    {
      id = "wrong_row",
      near = "x",
      ways = {
        { "&x[i * d]", "&x[i]" },
        { "&x[i * d]", "x" },
        { "error * row[j]", "error * x[j]" },
        { "error * row[j]", "error * x[i]" },
        { "error * row[j]", "error * x[j * n + i]" },
        { "bias, row, d", "bias, x, d" },
        { "bias, row, d", "bias, x + i, d" },
      },
      see = "decision_score",
      en = "Some values come from the wrong place in `x`. Row `i` starts at `x[i * d]`, and its value j is `x[i * d + j]`. Check both the score and the product.",
      th = "บางค่าถูกอ่านจากตำแหน่งที่ผิดใน `x` แถว `i` เริ่มที่ `x[i * d]` และค่าที่ j ของแถวคือ `x[i * d + j]` ให้ตรวจทั้งตอนหาคะแนนและตอนคูณ",
    },
    {
      id = "score_without_bias",
      ways = { { "decision_score(w, bias,", "decision_score(w, 0.0," } },
      see = "decision_score",
      en = "Your scores leave out the bias, so the errors are those of another line. Let `decision_score` add it to each row's weighted sum.",
      th = "คะแนนของคุณไม่ได้รวมไบแอส ความคลาดเคลื่อนที่ได้จึงเป็นของเส้นอื่น ให้ `decision_score` บวกไบแอสเข้ากับผลรวมถ่วงน้ำหนักของแต่ละแถว",
    },
    {
      id = "exp_overflows",
      near = "exp",
      ways = {
        {
          "double error = sigmoid(decision_score(w, bias, row, d))",
          "double e = exp(decision_score(w, bias, row, d)); double error = e / (1 + e)",
          "void logistic_gradient",
          "double exp(double); void logistic_gradient",
        },
      },
      see = "pitfalls",
      en = "Ordinary scores are right, but a very high one gives NaN, as e^z / (1 + e^z) does when `exp` overflows. Use the `sigmoid` that is right for every score.",
      th = "คะแนนทั่วไปถูกแล้ว แต่คะแนนที่สูงมากได้ NaN แบบเดียวกับ e^z / (1 + e^z) เมื่อ `exp` ล้น ให้ใช้ `sigmoid` ที่ถูกต้องกับทุกคะแนน",
    },
    {
      id = "zero_when_empty",
      ways = { afterwards("if (n == 0) gradient[j] = 0.0;") },
      en = "With no rows you give zeros, but the penalty still has a slope. The gradient is then just the weights and the bias, so this input needs no special case.",
      th = "เมื่อไม่มีแถวเลยคุณให้ค่าเป็นศูนย์ทั้งหมด แต่ค่าปรับยังมีความชันอยู่ เกรเดียนต์ในกรณีนี้คือค่าน้ำหนักกับไบแอสนั่นเอง จึงไม่ต้องแยกกรณี",
    },
  },
}
