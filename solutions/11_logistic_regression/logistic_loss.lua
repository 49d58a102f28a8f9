-- The cases, hints and known mistakes of logistic_loss.
local draw = require("cases.draw")
local linear = require("cases.linear")
local lists = require("base.lists")

--- The edit that keeps a row's loss under a ceiling, which is a C expression.
---@param ceiling string
---@return Rewrite
local function capped(ceiling)
  return { "return z +", ("return fmin(z, %s) +"):format(ceiling) }
end

--- The edit that adds the same C expression to the loss, whatever the row's truth.
---@param loss string
---@return Rewrite
local function each_row(loss)
  return { "softplus(-m)", loss, "softplus(m)", loss }
end

---@type Spec
return {
  examples = function(given)
    return { lists.merge(given.patients(), linear.ARTICLE, { large = true, expect = 191.639 }) }
  end,
  cases = lists.merge(linear.up_to(draw.VERY_LONG), { small = linear.small_and_extreme }),
  is_edge = draw.is_empty,

  working = function(case)
    local terms, squares = {}, { ("(%g)^2"):format(case.bias) }
    for i, m in ipairs(linear.scores(case)) do
      terms[i] = ("ln(1 + e^%g)"):format(case.truth[i] == 1 and 0 - m or m)
    end
    for j, weight in ipairs(case.w) do
      table.insert(squares, j, ("(%g)^2"):format(weight))
    end
    terms[#terms + 1] = ("(%s) / 2"):format(table.concat(squares, " + "))
    return {
      "Σ ln(1 + e^(truth ? -m : m)) + (Σ w^2 + bias^2) / 2",
      "= " .. table.concat(terms, " + "),
    }
  end,

  hints = {
    {
      en = "There are two separate sums: one over the rows, and the penalty, over the weights and the bias. Which earlier exercise gives a row's score?",
      th = "มีผลรวมสองก้อนแยกกัน ก้อนหนึ่งรวมทุกแถว อีกก้อนคือค่าปรับจากค่าน้ำหนักและไบแอส แบบฝึกหัดข้อไหนก่อนหน้านี้หาคะแนนของแถวได้",
    },
    {
      en = "Row `i` starts at `x[i * d]`; give its address to `decision_score`. Let z be minus the score for a positive row, and the score itself otherwise. Every row then loses ln(1 + e^z).",
      th = "แถว `i` เริ่มที่ `x[i * d]` ให้ส่งที่อยู่ตรงนั้นให้ `decision_score` ถ้าแถวเป็นบวกให้ z เป็นคะแนนที่กลับเครื่องหมาย ถ้าเป็นลบให้ z เป็นคะแนนเดิม ทุกแถวจะเสีย ln(1 + e^z) เหมือนกัน",
    },
    {
      en = "Where z is above 0, use z + ln(1 + e^-z), which is equal and cannot overflow. After the rows, add up the squares of every weight and of the bias, and add half of that, once.",
      th = "เมื่อ z มากกว่า 0 ให้ใช้ z + ln(1 + e^-z) ซึ่งมีค่าเท่ากันแต่ไม่ล้น รวมครบทุกแถวแล้วจึงรวมกำลังสองของค่าน้ำหนักทุกตัวกับไบแอส และบวกครึ่งหนึ่งของค่านั้นเข้าไปครั้งเดียว",
    },
  },

  mistakes = {
    {
      id = "mean_instead",
      ways = {
        { "return loss +", "return loss / (double)n +" },
        { "loss + squares / 2.0", "(loss + squares / 2.0) / (double)n" },
        { "loss + squares / 2.0", "loss / (double)n" },
      },
      see = "pitfalls",
      en = "You divide by `n`, as many textbooks do. This loss is a plain sum: add up the rows, add the penalty, and take no mean.",
      th = "คุณหารด้วย `n` เหมือนในตำราหลายเล่ม แต่ค่าสูญเสียของเราเป็นผลรวม ให้รวมทุกแถวแล้วบวกค่าปรับ โดยไม่ต้องเฉลี่ย",
    },
    {
      id = "no_penalty",
      near = "return",
      ways = { { "loss + squares / 2.0", "loss" } },
      en = "The rows are summed correctly, but the penalty is missing. Add half the sum of the squares of the weights and the bias.",
      th = "ผลรวมของแถวถูกแล้ว แต่ยังขาดค่าปรับ ให้บวกครึ่งหนึ่งของผลรวมกำลังสองของค่าน้ำหนักและไบแอส",
    },
    {
      id = "bias_not_penalised",
      ways = { { "squares = bias * bias", "squares = 0.0" } },
      see = "pitfalls",
      en = "Your penalty covers the weights but not the bias. Some libraries do that, but here the square of the bias goes into the sum too.",
      th = "ค่าปรับของคุณมีค่าน้ำหนักแต่ไม่มีไบแอส บางไลบรารีทำแบบนั้น แต่ในข้อนี้ต้องรวมกำลังสองของไบแอสด้วย",
    },
    {
      id = "penalty_not_halved",
      ways = {
        { "squares / 2.0", "squares" },
        { "squares = bias * bias", "squares = 2.0 * bias * bias" },
        { "+= w[j] * w[j]", "+= 2.0 * w[j] * w[j]" },
      },
      en = "The rows are right, but some or all of the penalty is not halved. Add up the squares of the weights and the bias first, then halve the whole sum.",
      th = "ส่วนของแถวถูกแล้ว แต่ค่าปรับบางส่วนหรือทั้งหมดยังไม่ได้หารสอง ให้รวมกำลังสองของค่าน้ำหนักและไบแอสให้ครบก่อน แล้วหารสองทั้งก้อน",
    },
    {
      id = "rows_halved",
      ways = { { "loss + squares / 2.0", "(loss + squares) / 2.0" } },
      en = "You halve the losses of the rows along with the penalty. Only the sum of squares is halved; the rows count in full.",
      th = "คุณหารสองทั้งค่าสูญเสียของแถวและค่าปรับ ที่ต้องหารสองมีแค่ผลรวมกำลังสอง ส่วนค่าสูญเสียของแถวให้นับเต็ม",
    },
    {
      id = "penalty_repeated",
      ways = {
        { "squares / 2.0", "(double)n * squares / 2.0" },
        { "squares = bias * bias", "squares = (double)d * bias * bias" },
      },
      en = "Some or all of the penalty is added once in every round of a loop. It belongs to the line, not to a row: each weight and the bias count exactly once.",
      th = "ค่าปรับบางส่วนหรือทั้งหมดถูกบวกซ้ำทุกรอบของลูป ค่าปรับเป็นของเส้นแบ่ง ไม่ใช่ของแต่ละแถว ค่าน้ำหนักแต่ละตัวและไบแอสจึงนับแค่ครั้งเดียว",
    },
    {
      id = "penalty_not_squared",
      ways = {
        { "squares = bias * bias", "squares = bias", "+= w[j] * w[j]", "+= w[j]" },
        { "squares = bias * bias", "squares = bias" },
        {
          "squares = bias * bias",
          "squares = bias",
          "+= w[j] * w[j]",
          "+= w[j]",
          "squares / 2.0",
          "squares * squares / 2.0",
        },
      },
      en = "The rows are right, but the penalty is not a sum of squares. Square each weight and the bias on its own, before you add them, so that a negative one cannot cancel a positive one.",
      th = "ส่วนของแถวถูกแล้ว แต่ค่าปรับยังไม่ใช่ผลรวมของกำลังสอง ให้ยกกำลังสองค่าน้ำหนักแต่ละตัวและไบแอสก่อนแล้วค่อยบวกกัน ค่าลบจะได้ไม่หักล้างกับค่าบวก",
    },
    {
      id = "signs_swapped",
      ways = { { "truth[i] == 1", "truth[i] != 1" } },
      en = "Your loss is large where the line is right and small where it is wrong. A positive row with a high score should lose almost nothing, so it takes e^-m. A negative row takes e^m.",
      th = "ค่าสูญเสียของคุณมากเมื่อเส้นทายถูก และน้อยเมื่อทายผิด แถวบวกที่ได้คะแนนสูงควรเสียน้อยมาก จึงต้องใช้ e^-m ส่วนแถวลบใช้ e^m",
    },
    {
      id = "truth_ignored",
      ways = { { "softplus(m)", "softplus(-m)" }, { "softplus(-m)", "softplus(m)" } },
      en = "Every row is treated as if it had the same label. The loss depends on the row's truth: e^-m where it is 1, and e^m where it is 0.",
      th = "ทุกแถวถูกคิดเหมือนมีป้ายกำกับเดียวกัน แต่ค่าสูญเสียขึ้นกับค่าจริงของแถวนั้น ถ้าเป็น 1 ใช้ e^-m ถ้าเป็น 0 ใช้ e^m",
    },
    {
      id = "label_as_sign",
      near = "truth",
      ways = { each_row("softplus(-truth[i] * m)") },
      en = "Every negative row loses ln 2, whatever its score. Multiplying the score by the label works only for labels of -1 and 1, and ours are 0 and 1. Choose the sign by the row's truth.",
      th = "แถวลบทุกแถวเสีย ln 2 เท่ากันหมดไม่ว่าได้คะแนนเท่าไร การคูณคะแนนด้วยป้ายกำกับใช้ได้เมื่อป้ายกำกับเป็น -1 กับ 1 แต่ของเราเป็น 0 กับ 1 ให้ตรวจค่าจริงของแถวนั้นแล้วเลือกเครื่องหมาย",
    },
    {
      id = "wrong_logarithm",
      near = "log10 log2",
      ways = {
        { "(-m)", "(-m) / log(10.0)", "(m)", "(m) / log(10.0)" },
        { "(-m)", "(-m) / log(2.0)", "(m)", "(m) / log(2.0)" },
      },
      en = "Your logarithm has the wrong base. ln is the natural logarithm, which C calls plain `log`.",
      th = "ลอการิทึมของคุณใช้ฐานผิด ln คือลอการิทึมธรรมชาติ ซึ่งในภาษา C ชื่อว่า `log` เฉย ๆ",
    },
    {
      id = "overflow_term_lost",
      ways = { { "z + log1p", "log1p" } },
      en = "You take ln(1 + e^-|m|) for every row, so a wrong prediction costs as little as a right one. That form is only half of the trick: where the score is on the wrong side, add its size as well.",
      th = "คุณใช้ ln(1 + e^-|m|) กับทุกแถว การทายผิดจึงเสียน้อยเท่ากับทายถูก รูปนี้เป็นแค่ครึ่งเดียวของวิธีกันล้น เมื่อคะแนนอยู่ผิดฝั่งต้องบวกขนาดของคะแนนเข้าไปด้วย",
    },
    {
      id = "last_row_only",
      ways = { { "+= softplus(-m)", "= softplus(-m)", "+= softplus(m)", "= softplus(m)" } },
      en = "Only the last row reaches your result. Start the sum at 0 before the loop, and add each row to it with `+=`.",
      th = "ผลของคุณมีค่าสูญเสียของแถวสุดท้ายแถวเดียว ให้ตั้งผลรวมเป็น 0 ก่อนเข้าลูป แล้วบวกแต่ละแถวเพิ่มด้วย `+=`",
    },
    {
      id = "wrong_row",
      near = "x",
      ways = { { "&x[i * d]", "&x[i]" }, { "&x[i * d]", "x" } },
      see = "decision_score",
      en = "The scores come from the wrong place in `x`. Each row takes `d` values, so row `i` starts at `x[i * d]`.",
      th = "คะแนนถูกคิดจากตำแหน่งที่ผิดใน `x` แต่ละแถวมี `d` ค่า แถว `i` จึงเริ่มที่ `x[i * d]`",
    },
    {
      id = "score_without_bias",
      ways = { { "decision_score(w, bias,", "decision_score(w, 0.0," } },
      see = "decision_score",
      en = "Your scores leave out the bias. A row's score is its weighted sum plus the bias, which `decision_score` gives you.",
      th = "คะแนนของคุณไม่ได้รวมไบแอส คะแนนของแถวคือผลรวมถ่วงน้ำหนักบวกไบแอส ซึ่งหาได้จาก `decision_score`",
    },
    {
      id = "exp_overflows",
      near = "exp",
      ways = {
        { "z > 0.0", "0", "log1p(exp(z))", "log(1.0 + exp(z))" },
        each_row("log(1.0 + exp(m)) - truth[i] * m"),
        { "z > 0.0", "1", "log1p(exp(-z))", "log(1.0 + exp(-z))" },
      },
      en = "The formula is right, but `exp` overflows beyond 709, though the loss itself is an ordinary number. Where z is above 0, and only there, write ln(1 + e^z) as z + ln(1 + e^-z).",
      th = "สูตรถูกแล้ว แต่ `exp` ล้นเมื่อเกิน 709 ทั้งที่ค่าสูญเสียเองเป็นเลขธรรมดา เฉพาะเมื่อ z มากกว่า 0 ให้เขียน ln(1 + e^z) เป็น z + ln(1 + e^-z)",
    },
    {
      id = "log_of_probability",
      near = "log",
      ways = {
        { "softplus(-m)", "-log(sigmoid(m))", "softplus(m)", "-log(1 - sigmoid(m))" },
        each_row("-truth[i] * log(sigmoid(m)) - (1 - truth[i]) * log(1 - sigmoid(m))"),
      },
      see = "pitfalls",
      en = "This is right on paper, but at an extreme score the probability rounds to exactly 0 or 1, and `log(0)` is minus infinity. Work from the score, without the sigmoid.",
      th = "บนกระดาษสูตรนี้ถูก แต่เมื่อคะแนนสุดโต่ง ความน่าจะเป็นจะถูกปัดเป็น 0 หรือ 1 พอดี และ `log(0)` คือลบอนันต์ ให้คิดจากคะแนนโดยตรง ไม่ต้องผ่านซิกมอยด์",
    },
    {
      id = "loss_capped",
      ways = {
        capped("700"),
        capped("709"),
        capped("500"),
        capped("-log(1e-15)"),
        capped("-log(1e-12)"),
      },
      en = "You avoid the overflow by putting a ceiling on a row's loss, but the loss has none: a score 1200 on the wrong side loses 1200. For a large z, ln(1 + e^z) is z + ln(1 + e^-z).",
      th = "คุณกันค่าล้นด้วยการตั้งเพดานให้ค่าสูญเสียของแถว แต่ค่านี้ไม่มีเพดาน คะแนนที่ผิดฝั่งไป 1200 ต้องเสีย 1200 เมื่อ z มาก ให้ใช้ว่า ln(1 + e^z) เท่ากับ z + ln(1 + e^-z)",
    },
    {
      id = "zero_when_empty",
      ways = { { "double loss = 0.0;", "if (n == 0) return 0.0; double loss = 0.0;" } },
      en = "With no rows you return 0, but the penalty is still there: it depends only on the weights and the bias. Nothing is divided by `n`, so this input needs no special case.",
      th = "เมื่อไม่มีแถวเลยคุณคืนค่า 0 แต่ค่าปรับยังอยู่ เพราะขึ้นกับค่าน้ำหนักและไบแอสเท่านั้น ข้อนี้ไม่มีการหารด้วย `n` จึงไม่ต้องแยกกรณี",
    },
  },
}
