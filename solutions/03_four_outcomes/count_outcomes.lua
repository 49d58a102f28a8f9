-- The cases, hints and known mistakes of count_outcomes.
local counts = require("cases.counts")
local draw = require("cases.draw")
local labels = require("cases.labels")
local lists = require("base.lists")

---@type Spec
return {
  examples = function()
    return labels.devices(counts.ARTICLE)
  end,
  cases = lists.merge(labels.binary, {
    large = function()
      return labels.random_pair({ 0, 1 }, draw.VERY_LONG)
    end,
  }),
  is_edge = draw.is_empty,

  working = function(case)
    if case.n >= 1 and case.n <= 10 then
      local names = lists.map(case.truth, function(truth, index)
        local predicted = case.predicted[index]
        return (truth == predicted and "T" or "F") .. (predicted == 1 and "P" or "N")
      end)
      return { table.concat(names, ", ") }
    end
  end,

  hints = {
    {
      en = "This is `count_positives` with four tallies. Each sample adds to exactly one of them.",
      th = "ข้อนี้เหมือน `count_positives` แต่มีตัวนับสี่ตัว และตัวอย่างแต่ละตัวจะเพิ่มตัวนับเพียงตัวเดียว",
    },
    {
      en = "Keep the tallies in a `struct confusion` whose four fields all start at 0. `outcome_of` tells you which field a sample belongs to.",
      th = "เก็บตัวนับไว้ใน `struct confusion` โดยให้ทั้งสี่ฟิลด์เริ่มจาก 0 แล้วใช้ `outcome_of` บอกว่าตัวอย่างนั้นต้องนับเข้าฟิลด์ไหน",
    },
    {
      en = "Declare the struct with `= {0}`. For each i, call `outcome_of` with `truth[i]` and then `predicted[i]`, and add 1 to the matching field; in a `switch`, end each case with `break`. Return the struct after the loop.",
      th = "ประกาศ struct พร้อม `= {0}` ในแต่ละรอบ เรียก `outcome_of` ด้วย `truth[i]` ตามด้วย `predicted[i]` แล้วเพิ่มฟิลด์ที่ตรงกันขึ้น 1 ถ้าใช้ `switch` ให้จบทุก case ด้วย `break` เมื่อจบลูปจึงคืน struct นั้น",
    },
  },

  mistakes = {
    {
      id = "errors_swapped",
      near = "fp",
      ways = { { "return c;", "return (struct confusion){c.tp, c.fn, c.fp, c.tn};" } },
      see = "pitfalls",
      en = "`fp` and `fn` have changed places. A false positive has truth 0 and prediction 1. A false negative has truth 1 and prediction 0.",
      th = "`fp` กับ `fn` สลับกัน บวกปลอมคือค่าจริงเป็น 0 แต่ทายว่า 1 ส่วนลบปลอมคือค่าจริงเป็น 1 แต่ทายว่า 0",
    },
    {
      id = "negatives_swapped",
      near = "tn",
      ways = { { "return c;", "return (struct confusion){c.tp, c.fp, c.tn, c.fn};" } },
      see = "pitfalls",
      en = "`fn` and `tn` have changed places. True means that the prediction was right, so a 0 predicted as 0 is a true negative. The struct's order is tp, fp, fn, tn.",
      th = "`fn` กับ `tn` สลับกัน คำว่าจริงแปลว่าทายถูก ค่าจริง 0 ที่ทายว่า 0 จึงเป็นลบจริง ลำดับใน struct คือ tp, fp, fn, tn",
    },
    {
      id = "fields_mixed_up",
      ways = {
        { "return c;", "return (struct confusion){c.tp, c.tn, c.fp, c.fn};" },
        { "return c;", "return (struct confusion){c.tp, c.tn, c.fn, c.fp};" },
        { "return c;", "return (struct confusion){c.tn, c.fp, c.fn, c.tp};" },
        { "return c;", "return (struct confusion){c.tn, c.fn, c.fp, c.tp};" },
      },
      en = "The four numbers are right, but they are in the wrong fields. The struct's order is tp, fp, fn, tn; 1 is positive and 0 is negative.",
      th = "ตัวเลขทั้งสี่ถูกแล้ว แต่อยู่ผิดฟิลด์ ลำดับใน struct คือ tp, fp, fn, tn โดย 1 คือบวก 0 คือลบ",
    },
    {
      id = "counted_twice",
      ways = {
        { "c.tp++; break;", "c.tp++;", "c.fp++; break;", "c.fp++;", "c.fn++; break;", "c.fn++;" },
        { "return c;", "return (struct confusion){c.tp, c.tp + c.fp, c.fn, c.tn};" },
        { "return c;", "return (struct confusion){c.tp, c.fp, c.fp + c.fn, c.tn};" },
        { "return c;", "return (struct confusion){c.tp, c.fp, c.fn, n - c.fn};" },
        { "return c;", "return (struct confusion){c.tp, c.fp, c.fn, c.fn + c.tn};" },
        { "return c;", "return (struct confusion){c.tp, c.fp, n - c.tn, c.tn};" },
        { "return c;", "return (struct confusion){c.tp, c.tp + c.tn + c.fp, n, c.tp + c.tn};" },
      },
      see = "pitfalls",
      en = "Some samples are counted more than once, so your four counts add up to more than n. Each sample has exactly one outcome, and adds to that count alone.",
      th = "ตัวอย่างบางตัวถูกนับมากกว่าหนึ่งครั้ง สี่จำนวนจึงรวมกันเกิน n แต่ละตัวอย่างมีผลได้แบบเดียว และต้องนับเข้าจำนวนนั้นจำนวนเดียว",
    },
    {
      id = "every_match_positive",
      near = "tp",
      ways = {
        { "return c;", "return (struct confusion){c.tp + c.tn, c.fp, c.fn, 0};" },
        { "return c;", "return (struct confusion){c.tp + c.tn, c.fp + c.fn, 0, 0};" },
        { "return c;", "return (struct confusion){c.tp + c.tn, 0, 0, c.fp + c.fn};" },
      },
      see = "outcome_of",
      en = "Every right prediction goes into `tp`, but a 0 predicted as 0 belongs in `tn`. That the two values are equal is not enough: it matters whether they are 1 or 0.",
      th = "ทุกครั้งที่ทายถูกถูกนับเข้า `tp` หมด แต่ค่าจริง 0 ที่ทายว่า 0 ต้องนับเข้า `tn` รู้แค่ว่าสองค่าเท่ากันยังไม่พอ ต้องดูด้วยว่าเป็น 1 หรือ 0",
    },
    {
      id = "field_stays_zero",
      ways = {
        { "return c;", "return (struct confusion){c.tp, c.fp, c.fn, 0};" },
        { "return c;", "return (struct confusion){c.tp, c.fp, 0, c.tn};" },
        { "return c;", "return (struct confusion){c.tp, 0, c.fn, c.tn};" },
        { "return c;", "return (struct confusion){c.tp, c.fp + c.fn, 0, c.tn};" },
        { "return c;", "return (struct confusion){c.tp, 0, c.fp + c.fn, c.tn};" },
        { "return c;", "return (struct confusion){c.tp, c.fp, c.fn + c.tn, 0};" },
        { "return c;", "return (struct confusion){c.tp, c.fp, 0, c.fn + c.tn};" },
      },
      en = "One of your four counts is always 0. Each of the four outcomes must add to its own field.",
      th = "มีจำนวนหนึ่งในสี่ที่เป็น 0 ตลอด ผลทั้งสี่แบบต้องนับเข้าฟิลด์ของตัวเอง",
    },
    {
      id = "skips_an_end",
      ways = { { "i = 0", "i = 1" }, { "i < n", "i + 1 < n" } },
      see = "count_positives",
      en = "The first or the last sample is left out, so your counts add up to n - 1. The indexes run from 0 to n - 1, and both ends count.",
      th = "ตัวอย่างตัวแรกหรือตัวสุดท้ายตกหล่นไป สี่จำนวนจึงรวมกันได้ n - 1 ต้องนับให้ครบตั้งแต่ดัชนี 0 ถึง n - 1",
    },
    {
      id = "counts_stay_low",
      ways = {
        { "i < n", "i < n && i < 1" },
        { "i = 0", "i = n - 1" },
        { "return c;", "return (struct confusion){c.tp > 0, c.fp > 0, c.fn > 0, c.tn > 0};" },
      },
      see = "count_positives",
      en = "None of your counts ever gets above 1. Set them to 0 once, before the loop, add to them rather than assigning, and return only after the loop.",
      th = "ไม่มีจำนวนไหนเกิน 1 เลย ให้ตั้งค่าเป็น 0 ครั้งเดียวก่อนเข้าลูป ใช้การบวกเพิ่มแทนการเขียนทับ และคืนค่าหลังจบลูปแล้วเท่านั้น",
    },
  },
}
