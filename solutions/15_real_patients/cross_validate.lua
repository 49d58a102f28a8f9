-- The cases, hints and known mistakes of cross_validate.
local counts = require("cases.counts")
local draw = require("cases.draw")
local linear = require("cases.linear")
local lists = require("base.lists")

---@return table
local function breast_cancer()
  local case = { x = {}, truth = {}, d = 30, folds = 5 }
  for line in io.lines(require("base.paths").exercises .. "/data/breast_cancer.csv") do
    for cell in line:gmatch("([%d.]+),") do
      case.x[#case.x + 1] = tonumber(cell)
    end
    case.truth[#case.truth + 1] = math.tointeger(line:match(",(%d)%s*$") or "")
  end
  return lists.merge(case, { n = #case.truth })
end

--- Columns of very different scales, far from 0, so that leaving out a step changes the counts.
---@param n integer
---@param d integer
---@return table
local function sample(n, d)
  local case = linear.sample(n, d)
  case.x = lists.map(case.x, function(value, index)
    return (index - 1) % d == 0 and (value + 9) / 10 or value * 100
  end)
  return lists.merge(case, { folds = math.random(2, 5) })
end

--- Two clusters, with some labels wrong. No row is near the line, so the nudges keep the case.
---@param n integer
---@param d integer
---@param folds integer
---@return table
local function apart(n, d, folds)
  local case = { x = {}, truth = {}, n = n, d = d, folds = folds }
  for i = 1, n do
    local side = i // 2 % 2
    lists.extend(case.x, draw.decimals(d, 4 * side, 4 * side + 1))
    case.truth[i] = i % 7 == 0 and 1 - side or side
  end
  return case
end

-- n, d and folds, each large in turn. logistic_fit takes no more than 1000 rows.
local LARGE = { { 2000, 1, 2 }, { 6, 101, 2 }, { 101, 1, 101 } }

local SCALING = "standardize(scaled, n, d, rows, n_train);"
local HELD_OUT = "i % folds == fold"
local TESTED = "&scaled[n_train * d], &labels[n_train], n_test, d"
local FITTED = "logistic_fit(scaled, labels, n_train,"

--- The edit that scales on the spot, and calls a column constant by a test of its deviation `s`.
---@param test string
---@return Rewrite
local function constant_if(test)
  return {
    SCALING,
    ([[
      for (size_t j = 0; j < d; j++) {
          double m = 0, s = 0;
          for (size_t i = 0; i < n_train; i++) m += rows[i * d + j];
          m /= (double)n_train;
          for (size_t i = 0; i < n_train; i++) s += (rows[i * d + j] - m) * (rows[i * d + j] - m);
          s = __builtin_sqrt(s / (double)n_train);
          for (size_t i = 0; i < n; i++) scaled[i * d + j] = (rows[i * d + j] - m) / (%s ? 1 : s);
      }
    ]]):format(test),
  }
end

--- The edit that holds out the rows that pass another test, which may leave a fold empty.
---@param test string
---@return Rewrite
local function held_out_if(test)
  return { HELD_OUT, test, "c.tn == 0) { return c; }", "c.tn == 0) {}" }
end

---@type Spec
return {
  examples = function()
    return { lists.merge(breast_cancer(), { large = true, expect = counts.of(203, 4, 9, 353) }) }
  end,
  cases = {
    small = function()
      local constant = { 0.1, 0.1, 0.1, 0.5 }
      local tiny = lists.map({ 1, 2, 8, 9, 3, 7 }, function(value)
        return value * draw.TINY
      end)
      return {
        { x = { 1, 2, 8, 9 }, truth = { 0, 0, 1, 1 }, n = 4, d = 1, folds = 2 },
        { x = { 1, 7, 3, 9, 6, 2 }, truth = { 0, 0, 0, 1, 1, 1 }, n = 6, d = 1, folds = 3 },
        { x = { 1, 2 }, truth = { 0, 1 }, n = 2, d = 1, folds = 2, edge = true },
        { x = { 1, 4, 2, 9, 7 }, truth = { 0, 1, 0, 1, 1 }, n = 5, d = 1, folds = 5, edge = true },
        -- For code that does its own scaling: constant training rows, and then tiny ones.
        { x = constant, truth = { 1, 1, 1, 1 }, n = 4, d = 1, folds = 4, edge = true },
        { x = tiny, truth = { 0, 0, 1, 1, 0, 1 }, n = 6, d = 1, folds = 2, edge = true },
      }
    end,
    random = function()
      return sample(math.random(11, 23), math.random(1, 3))
    end,
    random_count = 30,
    large = function(number)
      return number == 1 and sample(100, 3) or apart(table.unpack(LARGE[number - 1]))
    end,
    large_count = 1 + #LARGE,
  },
  limits = { steps = 0, seconds = 3 },
  -- A patient this near the line could fall either way under a fit that is good enough.
  nudges = {
    { "counts_at_bias(w, bias,", "counts_at_bias(w, bias + 1e-3," },
    { "counts_at_bias(w, bias,", "counts_at_bias(w, bias - 1e-3," },
  },

  working = function(case)
    local folds = lists.build(case.n, function(i)
      return (i - 1) % case.folds
    end)
    return {
      ("i %% %d = {%s}"):format(case.folds, table.concat(folds, ", ")),
      ("TP + FP + FN + TN = %d"):format(case.n),
    }
  end,

  hints = {
    {
      en = "Solve it for one fold first, in a helper. Which rows may the line learn from, and which does it then predict?",
      th = "ลองเขียนฟังก์ชันช่วยสำหรับส่วนเดียวก่อน เส้นแบ่งเรียนรู้จากแถวไหนได้บ้าง แล้วต้องทายแถวไหน",
    },
    {
      en = "Copy each row, with its label, into a training set or a test set, by `i % folds`. `standardize` changes its first array, so keep an unscaled copy of the training rows to pass as `train`.",
      th = "คัดลอกแต่ละแถวพร้อมป้ายกำกับไปไว้ในข้อมูลฝึกหรือข้อมูลทดสอบตาม `i % folds` ฟังก์ชัน `standardize` แก้อาร์เรย์ตัวแรก จึงต้องเก็บสำเนาข้อมูลฝึกที่ยังไม่ปรับไว้ส่งเป็น `train`",
    },
    {
      en = "For each fold: split the rows, `standardize` both sets by the unscaled training rows, call `logistic_fit` on the training set, and `counts_at_bias` on the test set. Add the four counts to the totals, and `free` what you allocated.",
      th = "ในแต่ละส่วน ให้แยกแถว ใช้ `standardize` กับทั้งสองชุดโดยอิงข้อมูลฝึกที่ยังไม่ปรับ เรียก `logistic_fit` กับข้อมูลฝึก และ `counts_at_bias` กับข้อมูลทดสอบ บวกจำนวนทั้งสี่เข้ายอดรวม แล้ว `free` หน่วยความจำที่จองไว้",
    },
  },

  mistakes = {
    {
      id = "scaled_before_split",
      near = "standardize",
      ways = { { SCALING, "standardize(scaled, n, d, rows, n);" } },
      see = "pitfalls",
      en = "You standardize by all the rows, so the held-out ones help to set the scale. That leaks the test into the training. In each fold, take the mean and the deviation from the training rows alone.",
      th = "คุณปรับมาตรฐานโดยอิงทุกแถว แถวที่กันไว้จึงมีส่วนกำหนดมาตราด้วย เท่ากับข้อมูลทดสอบรั่วเข้าไปในการฝึก ในแต่ละส่วนให้หาค่าเฉลี่ยและส่วนเบี่ยงเบนมาตรฐานจากข้อมูลฝึกเท่านั้น",
    },
    {
      id = "not_standardized",
      near = "logistic_fit",
      ways = { { SCALING, "" } },
      see = "standardize",
      en = "These are the counts for rows that were never standardized. The penalty then treats large and small columns unequally. Scale both sets by the training rows before you fit.",
      th = "จำนวนเหล่านี้มาจากแถวที่ไม่ได้ปรับมาตรฐาน ค่าปรับจึงมีผลกับคอลัมน์ค่าใหญ่และค่าเล็กไม่เท่ากัน ให้ปรับทั้งสองชุดโดยอิงข้อมูลฝึกก่อนหาเส้นแบ่ง",
    },
    {
      id = "test_rows_raw",
      near = "standardize",
      ways = { { SCALING, "standardize(scaled, n_train, d, rows, n_train);" } },
      see = "pitfalls",
      en = "The line is fitted to scaled rows, but tested on raw ones. Scale the test rows too, by the training rows as they were before scaling. Scaled ones have mean 0 and deviation 1, and so change nothing.",
      th = "เส้นแบ่งหาจากแถวที่ปรับแล้ว แต่ถูกทดสอบกับแถวดิบ ต้องปรับข้อมูลทดสอบด้วย โดยอิงข้อมูลฝึกก่อนปรับ เพราะข้อมูลฝึกที่ปรับแล้วมีค่าเฉลี่ย 0 และส่วนเบี่ยงเบนมาตรฐาน 1 จึงไม่เปลี่ยนอะไรเลย",
    },
    {
      id = "training_rows_raw",
      near = "standardize",
      ways = { { FITTED, "logistic_fit(rows, labels, n_train," } },
      en = "The test rows are scaled, but the line is fitted to raw training rows. Both sets must be on one scale: standardize a copy of the training rows, and fit to that.",
      th = "ข้อมูลทดสอบถูกปรับแล้ว แต่เส้นแบ่งหาจากข้อมูลฝึกดิบ ทั้งสองชุดต้องอยู่ในมาตราเดียวกัน ให้ปรับสำเนาของข้อมูลฝึกแล้วหาเส้นแบ่งจากสำเนานั้น",
    },
    {
      id = "test_scaled_by_itself",
      near = "standardize",
      ways = {
        {
          SCALING,
          "standardize(scaled, n_train, d, rows, n_train); standardize(scaled + n_train * d, n_test, d, rows + n_train * d, n_test);",
        },
      },
      see = "standardize",
      en = "The test rows are scaled by their own mean and deviation, so they are not on the scale that the line knows. Scale both sets by the training rows.",
      th = "ข้อมูลทดสอบถูกปรับด้วยค่าเฉลี่ยและส่วนเบี่ยงเบนมาตรฐานของตัวเอง จึงอยู่คนละมาตรากับที่เส้นแบ่งรู้จัก ให้ปรับทั้งสองชุดโดยอิงข้อมูลฝึก",
    },
    {
      id = "trained_on_everything",
      near = "logistic_fit",
      ways = {
        { FITTED, "logistic_fit(scaled, labels, n," },
        {
          FITTED,
          "logistic_fit(scaled, labels, n,",
          SCALING,
          "standardize(scaled, n, d, rows, n);",
        },
      },
      en = "The line is fitted to all the rows, so it has seen the answers that it is tested on. Fit a new line for each fold, without that fold's rows.",
      th = "เส้นแบ่งหาจากทุกแถว จึงเคยเห็นเฉลยของแถวที่ใช้ทดสอบแล้ว ให้หาเส้นใหม่สำหรับแต่ละส่วนโดยไม่ใช้แถวของส่วนนั้น",
    },
    {
      id = "wrong_rows_tested",
      near = "counts_at_bias predict",
      ways = { { TESTED, "scaled, labels, n_train, d" }, { TESTED, "scaled, labels, n, d" } },
      en = "You count predictions of the training rows. Each line must predict only the fold that it has not seen, so the four totals add up to `n`.",
      th = "คุณนับคำทายของข้อมูลฝึกด้วย เส้นแต่ละเส้นต้องทายเฉพาะส่วนที่ไม่เคยเห็น ยอดรวมทั้งสี่จึงต้องบวกกันได้ `n`",
    },
    {
      id = "roles_swapped",
      ways = { { HELD_OUT, "i % folds != fold" } },
      en = "You train on the one fold and test on all the rest. It is the other way round: the rows where `i % folds` equals this fold are held out.",
      th = "คุณฝึกด้วยส่วนเดียวแล้วทดสอบกับส่วนที่เหลือทั้งหมด ซึ่งสลับกัน แถวที่ `i % folds` เท่ากับส่วนนี้คือแถวที่ต้องกันไว้ทดสอบ",
    },
    {
      id = "folds_in_blocks",
      near = "folds",
      ways = {
        held_out_if("i * folds / n == fold"),
        held_out_if("i / (n / folds) == fold"),
        held_out_if("(i / (n / folds) == fold || (fold + 1 == folds && i / (n / folds) > fold))"),
        held_out_if("(i >= fold * n / folds && i < (fold + 1) * n / folds)"),
        held_out_if("i / folds == fold"),
      },
      en = "Your folds are blocks of neighbouring rows. Here the rows are dealt out in turn, like cards: row `i` is in fold `i % folds`.",
      th = "แต่ละส่วนของคุณเป็นแถวที่อยู่ติดกัน แต่ข้อนี้แจกแถววนไปทีละส่วนเหมือนแจกไพ่ แถว `i` อยู่ในส่วนที่ `i % folds`",
    },
    {
      id = "totals_overwritten",
      ways = {
        { "total.tp += c.tp; total.fp += c.fp; total.fn += c.fn; total.tn += c.tn;", "total = c;" },
      },
      see = "pitfalls",
      en = "You return the counts of the last fold alone. Start the totals at 0 before the loop, and add each fold's four counts to them.",
      th = "คุณคืนจำนวนของส่วนสุดท้ายส่วนเดียว ให้ตั้งยอดรวมเป็น 0 ก่อนเข้าลูป แล้วบวกจำนวนทั้งสี่ของแต่ละส่วนเพิ่มเข้าไป",
    },
    {
      id = "fold_skipped",
      ways = {
        { "fold = 0", "fold = 1" },
        { "fold < folds", "fold + 1 < folds" },
        { "fold < folds", "fold < 1" },
      },
      en = "Not every fold is tested, so the counts add up to less than `n`. The folds run from 0 to `folds - 1`; return only after the last.",
      th = "บางส่วนไม่ได้ถูกทดสอบ จำนวนทั้งสี่จึงรวมกันได้น้อยกว่า `n` ส่วนมีตั้งแต่ 0 ถึง `folds - 1` และต้องทำครบก่อนจึงคืนค่า",
    },
    {
      id = "counts_averaged",
      ways = {
        {
          "return total;",
          "return (struct confusion){total.tp / folds, total.fp / folds, total.fn / folds, total.tn / folds};",
        },
      },
      en = "You divide the counts by the number of folds. Each row is tested exactly once, so simply add them up.",
      th = "คุณหารจำนวนด้วยจำนวนส่วน แต่ละแถวถูกทดสอบครั้งเดียวพอดี จึงแค่บวกรวมกันก็พอ",
    },
    {
      id = "labels_left_behind",
      near = "logistic_fit",
      ways = {
        { "labels[place] = truth[i]", "labels[i] = truth[i]" },
        { FITTED, "logistic_fit(scaled, truth, n_train," },
        { "&labels[n_train]", "truth" },
      },
      see = "pitfalls",
      en = "The rows are moved, but some are matched with the labels of other rows. Copy each label to the same position as its row, and pass those copies on, not `truth`.",
      th = "แถวถูกย้ายแล้ว แต่บางแถวไปจับคู่กับป้ายกำกับของแถวอื่น ให้คัดลอกป้ายกำกับไปไว้ตำแหน่งเดียวกับแถวของมัน แล้วส่งสำเนานั้นต่อแทน `truth`",
    },
    {
      id = "errors_swapped",
      ways = { { "+= c.fp", "+= c.fn", "total.fn += c.fn", "total.fn += c.fp" } },
      see = "count_outcomes",
      en = "Everything is right except that FP and FN have changed places. A false positive is predicted 1 with a truth of 0.",
      th = "ทุกอย่างถูกแล้ว ยกเว้น FP กับ FN สลับที่กัน บวกปลอมคือทายว่า 1 แต่ค่าจริงเป็น 0",
    },
    {
      id = "bias_dropped",
      ways = { { "counts_at_bias(w, bias,", "counts_at_bias(w, 0.0," } },
      en = "You predict with the fitted weights but a bias of 0. The line is both together: use the bias that `logistic_fit` found.",
      th = "คุณทายด้วยค่าน้ำหนักที่หาได้ แต่ใช้ไบแอสเป็น 0 เส้นแบ่งต้องมีทั้งสองอย่าง ให้ใช้ไบแอสที่ `logistic_fit` หามา",
    },
    {
      id = "constant_misjudged",
      ways = { constant_if("s == 0"), constant_if("s < 1e-9") },
      see = "standardize",
      en = "The folds are right, but the scaling misjudges which columns are constant. Rounding can leave a constant column's deviation just above 0, and a column of tiny values is not constant. Call a `standardize` that tests whether every training row equals the first.",
      th = "การแบ่งส่วนถูกแล้ว แต่ตอนปรับมาตรฐานตัดสินผิดว่าคอลัมน์ไหนเป็นค่าคงที่ การปัดเศษอาจทำให้คอลัมน์คงที่มีส่วนเบี่ยงเบนมาตรฐานมากกว่า 0 เล็กน้อย ส่วนคอลัมน์ที่มีค่าน้อยมากก็อาจไม่ได้คงที่ ให้เรียก `standardize` ที่ตรวจว่าแถวฝึกทุกแถวเท่ากับแถวแรกหรือไม่",
    },
  },
}
