-- The cases, hints and known mistakes of format_report.
local counts = require("cases.counts")
local draw = require("cases.draw")
local lists = require("base.lists")

local ROOMY = 100

---@param factor string
---@return Rewrite
local function nudged(factor)
  local scores = "accuracy_from_counts(c) * K, precision(c) * K, recall(c) * K, f1_score(c) * K"
  return "return snprintf(out, size, REPORT_FORMAT, " .. scores:gsub("K", factor) .. ");"
end

--- The line with other expressions for its scores. They can use tp, fp, fn, tn, p and r.
---@param accuracy string
---@param p string
---@param r string
---@param f1 string
---@return Rewrite
local function inline(accuracy, p, r, f1)
  return ([[
    size_t tp = c.tp, fp = c.fp, fn = c.fn, tn = c.tn;
    double p = %s, r = %s;
    return snprintf(out, size, REPORT_FORMAT, (double)(%s), p, r, (double)(%s));
  ]]):format(p, r, accuracy, f1)
end

---@param result string an expression, which can use the full `length`
---@return Rewrite
local function returning(result)
  return {
    "return snprintf",
    "int length = snprintf",
    "f1_score(c));",
    "f1_score(c)); return " .. result .. ";",
  }
end

---@type Spec
return {
  examples = function()
    return lists.map({
      "แม่น=0.800 : เที่ยง=1.000 : ระลึก=0.333 : f1=0.500",
      "แม่น=0.800 : เที่ยง=0.600 : ระลึก=1.000 : f1=0.750",
      "แม่น=0.400 : เที่ยง=0.333 : ระลึก=1.000 : f1=0.500",
      "แม่น=0.600 : เที่ยง=0.400 : ระลึก=0.667 : f1=0.500",
      "แม่น=0.934 : เที่ยง=0.929 : ระลึก=0.940 : f1=0.934",
      "แม่น=0.807 : เที่ยง=0.997 : ระลึก=0.616 : f1=0.761",
      "แม่น=0.788 : เที่ยง=0.703 : ระลึก=0.996 : f1=0.825",
    }, function(line, index)
      return { c = counts.ARTICLE[index], size = ROOMY, expect = { #line, line } }
    end)
  end,
  cases = {
    small = function()
      local cramped = draw.each_with({ { c = counts.ARTICLE[2] } }, "size", { 1, 13, 19, 80, 81 })
      -- Its large counts sort it last, so a mistake that crashes here has shown its pattern first.
      local no_room = { c = counts.of(4700, 360, 300, 4640), size = 0 }
      return lists.extend(
        draw.each_with(counts.small(), "size", { ROOMY }),
        lists.extend(cramped, { no_room })
      )
    end,
    random = function()
      local size = math.random(3) == 1 and draw.one_of({ 19, 22, 70, 80 }) or ROOMY
      return lists.merge(counts.random(), { size = size })
    end,
    random_count = 60,
    -- The second has more room than a buffer of the learner's own.
    large = function(number)
      return lists.merge(counts.large(), { size = number == 1 and ROOMY or draw.VERY_LONG })
    end,
  },
  outputs = {
    out = function(case)
      return case.size
    end,
  },
  is_edge = function(case)
    return case.size < ROOMY or case.c.tp == 0
  end,
  -- A score such as 0.8125 prints as 0.812 or 0.813, by the order of the operations.
  nudges = { nudged("(1 + 1e-12)"), nudged("(1 - 1e-12)") },

  working = function(case)
    local c = case.c
    if case.size < ROOMY then
      return {
        case.size == 0 and "size = 0: out[] = {}"
          or ("size = %d: strlen(out) <= %d"):format(case.size, case.size - 1),
      }
    end
    return {
      ("(TP + TN) / n = %d / %d"):format(c.tp + c.tn, c.tp + c.fp + c.fn + c.tn),
      ("TP / (TP + FP) = %d / %d,  TP / (TP + FN) = %d / %d"):format(
        c.tp,
        c.tp + c.fp,
        c.tp,
        c.tp + c.fn
      ),
      ("2TP / (2TP + FP + FN) = %d / %d"):format(2 * c.tp, 2 * c.tp + c.fp + c.fn),
    }
  end,

  hints = {
    {
      en = "You have already written a function for each of the four scores. Which library function prints into an array, and is told how large it is?",
      th = "คุณเขียนฟังก์ชันของคะแนนทั้งสี่ไว้แล้ว ฟังก์ชันใดในไลบรารีพิมพ์ข้อความลงอาร์เรย์ได้ โดยรับขนาดของอาร์เรย์ไปด้วย",
    },
    {
      en = "`snprintf` takes the array, its size, a format, and then the values. `REPORT_FORMAT` is that format, ready to use. What does `snprintf` return?",
      th = "`snprintf` รับอาร์เรย์ ขนาด รูปแบบ แล้วตามด้วยค่าที่จะพิมพ์ ส่วน `REPORT_FORMAT` คือรูปแบบที่ใช้ได้ทันที แล้ว `snprintf` คืนค่าอะไร",
    },
    {
      en = "Call `snprintf` once, with `out`, `size` and `REPORT_FORMAT`, followed by the results of `accuracy_from_counts`, `precision`, `recall` and `f1_score`. Return what it returns.",
      th = "เรียก `snprintf` ครั้งเดียว ส่ง `out`, `size` และ `REPORT_FORMAT` ตามด้วยผลของ `accuracy_from_counts`, `precision`, `recall` และ `f1_score` แล้วคืนค่าที่ `snprintf` คืนมา",
    },
  },

  mistakes = {
    {
      id = "precision_recall_swapped",
      ways = { { "precision(c), recall(c)", "recall(c), precision(c)" } },
      en = "Precision and recall are in each other's places. The line wants precision (เที่ยง) second and recall (ระลึก) third. Both are `double`, so the compiler cannot tell them apart for you.",
      th = "ความเที่ยงกับความระลึกได้อยู่สลับที่กัน ค่าที่สองต้องเป็นความเที่ยง ค่าที่สามเป็นความระลึกได้ ทั้งคู่เป็น `double` เหมือนกัน คอมไพเลอร์จึงเตือนให้ไม่ได้",
    },
    {
      id = "precision_first",
      near = "snprintf sprintf printf",
      ways = {
        { "accuracy_from_counts(c), precision(c)", "precision(c), accuracy_from_counts(c)" },
        { "accuracy_from_counts(c)", "precision(c)" },
        {
          "accuracy_from_counts(c), precision(c), recall(c), f1_score(c)",
          "precision(c), recall(c), f1_score(c), accuracy_from_counts(c)",
        },
      },
      en = "Your first number is precision, but แม่น stands for accuracy. The order is accuracy, precision, recall, F1.",
      th = "ค่าแรกของคุณคือความเที่ยง (precision) แต่ แม่น ในที่นี้หมายถึงความแม่นยำ (accuracy) ลำดับที่ถูกคือความแม่นยำ ความเที่ยง ความระลึกได้ และ F1",
    },
    {
      id = "newline",
      near = "snprintf sprintf printf",
      ways = { { "REPORT_FORMAT", 'REPORT_FORMAT "\\n"' } },
      en = "Your line ends with a newline, which also makes it one byte too long. Leave out the `\\n`: whoever prints the report decides what follows it.",
      th = "ข้อความของคุณมีการขึ้นบรรทัดใหม่ต่อท้าย จึงยาวเกินไปหนึ่งไบต์ด้วย ให้เอา `\\n` ออก ผู้ที่นำรายงานไปพิมพ์จะเป็นคนเติมเอง",
    },
    {
      id = "not_written_to_out",
      near = "snprintf sprintf printf",
      ways = { { "(out, size,", "(NULL, 0," } },
      en = "The length is right, but the text never reaches `out`, which is the only place where the caller looks. `snprintf` writes to the array that it is given first.",
      th = "ความยาวถูกแล้ว แต่ข้อความไปไม่ถึง `out` ซึ่งเป็นที่เดียวที่ผู้เรียกจะอ่าน `snprintf` จะเขียนลงอาร์เรย์ที่ส่งให้เป็นอาร์กิวเมนต์แรก",
    },
    {
      id = "size_of_pointer",
      ways = { { "(out, size,", "(out, sizeof out," } },
      see = "pitfalls",
      en = "Your text stops after 7 bytes, though there is room for more. With its `'\\0'` that is 8, the size of a pointer and not of the array that it points to. The room you have is in `size`.",
      th = "ข้อความของคุณถูกตัดเหลือ 7 ไบต์ทั้งที่ยังมีที่ว่าง รวม `'\\0'` แล้วเป็น 8 ซึ่งเท่ากับขนาดของพอยน์เตอร์ ไม่ใช่ขนาดของอาร์เรย์ที่มันชี้ไป ขนาดที่ใช้ได้จริงอยู่ใน `size`",
    },
    {
      id = "length_not_returned",
      near = "return",
      ways = { returning("0"), returning("1"), returning("(int)size"), returning("length + 1") },
      en = "The text is right, but the number that you return is not its length. `snprintf` returns the length in bytes, without the `'\\0'`. Return that number unchanged.",
      th = "ข้อความถูกแล้ว แต่ค่าที่คืนไม่ใช่ความยาวของข้อความ `snprintf` คืนความยาวเป็นไบต์โดยไม่นับ `'\\0'` อยู่แล้ว ให้คืนค่านั้นต่อไปได้เลย",
    },
    {
      id = "cut_length_returned",
      near = "return",
      ways = {
        returning("size == 0 ? 0 : (size_t)length < size ? length : (int)size - 1"),
        returning("(size_t)length < size ? length : (int)size"),
        returning("(size_t)length < size ? length : -1"),
        returning("size == 0 ? 0 : length"),
      },
      see = "pitfalls",
      en = "When the line does not fit, you must still return the length of the whole line, so that the caller knows how much room it needs. `snprintf` returns just that, even for a `size` of 0.",
      th = "แม้ที่จะไม่พอ ก็ยังต้องคืนความยาวของข้อความเต็ม ผู้เรียกจะได้รู้ว่าต้องเตรียมที่เท่าไร `snprintf` คืนค่านี้ให้อยู่แล้วแม้ `size` เป็น 0",
    },
    {
      id = "one_byte_spare",
      near = "snprintf sprintf printf",
      ways = { { "(out, size,", "(out, size ? size - 1 : 0," } },
      see = "pitfalls",
      en = "When room is short, your text stops one byte early. `snprintf` keeps a byte for the `'\\0'` by itself, so it can be given the whole of `size`.",
      th = "เมื่อที่ไม่พอ ข้อความของคุณถูกตัดเร็วไปหนึ่งไบต์ `snprintf` เผื่อที่ให้ `'\\0'` เองอยู่แล้ว จึงส่ง `size` ให้เต็มจำนวนได้เลย",
    },
    {
      id = "format_retyped",
      near = "snprintf sprintf printf",
      ways = lists.map({
        "แม่น=%f : เที่ยง=%f : ระลึก=%f : f1=%f",
        "แม่น=%.2f : เที่ยง=%.2f : ระลึก=%.2f : f1=%.2f",
        "แม่น=%.3f : เที่ยง=%.3f : ระลึก=%.3f : F1=%.3f",
        "แม่น=%.3f: เที่ยง=%.3f: ระลึก=%.3f: f1=%.3f",
        "แม่น=%.3f:เที่ยง=%.3f:ระลึก=%.3f:f1=%.3f",
        "แม่น=%.3f เที่ยง=%.3f ระลึก=%.3f f1=%.3f",
        "แม่น = %.3f : เที่ยง = %.3f : ระลึก = %.3f : f1 = %.3f",
        "accuracy=%.3f : precision=%.3f : recall=%.3f : f1=%.3f",
      }, function(format)
        return { "REPORT_FORMAT", '"' .. format .. '"' }
      end),
      see = "pitfalls",
      en = "The scores are right, but the line is not laid out as `REPORT_FORMAT` is. Every letter, space and decimal place counts. The name `REPORT_FORMAT`, with no quotes round it, stands for that exact format.",
      th = "คะแนนถูกแล้ว แต่รูปแบบของข้อความไม่ตรงกับ `REPORT_FORMAT` ตัวอักษร ช่องว่าง และจำนวนทศนิยมต้องตรงทุกตัว ชื่อ `REPORT_FORMAT` ที่ไม่ใส่เครื่องหมายคำพูดจะแทนรูปแบบนั้นให้พอดี",
    },
    {
      id = "percentages",
      ways = { nudged("100") },
      en = "Your line shows percentages. The report wants the scores as they are, from 0 to 1, so do not multiply by 100.",
      th = "ข้อความของคุณแสดงเป็นร้อยละ รายงานนี้ใช้คะแนนตั้งแต่ 0 ถึง 1 ตามเดิม จึงไม่ต้องคูณ 100",
    },
    {
      id = "integer_scores",
      ways = lists.map({ "harmonic_mean(p, r)", "2 * p * r / (p + r)" }, function(f1)
        return inline("(tp + tn) / (tp + fp + fn + tn)", "tp / (tp + fp)", "tp / (tp + fn)", f1)
      end),
      en = "The scores in your line have lost their fractions, as happens when one integer is divided by another. There is no need to work them out again: call the four functions that you have already written.",
      th = "คะแนนในข้อความของคุณถูกตัดเศษทิ้ง แบบที่เกิดเมื่อหารจำนวนเต็มด้วยจำนวนเต็ม ข้อนี้ไม่ต้องคำนวณใหม่ ให้เรียกฟังก์ชันทั้งสี่ที่เขียนไว้แล้ว",
    },
    {
      id = "arithmetic_mean",
      ways = { { "f1_score(c)", "(precision(c) + recall(c)) / 2" } },
      see = "f1_score",
      en = "Your last number is the ordinary mean of precision and recall. F1 is their harmonic mean, which `f1_score` gives you.",
      th = "ค่าสุดท้ายของคุณคือค่าเฉลี่ยเลขคณิตของความเที่ยงกับความระลึกได้ แต่ F1 เป็นค่าเฉลี่ยฮาร์มอนิก ซึ่งเรียกจาก `f1_score` ได้เลย",
    },
    {
      id = "no_zero_guard",
      ways = {
        inline("accuracy_from_counts(c)", "precision(c)", "recall(c)", "2 * p * r / (p + r)"),
        inline(
          "1.0 * (tp + tn) / (tp + fp + fn + tn)",
          "1.0 * tp / (tp + fp)",
          "1.0 * tp / (tp + fn)",
          "2 * p * r / (p + r)"
        ),
        inline(
          "1.0 * (tp + tn) / (tp + fp + fn + tn)",
          "1.0 * tp / (tp + fp)",
          "1.0 * tp / (tp + fn)",
          "2.0 * tp / (2 * tp + fp + fn)"
        ),
      },
      see = "f1_score",
      en = "A score here is 0 / 0, which prints as `nan`; it should be 0. The four functions that you have already written deal with that, so call them instead of dividing again.",
      th = "คะแนนบางตัวในกรณีนี้กลายเป็น 0 / 0 จึงพิมพ์ออกมาเป็น `nan` ทั้งที่ควรเป็น 0 ฟังก์ชันทั้งสี่ที่เขียนไว้แล้วจัดการกรณีนี้ให้อยู่แล้ว ให้เรียกใช้แทนการหารเอง",
    },
    {
      id = "not_terminated",
      ways = {
        "char line[200]; int length = sprintf(line, REPORT_FORMAT, accuracy_from_counts(c), precision(c), recall(c), f1_score(c)); __builtin_strncpy(out, line, size); return length;",
      },
      en = "When the line does not fit, your text fills `out` with no `'\\0'` at its end. `snprintf` always keeps the last byte for it.",
      th = "เมื่อข้อความยาวเกินที่ ข้อความของคุณเต็ม `out` โดยไม่มี `'\\0'` ปิดท้าย ส่วน `snprintf` จะเว้นไบต์สุดท้ายไว้ให้เสมอ",
    },
  },
}
