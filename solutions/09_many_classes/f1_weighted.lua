-- The cases, hints and known mistakes of f1_weighted.
local labels = require("cases.labels")
local lists = require("base.lists")

local SUPPORT = "c.tp + c.fn"
local TOTAL = "sum / (double)n"
local UNGUARDED_F1 = "2 * precision(c) * recall(c) / (precision(c) + recall(c))"

--- The labels of the samples that are predicted rightly.
---@param case table
---@return integer[]
local function hits(case)
  local right = {}
  for index, label in ipairs(case.truth) do
    right[#right + 1] = case.predicted[index] == label and label or nil
  end
  return right
end

--- The classes with no true positive, where a denominator can be 0.
---@param case table
---@return integer[]
local function never_hit(case)
  local hit = lists.set(hits(case))
  local present = lists.set(lists.extend(lists.slice(case.truth, 1), case.predicted))
  return lists.filter(lists.sorted_keys(present), function(label)
    return not hit[label]
  end)
end

---@param case table
---@return table
local function every_class_hit(case)
  local missing = never_hit(case)
  return labels.pair(lists.extend(case.truth, missing), lists.extend(case.predicted, missing))
end

---@param values integer[]
---@param label integer
---@return integer
local function occurrences(values, label)
  return #lists.filter(values, function(value)
    return value == label
  end)
end

