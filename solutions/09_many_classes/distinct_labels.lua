-- The cases, hints and known mistakes of distinct_labels.
local draw = require("cases.draw")
local labels = require("cases.labels")
local lists = require("base.lists")

local SORT = "qsort(out, 2 * n, sizeof *out, compare_labels);"
local IS_NEW = "count == 0 || out[i] != out[count - 1]"

--- Keeps only the labels that pass a test, which can use `v`, `in_truth` and `in_predicted`.
---@param test string
---@return Rewrite
local function only(test)
  return {
    "if (" .. IS_NEW .. ")",
    ([[
      int v = out[i], in_truth = 0, in_predicted = 0;
      for (size_t j = 0; j < n; j++) {
          in_truth |= truth[j] == v;
          in_predicted |= predicted[j] == v;
      }
      if ((%s) && (%s))
    ]]):format(test, IS_NEW),
  }
end

--- Lists the labels as they are first met, without sorting.
---@param label string the i-th of the 2n labels to be read
---@return Rewrite
local function as_met(label)
  return ([[
    size_t count = 0;
    for (size_t i = 0; i < 2 * n; i++) {
        int v = %s;
        size_t j = 0;
        while (j < count && out[j] != v) j++;
        if (j == count) out[count++] = v;
    }
    return count;
  ]]):format(label)
end

---@param values integer[]
---@return string
local function as_set(values)
  return "{" .. table.concat(lists.sorted_keys(lists.set(values)), ", ") .. "}"
end

