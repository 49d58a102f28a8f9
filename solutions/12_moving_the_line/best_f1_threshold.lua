-- The cases, hints and known mistakes of best_f1_threshold.
local draw = require("cases.draw")
local lists = require("base.lists")
local scores = require("cases.scores")

local TINY = draw.TINY
local THRESHOLD_ENDS = "i + 1 == n || ranked[i + 1].score != ranked[i].score"

--- The lowest threshold beats the next best by only 2 / (4 × 2400² - 1) of F1, less than 1e-7.
---@return table
local function close_race()
  local truth, score = {}, {}
  for index = 1, 2401 do
    truth[index], score[index] = index == 2 and 0 or 1, index
  end
  return scores.of(truth, score, { large = true })
end

---@param margin string
---@return Rewrite
local function tied_within(margin)
  return {
    "ranked[i + 1].score != ranked[i].score",
    "ranked[i].score - ranked[i + 1].score >= " .. margin,
  }
end

---@type Spec
return {
  cases = lists.merge(scores, {
    small = function()
      -- In these ties precision and recall are 1 and 1/2 either way round, or F1 is 0 throughout,
      -- so every formula finds them equal. Other ties are left out by the nudge.
      local ties = {
        scores.of({ 1, 0, 0, 1 }, { 0.9, 0.7, 0.4, 0.2 }),
        scores.of({ 1, 0, 1, 0 }, { 0.2, 0.4, 0.9, 0.7 }),
        scores.of({ 0, 0 }, { 0.2, 0.8 }),
        scores.of({ 0, 0, 0 }, { -1, -2, -3 }),
        scores.of({ 0 }, { 0.5 }),
      }
      -- Half of the lowest tie would beat the best threshold, and the whole of it does not.
      local lowest_tied = draw.each_with(
        { { score = { 0.9, 0.8, 0.6, 0.3, 0.3 }, n = 5 } },
        "truth",
        { { 1, 1, 0, 1, 0 }, { 1, 1, 0, 0, 1 } }
      )
      -- Were the tiny scores tied, the best threshold would be 0.9.
      local near = scores.of({ 1, 1, 0, 0, 0 }, { 0.9, 2 * TINY, TINY, TINY, TINY })
      return lists.extend(
        draw.each_with(draw.each_with(ties, "exact", { true }), "edge", { true }),
        lists.extend(lists.extend(lowest_tied, scores.small()), { near, close_race() })
      )
    end,
    random_count = 80,
  }),
  is_edge = scores.is_odd,
  nudges = { { "f1 > best_f1", "f1 > best_f1 - 1e-12" } },

  working = function(case)
    local thresholds, values = lists.sorted_keys(lists.set(case.score)), {}
    for index, threshold in ipairs(thresholds) do
      local tp, errors = 0, 0
      for i, label in ipairs(case.truth) do
        local predicted = case.score[i] >= threshold and 1 or 0
        tp, errors = tp + label * predicted, errors + (label ~ predicted)
      end
      values[#thresholds + 1 - index] = ("F1(%g) = %d/%d"):format(
        threshold,
        2 * tp,
        2 * tp + errors
      )
    end
    return { "F1 = 2 TP / (2 TP + FP + FN)", table.concat(values, ", ") }
  end,

  hints = {
    {
      en = "Put the samples in order, highest score first. When the threshold comes down by one sample, how do the counts change?",
      th = "เรียงตัวอย่างจากคะแนนสูงไปต่ำ เมื่อลดค่าขีดแบ่งลงมาหนึ่งตัวอย่าง จำนวนแต่ละช่องเปลี่ยนอย่างไร",
    },
    {
      en = "At the start every positive is a false negative. Each sample that you pass either turns one FN into a TP, or adds an FP, so nothing needs counting again.",
      th = "ตอนเริ่ม ตัวบวกทุกตัวเป็นลบปลอม ตัวอย่างแต่ละตัวที่ไล่ผ่านจะเปลี่ยน FN หนึ่งตัวเป็น TP หรือไม่ก็เพิ่ม FP หนึ่งตัว จึงไม่ต้องนับใหม่",
    },
    {
      en = "Begin with the highest score as the answer. Update the counts at each sample, but find F1 only at the last sample or where the next score differs. If it is strictly better, keep it and that score. `free` the ranking before you return.",
      th = "ให้คะแนนสูงสุดเป็นคำตอบตั้งต้น ปรับจำนวนทุกตัวอย่าง แต่หา F1 เฉพาะเมื่อถึงตัวสุดท้ายหรือคะแนนตัวถัดไปต่างออกไป ถ้ามากกว่าค่าที่ดีที่สุดเดิมให้จำทั้ง F1 และคะแนนนั้น แล้ว `free` อาร์เรย์ที่เรียงไว้ก่อนคืนค่า",
    },
  },

  mistakes = {
    {
      id = "f1_returned",
      near = "return",
      ways = { { "return best_threshold", "return best_f1" } },
      see = "pitfalls",
      en = "You return the best F1 itself. The exercise asks for the threshold that gives it, so remember that score too, and return it.",
      th = "คุณคืนค่า F1 ที่ดีที่สุด แต่โจทย์ถามค่าขีดแบ่งที่ให้ F1 นั้น ให้จำคะแนนตรงนั้นไว้ด้วยแล้วคืนคะแนนแทน",
    },
    {
      id = "position_returned",
      near = "return",
      ways = { { "best_threshold = ranked[i].score", "best_threshold = (double)i" } },
      en = "You return the position of the best threshold in the ranking. Return the score that stands there.",
      th = "คุณคืนตำแหน่งของค่าขีดแบ่งที่ดีที่สุดในอาร์เรย์ที่เรียงแล้ว ให้คืนคะแนนที่อยู่ตรงตำแหน่งนั้นแทน",
    },
    {
      id = "unsorted_arrays",
      ways = {
        { "best_threshold = ranked[i].score", "best_threshold = score[i]" },
        { "ranked[i].truth == 1", "truth[i] == 1" },
        {
          "best_threshold = ranked[i].score",
          "best_threshold = score[i]",
          "ranked[i].truth == 1",
          "truth[i] == 1",
        },
      },
      en = "You read `truth` or `score` as if it were sorted. `rank_by_score` leaves them as they were and returns a new array. Take both the label and the score from that one.",
      th = "คุณอ่าน `truth` หรือ `score` เหมือนกับว่าเรียงแล้ว แต่ `rank_by_score` ไม่ได้แก้สองอาร์เรย์นี้ มันคืนอาร์เรย์ใหม่มาให้ ต้องอ่านทั้งป้ายกำกับและคะแนนจากอาร์เรย์ใหม่นั้น",
    },
    {
      id = "one_score_too_low",
      ways = {
        {
          "best_threshold = ranked[i].score",
          "best_threshold = ranked[i + 1 < n ? i + 1 : i].score",
        },
        {
          "if (f1 > best_f1)",
          "if (i + 1 < n && f1 > best_f1)",
          "best_threshold = ranked[i].score",
          "best_threshold = ranked[i + 1].score",
        },
      },
      see = "pitfalls",
      en = "Your threshold is the score just below the samples that you counted as positive. A score equal to the threshold is positive too (`>=`). Count a sample in first, and then judge its own score.",
      th = "ค่าขีดแบ่งของคุณเป็นคะแนนที่อยู่ถัดลงมาจากตัวอย่างที่นับเป็นบวก แต่คะแนนที่เท่ากับค่าขีดแบ่งก็เป็นบวกด้วย (`>=`) ให้นับตัวอย่างเข้ามาก่อน แล้วจึงประเมินคะแนนของตัวมันเอง",
    },
    {
      id = "always_lowest",
      ways = { { "best_f1 = f1;", "" } },
      en = "You always end at the lowest score, as if every threshold beat the one before. A threshold wins only if its own F1 is above the best so far.",
      th = "คุณได้คะแนนต่ำสุดทุกครั้ง เหมือนกับว่าค่าขีดแบ่งทุกค่าชนะค่าก่อนหน้า ค่าขีดแบ่งจะชนะได้ก็ต่อเมื่อ F1 ของค่านั้นสูงกว่าค่าที่ดีที่สุดที่ผ่านมา",
    },
    {
      id = "always_highest",
      ways = { { "f1 > best_f1", "0" } },
      en = "You always return the highest score, so no lower threshold ever wins. Each threshold has counts of its own, and one with a better F1 must replace the answer.",
      th = "คุณคืนคะแนนสูงสุดทุกครั้ง ค่าขีดแบ่งที่ต่ำกว่าจึงไม่เคยชนะเลย ค่าขีดแบ่งแต่ละค่ามีจำนวนนับของตัวเอง และค่าที่ได้ F1 ดีกว่าต้องได้เป็นคำตอบแทน",
    },
    {
      id = "f1_truncated",
      ways = { { "f1_score(c)", "(int)f1_score(c)" } },
      en = "You find the best threshold only where its F1 is exactly 1, as if F1 had lost its fraction. Compute it and keep it as a `double`.",
      th = "คุณเจอค่าขีดแบ่งที่ดีที่สุดเฉพาะเมื่อ F1 เป็น 1 พอดี เหมือนกับว่าเศษของ F1 หายไป ให้คำนวณและเก็บเป็น `double`",
    },
    {
      id = "precision_instead",
      near = "f1_score precision",
      ways = { { "f1_score(c)", "precision(c)" } },
      en = "Your threshold is the one with the best precision, so the positives left below it cost nothing. F1 needs FN too: all the positives, minus the TP so far.",
      th = "ค่าขีดแบ่งของคุณคือค่าที่ให้ความเที่ยงสูงสุด ตัวบวกที่ตกอยู่ข้างล่างจึงไม่มีผลเสียเลย F1 ต้องใช้ FN ด้วย ซึ่งคือจำนวนตัวบวกทั้งหมดลบด้วย TP ที่นับได้แล้ว",
    },
    {
      id = "recall_instead",
      ways = { { "f1_score(c)", "recall(c)" } },
      en = "Your threshold is the highest that catches every positive, so false alarms cost nothing. F1 needs FP too: count each negative that you pass.",
      th = "ค่าขีดแบ่งของคุณคือค่าสูงสุดที่จับตัวบวกได้ครบ บวกปลอมจึงไม่มีผลเสียเลย F1 ต้องใช้ FP ด้วย ให้นับตัวลบทุกตัวที่ไล่ผ่าน",
    },
    {
      id = "another_score",
      ways = {
        { "f1_score(c)", "(double)(n - c.fp - c.fn)" },
        { "f1_score(c)", "precision(c) + recall(c)" },
        { "f1_score(c)", "precision(c) * recall(c)" },
      },
      see = "f1_score",
      en = "Your threshold is the best by some other score than F1. F1 is the harmonic mean of precision and recall, 2 TP / (2 TP + FP + FN), and `f1_score` gives it.",
      th = "ค่าขีดแบ่งของคุณดีที่สุดตามคะแนนอื่นที่ไม่ใช่ F1 ค่า F1 คือค่าเฉลี่ยฮาร์มอนิกของความเที่ยงกับความระลึกได้ เท่ากับ 2 TP / (2 TP + FP + FN) ซึ่งหาได้จาก `f1_score`",
    },
    {
      id = "first_peak",
      near = "break return",
      ways = { { "if (f1 > best_f1)", "if (f1 < best_f1) break; if (f1 > best_f1)" } },
      en = "You stop as soon as F1 falls. It can dip and then climb higher, so walk all the way down.",
      th = "คุณหยุดทันทีที่ F1 ลดลง แต่ F1 อาจตกแล้วกลับขึ้นไปสูงกว่าเดิมได้ จึงต้องไล่ลงไปจนสุด",
    },
    {
      id = "lowest_not_tried",
      ways = { { "i + 1 == n || ranked", "i + 1 < n && ranked" } },
      en = "The lowest score is never tried as the threshold. It calls everyone positive, and sometimes that is best. The last sample has no next one to compare with, but it needs its F1 too.",
      th = "คะแนนต่ำสุดไม่เคยถูกลองเป็นค่าขีดแบ่ง ค่านี้ทายว่าทุกตัวเป็นบวก ซึ่งบางครั้งก็ดีที่สุด ตัวอย่างสุดท้ายไม่มีตัวถัดไปให้เทียบ แต่ก็ต้องหา F1 ด้วย",
    },
    {
      id = "lowest_of_equals",
      ways = { { "f1 > best_f1", "f1 >= best_f1" }, { "f1 > best_f1", "f1 > 0 && f1 >= best_f1" } },
      see = "pitfalls",
      en = "Where several thresholds give the same best F1, you return the lowest, but the highest is asked for. Walking down from the top, change the answer only for a strictly better F1.",
      th = "เมื่อค่าขีดแบ่งหลายค่าให้ F1 ดีที่สุดเท่ากัน คุณคืนค่าต่ำสุด แต่โจทย์ต้องการค่าสูงสุด ถ้าไล่จากบนลงล่าง ให้เปลี่ยนคำตอบเฉพาะเมื่อ F1 มากกว่าเดิมจริง ๆ",
    },
    {
      id = "ties_split",
      near = "f1_score harmonic_mean /",
      ways = {
        { THRESHOLD_ENDS, "1" },
        { THRESHOLD_ENDS, "i == 0 || ranked[i - 1].score != ranked[i].score" },
        { THRESHOLD_ENDS, "1", "best_threshold = ranked[0].score", "best_threshold = 0.0" },
      },
      see = "pitfalls",
      en = "You work out F1 part-way through a run of equal scores. No threshold can separate those samples. Count them all in, and find F1 only where the next score differs.",
      th = "คุณหา F1 ตอนที่ยังนับคะแนนที่เท่ากันไม่ครบ แต่ไม่มีค่าขีดแบ่งไหนแยกตัวอย่างเหล่านี้ออกจากกันได้ ให้นับเข้ามาให้ครบก่อน แล้วหา F1 เฉพาะเมื่อคะแนนตัวถัดไปต่างออกไป",
    },
    {
      id = "wrong_without_positives",
      ways = {
        { "best_threshold = ranked[0].score", "best_threshold = 0.0" },
        { "best_threshold = ranked[0].score", "best_threshold = -1.0" },
        { "best_threshold = ranked[0].score", "best_threshold = 0.5" },
        { "best_threshold = ranked[0].score", "best_threshold = score[0]" },
      },
      en = "With no positives, F1 is 0 at every threshold. They are then all equal, and the answer is the highest score. Start with that score as the answer.",
      th = "เมื่อไม่มีตัวบวกเลย F1 เป็น 0 ทุกค่าขีดแบ่ง ทุกค่าจึงดีเท่ากัน และคำตอบคือคะแนนสูงสุด ให้ใช้คะแนนนั้นเป็นคำตอบตั้งต้น",
    },
    {
      id = "compared_roughly",
      ways = { tied_within("1e-9"), tied_within("1e-7") },
      en = "Scores that are very close, but not equal, are taken for a tie. Only equal scores are one threshold. Compare the `double`s just as they are, with no margin and no `float`.",
      th = "คะแนนที่ใกล้กันมากแต่ไม่เท่ากันถูกนับว่าเสมอกัน คะแนนต้องเท่ากันพอดีจึงจะเป็นค่าขีดแบ่งเดียวกัน ให้เทียบ `double` กันตรง ๆ ไม่ต้องเผื่อค่าคลาดเคลื่อน และอย่าเก็บใน `float`",
    },
    {
      id = "better_by_a_margin",
      ways = { { "f1 > best_f1", "f1 > best_f1 + 1e-6" } },
      en = "A threshold whose F1 is only slightly better is passed over. With many samples, two values of F1 can differ by less than a millionth. Compare them as `double`s, with no such margin.",
      th = "ค่าขีดแบ่งที่ให้ F1 ดีกว่าเพียงเล็กน้อยถูกมองข้ามไป เมื่อมีตัวอย่างมาก F1 สองค่าอาจต่างกันไม่ถึงหนึ่งในล้าน ให้เทียบเป็น `double` ตรง ๆ โดยไม่เผื่อค่าคลาดเคลื่อนขนาดนั้น",
    },
  },
}
