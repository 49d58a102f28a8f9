-- The cases, hints and known mistakes of standardize.
local draw = require("cases.draw")
local lists = require("base.lists")

---@param x number[]
---@param train number[]
---@param d integer
---@param edge? boolean
---@return table
local function scaling(x, train, d, edge)
  return { x = x, n = #x // d, d = d, train = train, n_train = #train // d, edge = edge }
end

--- The first and the last training row lie apart, so no column is nearly constant.
---@param n integer
---@param n_train integer
---@param d integer
---@return table
local function sample(n, n_train, d)
  local train = lists.extend(draw.decimals(d, -5, 0), draw.decimals((n_train - 2) * d, -5, 20))
  return scaling(draw.decimals(n * d, -5, 20), lists.extend(train, draw.decimals(d, 5, 20)), d)
end

-- n, n_train and d. A right answer may find the mean afresh for each training row.
local LARGE = {
  { 300, 200, 2 },
  { draw.VERY_LONG, 3, 1 },
  { 1, draw.LONG, 1 },
  { 2, 2, draw.VERY_LONG },
}

local SCALE = "deviation == 0.0 ? 1.0 : deviation"
local RESULT = "(x[i * d + j] - mean) / scale"
local COLUMNS = "for (size_t j = 0; j < d; j++) {"

--- An edit, with the mean as a plain sum over n_train, which rounding moves off a constant.
---@param edit string[]
---@return Rewrite
local function plain_mean(edit)
  return lists.extend({ "- train[j];", ";", "train[j] + offsets", "offsets" }, edit)
end

---@type Spec
return {
  examples = function()
    return { lists.merge(scaling({ 7, 3 }, { 1, 5 }, 1), { expect = { 2, 0 } }) }
  end,
  cases = {
    small = function()
      return {
        scaling({ 4 }, { 0, 4 }, 1),
        scaling({ 1, 10 }, { 1, 10, 5, 30 }, 2),
        scaling({ 1, 10, 7, 0 }, { 1, 10, 5, 30, 3, 5 }, 2),
        scaling({}, { 1, 5 }, 1, true),
        scaling({ 5 }, { 3 }, 1, true),
        scaling({ 5 }, { 1, 4, 4, 1 }, 1, true),
        scaling({ 5, 2 }, { 2, 2 }, 1, true),
        scaling({ 7, 1, 3, 6 }, { 1, 4, 5, 4 }, 2, true),
        -- Constant, but a rounded mean leaves a deviation just above 0. It takes the second
        -- to show that when the values are divided before they are summed.
        scaling({ 0.5 }, { 0.1, 0.1, 0.1 }, 1, true),
        scaling({ 0.5 }, { 0.1, 0.1, 0.1, 0.1, 0.1, 0.1, 0.1 }, 1, true),
        -- Not constant, though a margin would call it so.
        scaling({ 7 * draw.TINY }, { draw.TINY, 5 * draw.TINY }, 1, true),
      }
    end,
    random = function()
      return sample(math.random(2, 6), math.random(4, 9), math.random(1, 4))
    end,
    large = function(number)
      return sample(table.unpack(LARGE[number]))
    end,
    large_count = #LARGE,
  },

  working = function(case)
    local lines = {}
    for j = 1, case.n > 0 and case.d <= 3 and case.d or 0 do
      local sum, squares, constant = 0, 0, true
      for index = j, #case.train, case.d do
        sum = sum + case.train[index]
        constant = constant and case.train[index] == case.train[j]
      end
      local mean = constant and case.train[j] or sum / case.n_train
      for index = j, #case.train, case.d do
        squares = squares + (case.train[index] - mean) ^ 2
      end
      lines[j] = ("μ = %g / %d, σ = √(%g / %d): x[%d] = (%g - %g) / %g"):format(
        sum,
        case.n_train,
        squares,
        case.n_train,
        j - 1,
        case.x[j],
        mean,
        squares == 0 and 1 or math.sqrt(squares / case.n_train)
      )
    end
    return lines[1] and lines
  end,

  hints = {
    {
      en = "Take one column at a time. You need two numbers from that column of `train` before you touch `x`.",
      th = "ทำทีละคอลัมน์ ต้องหาเลขสองตัวจากคอลัมน์นั้นของ `train` ให้ได้ก่อนจะแก้ `x`",
    },
    {
      en = "They are the mean and the standard deviation. Go down the column once for the mean, and again for the squared distances from it. Value j of row i is at `i * d + j`.",
      th = "คือค่าเฉลี่ยกับส่วนเบี่ยงเบนมาตรฐาน ไล่คอลัมน์รอบแรกเพื่อหาค่าเฉลี่ย และอีกรอบเพื่อรวมกำลังสองของระยะห่างจากค่าเฉลี่ย ค่าที่ j ของแถว i อยู่ที่ `i * d + j`",
    },
    {
      en = "For each column, start both sums at 0. The deviation is the `sqrt` of the summed squares over `n_train`; if every row of `train` equals the first in this column, use 1. Then, in each of the `n` rows of `x`, subtract the mean and divide by it.",
      th = "ในแต่ละคอลัมน์ให้เริ่มผลรวมทั้งสองที่ 0 ส่วนเบี่ยงเบนมาตรฐานคือ `sqrt` ของผลรวมกำลังสองที่หารด้วย `n_train` แล้ว ถ้าทุกแถวของ `train` ในคอลัมน์นี้เท่ากับแถวแรก ให้ใช้ 1 แทน จากนั้นเอาค่าในทั้ง `n` แถวของ `x` ลบค่าเฉลี่ยแล้วหารด้วยค่านี้",
    },
  },

  mistakes = {
    {
      id = "sample_deviation",
      near = "n_train",
      ways = { { "squares / (double)n_train", "squares / (double)(n_train - 1)" } },
      see = "pitfalls",
      en = "You divide the squares by `n_train - 1`, as a statistics course does for a sample. Here they are divided by `n_train`, as in scikit-learn.",
      th = "คุณหารผลรวมกำลังสองด้วย `n_train - 1` แบบที่วิชาสถิติใช้กับกลุ่มตัวอย่าง แต่ข้อนี้หารด้วย `n_train` เหมือน scikit-learn",
    },
    {
      id = "variance_instead",
      ways = { { "sqrt(squares", "(squares" } },
      see = "pitfalls",
      en = "You divide by the variance, the mean of the squares. The standard deviation is its square root, so apply `sqrt` first.",
      th = "คุณหารด้วยความแปรปรวน ซึ่งเป็นค่าเฉลี่ยของกำลังสอง ส่วนเบี่ยงเบนมาตรฐานคือรากที่สองของค่านี้ จึงต้องใช้ `sqrt` ก่อน",
    },
    {
      id = "squares_not_averaged",
      ways = {
        { "sqrt(squares / (double)n_train)", "sqrt(squares)" },
        { "sqrt(squares / (double)n_train)", "sqrt(squares) / (double)n_train" },
        { "sqrt(squares / (double)n_train)", "sqrt(squares / (double)n)" },
      },
      en = "The mean is right, but the deviation is not the root of the mean square. Divide the summed squares by `n_train` first, and take the root of that.",
      th = "ค่าเฉลี่ยถูกแล้ว แต่ส่วนเบี่ยงเบนมาตรฐานยังไม่ใช่รากของค่าเฉลี่ยกำลังสอง ให้หารผลรวมกำลังสองด้วย `n_train` ก่อน แล้วจึงถอดราก",
    },
    {
      id = "another_spread",
      ways = {
        { "distance * distance", "fabs(distance)", "sqrt(squares", "(squares" },
        { "distance * distance", "train[i * d + j] * train[i * d + j]" },
      },
      en = "The mean is right, but you divide by another measure of spread. For each value of `train`, take its distance from the mean and square that. The deviation is the root of the mean of those squares.",
      th = "ค่าเฉลี่ยถูกแล้ว แต่คุณหารด้วยค่าการกระจายแบบอื่น ให้หาระยะห่างจากค่าเฉลี่ยของแต่ละค่าใน `train` แล้วยกกำลังสอง ส่วนเบี่ยงเบนมาตรฐานคือรากของค่าเฉลี่ยของกำลังสองเหล่านั้น",
    },
    {
      id = "scaled_by_itself",
      ways = { { COLUMNS, "train = x; n_train = n; for (size_t j = 0; n && j < d; j++) {" } },
      see = "pitfalls",
      en = "You take the mean and the deviation from `x` itself. They must come from `train`, so that new patients are put on the scale that the line was fitted to.",
      th = "คุณหาค่าเฉลี่ยและส่วนเบี่ยงเบนมาตรฐานจาก `x` เอง แต่ต้องหาจาก `train` เพื่อให้คนไข้ใหม่อยู่ในมาตราเดียวกับที่ใช้หาเส้นแบ่ง",
    },
    {
      id = "mean_over_n",
      ways = {
        {
          "train[j] + offsets / (double)n_train",
          "(offsets + train[j] * (double)n_train) / (double)n",
        },
        {
          "train[j] + offsets / (double)n_train",
          "(offsets + train[j] * (double)n_train) / (double)n",
          "squares / (double)n_train",
          "squares / (double)n",
        },
      },
      en = "You divide the sum of a column of `train` by `n`, which counts the rows of `x`. `train` has `n_train` rows.",
      th = "คุณหารผลรวมของคอลัมน์ใน `train` ด้วย `n` ซึ่งเป็นจำนวนแถวของ `x` แต่ `train` มี `n_train` แถว",
    },
    {
      id = "half_done",
      ways = { { RESULT, "x[i * d + j] - mean" }, { RESULT, "x[i * d + j] / scale" } },
      en = "Only one of the two steps is done. First subtract the mean, then divide by the standard deviation. Only a constant column is not divided.",
      th = "คุณทำแค่ขั้นเดียวจากสองขั้น ต้องลบค่าเฉลี่ยก่อน แล้วหารด้วยส่วนเบี่ยงเบนมาตรฐาน มีแต่คอลัมน์ที่เป็นค่าคงที่เท่านั้นที่ไม่ต้องหาร",
    },
    {
      id = "brackets_missing",
      ways = {
        { RESULT, "x[i * d + j] - mean / scale" },
        { RESULT, "x[i * d + j] / scale - mean" },
      },
      en = "The division comes before the subtraction. C reads `a - b / c` as `a - (b / c)`. Subtract the mean in brackets, and divide the result.",
      th = "การหารเกิดก่อนการลบ ภาษา C อ่าน `a - b / c` เป็น `a - (b / c)` ให้ลบค่าเฉลี่ยในวงเล็บก่อนแล้วจึงหาร",
    },
    {
      id = "sums_carried_over",
      ways = {
        {
          COLUMNS,
          "double squares = 0.0; " .. COLUMNS,
          "n_train; double squares = 0.0;",
          "n_train;",
        },
        {
          COLUMNS,
          "double sum = 0.0; " .. COLUMNS,
          "double mean = train[j] + offsets /",
          "sum += offsets + train[j] * (double)n_train; double mean = sum /",
        },
        {
          COLUMNS,
          "double sum = 0.0, squares = 0.0; " .. COLUMNS,
          "n_train; double squares = 0.0;",
          "n_train;",
          "double mean = train[j] + offsets /",
          "sum += offsets + train[j] * (double)n_train; double mean = sum /",
        },
      },
      en = "The first column is right, but the later ones still hold its sums. Set both sums back to 0 at the start of every column.",
      th = "คอลัมน์แรกถูกแล้ว แต่คอลัมน์ถัดมายังมีผลรวมของคอลัมน์ก่อนค้างอยู่ ให้ตั้งผลรวมทั้งสองเป็น 0 ใหม่ทุกครั้งที่เริ่มคอลัมน์",
    },
    {
      id = "columns_mixed",
      ways = {
        { COLUMNS, "n *= d; n_train *= d; d = 1; " .. COLUMNS },
        {
          "+= train[i * d + j]",
          "+= train[j * n_train + i]",
          "distance = train[i * d + j]",
          "distance = train[j * n_train + i]",
        },
        {
          "+= train[i * d + j]",
          "+= train[j * n_train + i]",
          "distance = train[i * d + j]",
          "distance = train[j * n_train + i]",
          "x[i * d + j] = (x[i * d + j]",
          "x[j * n + i] = (x[j * n + i]",
        },
      },
      en = "A single column is right, but with several their values get mixed. Each column has its own mean and deviation, and value j of row i is at `i * d + j`.",
      th = "เมื่อมีคอลัมน์เดียวคำตอบถูก แต่เมื่อมีหลายคอลัมน์ค่าจะปนกัน แต่ละคอลัมน์มีค่าเฉลี่ยและส่วนเบี่ยงเบนมาตรฐานของตัวเอง และค่าที่ j ของแถว i อยู่ที่ `i * d + j`",
    },
    {
      id = "x_unchanged",
      ways = { { RESULT, "x[i * d + j]" } },
      en = "`x` comes back as it went in. The function returns nothing, so store each scaled value back in its place in `x`.",
      th = "`x` ยังเหมือนเดิมทุกค่า ฟังก์ชันนี้ไม่คืนค่าอะไร จึงต้องเก็บค่าที่ปรับแล้วกลับลงตำแหน่งเดิมใน `x`",
    },
    {
      id = "no_zero_guard",
      ways = { { SCALE, "deviation" }, plain_mean({ SCALE, "deviation" }) },
      en = "The formula is right. But a constant column has a deviation of 0, and dividing by it gives NaN or infinity. Test whether every row equals the first, and then only subtract the mean.",
      th = "สูตรถูกแล้ว แต่คอลัมน์ที่เป็นค่าคงที่มีส่วนเบี่ยงเบนมาตรฐานเป็น 0 หารแล้วจึงได้ NaN หรืออนันต์ ให้ตรวจว่าทุกแถวเท่ากับแถวแรกหรือไม่ ถ้าใช่ให้ลบค่าเฉลี่ยอย่างเดียว",
    },
    {
      id = "constant_not_centred",
      ways = {
        { RESULT, "deviation == 0.0 ? 0.0 : " .. RESULT },
        { RESULT, "deviation == 0.0 ? x[i * d + j] : " .. RESULT },
        plain_mean({ RESULT, "deviation == 0.0 ? 0.0 : " .. RESULT }),
        plain_mean({ RESULT, "deviation == 0.0 ? x[i * d + j] : " .. RESULT }),
        { RESULT, "deviation < 1e-9 ? 0.0 : " .. RESULT },
        { RESULT, "deviation < 1e-9 ? x[i * d + j] : " .. RESULT },
      },
      en = "You notice a constant column, but set it to 0 or leave it alone. Its mean must still be subtracted, since `x` may differ from `train` there. Skip only the division.",
      th = "คุณตรวจเจอคอลัมน์ที่เป็นค่าคงที่แล้ว แต่ตั้งค่าเป็น 0 หรือปล่อยไว้เฉย ๆ คอลัมน์นี้ยังต้องลบค่าเฉลี่ย เพราะค่าใน `x` อาจต่างจาก `train` ให้ข้ามแค่การหาร",
    },
    {
      id = "deviation_nearly_zero",
      ways = {
        plain_mean({}),
        { "- train[j];", "/ (double)n_train;", "train[j] + offsets / (double)n_train", "offsets" },
      },
      en = "You look for a deviation of exactly 0. But a `double` cannot hold 0.1 exactly, so the mean of a constant column can be slightly off, and you then divide by a deviation that is nearly 0. Test instead whether every row equals the first.",
      th = "คุณตรวจว่าส่วนเบี่ยงเบนมาตรฐานเป็น 0 พอดีหรือไม่ แต่ `double` เก็บ 0.1 ได้ไม่ตรงเป๊ะ ค่าเฉลี่ยของคอลัมน์ที่เป็นค่าคงที่จึงอาจคลาดไปเล็กน้อย และคุณก็หารด้วยค่าที่เกือบเป็น 0 ให้เปลี่ยนมาตรวจว่าทุกแถวเท่ากับแถวแรกหรือไม่",
    },
    {
      id = "small_taken_for_constant",
      ways = { { "deviation == 0.0", "deviation < 1e-9" } },
      en = "You take a column with a small deviation for a constant one. Its values may simply be small, and it must still be scaled. Test instead whether every row equals the first.",
      th = "คุณนับคอลัมน์ที่มีส่วนเบี่ยงเบนมาตรฐานน้อยมากว่าเป็นค่าคงที่ แต่คอลัมน์นั้นอาจแค่มีค่าน้อย ๆ และยังต้องปรับมาตรฐาน ให้เปลี่ยนมาตรวจว่าทุกแถวเท่ากับแถวแรกหรือไม่",
    },
  },
}