---@type Spec
return {
  examples = function()
    return { labels.three_classes({ expect = 0.8 }) }
  end,
  cases = lists.merge(labels.many, {
    small = function()
      local unequal = { labels.pair("0001", "0011"), labels.pair("00012", "00112") }
      return lists.extend(labels.many.small(), unequal)
    end,
    random = function()
      local case = labels.many.random()
      return math.random(3) == 1 and case or every_class_hit(case)
    end,
    large = function(number)
      return every_class_hit(labels.larger(number))
    end,
  }),
  limits = labels.SORTING_LIMITS,
  is_edge = function(case)
    return labels.is_odd(case) or #never_hit(case) > 0
  end,

  working = function(case)
    local classes = lists.sorted_keys(lists.set(case.truth))
    local terms = lists.map(classes, function(label)
      local support = occurrences(case.truth, label)
      return ("%d × %d/%d"):format(
        support,
        2 * occurrences(hits(case), label),
        support + occurrences(case.predicted, label)
      )
    end)
    return case.n > 0
        and {
          "Σ (TP + FN) × F1 / n,  label = " .. table.concat(classes, ", "),
          ("(%s) / %d"):format(table.concat(terms, " + "), case.n),
        }
      or nil
  end,

  hints = {
    {
      en = "Start from your `f1_macro`. Only two things change: how much each class's F1 counts, and what the sum is divided by.",
      th = "เริ่มจาก `f1_macro` ที่เขียนไว้ มีแค่สองอย่างที่เปลี่ยน คือ F1 ของแต่ละกลุ่มมีน้ำหนักเท่าไร และผลรวมหารด้วยอะไร",
    },
    {
      en = "A class's weight is how often it occurs in `truth`. Which two of its four counts add up to that? And what do all the weights add up to?",
      th = "น้ำหนักของกลุ่มคือจำนวนครั้งที่กลุ่มนั้นอยู่ใน `truth` สองช่องไหนจากสี่ช่องรวมกันได้จำนวนนี้ และน้ำหนักของทุกกลุ่มรวมกันได้เท่าไร",
    },
    {
      en = "Return 0.0 if `n` is 0. For each label from `distinct_labels`, get its counts from `one_vs_rest`, and add its F1 times TP + FN to a `double`. Free what you allocated, and return the sum divided by `n`.",
      th = "ถ้า `n` เป็น 0 ให้คืน 0.0 สำหรับป้ายกำกับแต่ละค่าจาก `distinct_labels` ให้นับผลด้วย `one_vs_rest` แล้วสะสม F1 คูณ TP + FN ไว้ใน `double` คืนหน่วยความจำที่จองไว้ แล้วคืนผลรวมหารด้วย `n`",
    },
  },

  mistakes = {
    {
      id = "weights_from_predictions",
      near = "fp predicted",
      ways = { { SUPPORT, "c.tp + c.fp" } },
      see = "pitfalls",
      en = "You weight each class by how often it is predicted. Its weight is how often it really occurs, in `truth`. That is TP + FN, not TP + FP.",
      th = "คุณถ่วงน้ำหนักด้วยจำนวนครั้งที่กลุ่มนั้นถูกทาย แต่น้ำหนักต้องเป็นจำนวนที่มีอยู่จริงใน `truth` คือ TP + FN ไม่ใช่ TP + FP",
    },
    {
      id = "wrong_weights",
      ways = {
        { SUPPORT, "c.tp" },
        { SUPPORT, "c.tp + c.tn" },
        { SUPPORT, "c.tp + c.fp + c.fn" },
        { SUPPORT, "c.tp + c.fp + c.fn + c.tn" },
        { SUPPORT, "c.tp", TOTAL, TOTAL .. " / accuracy(truth, predicted, n)" },
      },
      en = "Your weights are not the sizes of the classes. A class's size is all its samples in `truth`, found or missed: TP + FN. Multiply its F1 by that, and divide the sum by `n`.",
      th = "น้ำหนักที่คุณใช้ไม่ใช่ขนาดของกลุ่ม ขนาดของกลุ่มคือตัวอย่างทั้งหมดของกลุ่มนั้นใน `truth` ทั้งที่หาเจอและที่หลุดไป คือ TP + FN ให้คูณ F1 ด้วยค่านี้ แล้วหารผลรวมด้วย `n`",
    },
    {
      id = "macro_instead",
      near = "f1_score",
      ways = { "return f1_macro(truth, predicted, n);", { SUPPORT, "1" } },
      en = "Every class counts the same in your sum, as in the macro average. Here a class counts as often as it occurs in `truth`: multiply its F1 by TP + FN, and divide the sum by `n`.",
      th = "ทุกกลุ่มมีน้ำหนักเท่ากันในผลรวมของคุณ เหมือนค่าเฉลี่ยแบบมาโคร ข้อนี้แต่ละกลุ่มมีน้ำหนักตามจำนวนใน `truth` ให้คูณ F1 ด้วย TP + FN แล้วหารผลรวมด้วย `n`",
    },
    {
      id = "wrong_divisor",
      ways = {
        { TOTAL, "sum / classes" },
        { TOTAL, "sum" },
        { TOTAL, "sum / n / classes" },
        { TOTAL, "sum / n / n" },
        { TOTAL, "sum / (2.0 * n)" },
      },
      see = "pitfalls",
      en = "The classes are weighted in the right proportions, but the total is scaled wrongly. The sizes of the classes add up to `n`, so divide by `n`, exactly once. The number of classes plays no part.",
      th = "สัดส่วนน้ำหนักของแต่ละกลุ่มถูกแล้ว แต่ตัวหารยังไม่ถูก ขนาดของทุกกลุ่มรวมกันได้ `n` จึงต้องหารด้วย `n` เพียงครั้งเดียว และไม่ต้องใช้จำนวนกลุ่มเลย",
    },
    {
      id = "integer_weight",
      ways = { { "(double)support", "(double)(support / n * n)" } },
      en = "You get 0 whenever `truth` has more than one class. That is what happens when a class's size is divided by `n` as integers: the share is cut down to 0. Convert to `double` before you divide.",
      th = "คุณได้ 0 ทุกครั้งที่ `truth` มีมากกว่าหนึ่งกลุ่ม ซึ่งเกิดเมื่อหารขนาดของกลุ่มด้วย `n` แบบจำนวนเต็ม สัดส่วนจึงถูกตัดเหลือ 0 ให้แปลงเป็น `double` ก่อนหาร",
    },
    {
      id = "integer_sum",
      ways = { { "double sum = 0.0;", "size_t sum = 0;" } },
      en = "Each weighted score loses its fraction as it is added. The weight is a whole number, but the weight times F1 is not, so keep the sum in a `double`.",
      th = "คะแนนที่ถ่วงน้ำหนักแล้วถูกตัดเศษทุกครั้งที่นำมารวม น้ำหนักเป็นจำนวนเต็มก็จริง แต่คูณ F1 แล้วมีเศษ จึงต้องเก็บผลรวมไว้ใน `double`",
    },
    {
      id = "accuracy_instead",
      near = "accuracy f1_score",
      ways = { { "f1_score(c)", "recall(c)" } },
      en = "Your answers equal the accuracy, which is another score. Multiply each class's own F1 by its TP + FN alone.",
      th = "คำตอบของคุณเท่ากับความแม่นยำ ซึ่งเป็นคะแนนอีกตัวหนึ่ง ให้คูณ F1 ของแต่ละกลุ่มด้วย TP + FN ของกลุ่มนั้นเท่านั้น",
    },
    {
      id = "other_score_averaged",
      near = "precision recall accuracy_from_counts",
      ways = {

        { "f1_score(c)", "precision(c)" },
        { "f1_score(c)", "(precision(c) + recall(c)) / 2" },
      },
      en = "The weights are right, but the score that you weight is not F1. F1 is the harmonic mean of a class's precision and recall, and `f1_score` gives it from the counts.",
      th = "น้ำหนักถูกแล้ว แต่คะแนนที่นำมาถ่วงน้ำหนักไม่ใช่ F1 ซึ่งเป็นค่าเฉลี่ยฮาร์มอนิกของความเที่ยงกับความระลึกได้ของกลุ่มนั้น ให้ส่งจำนวนทั้งสี่ให้ `f1_score`",
    },
    {
      id = "averaged_before_f1",
      near = "harmonic_mean f1_score",
      ways = {
        {
          "f1_score(c)",
          "precision(c)",
          TOTAL,
          "harmonic_mean(sum / n, accuracy(truth, predicted, n))",
        },
      },
      see = "pitfalls",
      en = "You take one F1 from the weighted precision and the weighted recall. The order matters: find each class's F1 first, and weight those.",
      th = "คุณหา F1 ครั้งเดียวจากความเที่ยงและความระลึกได้ที่ถ่วงน้ำหนักแล้ว แต่ลำดับมีผล ต้องหา F1 ของแต่ละกลุ่มก่อน แล้วจึงถ่วงน้ำหนัก",
    },
    {
      id = "class_left_out",
      ways = { { "sum +=", "sum =" }, { "k = 0", "k = 1" }, { "k < classes", "k + 1 < classes" } },
      en = "Some classes are missing from your sum. The share of each, from the first to the last, must be added to it.",
      th = "บางกลุ่มหายไปจากผลรวม ต้องบวกส่วนของทุกกลุ่มตั้งแต่กลุ่มแรกจนถึงกลุ่มสุดท้าย",
    },
    {
      id = "index_as_label",
      near = "one_vs_rest",
      ways = {
        { "labels[k]", "(int)k" },
        { SUPPORT, "labels[k] < 0 ? 0 : c.tp + c.fn" },
        { SUPPORT, "labels[k] < 0 || labels[k] >= 1000 ? 0 : c.tp + c.fn" },
      },
      see = "pitfalls",
      en = "You find only the classes that are reached by counting up from 0. Labels can be negative or far apart. Take them from `distinct_labels`, and use the values in that list, not their places.",
      th = "คุณเจอเฉพาะกลุ่มที่นับขึ้นจาก 0 ไปถึง แต่ป้ายกำกับอาจติดลบหรือห่างกันมาก ให้ใช้รายชื่อจาก `distinct_labels` และใช้ค่าที่อยู่ในรายชื่อนั้น ไม่ใช่ตำแหน่ง",
    },
    {
      id = "no_zero_guard",
      ways = { { "if (n == 0) { return 0.0; }", "" } },
      en = "The weighting is right. But with no samples you divide 0 by 0, which gives NaN. Test `n` first, and return 0.",
      th = "การถ่วงน้ำหนักถูกแล้ว แต่เมื่อไม่มีตัวอย่างจะกลายเป็น 0 / 0 ซึ่งได้ NaN ให้ตรวจ `n` ก่อนแล้วคืนค่า 0",
    },
    {
      id = "class_without_guard",
      ways = {
        { "f1_score(c)", UNGUARDED_F1 },
        { "f1_score(c)", UNGUARDED_F1, "return 0.0;", "return NAN;" },
      },
      see = "f1_score",
      en = "For a class with no true positive, your F1 is 0 / 0. That NaN spreads to the total, even with a weight of 0. Call `f1_score`, which gives 0 there.",
      th = "กลุ่มที่ไม่มีบวกจริงเลยทำให้ F1 ของคุณเป็น 0 / 0 และ NaN จะลามไปถึงผลรวม แม้น้ำหนักจะเป็น 0 ก็ตาม ให้เรียก `f1_score` ซึ่งคืน 0 ในกรณีนี้",
    },
    {
      id = "zero_classes_skipped",
      ways = {
        {
          "double sum = 0.0;",
          "double sum = 0.0, kept = 0.0;",
          "sum += (double)support * f1_score(c);",
          "sum += (double)support * f1_score(c); kept += c.tp ? support : 0;",
          "return sum / (double)n;",
          "return kept ? sum / kept : 0;",
        },
      },
      en = "A class with an F1 of 0 is left out of the divisor too, which flatters the average. It adds nothing above the line, but its samples still count below it: divide by n.",
      th = "กลุ่มที่ F1 เป็น 0 ถูกตัดออกจากตัวหารด้วย ค่าเฉลี่ยจึงสูงเกินจริง กลุ่มนั้นไม่เพิ่มตัวเศษก็จริง แต่ตัวอย่างของมันยังต้องนับในตัวหาร ให้หารด้วย n",
    },
  },
}
