-- The cases, hints and known mistakes of threshold_for_recall.
local draw = require("cases.draw")
local lists = require("base.lists")
local scores = require("cases.scores")

---@param case table
---@return table
local function with_target(case)
  -- Half of an even number of positives meets the target exactly, which tells > from >=.
  local positives = lists.filter(case.truth, function(truth)
    return truth == 1
  end)
  if #positives % 2 == 0 and math.random(2) == 1 then
    return lists.merge(case, { target = 0.5, exact = true })
  end
  return lists.merge(case, { target = draw.decimal(0.1, 0.98) + 0.003 })
end

--- An edit alone, and with each of these first values of `best`, which show when nothing qualifies.
---@param edit string[]
---@param starts string[]
---@return Rewrite[]
local function with_starts(edit, starts)
  return lists.extend(
    { edit },
    lists.map(starts, function(start)
      return lists.extend(lists.slice(edit, 1), { "best = -INFINITY", "best = " .. start })
    end)
  )
end

---@type Spec
return {
  cases = {
    small = function()
      -- These targets are exact in binary, so reaching one is not a matter of rounding.
      local all =
        draw.each_with(lists.filter(scores.small(), scores.has_positive), "target", { 0.5, 1 })
      -- A recall of 1/2 misses this target by more than rounding.
      local just_missed = scores.of({ 1, 1 }, { 0.2, 0.8 }, { target = 0.50000001, edge = true })
      return lists.extend(draw.each_with(all, "exact", { true }), { just_missed })
    end,
    random = function()
      return with_target(scores.random())
    end,
    random_count = 90,
    -- As many as metrics.h allows, and nearly all positive, for an array of the positives alone.
    large = function()
      local case = scores.sample(300, 1000000)
      for index = 1, case.n do
        case.truth[index] = index % 10 == 0 and case.truth[index] or 1
      end
      return with_target(case)
    end,
    large_count = 1,
  },
  is_edge = scores.is_odd,
  -- Room for even a loop in a loop in a loop.
  limits = { steps = 400000000, seconds = 3 },
  nudges = { { ">= target", ">= target + 1e-9" }, { ">= target", ">= target - 1e-9" } },

  working = function(case)
    local found = {}
    for index, truth in ipairs(case.truth) do
      found[#found + 1] = truth == 1 and case.score[index] or nil
    end
    table.sort(found)
    local lines = {}
    -- Down through the positives' scores: the last that misses the target, and the first to reach it.
    for index = #found, 1, -1 do
      local tp = #found - index + 1
      if found[index] ~= found[index - 1] then
        local reached = tp / #found >= case.target
        local line = "score >= %g:  TP / (TP + FN) = %d / %d %s %.9g"
        lines[reached and #lines + 1 or 1] = line:format(
          found[index],
          tp,
          #found,
          reached and ">=" or "<",
          case.target
        )
        if reached then
          return lines
        end
      end
    end
  end,

  hints = {
    {
      en = "Split it in two. Given one threshold, how would you find its recall? And which thresholds are worth trying?",
      th = "แบ่งเป็นสองเรื่อง ถ้ามีค่าขีดแบ่งมาหนึ่งค่า จะหาความระลึกได้อย่างไร และมีค่าขีดแบ่งไหนบ้างที่ควรลอง",
    },
    {
      en = "Try each score in an outer loop. In an inner loop, count afresh the positives whose score reaches it, and divide by all the positives. The scores are unsorted, so try them all and remember the best.",
      th = "ใช้ลูปนอกลองคะแนนทีละค่า ในลูปในให้เริ่มนับใหม่ว่ามีตัวบวกกี่ตัวที่คะแนนถึงค่านั้น แล้วหารด้วยจำนวนตัวบวกทั้งหมด คะแนนไม่ได้เรียง จึงต้องลองให้ครบและจำค่าที่ดีที่สุดไว้",
    },
    {
      en = "Start `best` at `-INFINITY`, from `math.h`. For each `score[i]`, count the j where `truth[j]` is 1 and `score[j] >= score[i]`, and divide as `double` by the number of positives. If that is at least `target` and `score[i]` is above `best`, keep it. Return `best` at the end.",
      th = "ให้ `best` เริ่มที่ `-INFINITY` จาก `math.h` สำหรับ `score[i]` แต่ละค่า นับ j ที่ `truth[j]` เป็น 1 และ `score[j] >= score[i]` แล้วหารแบบ `double` ด้วยจำนวนตัวบวก ถ้าได้อย่างน้อย `target` และ `score[i]` มากกว่า `best` ให้เก็บค่านั้นไว้ สุดท้ายจึงคืน `best`",
    },
  },

  mistakes = {
    {
      id = "not_one_of_the_scores",
      ways = {
        "for (double t = 1; t >= 0; t -= 0.01) { if (recall_at(truth, score, n, t) >= target) return t; } return 0;",
        "for (double t = 1; t >= 0; t -= 0.01) { if (recall_at(truth, score, n, t) > target) return t; } return 0;",
      },
      en = "You try thresholds in fixed steps, so your answers fall between the scores. Recall changes only at a score: try each value in `score` instead.",
      th = "คุณลองค่าขีดแบ่งทีละช่วงเท่า ๆ กัน คำตอบจึงตกอยู่ระหว่างคะแนน ความระลึกได้เปลี่ยนเฉพาะตรงคะแนนเท่านั้น ให้ลองแต่ละค่าใน `score` แทน",
    },
    {
      id = "depends_on_order",
      near = "break return",
      ways = { { "best = score[i];", "return score[i];" }, { "score[i] > best &&", "" } },
      see = "pitfalls",
      en = "You return the first or the last score in the array that reaches the target. The scores are unsorted, so that need not be the highest. Try them all, and keep one only if it is above the best so far.",
      th = "คุณคืนคะแนนตัวแรกหรือตัวสุดท้ายในอาร์เรย์ที่ถึงเป้า แต่คะแนนไม่ได้เรียง ตัวนั้นจึงอาจไม่ใช่ตัวที่สูงที่สุด ให้ลองจนครบ และเก็บเฉพาะค่าที่สูงกว่าค่าที่ดีที่สุดที่เจอมา",
    },
    {
      id = "lowest_score",
      ways = {
        { "best = -INFINITY", "best = INFINITY", "score[i] > best &&", "score[i] < best &&" },
      },
      en = "You always return the lowest score. That calls everybody positive, so it reaches any target. Of the thresholds that reach it, we want the highest.",
      th = "คุณคืนคะแนนที่ต่ำที่สุดเสมอ ค่านั้นทายว่าทุกคนเป็นบวก จึงถึงเป้าทุกครั้ง แต่ในบรรดาค่าขีดแบ่งที่ถึงเป้า เราต้องการค่าที่สูงที่สุด",
    },
    {
      id = "highest_score",
      ways = {
        { ">= target", ">= 0" },
        { "score[i] > best &&", "truth[i] == 1 && score[i] > best &&", ">= target", ">= 0" },
      },
      en = "You return the highest score, or the highest of a positive, whatever the target is. A threshold that high may miss too many positives. Work out the recall afresh for each candidate, and check that those below `target` are turned down.",
      th = "คุณคืนคะแนนที่สูงที่สุด หรือที่สูงที่สุดของตัวบวก ไม่ว่าเป้าจะเป็นเท่าไร ค่าขีดแบ่งที่สูงขนาดนั้นอาจพลาดตัวบวกมากเกินไป ให้หาความระลึกได้ใหม่สำหรับทุกค่าที่ลอง และดูว่าค่าที่ไม่ถึง `target` ถูกคัดออกจริง",
    },
    {
      id = "always_full_recall",
      ways = { { ">= target", ">= 1" } },
      en = "Your threshold always finds every positive, even when the target asks for less. A recall below 1, such as 0.75, is enough when it reaches `target`, so its fraction matters.",
      th = "ค่าขีดแบ่งของคุณหาตัวบวกเจอครบทุกตัวเสมอ แม้เป้าจะต่ำกว่านั้น ความระลึกได้ที่ไม่ถึง 1 เช่น 0.75 ก็ใช้ได้ถ้าถึง `target` จึงต้องเก็บเศษไว้ด้วย",
    },
    {
      id = "equal_score_left_out",
      ways = with_starts(
        { "score[i] >= threshold", "score[i] > threshold" },
        { "0", "-1", "score[0]" }
      ),
      see = "pitfalls",
      en = "Your threshold is one score too low, as if the sample exactly on it were not found. A score equal to the threshold counts as positive: compare with `>=`.",
      th = "ค่าขีดแบ่งของคุณต่ำไปหนึ่งอันดับ เหมือนไม่ได้นับตัวอย่างที่คะแนนเท่ากับค่าขีดแบ่งพอดี คะแนนที่เท่ากันต้องทายว่าบวกด้วย ให้เทียบด้วย `>=`",
    },
    {
      id = "equal_target_left_out",
      ways = with_starts({ ">= target", "> target" }, { "0", "-1", "score[0]" }),
      see = "pitfalls",
      en = 'A recall exactly equal to the target is turned down. "At least" includes equal, and no recall is ever above a target of 1. Compare with `>=`.',
      th = "ความระลึกได้ที่เท่ากับเป้าพอดีถูกคัดออก แต่คำว่าอย่างน้อยรวมกรณีเท่ากันด้วย และถ้าเป้าเป็น 1 ก็ไม่มีทางเกินเป้าได้เลย ให้เทียบด้วย `>=`",
    },
    {
      id = "exact_target_only",
      ways = with_starts({ ">= target", "== target" }, { "0", "-1", "score[0]" }),
      en = "You accept only a recall exactly equal to the target, and often there is none. A higher recall is good enough too: compare with `>=`.",
      th = "คุณรับเฉพาะความระลึกได้ที่เท่ากับเป้าพอดี ซึ่งมักไม่มี ค่าที่สูงกว่าเป้าก็ใช้ได้เช่นกัน ให้เทียบด้วย `>=`",
    },
    {
      id = "best_starts_too_high",
      ways = { { "best = -INFINITY", "best = 0" }, { "best = -INFINITY", "best = -1" } },
      see = "pitfalls",
      en = "This goes wrong only when the answer is negative. A score can be any number, so a search for the highest must start below them all, at `-INFINITY`.",
      th = "ผิดเฉพาะเมื่อคำตอบติดลบ คะแนนเป็นจำนวนใดก็ได้ การหาค่าสูงสุดจึงต้องเริ่มจากค่าที่ต่ำกว่าทุกคะแนน คือ `-INFINITY`",
    },
    {
      id = "best_starts_at_first",
      ways = { { "best = -INFINITY", "best = score[0]" } },
      en = "Your answer is never below `score[0]`, even when that score misses the target. Only a score that reaches the target may become the best, so start from `-INFINITY`.",
      th = "คำตอบของคุณไม่เคยต่ำกว่า `score[0]` แม้คะแนนนั้นจะไม่ถึงเป้า ค่าที่จะเป็นคำตอบได้ต้องถึงเป้าก่อน จึงควรเริ่มจาก `-INFINITY`",
    },
    {
      id = "precision_instead",
      near = "precision",
      ways = {
        {
          "size_t found = 0;",
          "size_t found = 0, called = 0;",
          "if (truth[i] == 1 &&",
          "called += score[i] >= threshold; if (truth[i] == 1 &&",
          "(double)count_positives(truth, n)",
          "(double)called",
        },
        {
          "size_t found = 0;",
          "size_t found = 0, called = 0;",
          "if (truth[i] == 1 &&",
          "called += score[i] >= threshold; if (truth[i] == 1 &&",
          "(double)count_positives(truth, n)",
          "(double)called",
          "best = -INFINITY",
          "best = 0",
        },
        {
          "size_t found = 0;",
          "size_t found = 0, called = 0;",
          "if (truth[i] == 1 &&",
          "called += score[i] >= threshold; if (truth[i] == 1 &&",
          "(double)count_positives(truth, n)",
          "(double)called",
          "best = -INFINITY",
          "best = -1",
        },
      },
      see = "recall",
      en = "Your thresholds reach the target in precision, not in recall. Divide the positives that were found by all that really are positive, not by all that were called positive.",
      th = "ค่าขีดแบ่งของคุณถึงเป้าในแง่ความเที่ยง ไม่ใช่ความระลึกได้ ต้องหารจำนวนตัวบวกที่หาเจอด้วยทุกตัวที่ค่าจริงเป็นบวก ไม่ใช่ทุกตัวที่ทายว่าบวก",
    },
    {
      id = "divides_by_n",
      ways = with_starts({ "(double)count_positives(truth, n)", "(double)n" }, { "0", "-1" }),
      see = "recall",
      en = "Your recall is a share of all n samples. It must be a share of those that really are positive, so divide by their number.",
      th = "ความระลึกได้ของคุณคิดเป็นสัดส่วนของตัวอย่างทั้ง n ตัว แต่ต้องคิดจากตัวที่ค่าจริงเป็นบวกเท่านั้น จึงต้องหารด้วยจำนวนตัวบวก",
    },
    {
      id = "counts_negatives_too",
      ways = {
        { "truth[i] == 1 &&", "" },
        { "truth[i] == 1 &&", "", "(double)count_positives(truth, n)", "(double)n" },
      },
      see = "recall",
      en = "Every sample that reaches the threshold counts as found, even a negative. Recall counts only true positives, so test the truth of each sample as well as its score.",
      th = "ทุกตัวอย่างที่ถึงค่าขีดแบ่งถูกนับว่าหาเจอ แม้จะเป็นลบ ความระลึกได้นับเฉพาะบวกจริง จึงต้องตรวจทั้งค่าจริงและคะแนนของแต่ละตัวอย่าง",
    },
    {
      id = "count_not_reset",
      ways = {
        {
          "size_t found = 0;",
          "",
          "static double recall_at",
          "static size_t found; static double recall_at",
          "double best = -INFINITY;",
          "found = 0; double best = -INFINITY;",
          "score[i] > best &&",
          "",
          ">= target",
          ">= target && score[i] > best",
        },
        {
          "size_t found = 0;",
          "",
          "static double recall_at",
          "static size_t found, all; static double recall_at",
          "double best = -INFINITY;",
          "found = all = 0; double best = -INFINITY;",
          "(double)count_positives(truth, n)",
          "(double)(all += count_positives(truth, n))",
          "score[i] > best &&",
          "",
          ">= target",
          ">= target && score[i] > best",
        },
      },
      en = "The counts for one threshold are carried over into the next. Each candidate needs a fresh count, from 0.",
      th = "จำนวนที่นับไว้ของค่าขีดแบ่งหนึ่งติดไปถึงค่าถัดไป แต่ละค่าที่ลองต้องเริ่มนับใหม่จาก 0",
    },
    {
      id = "returns_something_else",
      near = "return",
      ways = {
        { "return best;", "return recall_at(truth, score, n, best);" },
        { "return best;", "size_t at = 0; while (score[at] != best) at++; return (double)at;" },
      },
      see = "pitfalls",
      en = "You find the right threshold, but return its recall or its index. The exercise asks for the threshold itself, which is one of the values in `score`.",
      th = "คุณหาค่าขีดแบ่งได้ถูกแล้ว แต่คืนความระลึกได้หรือดัชนีของค่านั้น โจทย์ต้องการตัวค่าขีดแบ่งเอง ซึ่งเป็นค่าหนึ่งใน `score`",
    },
    {
      id = "target_with_margin",
      near = "target",
      ways = { { ">= target", ">= target - 1e-6" } },
      en = "You accept a recall that is just short of `target`. It must be at least `target`, so compare the two with `>=` and allow no margin.",
      th = "คุณยอมรับความระลึกได้ที่ขาดจาก `target` ไปนิดเดียว แต่โจทย์ต้องการอย่างน้อย `target` จึงให้เทียบด้วย `>=` ตรง ๆ โดยไม่เผื่อค่าคลาดเคลื่อน",
    },
  },
}
