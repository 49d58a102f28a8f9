-- The cases, hints and known mistakes of cheapest_device.
local counts = require("cases.counts")
local draw = require("cases.draw")
local lists = require("base.lists")

--- Every device sees the same patients, half of them ill.
---@param fp integer
---@param fn integer
---@param half? integer
---@return table
local function device(fp, fn, half)
  return counts.of((half or 3) - fn, fp, fn, (half or 3) - fp)
end

---@param devices table[]
---@param fp_cost number
---@param fn_cost number
---@param expect? integer
---@return table
local function choice(devices, fp_cost, fn_cost, expect)
  return { devices = devices, n = #devices, fp_cost = fp_cost, fn_cost = fn_cost, expect = expect }
end

--- Costs are in quarters, so that totals and their ties are exact.
---@param n integer
---@param half integer
---@param scale integer
---@return table
local function sample(n, half, scale)
  local devices = lists.build(n, function()
    return device(math.random(half // 10, half), math.random(half // 10, half), half)
  end)
  local most = draw.one_of({ 3, 8, 40 })
  return choice(devices, scale * math.random(most) / 4, scale * math.random(most) / 4)
end

---@param case table
---@return number[]
local function totals(case)
  return lists.map(case.devices, function(c)
    return c.fp * case.fp_cost + c.fn * case.fn_cost
  end)
end

local TOTAL = "(double)c.fp * fp_cost + (double)c.fn * fn_cost"

---@type Spec
return {
  examples = function()
    local four = lists.slice(counts.ARTICLE, 1, 4)
    return { choice(four, 1, 10, 1), choice(four, 10, 1, 0) }
  end,
  cases = {
    small = function()
      local all, kinds = {}, { device(0, 2), device(1, 1), device(3, 0) }
      for n = 1, 3 do
        for _, devices in ipairs(draw.all_lists(kinds, n)) do
          lists.extend(
            all,
            { choice(devices, 1, 2), choice(devices, 2, 1), choice(devices, 0, 0.5) }
          )
        end
      end
      -- Tiny totals, which a margin would take for equal.
      local tiny = choice({ device(0, 2), device(1, 1) }, draw.TINY, 2 * draw.TINY)
      return lists.extend(all, { lists.merge(tiny, { edge = true }) })
    end,
    random = function()
      return sample(math.random(3, 7), 20, 1)
    end,
    random_count = 80,
    -- Costs beyond any "very large number" that a search might start from.
    large = function(number)
      return sample(number == 1 and 120 or draw.LONG, 4000000000, 1000)
    end,
  },
  is_edge = function(case)
    local costs = totals(case)
    table.sort(costs)
    return costs[1] == costs[2]
  end,
  -- Room to compare every pair of devices.
  limits = { steps = 100000000 },

  working = function(case)
    local first, all = case.devices[1], totals(case)
    local shown = lists.map(all, function(total)
      return ("%g"):format(total)
    end)
    return {
      "C = FP × fp_cost + FN × fn_cost",
      ("C[0] = %d × %g + %d × %g = %g"):format(
        first.fp,
        case.fp_cost,
        first.fn,
        case.fn_cost,
        all[1]
      ),
      "C = {" .. table.concat(shown, ", ") .. "}",
    }
  end,

  hints = {
    {
      en = "Start with one device. Which two of its four counts are errors, and what do they cost together?",
      th = "เริ่มจากเครื่องเดียวก่อน สองช่องไหนจากสี่ช่องคือความผิดพลาด และรวมกันแล้วมีราคาเท่าไร",
    },
    {
      en = "A device costs its FP times `fp_cost` plus its FN times `fn_cost`. As you go through the devices, remember two things: the lowest total so far, and whose it is.",
      th = "ราคารวมของเครื่องหนึ่งคือ FP คูณ `fp_cost` บวก FN คูณ `fn_cost` ระหว่างไล่ดูทีละเครื่องให้จำไว้สองอย่าง คือราคารวมต่ำสุดที่เจอมา กับดัชนีของเครื่องนั้น",
    },
    {
      en = "Take device 0 as the best so far, with its total in a `double`. For each later device whose total is strictly lower, replace both the total and the index. After the loop, return the index.",
      th = "ให้เครื่องดัชนี 0 เป็นเครื่องที่ดีที่สุดไปก่อน และเก็บราคารวมไว้ใน `double` ถ้าเครื่องถัดไปมีราคารวมต่ำกว่า (เท่ากันไม่นับ) ให้เปลี่ยนทั้งราคารวมและดัชนี จบลูปแล้วคืนดัชนี",
    },
  },

  mistakes = {
    {
      id = "costs_swapped",
      near = "fp_cost",
      ways = {
        { TOTAL, "c.fp * fn_cost + c.fn * fp_cost" },
        { TOTAL, "c.fp * fn_cost + c.fn * fp_cost", "cost < lowest", "cost <= lowest" },
      },
      en = "Your choices would be right with the two costs swapped. `fp_cost` goes with the false positives, and `fn_cost` with the false negatives.",
      th = "เครื่องที่คุณเลือกจะถูกก็ต่อเมื่อราคาสองอย่างสลับกัน `fp_cost` ต้องคูณกับบวกปลอม และ `fn_cost` ต้องคูณกับลบปลอม",
    },
    {
      id = "costs_ignored",
      near = "fp",
      ways = {
        { TOTAL, "c.fp + c.fn" },
        { TOTAL, "c.fp + c.fn", "cost < lowest", "cost <= lowest" },
      },
      en = "You pick the device with the fewest errors, whatever they cost. One dear error can outweigh several cheap ones, so multiply each count by its own cost before you add.",
      th = "คุณเลือกเครื่องที่ผิดน้อยครั้งที่สุดโดยไม่ได้ดูราคา ความผิดพลาดที่แพงครั้งเดียวอาจเสียหายกว่าที่ถูกหลายครั้ง ให้คูณแต่ละจำนวนด้วยราคาของมันก่อนแล้วจึงบวกกัน",
    },
    {
      id = "one_error_only",
      near = "fp fn",
      ways = { { TOTAL, "c.fp * fp_cost" }, { TOTAL, "c.fn * fn_cost" } },
      en = "Your choice follows only one of the two kinds of error. A device pays for both its false positives and its false negatives, so add the two costs.",
      th = "คุณเลือกเครื่องจากความผิดพลาดเพียงแบบเดียว แต่ละเครื่องต้องจ่ายทั้งค่าบวกปลอมและค่าลบปลอม จึงต้องรวมราคาทั้งสองส่วน",
    },
    {
      id = "dearest_instead",
      ways = { { "cost < lowest", "cost > lowest" }, { "cost < lowest", "cost >= lowest" } },
      en = "You pick the device with the highest total. A cost is not a score: lower is better.",
      th = "คุณเลือกเครื่องที่ราคารวมสูงที่สุด ราคาไม่เหมือนคะแนน ยิ่งต่ำยิ่งดี",
    },
    {
      id = "cost_returned",
      near = "return",
      ways = { { "return cheapest;", "return (size_t)lowest;" } },
      en = "You return the lowest total, but the question is which device has it. Keep its index in a second variable, and return that.",
      th = "คุณคืนราคารวมที่ต่ำที่สุด แต่โจทย์ถามว่าเป็นของเครื่องไหน ให้เก็บดัชนีของเครื่องนั้นไว้ในตัวแปรอีกตัว แล้วคืนดัชนี",
    },
    {
      id = "counted_from_one",
      ways = { { "return cheapest;", "return cheapest + 1;" } },
      en = "You find the right device, but count from 1. Return its index in the array, where the first device is 0.",
      th = "คุณหาเครื่องถูกแล้ว แต่นับจาก 1 ให้คืนดัชนีในอาร์เรย์ ซึ่งเครื่องแรกคือ 0",
    },
    {
      id = "always_first",
      ways = { "return 0;" },
      en = "You always return 0, so no later device ever wins. Each device has a total of its own, and one that is below the lowest so far must take its place.",
      th = "คุณคืน 0 เสมอ เครื่องหลัง ๆ จึงไม่เคยชนะ แต่ละเครื่องมีราคารวมของตัวเอง และเครื่องที่ราคารวมต่ำกว่าค่าต่ำสุดที่ผ่านมาต้องได้เป็นคำตอบแทน",
    },
    {
      id = "always_last",
      ways = { "return n - 1;", "return n;" },
      en = "Your answer depends only on how many devices there are. Change the index only when a device beats the lowest total so far, and change that total along with it.",
      th = "คำตอบของคุณขึ้นกับจำนวนเครื่องอย่างเดียว ให้เปลี่ยนดัชนีเฉพาะเมื่อเจอเครื่องที่ราคารวมต่ำกว่าค่าต่ำสุดที่จำไว้ และเปลี่ยนค่าต่ำสุดไปพร้อมกัน",
    },
    {
      id = "lowest_not_kept",
      ways = {
        { "lowest = cost;", "" },
        { "lowest = cost;", "", "cheapest = i; }", "cheapest = i; } lowest = cost;" },
      },
      en = "You compare each device with the first one or with its neighbour, not with the best so far. Update the lowest total when, and only when, you update the index.",
      th = "คุณเทียบแต่ละเครื่องกับเครื่องแรกหรือเครื่องที่อยู่ติดกัน ไม่ได้เทียบกับเครื่องที่ดีที่สุดที่เจอมา ให้เปลี่ยนราคาต่ำสุดทุกครั้งที่เปลี่ยนดัชนี และเปลี่ยนเฉพาะตอนนั้น",
    },
    {
      id = "stops_early",
      ways = { { "cheapest = i;", "return i;" } },
      en = "You stop at the first device that beats device 0, but a later one may be cheaper still. Return only after the loop has seen them all.",
      th = "คุณหยุดทันทีที่เจอเครื่องที่ราคาต่ำกว่าเครื่องแรก แต่เครื่องถัดไปอาจต่ำกว่านั้นอีก ให้คืนค่าหลังจากลูปดูครบทุกเครื่องแล้ว",
    },
    {
      id = "device_skipped",
      ways = { { "i < n", "i + 1 < n" }, { "cost_of(devices[0], fp_cost, fn_cost)", "1e300" } },
      en = "The device at one end of the array never gets its chance. Every index from 0 to n - 1 must be considered.",
      th = "เครื่องที่อยู่ปลายด้านหนึ่งของอาร์เรย์ไม่ถูกนำมาเทียบ ต้องดูให้ครบทุกดัชนีตั้งแต่ 0 ถึง n - 1",
    },
    {
      id = "integer_total",
      ways = {
        { TOTAL, "(size_t)(" .. TOTAL .. ")" },
        { TOTAL, "(size_t)(c.fp * fp_cost) + (size_t)(c.fn * fn_cost)" },
        { TOTAL, "c.fp * (size_t)fp_cost + c.fn * (size_t)fn_cost" },
      },
      see = "pitfalls",
      en = "The fractions of the costs are being lost, so 0.5 looks as cheap as 0. Keep the costs, each total and the lowest total in `double`.",
      th = "เศษของราคาหายไป ราคา 0.5 จึงดูเท่ากับ 0 ให้เก็บราคา ราคารวม และราคาต่ำสุดไว้ใน `double` ทั้งหมด",
    },
    {
      id = "last_of_equals",
      ways = { { "cost < lowest", "cost <= lowest" } },
      see = "pitfalls",
      en = "When devices tie, you pick the last of them, but the first is wanted. Let a later device win only if it is strictly cheaper: `<`, not `<=`.",
      th = "เมื่อราคารวมเท่ากัน คุณเลือกเครื่องหลังสุด แต่โจทย์ให้เลือกเครื่องแรก เครื่องที่มาทีหลังต้องชนะเฉพาะเมื่อราคาต่ำกว่าจริง ๆ คือใช้ `<` ไม่ใช่ `<=`",
    },
    {
      id = "ceiling_too_low",
      ways = { { "cost_of(devices[0], fp_cost, fn_cost)", "1e9", "i = 1", "i = 0" } },
      en = "Small totals work, but when all are huge the cheapest is not found. A total can be above any number chosen in advance, so start from device 0's own total, in a `double`.",
      th = "ราคารวมน้อย ๆ ถูกแล้ว แต่เมื่อราคารวมสูงมากทุกเครื่องกลับหาเครื่องที่ถูกที่สุดไม่เจอ ราคารวมสูงเกินเลขใดที่ตั้งไว้ล่วงหน้าก็ได้ ให้เริ่มจากราคารวมของเครื่องแรก และเก็บไว้ใน `double`",
    },
    {
      id = "zero_means_unset",
      ways = { { "cost < lowest", "lowest == 0 || cost < lowest" } },
      en = "A device that costs nothing loses to the next one, so a lowest cost of 0 is being taken for none yet. Start from the cost of the first device instead.",
      th = "เครื่องที่ราคาเป็นศูนย์กลับแพ้เครื่องถัดไป แสดงว่าราคาต่ำสุด 0 ถูกตีความว่ายังไม่มีค่า ให้เริ่มจากราคาของเครื่องแรกแทน",
    },
    {
      id = "compared_roughly",
      ways = { { "cost < lowest", "cost < lowest - 1e-9" } },
      en = "Totals that differ only a little are taken for equal, so a cheaper device loses to an earlier one. Costs may be in any unit, however small. Compare the totals as `double`s, with no margin.",
      th = "ราคารวมที่ต่างกันเพียงเล็กน้อยถูกนับว่าเท่ากัน เครื่องที่ถูกกว่าจึงแพ้เครื่องที่มาก่อน ราคาจะมีค่าน้อยแค่ไหนก็ได้ ให้เทียบราคารวมเป็น `double` ตรง ๆ โดยไม่เผื่อค่าคลาดเคลื่อน",
    },
  },
}
