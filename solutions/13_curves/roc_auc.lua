-- The cases, hints and known mistakes of roc_auc.
local lists = require("base.lists")
local scores = require("cases.scores")

local PAIRS = "((double)now.tp * (double)now.fp)"
local HEIGHT = "(double)(now.tp + before.tp) / 2.0"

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
      return lists.filter(scores.small(), function(case)
        return scores.has_positive(case) and lists.set(case.truth)[0]
      end)
    end,
  }),
  is_edge = scores.is_odd,

  working = function(case)
    local positives, wins, ties = 0, 0, 0
    for i, label in ipairs(case.truth) do
      positives = positives + label
      for j, other in ipairs(case.truth) do
        if label > other then
          wins = wins + (case.score[i] > case.score[j] and 1 or 0)
          ties = ties + (case.score[i] == case.score[j] and 1 or 0)
        end
      end
    end
    return {
      ("#(score+ > score-) = %d, #(score+ = score-) = %d"):format(wins, ties),
      ("(%d + %d / 2) / (%d × %d)"):format(wins, ties, positives, case.n - positives),
    }
  end,

  hints = {
    {
      en = "Trying every pair is too slow. Walk down the ranking instead: when you meet a negative, how many positives have beaten it?",
      th = "การลองทุกคู่ช้าเกินไป ให้ไล่ลงมาตามลำดับคะแนนแทน เมื่อเจอตัวลบหนึ่งตัว มีตัวบวกกี่ตัวที่ชนะมัน",
    },
    {
      en = "All the positives that you have already passed. Take equal scores as one group: each negative in it loses to the positives above the group, and ties with those inside.",
      th = "คือตัวบวกทุกตัวที่ไล่ผ่านมาแล้ว ให้คิดคะแนนที่เท่ากันเป็นชุดเดียว ตัวลบแต่ละตัวในชุดแพ้ตัวบวกที่อยู่เหนือชุด และเสมอกับตัวบวกในชุดเดียวกัน",
    },
    {
      en = "At the end of each group, add its negatives times (the positives above it plus half its own positives), in `double`. Finally divide by all the positives times all the negatives, and `free` the ranking.",
      th = "เมื่อจบแต่ละชุด ให้บวกจำนวนตัวลบในชุดคูณด้วย (ตัวบวกที่อยู่เหนือชุด บวกครึ่งหนึ่งของตัวบวกในชุด) โดยคิดเป็น `double` สุดท้ายหารด้วยจำนวนตัวบวกทั้งหมดคูณจำนวนตัวลบทั้งหมด แล้ว `free` อาร์เรย์ที่เรียงไว้",
    },
  },

  mistakes = {
    {
      id = "reversed",
      ways = { { "return area", "return 1.0 - area" } },
      en = "Your answers are 1 minus the area: the share of pairs that the negative wins. Count those in which the positive scores higher. Mind that `rank_by_score` puts the highest score first.",
      th = "คำตอบของคุณคือ 1 ลบด้วยพื้นที่ ซึ่งเป็นสัดส่วนของคู่ที่ตัวลบชนะ ให้นับคู่ที่ตัวบวกได้คะแนนสูงกว่า และอย่าลืมว่า `rank_by_score` เรียงคะแนนสูงสุดไว้ก่อน",
    },
    {
      id = "wrong_divisor",
      near = "return",
      ways = {
        { PAIRS, "1.0" },
        { PAIRS, "(double)n" },
        { PAIRS, "(double)(n * n)" },
        { PAIRS, "(double)(n * (n - 1) / 2)" },
        { PAIRS, "(double)(n * (n - 1))" },
        { PAIRS, "(double)now.tp" },
        { PAIRS, "(double)now.fp" },
        { PAIRS, "(double)now.tp * (double)now.fp" },
      },
      en = "The winning pairs are counted correctly, but not divided by the number of pairs. A pair is one positive and one negative, so there are positives × negatives of them. Divide by that whole product, in brackets.",
      th = "นับคู่ที่ชนะถูกแล้ว แต่ไม่ได้หารด้วยจำนวนคู่ หนึ่งคู่มีบวกหนึ่งตัวกับลบหนึ่งตัว จำนวนคู่จึงเป็นจำนวนตัวบวก × จำนวนตัวลบ ให้หารด้วยผลคูณนี้ทั้งก้อนโดยใส่วงเล็บ",
    },
    {
      id = "wrong_by_two",
      near = "return",
      ways = { { HEIGHT, "(double)(now.tp + before.tp)" }, { HEIGHT, "(double)now.tp / 2.0" } },
      en = "Your answers are out by a factor of two. A pair that the positive wins counts 1, and only a tie counts half. As a trapezium, the height is the two sides added and then halved.",
      th = "คำตอบของคุณคลาดไปสองเท่า คู่ที่ตัวบวกชนะนับ 1 มีแต่คู่ที่เสมอเท่านั้นที่นับครึ่ง ถ้าคิดเป็นสี่เหลี่ยมคางหมู ความสูงคือผลบวกของสองด้านหารด้วยสอง",
    },
    {
      id = "one_threshold",
      ways = {
        "struct confusion c = {0}; for (size_t i = 0; i < n; i++) { if (truth[i]) { c.tp += score[i] >= 0.5; c.fn++; } else { c.tn += score[i] < 0.5; c.fp++; } } return ((double)c.tp / c.fn + (double)c.tn / c.fp) / 2;",
      },
      see = "pitfalls",
      en = "You turn the scores into predictions at 0.5, and so measure a single threshold. The area covers every threshold: compare the scores with each other, not with 0.5.",
      th = "คุณแปลงคะแนนเป็นคำทายที่ 0.5 จึงวัดค่าขีดแบ่งแค่ค่าเดียว แต่พื้นที่นี้ครอบคลุมทุกค่าขีดแบ่ง ให้เทียบคะแนนกันเอง ไม่ใช่เทียบกับ 0.5",
    },
    {
      id = "unsorted_labels",
      near = "truth",
      ways = { { "ranked[i].truth == 1", "truth[i] == 1" } },
      en = "The labels are taken in the order given, so a pair is won by standing earlier, not by scoring higher. They must go in order of score, as in the new array that `rank_by_score` returns.",
      th = "ป้ายกำกับถูกอ่านตามลำดับเดิม ตัวที่อยู่ก่อนจึงชนะ แทนที่จะเป็นตัวที่คะแนนสูงกว่า ต้องไล่ตามลำดับคะแนน อย่างในอาร์เรย์ใหม่ที่ `rank_by_score` คืนมา",
    },
    {
      id = "last_group_lost",
      ways = { { "i + 1 == n || ranked", "i + 1 < n && ranked" } },
      en = "The pairs of the lowest score are never added. The last sample has no next one to differ from, but it ends a group too.",
      th = "คู่ของคะแนนต่ำสุดไม่ถูกนับเลย ตัวอย่างสุดท้ายไม่มีตัวถัดไปให้เทียบ แต่ก็เป็นจุดจบของชุดเหมือนกัน",
    },
    {
      id = "corner_not_moved",
      ways = { { "before = now;", "" } },
      en = "Every strip starts at the origin, so the same area is added again and again. After each one, remember the current counts as the start of the next.",
      th = "ทุกแถบเริ่มจากจุดกำเนิด พื้นที่เดิมจึงถูกบวกซ้ำไปเรื่อย ๆ หลังบวกแต่ละแถบ ให้จำจำนวนปัจจุบันไว้เป็นจุดเริ่มของแถบถัดไป",
    },
    {
      id = "ranks_off_by_one",
      near = "+=",
      ways = {
        { "return area", "return (area - (double)now.tp)" },
        { "return area", "return (area + (double)now.tp)" },
      },
      en = "Each positive is credited with one win too few or too many. It wins exactly once for each negative that scores below it.",
      th = "ตัวบวกแต่ละตัวได้จำนวนคู่ที่ชนะขาดหรือเกินไปหนึ่ง ตัวบวกหนึ่งตัวชนะเท่ากับจำนวนตัวลบที่คะแนนต่ำกว่าพอดี",
    },
    {
      id = "ties_split",
      near = "+=",
      ways = { { "i + 1 == n || ranked[i + 1].score != ranked[i].score", "1" } },
      see = "pitfalls",
      en = "Distinct scores are right, but a tied pair is won by whichever is sorted first. It must count half. Take equal scores as one group, and add its pairs together.",
      th = "เมื่อคะแนนไม่ซ้ำกันคำตอบถูกแล้ว แต่ในคู่ที่เสมอ ตัวที่ถูกเรียงไว้ก่อนกลายเป็นผู้ชนะ ทั้งที่ต้องนับครึ่งคู่ ให้คิดคะแนนที่เท่ากันเป็นชุดเดียวแล้วนับคู่ของทั้งชุดพร้อมกัน",
    },
    {
      id = "tie_counts_nothing",
      near = "+=",
      ways = { { HEIGHT, "(double)before.tp" } },
      en = "A pair with equal scores counts as a loss, but it must count half. Only a `double` can hold that 0.5; an integer makes it 0.",
      th = "คู่ที่คะแนนเท่ากันถูกนับว่าแพ้ แต่ต้องนับครึ่งคู่ ค่า 0.5 นี้ต้องเป็น `double` เพราะจำนวนเต็มจะเหลือ 0",
    },
    {
      id = "tie_counts_whole",
      near = "+=",
      ways = { { HEIGHT, "(double)now.tp" } },
      en = "A pair with equal scores counts as a whole win. The scores cannot tell the two apart, so it counts half.",
      th = "คู่ที่คะแนนเท่ากันถูกนับว่าชนะเต็มคู่ แต่คะแนนแยกสองตัวนี้ไม่ออก จึงต้องนับครึ่งคู่",
    },
    {
      id = "half_truncated",
      ways = {
        { HEIGHT, "(double)((now.tp + before.tp) / 2)" },
        { "area += width * height;", "area += (double)(size_t)(width * height);" },
      },
      see = "pitfalls",
      en = "Ties are halved, but in integers, so an odd half is lost: `3 / 2` is 1. Divide by `2.0`, and keep the sum in a `double`.",
      th = "คุณหารสองให้คู่ที่เสมอแล้ว แต่หารแบบจำนวนเต็ม เศษครึ่งจึงหายไป เช่น `3 / 2` ได้ 1 ให้หารด้วย `2.0` และเก็บผลรวมใน `double`",
    },
    {
      id = "compared_roughly",
      ways = { tied_within("1e-9"), tied_within("1e-7") },
      en = "Scores that are very close, but not equal, are taken for a tie. Only equal scores are one threshold. Compare the `double`s just as they are, with no margin and no `float`.",
      th = "คะแนนที่ใกล้กันมากแต่ไม่เท่ากันถูกนับว่าเสมอกัน คะแนนต้องเท่ากันพอดีจึงจะเป็นค่าขีดแบ่งเดียวกัน ให้เทียบ `double` กันตรง ๆ ไม่ต้องเผื่อค่าคลาดเคลื่อน และอย่าเก็บใน `float`",
    },
  },
}
