-- The cases, hints and known mistakes of f1_macro.
local draw = require("cases.draw")
local labels = require("cases.labels")
local lists = require("base.lists")

local CLASS = "one_vs_rest(truth, predicted, n, labels[k])"
local ADD = "sum += f1_score(" .. CLASS .. ");"
local GUARD = "if (n == 0) { return 0.0; }"

--- For each class in rising order, its TP and the 2TP + FP + FN that its F1 divides by.
---@param case table
---@return { label: integer, tp: integer, met: integer }[]
local function classes(case)
  local found = lists.merge(lists.set(case.truth), lists.set(case.predicted))
  return lists.map(lists.sorted_keys(found), function(label)
    local class = { label = label, tp = 0, met = 0 }
    for index, truth in ipairs(case.truth) do
      local sides = (truth == label and 1 or 0) + (case.predicted[index] == label and 1 or 0)
      class.tp, class.met = class.tp + sides // 2, class.met + sides
    end
    return class
  end)
end

--- Adds a right prediction of each class that lacks one, so that no denominator is 0.
---@param case table
---@return table
local function with_hits(case)
  for _, class in ipairs(classes(case)) do
    if class.tp == 0 then
      case.n = case.n + 1
      case.truth[case.n], case.predicted[case.n] = class.label, class.label
    end
  end
  return case
end

--- Averages over the classes that pass a test of their counts `c`.
---@param test string
---@return Rewrite
local function only(test)
  return {
    "double sum = 0.0;",
    "double sum = 0.0, kept = 0.0;",
    ADD,
    ("struct confusion c = %s; if (%s) { sum += f1_score(c); kept++; }"):format(CLASS, test),
    "sum / (double)classes",
    "kept ? sum / kept : 0",
  }
end

--- Averages an expression of each class's counts `c`, precision `p` and recall `r`.
---@param score string
---@return string[]
local function averaging(score)
  return {
    ADD,
    ("struct confusion c = %s; double p = precision(c), r = recall(c); sum += %s;"):format(
      CLASS,
      score
    ),
  }
end

---@param count integer
---@return Rewrite
local function fixed(count)
  return { "k < classes", "k < " .. count, "labels[k]", "(int)k", "(double)classes", count .. ".0" }
end

