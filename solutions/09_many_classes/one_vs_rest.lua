-- The cases, hints and known mistakes of one_vs_rest.
local counts = require("cases.counts")
local draw = require("cases.draw")
local labels = require("cases.labels")
local lists = require("base.lists")

---@param case table
---@return table
local function with_label(case)
  return lists.merge(case, { label = draw.one_of(case.predicted) })
end

--- Counts by four conditions, which can use the labels `t` and `p` of one sample.
---@param changed table<string, string> the conditions that differ from the right ones
---@return Rewrite
local function counting(changed)
  local when = lists.merge({
    tp = "t == label && p == label",
    fp = "t != label && p == label",
    fn = "t == label && p != label",
    tn = "t != label && p != label",
  }, changed)
  return (
    ([[
    struct confusion c = {0};
    for (size_t i = 0; i < n; i++) {
        int t = truth[i], p = predicted[i];
        c.tp += $tp; c.fp += $fp; c.fn += $fn; c.tn += $tn;
    }
    return c;
  ]]):gsub("%$(%a+)", when)
  )
end

local OTHER_RIGHT = "t != label && t == p"

---@type Spec
return {
  examples = function()
    return { labels.three_classes({ label = 2, expect = counts.of(1, 1, 1, 7) }) }
  end,
  cases = {
    small = function()
      return draw.each_with(labels.many.small(), "label", { 0, 2 })
    end,
    random = function()
      return with_label(labels.many.random())
    end,
    large = function()
      return with_label(labels.random_pair({ 0, 1, 2 }, draw.VERY_LONG))
    end,
    large_count = 1,
  },
  is_edge = function(case)
    return case.n == 0 or case.label < 0 or case.label > 4
  end,

  working = function(case)
    return lists.map({ "truth", "predicted" }, function(name)
      local bits = lists.map(case[name], function(label)
        return label == case.label and 1 or 0
      end)
      return ("%-9s == %d: {%s}"):format(name, case.label, table.concat(bits, ", "))
    end)
  end,

  hints = {
    {
      en = "Ask two yes-or-no questions of each sample: is its truth `label`, and is its prediction `label`?",
      th = "ถามแต่ละตัวอย่างสองข้อที่ตอบได้แค่ใช่หรือไม่ คือค่าจริงเป็น `label` หรือไม่ และค่าทายเป็น `label` หรือไม่",
    },
    {
      en = "The two answers are a truth and a prediction of 1 or 0, as in chapter 3. Which other class a sample has makes no difference.",
      th = "คำตอบทั้งสองก็คือค่าจริงกับค่าทายที่เป็น 1 หรือ 0 เหมือนในบทที่ 3 ถ้าไม่ใช่ `label` แล้ว จะเป็นกลุ่มไหนก็ไม่ต่างกัน",
    },
    {
      en = "Start all four counts at 0. For each sample, add 1 to `tp` if both are `label`, to `fp` if only the prediction is, to `fn` if only the truth is, and to `tn` in every other case.",
      th = "ตั้งจำนวนทั้งสี่เป็น 0 แล้วดูทีละตัวอย่าง ถ้าเป็น `label` ทั้งคู่ให้เพิ่ม `tp` ถ้าเป็นเฉพาะค่าทายให้เพิ่ม `fp` ถ้าเป็นเฉพาะค่าจริงให้เพิ่ม `fn` นอกนั้นเพิ่ม `tn`",
    },
  },

  mistakes = {
    {
      id = "mix_up_not_negative",
      near = "tn",
      ways = {
        counting({ tn = OTHER_RIGHT }),
        counting({ tn = OTHER_RIGHT, fn = "t != p && p != label" }),
        counting({ tn = OTHER_RIGHT, fp = "t != p && t != label" }),
      },
      see = "pitfalls",
      en = "You count a true negative only when the prediction is exactly right. But the only question here is whether a sample is `label`. If neither the truth nor the prediction is, it is a true negative, even when they differ.",
      th = "คุณนับลบจริงเฉพาะเมื่อทายถูกกลุ่มพอดี แต่ข้อนี้ถามแค่ว่าใช่ `label` หรือไม่ ถ้าทั้งค่าจริงและค่าทายไม่ใช่ `label` ก็เป็นลบจริง แม้สองค่านั้นจะต่างกัน",
    },
    {
      id = "fp_fn_swapped",
      near = "fp",
      ways = { counting({ fp = "t == label && p != label", fn = "t != label && p == label" }) },
      see = "outcome_of",
      en = "Your FP and FN are swapped. A false positive is predicted as `label` but is really something else. A false negative really is `label`, but is predicted as something else.",
      th = "FP กับ FN ของคุณสลับกัน บวกปลอมคือทายว่าเป็น `label` แต่ค่าจริงเป็นกลุ่มอื่น ส่วนลบปลอมคือค่าจริงเป็น `label` แต่ทายเป็นกลุ่มอื่น",
    },
    {
      id = "label_ignored",
      near = "count_outcomes predicted",
      ways = {
        { "truth[i] == label, predicted[i] == label", "truth[i] == 1, predicted[i] == 1" },
        { "truth[i] == label, predicted[i] == label", "truth[i] != 0, predicted[i] != 0" },
        counting({
          tp = "t == 1 && p == 1",
          fp = "t == 0 && p == 1",
          fn = "t == 1 && p == 0",
          tn = "t == 0 && p == 0",
        }),
        counting({
          tp = "t == 1 && p == 1",
          fp = "t == 0 && p == 1",
          fn = "t == 1 && p == 0",
          tn = "!((t == 1 && p == 1) || (t == 0 && p == 1) || (t == 1 && p == 0))",
        }),
      },
      en = "Your counts do not depend on `label`: the data is read as if it held only 0 and 1. Compare each truth and each prediction with `label` first, and count the outcomes of those answers.",
      th = "จำนวนที่คุณนับไม่ขึ้นกับ `label` เลย ข้อมูลถูกอ่านเหมือนมีแค่ 0 กับ 1 ให้เทียบค่าจริงและค่าทายแต่ละตัวกับ `label` ก่อน แล้วจึงนับผลจากคำตอบนั้น",
    },
    {
      id = "one_side_compared",
      near = "count_outcomes",
      ways = {
        { "predicted[i] == label", "predicted[i] != 0" },
        { "predicted[i] == label", "predicted[i] == 1" },
        { "truth[i] == label", "truth[i] != 0" },
        { "truth[i] == label", "truth[i] == 1" },
      },
      en = "Only one of the two arrays is compared with `label`; the other is read as if it held 0 and 1. Both the truth and the prediction need the comparison.",
      th = "คุณเทียบกับ `label` เพียงอาร์เรย์เดียว อีกอาร์เรย์ถูกอ่านเหมือนมีแค่ 0 กับ 1 ต้องเทียบทั้งค่าจริงและค่าทาย",
    },
    {
      id = "any_match_positive",
      near = "tp",
      ways = {
        counting({ tp = "t == p", tn = "t != label && p != label && t != p" }),
        counting({ tp = "t == p" }),
      },
      en = "You count every right prediction as a true positive. Only `label` is positive here, so getting another class right is a true negative.",
      th = "คุณนับทุกครั้งที่ทายถูกเป็นบวกจริง แต่ข้อนี้มีแค่ `label` ที่เป็นบวก การทายกลุ่มอื่นถูกจึงเป็นลบจริง",
    },
    {
      id = "sides_reversed",
      ways = {
        { "truth[i] == label, predicted[i] == label", "truth[i] != label, predicted[i] != label" },
      },
      en = "You treat `label` as the negative class and the rest as positive. It is the other way round: a sample is positive when it equals `label`.",
      th = "คุณให้ `label` เป็นลบและกลุ่มอื่นเป็นบวก ซึ่งกลับกัน ตัวอย่างจะเป็นบวกเมื่อเท่ากับ `label`",
    },
    {
      id = "no_true_negatives",
      ways = { counting({ tn = "0" }) },
      en = "Three of your counts are right, but `tn` stays at 0. Every sample where neither the truth nor the prediction is `label` belongs there, so that the four add up to `n`.",
      th = "สามช่องถูกแล้ว แต่ `tn` เป็น 0 ตลอด ทุกตัวอย่างที่ทั้งค่าจริงและค่าทายไม่ใช่ `label` ต้องนับในช่องนี้ จำนวนทั้งสี่จึงจะรวมกันได้ `n`",
    },
    {
      id = "counted_twice",
      ways = {
        counting({ tn = "t != label || p != label" }),
        counting({ tn = "!(t == label && p != label)" }),
        counting({ tn = "!(t != label && p == label)" }),
        counting({ fp = "p == label", fn = "t == label" }),
      },
      en = "Some samples are counted in two places, so your counts add up to more than `n`. Each sample has exactly one outcome.",
      th = "บางตัวอย่างถูกนับสองช่อง จำนวนทั้งสี่จึงรวมกันเกิน `n` แต่ละตัวอย่างมีผลได้แบบเดียว",
    },
    {
      id = "sample_skipped",
      ways = { { "i = 0", "i = 1" }, { "i < n", "i + 1 < n" } },
      en = "The first or the last sample is not counted, so your counts add up to one less than `n`. The loop must cover the indexes 0 to n - 1.",
      th = "ตัวอย่างแรกหรือตัวอย่างสุดท้ายไม่ถูกนับ จำนวนทั้งสี่จึงรวมกันขาดจาก `n` ไปหนึ่ง ลูปต้องวนครบดัชนี 0 ถึง n - 1",
    },
  },
}
