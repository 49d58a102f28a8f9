-- The cases, hints and known mistakes of outcome_of.
local draw = require("cases.draw")

local NAMES =
  { TP = "TRUE_POSITIVE", FP = "FALSE_POSITIVE", FN = "FALSE_NEGATIVE", TN = "TRUE_NEGATIVE" }

--- A body that gives these outcomes where "TP FP FN TN" would be right.
---@param outcomes string
---@return string
local function answering(outcomes)
  local listed = outcomes:gsub(" ", ", "):gsub("%u+", NAMES)
  return ("return (enum outcome[]){%s}[2 * !predicted + !truth];"):format(listed)
end

---@type Spec
return {
  cases = {
    small = function()
      return draw.each_with({ { truth = 0 }, { truth = 1 } }, "predicted", { 0, 1 })
    end,
  },

  working = function(case)
    return {
      ("truth %s predicted  ->  %s"):format(
        case.truth == case.predicted and "==" or "!=",
        case.truth == case.predicted and "TRUE_" or "FALSE_"
      ),
      ("predicted == %d  ->  %s"):format(
        case.predicted,
        case.predicted == 1 and "POSITIVE" or "NEGATIVE"
      ),
    }
  end,

  hints = {
    {
      en = "Each name has two words, and each word answers a question of its own. Which two questions?",
      th = "ชื่อของผลแต่ละแบบมีสองคำ และแต่ละคำตอบคำถามคนละข้อ สองคำถามนั้นคืออะไร",
    },
    {
      en = "POSITIVE or NEGATIVE is what was predicted. TRUE or FALSE is whether that prediction agrees with the truth.",
      th = "POSITIVE หรือ NEGATIVE บอกว่าเราทายอะไร ส่วน TRUE หรือ FALSE บอกว่าที่ทายนั้นตรงกับค่าจริงหรือไม่",
    },
    {
      en = "Test `predicted` first. If it is 1, the outcome is a true positive when the truth is 1, and a false positive otherwise. If it is 0, the outcome is a true negative when the truth is 0, and a false negative otherwise.",
      th = "ตรวจ `predicted` ก่อน ถ้าเป็น 1 ผลคือบวกจริงเมื่อค่าจริงเป็น 1 นอกนั้นคือบวกปลอม ถ้าเป็น 0 ผลคือลบจริงเมื่อค่าจริงเป็น 0 นอกนั้นคือลบปลอม",
    },
  },

  mistakes = {
    {
      id = "errors_swapped",
      near = "FALSE_POSITIVE",
      ways = { answering("TP FN FP TN") },
      see = "pitfalls",
      en = "False positives and false negatives have changed places. Positive or negative in the name is the prediction, not the truth: a false positive is a healthy person who was called ill.",
      th = "บวกปลอมกับลบปลอมสลับกัน คำว่าบวกหรือลบในชื่อมาจากค่าทาย ไม่ใช่ค่าจริง บวกปลอมจึงหมายถึงคนสบายดีที่ถูกทายว่าป่วย",
    },
    {
      id = "true_means_one",
      near = "TRUE_NEGATIVE",
      ways = { answering("TP FP TN FN"), answering("TP TN FP FN") },
      see = "pitfalls",
      en = "In your answers, TRUE goes with a label of 1 and FALSE with a label of 0. In these names, TRUE means that the prediction was right. So a 0 predicted as 0 is a true negative.",
      th = "ในคำตอบของคุณ TRUE ไปคู่กับป้ายกำกับ 1 และ FALSE ไปคู่กับ 0 แต่คำว่าจริงในชื่อเหล่านี้แปลว่าทายถูก ค่าจริง 0 ที่ทายว่า 0 จึงเป็นลบจริง",
    },
    {
      id = "zero_as_positive",
      near = "TRUE_POSITIVE",
      ways = { answering("TN FN FP TP"), answering("TN FP FN TP") },
      en = "You call two 1s a true negative and two 0s a true positive. It is the other way round: 1 is positive and 0 is negative.",
      th = "คุณให้ 1 ทั้งคู่เป็นลบจริง และ 0 ทั้งคู่เป็นบวกจริง ที่ถูกต้องกลับกัน เพราะ 1 คือบวก และ 0 คือลบ",
    },
    {
      id = "every_match_positive",
      near = "TRUE_POSITIVE",
      ways = {
        answering("TP FP FN TP"),
        answering("TP FP FP TP"),
        answering("TP FN FN TP"),
        answering("TP TN TN TP"),
      },
      en = "Every right prediction comes out as a true positive, but a 0 predicted as 0 is a true negative. That the two values are equal is not enough: it matters whether they are 1 or 0.",
      th = "ทุกครั้งที่ทายถูกกลายเป็นบวกจริงหมด แต่ค่าจริง 0 ที่ทายว่า 0 คือลบจริง รู้แค่ว่าสองค่าเท่ากันยังไม่พอ ต้องดูด้วยว่าเป็น 1 หรือ 0",
    },
    {
      id = "one_kind_of_error",
      ways = { answering("TP FP FP TN"), answering("TP FN FN TN") },
      en = "Both kinds of wrong prediction get the same name from you. Tell them apart by what was predicted: a wrong 1 is a false positive, and a wrong 0 is a false negative.",
      th = "การทายผิดทั้งสองแบบได้ชื่อเดียวกัน ให้แยกด้วยค่าทาย ถ้าทายว่า 1 แล้วผิดคือบวกปลอม ถ้าทายว่า 0 แล้วผิดคือลบปลอม",
    },
    {
      id = "one_argument_only",
      ways = {
        answering("TP TP TN TN"),
        answering("TP TP FN FN"),
        answering("TP TN TP TN"),
        answering("TP FP TP FP"),
        answering("TP FN TP FN"),
      },
      en = "Only one of the two arguments affects your answer, and it takes both to tell four outcomes apart.",
      th = "มีอาร์กิวเมนต์เพียงตัวเดียวที่มีผลต่อคำตอบของคุณ แต่ต้องใช้ทั้งสองตัวจึงจะแยกผลสี่แบบได้",
    },
    {
      id = "error_called_true",
      ways = {
        answering("TP TP TP TN"),
        answering("TP TN TN TN"),
        answering("TP FP TN TN"),
        answering("TP TN FN TN"),
      },
      en = "A wrong prediction gets a name that begins with TRUE. When `truth` and `predicted` differ, the outcome is a false positive or a false negative. Follow this input through your conditions.",
      th = "มีการทายผิดที่ได้ชื่อขึ้นต้นด้วย TRUE เมื่อ `truth` กับ `predicted` ต่างกัน ผลต้องเป็นบวกปลอมหรือลบปลอม ลองไล่เงื่อนไขด้วยข้อมูลชุดนี้",
    },
  },
}