---@type Spec
return {
  examples = function()
    return { labels.three_classes({ expect = 0.5 }) }
  end,
  cases = {
    small = function()
      return lists.extend(labels.all_pairs({ 0, 1, 2 }, 2), {
        labels.pair("001", "011"),
        labels.pair("0001", "0011"),
        labels.pair("0012", "0112"),
        labels.pair({ -1 }, { -1 }),
        labels.pair({ 40, -1, 40 }, { 40, -1, 5 }),
      })
    end,
    -- Huge labels get the longest cases, so a loop up to the largest has shown its pattern by then.
    random = function()
      local kind = math.random(8)
      if kind == 1 then
        return labels.random_pair(labels.ODD, 14)
      elseif kind <= 4 then
        return labels.random_pair(
          draw.one_of({ { 0, 1, 2, 3 }, { 2, -1, 5, 40, -7 }, { 3, 1, 8, 6 } }),
          math.random(3, 8)
        )
      end
      return with_hits(
        labels.random_pair(lists.slice({ 0, 1, 2, 3, 4 }, 1, math.random(3, 5)), math.random(8, 30))
      )
    end,
    random_count = 100,
    large = function(number)
      return with_hits(labels.larger(number))
    end,
  },
  limits = labels.SORTING_LIMITS,
  is_edge = function(case)
    return labels.is_odd(case) or lists.set(lists.pluck(classes(case), "tp"))[0]
  end,

  working = function(case)
    local all = classes(case)
    local scores = lists.map(all, function(class)
      return ("%d/%d"):format(2 * class.tp, class.met)
    end)
    return case.n > 0
        and {
          "F1 = 2TP / (2TP + FP + FN),  label = " .. table.concat(lists.pluck(all, "label"), ", "),
          ("(%s) / %d"):format(table.concat(scores, " + "), #all),
        }
      or nil
  end,

  hints = {
    {
      en = "Three functions that you have written do most of this. One lists the classes, one counts for a class, and one turns counts into F1.",
      th = "ฟังก์ชันสามตัวที่เขียนไว้แล้วทำงานข้อนี้ได้เกือบหมด ตัวหนึ่งหารายชื่อกลุ่ม ตัวหนึ่งนับผลของกลุ่มเดียว อีกตัวเปลี่ยนจำนวนทั้งสี่เป็น F1",
    },
    {
      en = "`distinct_labels` needs an array with room for 2n labels. For each label that it finds, give the counts from `one_vs_rest` to `f1_score`. What do you divide the sum by?",
      th = "`distinct_labels` ต้องการอาร์เรย์ที่มีที่ 2n ช่อง สำหรับป้ายกำกับแต่ละค่าที่ได้มา ให้ส่งผลของ `one_vs_rest` ให้ `f1_score` แล้วผลรวมต้องหารด้วยอะไร",
    },
    {
      en = "Return 0.0 if `n` is 0. Otherwise `malloc` 2n ints and fill them with `distinct_labels`. Add up the F1 of each `labels[k]` in a `double`, `free` the array, and return the sum divided by the number of classes.",
      th = "ถ้า `n` เป็น 0 ให้คืน 0.0 ถ้าไม่ใช่ ให้ `malloc` ที่สำหรับ `int` 2n ช่อง แล้วเติมด้วย `distinct_labels` รวม F1 ของ `labels[k]` ทุกตัวไว้ใน `double` จากนั้น `free` อาร์เรย์ แล้วคืนผลรวมหารด้วยจำนวนกลุ่ม",
    },
  },

  mistakes = {
    {
      id = "averaged_before_f1",
      near = "harmonic_mean f1_score",
      ways = {
        {
          "double sum = 0.0;",
          "double p = 0.0, r = 0.0;",
          ADD,
          ("p += precision(%s); r += recall(%s);"):format(CLASS, CLASS),
          "return sum",
          "return harmonic_mean(p, r)",
        },
      },
      see = "pitfalls",
      en = "You average precision and recall over the classes, and then take one F1. The macro average goes the other way round: find each class's F1 first, then average those.",
      th = "คุณเฉลี่ยความเที่ยงและความระลึกได้ของทุกกลุ่มก่อน แล้วจึงหา F1 ครั้งเดียว ค่าเฉลี่ยแบบมาโครทำกลับกัน คือหา F1 ของแต่ละกลุ่มก่อน แล้วจึงเฉลี่ย",
    },
    {
      id = "accuracy_instead",
      near = "accuracy f1_score",
      ways = { "return accuracy(truth, predicted, n);" },
      en = "Your answers equal the accuracy, which is also what one F1 of all the classes' counts added together comes to. That lets large classes drown small ones. Find a separate F1 for each class, then average.",
      th = "คำตอบของคุณเท่ากับความแม่นยำ ซึ่งเป็นค่าเดียวกับที่ได้เมื่อรวมจำนวนของทุกกลุ่มแล้วหา F1 ครั้งเดียว กลุ่มใหญ่จึงกลบกลุ่มเล็ก ให้หา F1 แยกทีละกลุ่มแล้วจึงเฉลี่ย",
    },
    {
      id = "weighted_instead",
      near = "f1_score",
      ways = { averaging("f1_score(c) * (c.tp + c.fn) * classes / n") },
      en = "Your answers are the weighted average, in which large classes count more. In the macro average all count the same: add the F1 scores as they are, and divide by the number of classes.",
      th = "คำตอบของคุณคือค่าเฉลี่ยถ่วงน้ำหนัก ซึ่งกลุ่มใหญ่มีผลมากกว่า แบบมาโครให้ทุกกลุ่มสำคัญเท่ากัน จึงรวม F1 ตรง ๆ แล้วหารด้วยจำนวนกลุ่ม",
    },
    {
      id = "other_score_averaged",
      near = "precision recall accuracy_from_counts",
      ways = {
        averaging("p"),
        averaging("r"),
        averaging("(p + r) / 2"),
        averaging("accuracy_from_counts(c)"),
        averaging("f1_score(c) / 2"),
      },
      see = "f1_score",
      en = "You average over the classes, but what you find for each is not its F1. That is the harmonic mean of its precision and recall, 2PR / (P + R), and `f1_score` gives it from the counts.",
      th = "คุณเฉลี่ยจากทุกกลุ่มแล้ว แต่ค่าที่หาให้แต่ละกลุ่มไม่ใช่ F1 ซึ่งเป็นค่าเฉลี่ยฮาร์มอนิกของความเที่ยงกับความระลึกได้ คือ 2PR / (P + R) ให้ส่งจำนวนทั้งสี่ให้ `f1_score`",
    },
    {
      id = "wrong_divisor",
      ways = {
        { "(double)classes", "(double)n" },
        { "sum / (double)classes", "sum" },
        { "(double)classes", "(classes - 1.0)" },
        { "(double)classes", "(classes + 1.0)" },
      },
      en = "Your sum of the F1 scores is right, but it is not divided by the number of classes. There is one score for each class, not for each sample, and `distinct_labels` returns how many.",
      th = "ผลรวม F1 ของคุณถูกแล้ว แต่ไม่ได้หารด้วยจำนวนกลุ่ม คะแนนมีกลุ่มละหนึ่งค่า ไม่ใช่ตัวอย่างละหนึ่งค่า และ `distinct_labels` คืนจำนวนกลุ่มมาให้แล้ว",
    },
    {
      id = "class_left_out",
      ways = {
        { "sum +=", "sum =" },
        { "k = 0", "k = 1" },
        { "k < classes", "k + 1 < classes" },
        { "k < classes", "k < 1" },
      },
      en = "Not every class reaches your sum. The F1 of each, from the first to the last, must be added to it.",
      th = "บางกลุ่มไม่ถูกรวมเข้าในผลรวม ต้องบวก F1 ของทุกกลุ่มตั้งแต่กลุ่มแรกจนถึงกลุ่มสุดท้าย",
    },
    {
      id = "integer_sum",
      ways = { { "double sum = 0.0;", "int sum = 0;" } },
      en = "Each F1 loses its fraction before it is added, so only a perfect class counts. Keep each score and their sum in `double`, and divide as `double` too.",
      th = "F1 แต่ละค่าถูกตัดเศษก่อนนำมารวม จึงเหลือแต่กลุ่มที่ได้คะแนนเต็ม ให้เก็บคะแนนและผลรวมไว้ใน `double` และหารแบบ `double` ด้วย",
    },
    {
      id = "fixed_classes",
      near = "one_vs_rest",
      ways = {
        fixed(2),
        fixed(3),
        fixed(10),
        "return f1_score(one_vs_rest(truth, predicted, n, 1));",
      },
      see = "distinct_labels",
      en = "Your answer assumes which classes there are. Each input has its own, and any number of them. Get them from `distinct_labels`, and average the F1 of each.",
      th = "คำตอบของคุณกำหนดไว้ตายตัวว่ามีกลุ่มอะไรบ้าง แต่ข้อมูลแต่ละชุดมีกลุ่มของตัวเอง และมีกี่กลุ่มก็ได้ ให้หารายชื่อกลุ่มด้วย `distinct_labels` แล้วเฉลี่ย F1 ของทุกกลุ่ม",
    },
    {
      id = "truth_only",
      near = "distinct_labels",
      ways = { only("c.tp + c.fn > 0") },
      see = "pitfalls",
      en = "You average only over the classes in `truth`. A class that is predicted but never true counts as well, with an F1 of 0. Take the classes from both arrays.",
      th = "คุณเฉลี่ยเฉพาะกลุ่มที่มีใน `truth` กลุ่มที่ถูกทายแต่ไม่มีในค่าจริงก็ต้องนับด้วย โดยมี F1 เป็น 0 ให้หารายชื่อกลุ่มจากทั้งสองอาร์เรย์",
    },
    {
      id = "zero_scores_skipped",
      ways = {
        only("c.tp > 0"),
        only("c.tp + c.fp > 0"),
        only("c.tp + c.fp > 0 && c.tp + c.fn > 0"),
      },
      en = "You leave out classes whose F1 is 0, which makes the average look better than it is. Such a class adds nothing to the sum, but still counts in the number that you divide by.",
      th = "คุณข้ามกลุ่มที่ F1 เป็น 0 ค่าเฉลี่ยจึงดูดีเกินจริง กลุ่มแบบนี้ไม่เพิ่มผลรวม แต่ยังต้องนับในตัวหาร",
    },
    {
      id = "index_as_label",
      near = "one_vs_rest",
      ways = { { "labels[k]", "(int)k" } },
      see = "pitfalls",
      en = "You score the classes 0, 1, 2 and so on, whatever the labels really are. A place in the list of classes is not a label: a class's label is the value at that place.",
      th = "คุณหาคะแนนของกลุ่ม 0, 1, 2 ไปเรื่อย ๆ โดยไม่ดูว่าป้ายกำกับจริงคืออะไร ตำแหน่งในรายชื่อกลุ่มไม่ใช่ป้ายกำกับ ป้ายกำกับคือค่าที่เก็บอยู่ในตำแหน่งนั้น",
    },
    {
      id = "range_of_labels",
      near = "one_vs_rest",
      ways = {
        {
          ADD,
          "if (labels[k] >= 0) " .. ADD,
          "free(labels);",
          "double span = fmax(labels[classes - 1], 0) + 1; free(labels);",
          "(double)classes",
          "span",
        },
        {
          "free(labels);",
          "double span = 1.0 + labels[classes - 1] - labels[0]; free(labels);",
          "(double)classes",
          "span",
        },
      },
      see = "pitfalls",
      en = "You treat every number up to the largest label as a class, so numbers that occur nowhere pull the average down. Labels can have gaps, and can be negative. Use only those that `distinct_labels` finds.",
      th = "คุณนับทุกจำนวนไปจนถึงป้ายกำกับสูงสุดเป็นกลุ่ม เลขที่ไม่มีอยู่จริงจึงดึงค่าเฉลี่ยลง ป้ายกำกับอาจเว้นช่วงหรือติดลบก็ได้ ให้ใช้เฉพาะค่าที่ `distinct_labels` หาได้",
    },
    {
      id = "negative_labels_lost",
      ways = { only("labels[k] >= 0") },
      see = "pitfalls",
      en = "Classes with a negative label are left out of your average. A label is only a name, and can be any `int`. Go through the list from `distinct_labels` instead of counting up from 0.",
      th = "กลุ่มที่ป้ายกำกับติดลบตกหล่นจากค่าเฉลี่ย ป้ายกำกับเป็นเพียงชื่อ จะเป็น `int` ค่าใดก็ได้ ให้วนตามรายชื่อจาก `distinct_labels` แทนการนับขึ้นจาก 0",
    },
    {
      id = "no_zero_guard",
      ways = { { GUARD, "" } },
      en = "The average is right. But with no samples there are no classes, and 0 / 0 gives NaN. Return 0 first when `n` is 0.",
      th = "ค่าเฉลี่ยถูกแล้ว แต่เมื่อไม่มีตัวอย่างก็ไม่มีกลุ่ม จึงกลายเป็น 0 / 0 ซึ่งได้ NaN ให้คืนค่า 0 ไปก่อนเมื่อ `n` เป็น 0",
    },
    {
      id = "class_without_guard",
      ways = {
        averaging("2 * p * r / (p + r)"),
        lists.extend(averaging("2 * p * r / (p + r)"), { GUARD, "" }),
      },
      see = "f1_score",
      en = "A class that is never predicted rightly makes your F1 0 / 0, and that one NaN spoils the whole sum. Its F1 should be 0. `f1_score` already deals with this, so call it.",
      th = "กลุ่มที่ไม่เคยทายถูกเลยทำให้ F1 ของคุณเป็น 0 / 0 และ NaN ค่าเดียวก็ทำให้ผลรวมเสียทั้งหมด F1 ของกลุ่มนั้นต้องเป็น 0 ซึ่ง `f1_score` จัดการให้อยู่แล้ว",
    },
  },
}
