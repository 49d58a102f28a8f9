-- The cases, hints and known mistakes of average_precision.
local lists = require("base.lists")
local scores = require("cases.scores")

local THRESHOLD_ENDS = "i + 1 == n || ranked[i + 1].score != ranked[i].score"

--- The edit that takes a rectangle's height from `p`, the precision, and `before`, the one before it.
---@param height string
---@param start integer the precision before the first threshold
---@return Rewrite
local function with_height(height, start)
  return {
    "double area = 0.0;",
    ("double area = 0.0, before = %d;"):format(start),
    "area += precision(c)",
    "double p = precision(c); area += " .. height,
    "previous_recall = recall(c);",
    "previous_recall = recall(c); before = p;",
  }
end

---@param margin string
---@return Rewrite
local function tied_within(margin)
  return {
    "ranked[i + 1].score != ranked[i].score",
    "ranked[i].score - ranked[i + 1].score > " .. margin,
  }
end

---@type Spec
return {
  cases = lists.merge(scores, {
    small = function()
      return lists.extend({ scores.of({}, {}) }, scores.small())
    end,
  }),
  is_edge = scores.is_odd,

  working = function(case)
    local positives, gains = 0, {}
    for i, label in ipairs(case.truth) do
      positives = positives + label
      gains[case.score[i]] = (gains[case.score[i]] or 0) + label
    end
    local terms, tp, thresholds = {}, 0, lists.sorted_keys(gains)
    for index = #thresholds, 1, -1 do
      local gain = gains[thresholds[index]]
      local called = #lists.filter(case.score, function(score)
        return score >= thresholds[index]
      end)
      tp = tp + gain
      terms[#terms + 1] = ("%d/%d × %d/%d"):format(tp, called, gain, positives)
    end
    return positives == 0 and { "TP + FN = 0 → 0" }
      or { "Σ TP/(TP + FP) × ΔTP/(TP + FN)", "= " .. table.concat(terms, " + ") }
  end,

  hints = {
    {
      en = "Walk down the ranking as in `best_f1_threshold`, keeping the counts. This time every threshold adds a rectangle: how high is it, and how wide?",
      th = "ไล่ลงมาตามลำดับคะแนนพร้อมนับจำนวนเหมือนใน `best_f1_threshold` คราวนี้ค่าขีดแบ่งแต่ละค่าเพิ่มสี่เหลี่ยมหนึ่งรูป สี่เหลี่ยมนี้สูงเท่าไรและกว้างเท่าไร",
    },
    {
      en = "Its height is the precision here, and its width is the recall here minus the recall at the threshold before. So keep that earlier recall, starting at 0.",
      th = "ความสูงคือความเที่ยงตรงนี้ ความกว้างคือความระลึกได้ตรงนี้ลบด้วยความระลึกได้ที่ค่าขีดแบ่งก่อนหน้า จึงต้องจำค่าก่อนหน้าไว้ โดยเริ่มที่ 0",
    },
    {
      en = "Start with FN as the number of positives, and update the counts at each sample. At the last sample, or where the next score differs, add `precision` times the gain in `recall`, and remember this recall. `free` the ranking at the end.",
      th = "เริ่มให้ FN เท่ากับจำนวนตัวบวก แล้วปรับจำนวนทุกตัวอย่าง เมื่อถึงตัวสุดท้ายหรือคะแนนตัวถัดไปต่างออกไป ให้บวก `precision` คูณ `recall` ที่เพิ่มขึ้น แล้วจำความระลึกได้ค่านี้ไว้ ตอนจบให้ `free` อาร์เรย์ที่เรียงไว้",
    },
  },

  mistakes = {
    {
      id = "trapeziums",
      near = "precision +=",
      ways = { with_height("(p + before) / 2", 1), with_height("(p + before) / 2", 0) },
      see = "pitfalls",
      en = "You take the mean of two neighbouring precisions, which makes trapeziums. Average precision uses rectangles, each as high as the precision at its own threshold.",
      th = "คุณเฉลี่ยความเที่ยงสองค่าที่ติดกัน ซึ่งได้เป็นสี่เหลี่ยมคางหมู แต่ความเที่ยงเฉลี่ยใช้สี่เหลี่ยมผืนผ้าที่สูงเท่ากับความเที่ยงตรงค่าขีดแบ่งนั้นเอง",
    },
    {
      id = "earlier_precision",
      near = "precision +=",
      ways = { with_height("before", 1), with_height("before", 0) },
      en = "Each gain in recall is multiplied by the precision from before it. Count the new samples in first, and then take the precision.",
      th = "ความระลึกได้ที่เพิ่มขึ้นถูกคูณด้วยความเที่ยงของรอบก่อน ให้นับตัวอย่างใหม่เข้ามาก่อนแล้วจึงหาความเที่ยง",
    },
    {
      id = "plain_mean",
      near = "precision +=",
      ways = {
        { "(recall(c) - previous_recall)", "1.0 / (double)n" },
        { "(recall(c) - previous_recall)", "1.0" },
        { "(recall(c) - previous_recall)", "(c.tp ? 1.0 / (double)(c.tp + c.fn) : 0.0)" },
      },
      see = "pitfalls",
      en = "The precision of every threshold counts equally in your sum. Each must be weighted by the recall that it gains, so one that lets in only negatives counts for nothing.",
      th = "ความเที่ยงของทุกค่าขีดแบ่งมีน้ำหนักเท่ากันในผลรวมของคุณ แต่ต้องถ่วงด้วยความระลึกได้ที่เพิ่มขึ้น ค่าขีดแบ่งที่รับเข้ามาแต่ตัวลบจึงไม่นับเลย",
    },
    {
      id = "recall_not_gain",
      near = "precision +=",
      ways = {
        { "previous_recall = recall(c);", "" },
        { "(recall(c) - previous_recall)", "(ranked[i].truth ? recall(c) : 0.0)" },
      },
      en = "You multiply by the whole recall so far, not by what this threshold has just gained. Subtract the recall of the threshold before, and update it each time.",
      th = "คุณคูณด้วยความระลึกได้ทั้งหมดที่สะสมมา ไม่ใช่ส่วนที่เพิ่งเพิ่มขึ้น ให้ลบด้วยความระลึกได้ของค่าขีดแบ่งก่อนหน้า และปรับค่านั้นทุกครั้ง",
    },
    {
      id = "wrong_divisor",
      ways = {
        { "return area;", "return area * (double)c.tp;" },
        { "return area;", "return area * (double)c.tp / (double)n;" },
        { "return area;", "return area / (double)n;" },
        { "return area;", "return c.tp ? area / (double)c.tp : 0.0;" },
      },
      en = "The right precisions are added up, but on the wrong scale. Each positive gains a recall of 1 over the number of positives. Divide by that number exactly once, and by nothing else.",
      th = "ความเที่ยงที่นำมารวมถูกแล้ว แต่สัดส่วนยังผิด ตัวบวกแต่ละตัวเพิ่มความระลึกได้ 1 ส่วนจำนวนตัวบวก ให้หารด้วยจำนวนนี้ครั้งเดียว และไม่ต้องหารด้วยอย่างอื่นอีก",
    },
    {
      id = "unsorted_labels",
      near = "truth",
      ways = { { "ranked[i].truth == 1", "truth[i] == 1" } },
      en = "You walk through the labels in the order given, so the scores play no part. They must go in order of score, as in the new array that `rank_by_score` returns.",
      th = "คุณไล่ป้ายกำกับตามลำดับเดิม คะแนนจึงไม่มีผลอะไรเลย ต้องไล่ตามลำดับคะแนน อย่างในอาร์เรย์ใหม่ที่ `rank_by_score` คืนมา",
    },
    {
      id = "lowest_first",
      ways = { { "ranked[i].truth == 1", "ranked[n - 1 - i].truth == 1" } },
      en = "You go from the lowest score up. The threshold starts above everyone and comes down, so the highest score is let in first.",
      th = "คุณไล่จากคะแนนต่ำสุดขึ้นไป แต่ค่าขีดแบ่งต้องเริ่มเหนือทุกตัวแล้วลดลงมา คะแนนสูงสุดจึงเข้ามาก่อน",
    },
    {
      id = "last_threshold_lost",
      ways = { { "i + 1 == n || ranked", "i + 1 < n && ranked" } },
      en = "The lowest score never adds its rectangle. The last sample has no next one to differ from, but it ends a threshold too.",
      th = "คะแนนต่ำสุดไม่ได้เพิ่มสี่เหลี่ยมของมันเลย ตัวอย่างสุดท้ายไม่มีตัวถัดไปให้เทียบ แต่ก็เป็นจุดจบของค่าขีดแบ่งหนึ่งค่าเหมือนกัน",
    },
    {
      id = "precision_truncated",
      ways = { { "area += precision(c)", "area += (int)precision(c)" } },
      see = "precision",
      en = "A precision below 1 counts as 0 in your sum, as it does when integers are divided. Convert to `double` before you divide, or call `precision`.",
      th = "ความเที่ยงที่ต่ำกว่า 1 กลายเป็น 0 ในผลรวมของคุณ แบบเดียวกับการหารจำนวนเต็ม ให้แปลงเป็น `double` ก่อนหาร หรือเรียก `precision`",
    },
    {
      id = "ties_split",
      near = "precision +=",
      ways = {
        { THRESHOLD_ENDS, "1" },
        { THRESHOLD_ENDS, "i == 0 || ranked[i - 1].score != ranked[i].score" },
      },
      see = "pitfalls",
      en = "Distinct scores are right, but you add area part-way through a run of equal ones. They are one threshold: count them all in, and add one rectangle where the next score differs.",
      th = "เมื่อคะแนนไม่ซ้ำกันคำตอบถูกแล้ว แต่คุณบวกพื้นที่ตอนที่ยังนับคะแนนที่เท่ากันไม่ครบ คะแนนเหล่านี้เป็นค่าขีดแบ่งเดียว ให้นับเข้ามาให้ครบ แล้วบวกสี่เหลี่ยมรูปเดียวเมื่อคะแนนตัวถัดไปต่างออกไป",
    },
    {
      id = "ties_split_and_no_guard",
      ways = {
        { THRESHOLD_ENDS, "1", "return area;", "return n && !c.tp ? 0.0 / 0.0 : area;" },
        { THRESHOLD_ENDS, "1", "return area;", "return !c.tp ? 0.0 / 0.0 : area;" },
      },
      see = "pitfalls",
      en = "Two things are left. With no positives you get 0 / 0, which is NaN: return 0 there. And equal scores are one threshold, so count them all in before you add a rectangle.",
      th = "เหลืออีกสองเรื่อง เรื่องแรก เมื่อไม่มีตัวบวกเลยจะเป็น 0 / 0 ซึ่งได้ NaN กรณีนี้ให้คืนค่า 0 เรื่องที่สอง คะแนนที่เท่ากันเป็นค่าขีดแบ่งเดียว ต้องนับเข้ามาให้ครบก่อนจึงบวกสี่เหลี่ยม",
    },
    {
      id = "tied_gain_lost",
      ways = {
        {
          "(recall(c) - previous_recall)",
          "(ranked[i].truth ? 1.0 / (double)(c.tp + c.fn) : 0.0)",
        },
      },
      en = "In a run of equal scores, only the last sample's gain in recall is counted. The width must cover every positive of the run: the recall now, minus the recall before the run began.",
      th = "เมื่อมีคะแนนเท่ากันหลายตัว คุณนับความระลึกได้ที่เพิ่มจากตัวสุดท้ายตัวเดียว ความกว้างต้องรวมตัวบวกทุกตัวที่คะแนนเท่ากัน คือความระลึกได้ตอนนี้ลบด้วยค่าก่อนถึงคะแนนนั้น",
    },
    {
      id = "no_zero_guard",
      ways = {
        { "return area;", "return n && !c.tp ? 0.0 / 0.0 : area;" },
        { "return area;", "return !c.tp ? 0.0 / 0.0 : area;" },
      },
      en = "The method is right. But with no positives, recall is 0 / 0, which gives NaN. Test for that first, and return 0.",
      th = "วิธีถูกแล้ว แต่เมื่อไม่มีตัวบวกเลย ความระลึกได้จะเป็น 0 / 0 ซึ่งได้ NaN ให้ตรวจกรณีนี้ก่อนแล้วคืนค่า 0",
    },
    {
      id = "wrong_without_positives",
      ways = {
        { "return area;", "return c.tp ? area : 1.0;" },
        { "return area;", "return c.tp ? area : -1.0;" },
      },
      en = "The method is right, but not the value for an input with no positives. There is no recall to gain then, so the answer is 0.",
      th = "วิธีถูกแล้ว แต่ค่าที่คืนเมื่อไม่มีตัวบวกเลยยังผิด กรณีนี้ไม่มีความระลึกได้ให้เพิ่ม คำตอบจึงเป็น 0",
    },
    {
      id = "compared_roughly",
      ways = { tied_within("1e-9"), tied_within("1e-7") },
      en = "Scores that are very close, but not equal, are taken for a tie. Only equal scores are one threshold. Compare the `double`s just as they are, with no margin and no `float`.",
      th = "คะแนนที่ใกล้กันมากแต่ไม่เท่ากันถูกนับว่าเสมอกัน คะแนนต้องเท่ากันพอดีจึงจะเป็นค่าขีดแบ่งเดียวกัน ให้เทียบ `double` กันตรง ๆ ไม่ต้องเผื่อค่าคลาดเคลื่อน และอย่าเก็บใน `float`",
    },
  },
}