---@type Spec
return {
  examples = function()
    return { labels.three_classes({ expect = { 3, 0, 1, 2 } }) }
  end,
  cases = lists.merge(labels.many, {
    large = function(number)
      return number == 1 and labels.many.large(number) or labels.all_different(draw.LONG)
    end,
  }),
  limits = labels.SORTING_LIMITS,
  outputs = {
    out = function(case)
      return 2 * case.n
    end,
  },
  counted = "out",
  is_edge = labels.is_odd,

  working = function(case)
    local both = lists.extend(lists.slice(case.truth, 1), case.predicted)
    return { ("%s ∪ %s = %s"):format(as_set(case.truth), as_set(case.predicted), as_set(both)) }
  end,

  hints = {
    {
      en = "`out` has room for all of `truth` and all of `predicted` together. If those labels were in order, where would the repeats be?",
      th = "`out` มีที่พอสำหรับ `truth` และ `predicted` ทั้งหมดรวมกัน ถ้าป้ายกำกับเหล่านี้เรียงลำดับแล้ว ค่าที่ซ้ำกันจะอยู่ตรงไหน",
    },
    {
      en = "Work in three steps: copy both arrays into `out`, sort all 2n values, then drop the repeats, which are now side by side.",
      th = "ทำสามขั้น คือคัดลอกทั้งสองอาร์เรย์ลง `out` เรียงทั้ง 2n ค่า แล้วตัดค่าซ้ำซึ่งตอนนี้อยู่ติดกันออก",
    },
    {
      en = "Sort with `qsort`, comparing by `<` and `>` rather than by subtracting. Then keep a count, starting at 0. If nothing is kept yet, or a value differs from the last one kept, write it to `out[count]` and add 1. Return the count.",
      th = "เรียงด้วย `qsort` โดยเปรียบเทียบด้วย `<` และ `>` แทนการลบ จากนั้นตั้งตัวนับเป็น 0 ถ้ายังไม่ได้เก็บค่าใดเลย หรือค่านี้ต่างจากค่าล่าสุดที่เก็บ ให้เขียนลง `out[count]` แล้วเพิ่มตัวนับ สุดท้ายคืนตัวนับ",
    },
  },

  mistakes = {
    {
      id = "truth_only",
      near = "truth",
      ways = { only("in_truth"), as_met("truth[i / 2]") },
      see = "pitfalls",
      en = "You list only the labels in `truth`. A class that is predicted but never true is a class too, so collect from `predicted` as well, and sort them all together.",
      th = "คุณเก็บเฉพาะป้ายกำกับใน `truth` กลุ่มที่ถูกทายแต่ไม่มีในค่าจริงก็นับเป็นกลุ่มด้วย จึงต้องเก็บจาก `predicted` มาเรียงรวมกัน",
    },
    {
      id = "predicted_only",
      near = "predicted",
      ways = { only("in_predicted") },
      en = "You list only the labels in `predicted`. A class that is never predicted still counts. Collect from `truth` as well, and take care that one array is not copied over the other.",
      th = "คุณได้เฉพาะป้ายกำกับใน `predicted` กลุ่มที่ไม่เคยถูกทายก็ยังต้องนับ ให้เก็บจาก `truth` ด้วย และระวังอย่าคัดลอกอาร์เรย์หนึ่งไปทับอีกอาร์เรย์",
    },
    {
      id = "not_the_union",
      ways = { only("in_truth && in_predicted"), only("in_truth != in_predicted") },
      en = "You keep a label or drop it according to whether it is in both arrays. That makes no difference here: a label in `truth`, in `predicted` or in both is listed, once.",
      th = "คุณเก็บหรือทิ้งป้ายกำกับโดยดูว่ามีอยู่ในทั้งสองอาร์เรย์หรือไม่ แต่ที่ต้องการคือยูเนียน ไม่ว่าจะพบใน `truth` ใน `predicted` หรือทั้งคู่ ก็ต้องเก็บไว้หนึ่งครั้ง",
    },
    {
      id = "unsorted",
      ways = {
        as_met("i < n ? truth[i] : predicted[i - n]"),
        as_met("i % 2 ? predicted[i / 2] : truth[i / 2]"),
      },
      en = "You have the right labels, in the order in which they were met. They must be in rising order, so sort `out` before you return.",
      th = "ป้ายกำกับครบแล้ว แต่ยังอยู่ตามลำดับที่พบ โจทย์ต้องการจากน้อยไปมาก ให้เรียง `out` ก่อนคืนค่า",
    },
    {
      id = "falling_order",
      ways = { { "return 1;", "return -1;", "(a < b) { return -1;", "(a < b) { return 1;" } },
      en = "You have the right labels, from largest to smallest. They must be in rising order.",
      th = "ป้ายกำกับครบแล้ว แต่เรียงจากมากไปน้อย ต้องเรียงจากน้อยไปมาก",
    },
    {
      id = "repeats_kept",
      ways = { { IS_NEW, "1" }, { IS_NEW, "1", SORT, "" } },
      en = "You return all 2n labels, repeats included. Each class is listed once: after sorting, keep a value only if it differs from the last one kept, and return how many you kept.",
      th = "คุณคืนป้ายกำกับทั้ง 2n ค่ารวมค่าที่ซ้ำด้วย แต่ละกลุ่มต้องมีครั้งเดียว หลังเรียงแล้วให้เก็บเฉพาะค่าที่ต่างจากค่าล่าสุดที่เก็บไว้ และคืนจำนวนที่เก็บ",
    },
    {
      id = "neighbours_only",
      ways = {
        { SORT, "" },
        { SORT, "", "out[i] = truth[i]", "out[2 * i] = truth[i]", "out[n + i]", "out[2 * i + 1]" },
        { "out, 2 * n,", "out, n," },
        {
          SORT,
          "qsort(out, n, sizeof *out, compare_labels); qsort(out + n, n, sizeof *out, compare_labels);",
        },
        {
          SORT,
          "",
          "return count;",
          "qsort(out, count, sizeof *out, compare_labels); return count;",
        },
      },
      en = "You drop a repeat only when it stands next to its twin, and some do not. Sort all 2n values together first, so that equal labels meet, and drop the repeats after that.",
      th = "ค่าซ้ำของคุณถูกตัดเฉพาะเมื่ออยู่ติดกัน แต่บางค่ายังอยู่ห่างกัน ให้เรียงทั้ง 2n ค่ารวมกันก่อน ค่าที่เท่ากันจะได้มาอยู่ติดกัน แล้วจึงตัดค่าซ้ำ",
    },
    {
      id = "count_wrong",
      ways = { { "return count;", "return n;" }, { "return count;", "return 2 * n;" } },
      en = "The number that you return follows the number of samples. It should say how many different labels you wrote to `out`.",
      th = "ค่าที่คุณคืนขึ้นกับจำนวนตัวอย่าง แต่ต้องคืนจำนวนป้ายกำกับที่ไม่ซ้ำกันซึ่งเขียนลง `out`",
    },
    {
      id = "end_label_lost",
      ways = {
        { "return count;", "return count ? count - 1 : 0;" },
        {
          "return count;",
          "for (size_t i = 1; i < count; i++) out[i - 1] = out[i]; return count ? count - 1 : 0;",
        },
      },
      en = "Your list is always one short, at one end. Keep the first and the last label too, even one that is 0 or has no neighbour to differ from. Return how many there are, not the last index.",
      th = "รายชื่อของคุณขาดไปหนึ่งค่าที่ปลายด้านหนึ่งเสมอ ค่าแรกและค่าสุดท้ายต้องเก็บด้วย แม้จะเป็น 0 หรือไม่มีค่าข้างเคียงให้เทียบ และค่าที่คืนต้องเป็นจำนวน ไม่ใช่ดัชนีสุดท้าย",
    },
    {
      id = "label_as_marker",
      ways = { only("v != -1"), only("count > 0 || v != -1") },
      en = 'The label -1 goes missing, as it does when that value also stands for "nothing yet". Any `int` can be a label. Use the count to tell whether anything has been kept.',
      th = 'ป้ายกำกับ -1 หายไป ซึ่งมักเกิดเมื่อใช้ค่านั้นแทนความหมายว่า "ยังไม่มี" แต่ `int` ทุกค่าเป็นป้ายกำกับได้ ให้ดูจากตัวนับว่าเก็บค่าใดไว้แล้วหรือยัง',
    },
    {
      id = "small_labels_only",
      ways = {
        only("v >= 0"),
        only("v >= 0 && v < 1000"),
        only("v >= 0 && v <= 1000"),
        only("v > -1000 && v < 1000"),
        only("v >= -1000 && v <= 1000"),
      },
      en = "Labels outside a certain range are left out. A label is only a name, and can be any `int`, negative or huge. Collect the values that are in the arrays, instead of going through a range of possible ones.",
      th = "ป้ายกำกับที่อยู่นอกช่วงหนึ่งตกหล่นไป ป้ายกำกับเป็นเพียงชื่อ จะเป็น `int` ค่าใดก็ได้ ทั้งค่าลบและค่าที่ใหญ่มาก ให้เก็บค่าที่มีอยู่จริงในอาร์เรย์ แทนการไล่ค่าในช่วงที่คาดไว้",
    },
    {
      id = "no_zero_guard",
      ways = { { "return count;", "return n ? count : 1;" } },
      en = "With no samples there are no labels, but you report one. Return 0 when `n` is 0.",
      th = "เมื่อไม่มีตัวอย่างก็ไม่มีป้ายกำกับ แต่คุณตอบว่ามีหนึ่งค่า ต้องคืน 0 เมื่อ `n` เป็น 0",
    },
    {
      id = "added_twice_at_once",
      ways = {
        "size_t k = 0; for (size_t i = 0; i < n; i++) { int t = 0, p = 0; for (size_t j = 0; j < k; j++) { t |= out[j] == truth[i]; p |= out[j] == predicted[i]; } if (!t) out[k++] = truth[i]; if (!p) out[k++] = predicted[i]; } qsort(out, k, sizeof *out, compare_labels); return k;",
      },
      en = "A new label is written twice when it is both the truth and the prediction of one sample. Add the first before you look for the second.",
      th = "ป้ายกำกับใหม่ถูกเขียนสองครั้งเมื่อเป็นทั้งค่าจริงและค่าทายของตัวอย่างเดียวกัน ให้เพิ่มค่าแรกลงไปก่อน แล้วจึงค้นหาค่าที่สอง",
    },
  },
}
