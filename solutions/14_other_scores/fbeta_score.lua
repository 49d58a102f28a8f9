-- The cases, hints and known mistakes of fbeta_score.
local counts = require("cases.counts")
local draw = require("cases.draw")
local lists = require("base.lists")

--- Returns an expression of tp, fp, fn, p, r, beta and its square b2, with no test for zero.
---@param formula string
---@return Rewrite
local function unguarded(formula)
  return "double tp = c.tp, fp = c.fp, fn = c.fn, p = precision(c), r = recall(c), b2 = beta * beta; return "
    .. formula
    .. ";"
end

---@param formula string
---@return Rewrite
local function giving(formula)
  return "if (c.tp == 0) return 0; " .. unguarded(formula)
end

---@param type_name string
---@return Rewrite
local function narrowed(type_name)
  local cast = "(double)(" .. type_name .. ")"
  return {
    "(double)c.tp",
    cast .. "c.tp",
    "(double)c.fn",
    cast .. "c.fn",
    "(double)c.fp",
    cast .. "c.fp",
  }
end

---@type Spec
return {
  cases = {
    small = function()
      local all = draw.each_with(counts.small(), "beta", { 2, 0.5 })
      -- A margin takes the score of the first for 0, and β² × precision + recall of the second.
      -- A smaller β would fail right answers that compute 1 - 1 / (1 + β²).
      return lists.extend(all, {
        { c = counts.of(1, 40000, 40000, 0), beta = 0.5, edge = true },
        { c = counts.of(1, 0, 2000000000, 0), beta = 3e-4, edge = true },
      })
    end,
    random = function()
      return lists.merge(counts.random(), { beta = draw.one_of({ 0.3, 0.5, 1, 1.5, 2, 3 }) })
    end,
    large = function()
      return lists.merge(counts.large(), { beta = 2 })
    end,
  },
  is_edge = function(case)
    return case.c.tp == 0
  end,

  working = function(case)
    local c, square = case.c, case.beta ^ 2
    return {
      "(1 + β²) × TP / ((1 + β²) × TP + β² × FN + FP)",
      ("= %g × %d / (%g × %d + %g × %d + %d)"):format(
        1 + square,
        c.tp,
        1 + square,
        c.tp,
        square,
        c.fn,
        c.fp
      ),
    }
  end,

  hints = {
    {
      en = "Start from F1 in counts, 2TP / (2TP + FN + FP). Which kind of error should weigh more as `beta` grows?",
      th = "เริ่มจากสูตร F1 ที่เขียนด้วยจำนวน คือ 2TP / (2TP + FN + FP) เมื่อ `beta` มากขึ้น ความผิดพลาดแบบไหนควรหนักขึ้น",
    },
    {
      en = "FN gets the weight beta squared, and FP keeps the weight 1. Each 2 in F1 is the sum of those two weights.",
      th = "FN มีน้ำหนักเป็น beta ยกกำลังสอง ส่วน FP มีน้ำหนัก 1 เท่าเดิม เลข 2 ทั้งสองที่ในสูตร F1 คือผลรวมของน้ำหนักสองค่านี้",
    },
    {
      en = "Return 0.0 if `c.tp` is 0. Keep `beta * beta` in a `double` as the weight. The top is TP times one more than the weight; the bottom is the top, plus the weight times FN, plus FP.",
      th = "ถ้า `c.tp` เป็น 0 ให้คืน 0.0 เก็บ `beta * beta` ไว้ใน `double` เป็นน้ำหนัก ตัวเศษคือ TP คูณ (1 + น้ำหนัก) ตัวส่วนคือตัวเศษ บวกน้ำหนักคูณ FN บวก FP",
    },
  },

  mistakes = {
    {
      id = "beta_not_squared",
      ways = {
        { "beta * beta", "beta" },
        { "beta * beta", "2 * beta" },
        { "1.0 + weight", "1.0 + beta" },
        { "weight * (double)c.fn", "beta * (double)c.fn" },
        giving("(1 + b2) * p * r / (beta * p + r)"),
        giving("(1 + beta) * p * r / (b2 * p + r)"),
      },
      see = "pitfalls",
      en = "`beta` is not squared everywhere that it appears. The weight is `beta * beta`, both in the factor 1 + β² and in the denominator. Work it out once, and use it in each place.",
      th = "`beta` ไม่ได้ถูกยกกำลังสองครบทุกที่ น้ำหนักคือ `beta * beta` ทั้งในตัวคูณ 1 + β² และในตัวส่วน ให้คำนวณไว้ครั้งเดียวแล้วใช้ค่านั้นทุกที่",
    },
    {
      id = "weight_on_fp",
      ways = {
        giving("(1 + b2) * tp / ((1 + b2) * tp + b2 * fp + fn)"),
        giving("(1 + beta) * tp / ((1 + beta) * tp + beta * fp + fn)"),
      },
      see = "pitfalls",
      en = "Your weight is on the wrong error, so a large `beta` favours precision instead of recall. β² multiplies FN, not FP. In the form with precision and recall, it multiplies the precision in the denominator.",
      th = "น้ำหนักของคุณอยู่กับความผิดพลาดผิดแบบ `beta` ที่มากจึงเอนไปทางความเที่ยงแทนความระลึกได้ β² ต้องคูณ FN ไม่ใช่ FP ถ้าใช้สูตรที่เขียนด้วยความเที่ยงกับความระลึกได้ β² ต้องคูณความเที่ยงในตัวส่วน",
    },
    {
      id = "f1_instead",
      ways = { "return f1_score(c);" },
      en = "Your answers are those of F1, whatever `beta` is. FN must be weighted by β², and each 2 in F1's formula becomes 1 + β².",
      th = "คำตอบของคุณคือ F1 ไม่ว่า `beta` จะเป็นเท่าไร FN ต้องมีน้ำหนัก β² และเลข 2 ในสูตร F1 ต้องเปลี่ยนเป็น 1 + β²",
    },
    {
      id = "factor_wrong",
      ways = {
        giving("p * r / (b2 * p + r)"),
        giving("2 * p * r / (b2 * p + r)"),
        giving("b2 * p * r / (b2 * p + r)"),
        giving("(1 + b2) * tp / (tp + b2 * fn + fp)"),
        giving("tp / (tp + b2 * fn + fp)"),
        giving("2 * tp / (2 * tp + b2 * fn + fp)"),
        { "1.0 + weight", "weight" },
        { "(1.0 + weight)", "(1 + beta) * (1 + beta)" },
        giving("(1 + beta) * (1 + beta) * p * r / (b2 * p + r)"),
      },
      en = "The errors are weighted rightly, but the factor on TP is not. It is 1 + β², with only `beta` squared, and it multiplies TP both above and below the line.",
      th = "น้ำหนักของความผิดพลาดถูกแล้ว แต่ตัวคูณของ TP ยังไม่ถูก ตัวคูณนี้คือ 1 + β² โดยยกกำลังสองเฉพาะ `beta` และต้องคูณ TP ทั้งในตัวเศษและตัวส่วน",
    },
    {
      id = "weight_misplaced",
      ways = {
        giving("(1 + b2) * p * r / (b2 * (p + r))"),
        giving("(1 + b2) * tp / ((1 + b2) * tp + b2 * (fn + fp))"),
        giving("(1 + b2) * p * r / (p + r)"),
        giving("(1 + b2) * tp / ((1 + b2) * tp + fn + fp)"),
      },
      en = "Your denominator gives FP and FN the same weight, so `beta` cannot favour either. β² multiplies FN alone, or precision alone in the other form. Check the brackets.",
      th = "ตัวส่วนของคุณให้ FP กับ FN มีน้ำหนักเท่ากัน `beta` จึงเอนไปทางไหนไม่ได้ β² ต้องคูณ FN ตัวเดียว (หรือความเที่ยงตัวเดียวในสูตรอีกแบบ) ลองตรวจวงเล็บ",
    },
    {
      id = "brackets_missing",
      ways = {
        giving("(1 + b2) * tp / (1 + b2) * tp + b2 * fn + fp"),
        giving("(1 + b2) * tp / ((1 + b2) * tp) + b2 * fn + fp"),
        giving("(1 + b2) * p * r / b2 * p + r"),
        giving("(1 + b2) * p * r / (b2 * p) + r"),
        giving("1 + b2 * p * r / (b2 * p + r)"),
        giving("(1 + b2 * tp) / (1 + b2 * tp + b2 * fn + fp)"),
      },
      en = "The pieces are there, but a pair of brackets is missing. C multiplies and divides before it adds, so 1 + β² needs brackets, and so does the whole denominator.",
      th = "ส่วนประกอบครบแล้ว แต่ขาดวงเล็บ ภาษา C คูณและหารก่อนบวก จึงต้องมีวงเล็บครอบ 1 + β² และครอบตัวส่วนทั้งก้อน",
    },
    {
      id = "arithmetic_mean",
      ways = { giving("(p + b2 * r) / (1 + b2)"), giving("(b2 * p + r) / (1 + b2)") },
      see = "harmonic_mean",
      en = "You take an ordinary weighted mean of precision and recall. Like F1, F-beta is a harmonic mean, which stays low when either is low. Use the formula in counts.",
      th = "คุณหาค่าเฉลี่ยถ่วงน้ำหนักแบบเลขคณิตของความเที่ยงกับความระลึกได้ แต่ F-beta เป็นค่าเฉลี่ยฮาร์มอนิกเหมือน F1 ซึ่งจะต่ำเมื่อค่าใดค่าหนึ่งต่ำ ให้ใช้สูตรที่เขียนด้วยจำนวน",
    },
    {
      id = "integer_weight",
      ways = { { "double weight", "int weight" }, { "beta * beta", "(int)beta * (int)beta" } },
      en = "A whole `beta` works, but any other loses its fraction: for 0.5 the weight becomes 0 instead of 0.25. Keep `beta` and its square in `double`.",
      th = "`beta` ที่เป็นจำนวนเต็มให้ผลถูก แต่ค่าอื่นถูกตัดเศษ เช่น 0.5 ได้น้ำหนัก 0 แทนที่จะเป็น 0.25 ให้เก็บ `beta` และกำลังสองของมันไว้ใน `double`",
    },
    {
      id = "no_zero_guard",
      ways = {
        { "c.tp == 0", "0" },
        unguarded("(1 + b2) * p * r / (b2 * p + r)"),
        unguarded("tp + fp == 0 || tp + fn == 0 ? 0 : (1 + b2) * p * r / (b2 * p + r)"),
      },
      en = "The formula is right. But with no true positives it can become 0 / 0, which gives NaN. Return 0 first when `c.tp` is 0.",
      th = "สูตรถูกแล้ว แต่เมื่อไม่มีบวกจริงเลย อาจกลายเป็น 0 / 0 ซึ่งได้ NaN ให้คืนค่า 0 ไปก่อนเมื่อ `c.tp` เป็น 0",
    },
    {
      id = "wrong_value_at_zero",
      ways = {
        { "return 0.0;", "return 1.0;" },
        { "return 0.0;", "return -1.0;" },
        { "return 0.0;", "return c.fp + c.fn == 0;" },
      },
      en = "The formula is right, but not the answer when there are no true positives. Nothing was found then, and the agreed score is 0.",
      th = "สูตรถูกแล้ว แต่คำตอบเมื่อไม่มีบวกจริงยังไม่ถูก กรณีนั้นหาไม่เจอเลยสักตัว และเราตกลงให้คะแนนเป็น 0",
    },
    {
      id = "narrow_counts",
      ways = { narrowed("int"), narrowed("unsigned") },
      en = "Small counts work, but counts in the billions are damaged on the way, as they are in an `int` or an `unsigned`. Convert them straight to `double`.",
      th = "จำนวนน้อย ๆ ถูกแล้ว แต่จำนวนหลักพันล้านเพี้ยนไประหว่างทาง แบบที่เกิดเมื่อเก็บใน `int` หรือ `unsigned` ให้แปลงเป็น `double` โดยตรง",
    },
    {
      id = "small_taken_for_zero",
      ways = {
        { "c.tp == 0", "precision(c) + recall(c) < 1e-4" },
        { "c.tp == 0", "beta * beta * precision(c) + recall(c) < 1e-4" },
        { "c.tp == 0", "beta * beta * precision(c) + recall(c) < 1e-6" },
      },
      en = "You return 0 when precision, recall or the denominator is small but not 0. The score is 0 only when `tp` is 0, so test for that, with no margin.",
      th = "คุณคืน 0 เมื่อความเที่ยง ความระลึกได้ หรือตัวหารมีค่าน้อยมากแต่ยังไม่ใช่ 0 คะแนนจะเป็น 0 ก็ต่อเมื่อ `tp` เป็น 0 เท่านั้น จึงให้ตรวจที่ `tp` โดยไม่ต้องเผื่อค่าคลาดเคลื่อน",
    },
  },
}
