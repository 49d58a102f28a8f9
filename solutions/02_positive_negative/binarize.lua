-- The cases, hints and known mistakes of binarize.
local draw = require("cases.draw")
local labels = require("cases.labels")
local lists = require("base.lists")

---@param n integer
---@param values integer[]
---@return table
local function sample(n, values)
  local drawn = labels.random_pair(values, n).truth
  return { labels = drawn, n = n, positive = draw.one_of(drawn), odd = values == labels.ODD }
end

---@type Spec
return {
  examples = function()
    return { { labels = { 7, 3, 7, 0 }, n = 4, positive = 7, expect = { 1, 0, 1, 0 } } }
  end,
  cases = {
    small = function()
      local all = {}
      for n = 0, 3 do
        lists.extend(all, draw.each_with({ { n = n } }, "labels", draw.all_lists({ 0, 1, 2 }, n)))
      end
      return draw.each_with(all, "positive", { 0, 1, 2 })
    end,
    random = function()
      return sample(math.random(5, 30), math.random(4) == 1 and labels.ODD or { 0, 1, 2, 3, 7 })
    end,
    large = function()
      return sample(draw.VERY_LONG, { 0, 1, 2 })
    end,
    large_count = 1,
  },
  outputs = { out = draw.per_sample },
  is_edge = function(case)
    return case.n == 0 or case.odd
  end,

  working = function(case)
    if case.n >= 1 and case.n <= 4 then
      local tests = lists.map(case.labels, function(label)
        return ("%d == %d"):format(label, case.positive)
      end)
      return { ("out = {%s}"):format(table.concat(tests, ", ")) }
    end
  end,

  hints = {
    {
      en = "`positive` is the label that we are looking for. What one question do you ask of each label?",
      th = "`positive` คือป้ายกำกับที่เรากำลังตามหา เราต้องถามป้ายกำกับแต่ละตัวว่าอะไร",
    },
    {
      en = "Ask whether it equals `positive`. The function returns nothing: the answer for each label goes into `out` at the same index, whether it is yes or no.",
      th = "ถามว่าเท่ากับ `positive` หรือไม่ ฟังก์ชันนี้ไม่คืนค่า คำตอบของแต่ละตัวต้องเขียนลง `out` ที่ดัชนีเดียวกัน ไม่ว่าจะใช่หรือไม่ใช่",
    },
    {
      en = "Loop over i from 0 to n - 1. If `labels[i]` equals `positive`, set `out[i]` to 1; otherwise set it to 0.",
      th = "วนลูป i ตั้งแต่ 0 ถึง n - 1 ถ้า `labels[i]` เท่ากับ `positive` ให้ `out[i]` เป็น 1 ถ้าไม่เท่าให้เป็น 0",
    },
  },

  mistakes = {
    {
      id = "fixed_one",
      ways = { { "labels[i] == positive", "labels[i] == 1" } },
      see = "pitfalls",
      en = "You always take the label 1 as the positive one. The caller chooses the class to look for, so compare with the parameter `positive`.",
      th = "คุณถือว่าป้ายกำกับ 1 เป็นบวกเสมอ แต่ผู้เรียกเป็นคนเลือกว่าจะหากลุ่มไหน จึงต้องเทียบกับพารามิเตอร์ `positive`",
    },
    {
      id = "above_zero",
      ways = {
        { "labels[i] == positive", "labels[i] > 0" },
        { "labels[i] == positive", "labels[i] >= 0 && positive != 0" },
        { "labels[i] == positive", "labels[i] > 0 && labels[i] == positive" },
      },
      see = "pitfalls",
      en = "Your answers turn on whether a number is above zero. Here positive means the class that we are looking for, and its label may be any integer, even 0. Ask only whether a label equals `positive`.",
      th = "คำตอบของคุณขึ้นกับว่าตัวเลขมากกว่าศูนย์หรือไม่ แต่คำว่าบวกในที่นี้หมายถึงกลุ่มที่เราตามหา ซึ่งป้ายกำกับเป็นจำนวนเต็มใดก็ได้ แม้แต่ 0 ให้ถามแค่ว่าป้ายกำกับเท่ากับ `positive` หรือไม่",
    },
    {
      id = "compares_by_size",
      ways = {
        { "labels[i] == positive", "labels[i] >= positive" },
        { "labels[i] == positive", "labels[i] > positive" },
        { "labels[i] == positive", "labels[i] <= positive" },
      },
      en = "You compare the labels by size. They are only the names of classes, so a larger or smaller one is simply another class. Test for equality.",
      th = "คุณเทียบป้ายกำกับว่ามากกว่าหรือน้อยกว่า แต่ป้ายกำกับเป็นเพียงชื่อกลุ่ม เลขที่มากกว่าหรือน้อยกว่าก็คือกลุ่มอื่นเหมือนกัน ให้ตรวจว่าเท่ากันหรือไม่",
    },
    {
      id = "reversed",
      ways = { { "labels[i] == positive", "labels[i] != positive" } },
      en = "The 1s and 0s have changed places. A label that equals `positive` gets 1, and every other gets 0.",
      th = "1 กับ 0 สลับกัน ป้ายกำกับที่เท่ากับ `positive` ต้องได้ 1 ส่วนที่เหลือได้ 0",
    },
    {
      id = "keeps_the_label",
      ways = {
        { "out[i] = 1;", "out[i] = positive;" },
        { "out[i] = 0;", "out[i] = labels[i];" },
        { "out[i] = 1;", "out[i] = labels[i];", "out[i] = 0;", "out[i] = labels[i];" },
      },
      see = "pitfalls",
      en = "Some of the old labels are copied into `out`. It must hold only 1s and 0s: 1 for a match, whatever its label was, and 0 for all the rest.",
      th = "ป้ายกำกับเดิมบางตัวถูกคัดลอกลงใน `out` แต่ `out` ต้องมีแค่ 1 กับ 0 ตัวที่ตรงให้เป็น 1 ไม่ว่าเดิมจะเป็นเลขอะไร ที่เหลือให้เป็น 0 ทั้งหมด",
    },
    {
      id = "tests_the_index",
      ways = { { "labels[i] == positive", "(int)i == positive" } },
      en = "Your 1s mark the position that equals `positive`. It is the label at each position that must equal it.",
      th = "คำตอบของคุณให้ 1 กับตำแหน่งที่เท่ากับ `positive` แต่สิ่งที่ต้องเทียบคือป้ายกำกับในตำแหน่งนั้น",
    },
    {
      id = "no_else",
      near = "out",
      ways = { { "out[i] = 0;", "" }, { "out[i] = 1;", "" } },
      en = "Only one of the two answers is ever written to `out`. The other places keep the rubbish that was in memory. Every place needs its 1 or its 0.",
      th = "คำตอบถูกเขียนลง `out` เพียงกรณีเดียวจากสองกรณี ช่องที่เหลือจึงยังเป็นค่าขยะที่ค้างอยู่ในหน่วยความจำ ทุกช่องต้องได้ค่า 1 หรือ 0",
    },
    {
      id = "skips_an_end",
      ways = { { "i = 0", "i = 1" }, { "i < n", "i + 1 < n" } },
      see = "count_positives",
      en = "The place at one end of `out` is never written. The indexes run from 0 to n - 1, and both ends need a value.",
      th = "ช่องแรกหรือช่องสุดท้ายของ `out` ไม่ถูกเขียน ดัชนีมีตั้งแต่ 0 ถึง n - 1 และต้องเขียนให้ครบทุกช่อง",
    },
    {
      id = "first_place_only",
      ways = {
        { "i < n", "i < n && i < 1" },
        { "out[i] = 1;", "out[0] = 1;", "out[i] = 0;", "out[0] = 0;" },
      },
      en = "Only the first place of `out` is written. Each of the n labels needs its answer, at its own index.",
      th = "มีแค่ช่องแรกของ `out` ที่ถูกเขียน ป้ายกำกับทั้ง n ตัวต้องมีคำตอบอยู่ที่ดัชนีของตัวเอง",
    },
    {
      id = "nothing_written",
      ways = { "(void)out;" },
      en = "Nothing reaches the caller's array. The caller sees only what is stored in the array that `out` points to when the call begins, place by place.",
      th = "ไม่มีค่าใดไปถึงอาร์เรย์ของผู้เรียกเลย ผู้เรียกจะเห็นเฉพาะค่าที่เก็บลงทีละช่องในอาร์เรย์ที่ `out` ชี้อยู่ตอนถูกเรียก",
    },
    {
      id = "minus_one_for_negative",
      ways = { { "out[i] = 0;", "out[i] = -1;" } },
      en = "The right samples are picked, but the negatives are written as -1. Negative is only the name of a class, and its label is 0.",
      th = "เลือกตัวอย่างได้ถูกแล้ว แต่เขียนตัวที่เป็นลบเป็น -1 คำว่าลบเป็นเพียงชื่อกลุ่ม และป้ายกำกับของกลุ่มนี้คือ 0",
    },
    {
      id = "ones_kept",
      near = "out",
      ways = { { "labels[i] == positive", "labels[i] == positive || labels[i] == 1" } },
      en = "A label that is already 1 stays 1, even when another label is the positive one. Decide each place once, by whether its label equals `positive`.",
      th = "ป้ายกำกับที่เป็น 1 อยู่แล้วยังคงเป็น 1 แม้ว่าบวกจะเป็นป้ายอื่น ให้ตัดสินแต่ละช่องครั้งเดียว โดยดูว่าป้ายกำกับเท่ากับ `positive` หรือไม่",
    },
  },
}
