-- The cases, hints and known mistakes of count_positives.
local draw = require("cases.draw")
local lists = require("base.lists")

---@param n integer
---@return table
local function sample(n)
  return { labels = draw.bits(n, draw.decimal(0.2, 0.8)), n = n }
end

---@type Spec
return {
  examples = function()
    return { { labels = { 0, 0, 0, 0, 0, 0, 0, 1, 1, 1 }, n = 10, expect = 3 } }
  end,
  cases = {
    small = function()
      local all = {}
      for n = 0, 4 do
        lists.extend(all, draw.each_with({ { n = n } }, "labels", draw.all_lists({ 0, 1 }, n)))
      end
      return all
    end,
    random = function()
      return sample(math.random(5, 40))
    end,
    large = function()
      return sample(draw.VERY_LONG)
    end,
    large_count = 1,
  },
  is_edge = draw.is_empty,

  working = function(case)
    if case.n >= 2 and case.n <= 12 then
      return { table.concat(case.labels, " + ") }
    end
  end,

  hints = {
    {
      en = "How would you count the 1s by hand? You would look at each value in turn and keep a tally.",
      th = "ถ้านับเลข 1 ด้วยมือจะทำอย่างไร ก็คงไล่ดูทีละค่า แล้วจดไว้ว่าเจอไปกี่ตัวแล้ว",
    },
    {
      en = "The tally is a variable that starts at 0. A `for` loop visits the indexes 0 to n - 1, and an `if` decides whether to count.",
      th = "จำนวนที่จดไว้ก็คือตัวแปรที่เริ่มจาก 0 ใช้ลูป `for` ไล่ดัชนีตั้งแต่ 0 ถึง n - 1 แล้วใช้ `if` ตัดสินว่าจะนับหรือไม่",
    },
    {
      en = "Before the loop, set a `size_t` counter to 0. Inside it, add 1 to the counter when `labels[i]` equals 1. Return the counter after the loop's closing brace.",
      th = "ก่อนเข้าลูป ให้ตั้งตัวนับชนิด `size_t` เป็น 0 จากนั้นในแต่ละรอบของลูป ถ้า `labels[i]` เท่ากับ 1 ให้เพิ่มตัวนับขึ้น 1 สุดท้ายจึงคืนค่าตัวนับหลังวงเล็บปีกกาปิดของลูป",
    },
  },

  mistakes = {
    {
      id = "counts_negatives",
      ways = { { "== 1", "== 0" } },
      en = "You are counting the 0s, which are the negatives. A positive is a label that equals 1.",
      th = "คุณกำลังนับเลข 0 ซึ่งเป็นลบ ตัวอย่างที่เป็นบวกคือตัวที่ป้ายกำกับเท่ากับ 1",
    },
    {
      id = "counts_everything",
      ways = { "return n;" },
      en = "Your answer is always n, so the 0s are counted too. A label counts only when it equals 1.",
      th = "คำตอบของคุณเท่ากับ n ทุกครั้ง แสดงว่าเลข 0 ถูกนับไปด้วย ให้นับเฉพาะเมื่อป้ายกำกับเท่ากับ 1",
    },
    {
      id = "skips_first",
      ways = { { "i = 0", "i = 1" } },
      see = "pitfalls",
      en = "The first label is never counted. In C an array starts at index 0, so the loop must include 0.",
      th = "ป้ายกำกับตัวแรกไม่ถูกนับ อาร์เรย์ในภาษา C เริ่มที่ดัชนี 0 ลูปจึงต้องดูช่อง 0 ด้วย",
    },
    {
      id = "skips_last",
      ways = { { "i < n", "i + 1 < n" } },
      see = "pitfalls",
      en = "The last label is never counted. Its index is n - 1, and it counts like any other.",
      th = "ป้ายกำกับตัวสุดท้ายไม่ถูกนับ ตัวนั้นอยู่ที่ดัชนี n - 1 และต้องนับเหมือนตัวอื่น",
    },
    {
      id = "first_only",
      ways = { "return n > 0 && labels[0] == 1;", "return n > 0 && labels[0] == 1 ? n : 0;" },
      see = "pitfalls",
      en = "Only the first label decides your answer. All n labels must be looked at before the count is returned.",
      th = "คำตอบของคุณขึ้นกับป้ายกำกับตัวแรกตัวเดียว ต้องดูให้ครบทั้ง n ตัวก่อนจึงคืนจำนวนที่นับได้",
    },
    {
      id = "last_only",
      ways = { "return n > 0 && labels[n - 1] == 1;" },
      en = "Only the last label decides your answer, so the earlier ones are forgotten. Set the counter to 0 once, before the loop, and add to it rather than replacing it.",
      th = "คำตอบของคุณขึ้นกับป้ายกำกับตัวสุดท้ายเท่านั้น ตัวก่อนหน้าถูกลืมไปหมด ให้ตั้งตัวนับเป็น 0 ครั้งเดียวก่อนเข้าลูป แล้วบวกเพิ่มเข้าไป ไม่ใช่เขียนทับ",
    },
    {
      id = "never_above_one",
      ways = { { "count++;", "count = 1;" } },
      en = "Your answer says whether there is a 1, not how many there are. Every 1 must add to the count, to the end of the array.",
      th = "คำตอบของคุณบอกแค่ว่ามีเลข 1 หรือไม่ ไม่ได้บอกว่ามีกี่ตัว เลข 1 ทุกตัวต้องทำให้จำนวนที่นับเพิ่มขึ้น ไปจนสุดอาร์เรย์",
    },
    {
      id = "stops_at_zero",
      ways = { { "i < n", "i < n && labels[i] != 0" } },
      en = "The counting stops at the first 0. A 0 is an ordinary label, not the end of the array: pass over it, and go on through all n.",
      th = "การนับหยุดลงเมื่อเจอ 0 ตัวแรก แต่ 0 เป็นป้ายกำกับธรรมดา ไม่ใช่จุดจบของอาร์เรย์ ให้ข้ามไปแล้วดูต่อจนครบ n ตัว",
    },
    {
      id = "one_too_many",
      ways = { { "count = 0", "count = 1" } },
      en = "Every answer is 1 too high. Before any label has been seen the count is 0, so start it there and return it as it is.",
      th = "ทุกคำตอบเกินมา 1 ตอนที่ยังไม่ได้ดูป้ายกำกับเลย จำนวนต้องเป็น 0 จึงให้เริ่มนับจาก 0 และคืนค่าตามที่นับได้",
    },
    {
      id = "tests_the_index",
      ways = { { "labels[i] == 1", "i == 1" }, { "labels[i] == 1", "i > 0" } },
      en = "Your answer depends only on n, and not on the labels. What counts is the value that each place of `labels` holds.",
      th = "คำตอบของคุณขึ้นกับ n อย่างเดียว ไม่ขึ้นกับป้ายกำกับเลย สิ่งที่ต้องตรวจคือค่าที่เก็บอยู่ในแต่ละช่องของ `labels`",
    },
    {
      id = "wrong_when_empty",
      ways = {
        { "return count;", "return n == 0 ? 1 : count;" },
        { "return count;", "return n == 0 ? (size_t)-1 : count;" },
      },
      en = "The counting is right, except for an empty array. That is no error: it holds no 1s, so the answer is 0.",
      th = "นับถูกแล้ว ยกเว้นตอนที่อาร์เรย์ว่าง กรณีนี้ไม่ใช่ข้อผิดพลาด อาร์เรย์ว่างไม่มีเลข 1 เลย คำตอบจึงเป็น 0",
    },
  },
}
