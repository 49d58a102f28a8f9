-- What a repair does to a mark: nothing, unless the course has a slip_penalty.
local expect = require("tests.support.expect")
local lists = require("base.lists")
local shell = require("tests.support.shell")
local teacher = require("tests.grading.teacher")
local workbook = require("tests.support.workbook")

local HEADINGS = "student,exercise,mark,reason\n"
local FORMULA = "return (double)c.tp / (c.tp + c.fp)"

---@param statement string on line 5
---@return string
local function guarded(statement)
  return workbook.attempt("precision", "if (c.tp + c.fp == 0) return 0;\n" .. statement)
end

local SLIP = guarded(FORMULA)
local lenient = teacher.course("slip_penalty = 20%\nlate_penalty = 50%")
local strict = teacher.course("late_penalty = 50%")

describe("in a class with slips", function()
  local files = {}
  for id, text in pairs({
    semicolon = SLIP,
    unguarded = teacher.UNGUARDED:gsub(";", ""),
    worthless = teacher.ZERO:gsub(";", ""),
    misspelt = guarded("double called = c.tp + c.fp;\nreturn c.tp / caled;"),
    blank = guarded("return (double)c.tp / (c.tp + c.xx);"),
    minus = guarded("return (double)c.tp / (c.tp - c.fp);"),
    minus_too = guarded("return (double)c.tp / (c.fp - c.tp);"),
    pasted = guarded("return 1 – (double)c.fp / (c.tp + c.fp);"),
    stray = workbook.attempt("precision", "if (c.tp + c.fp == 0);\nreturn 0;\n" .. FORMULA .. ";"),
  }) do
    files[id .. "/precision.c"] = text
  end
  files["both/a/precision.c"], files["both/b/precision.c"] = SLIP, teacher.WRONG_FIELD
  files["equal/a/precision.c"], files["equal/b/precision.c"] = SLIP, teacher.UNGUARDED
  local class = workbook.folder(files)
  local unset = teacher.grade(class, { course = strict })
  local set = teacher.grade(class, { course = lenient, options = { "--jobs", "2" } })

  local function column(graded, field)
    local found = {}
    for id, student in pairs(graded.students) do
      found[id] = student.precision[field] ~= 0 and student.precision[field] or nil
    end
    return found
  end

  it(
    "no mark changes without slip_penalty, and the teacher is told what each would earn",
    function()
      assert.same({ equal = 8 }, column(unset, "score"))
      assert.same({}, column(unset, "slip_penalty"))
      local offers = column(unset, "would_earn")
      assert.same({ 10, 8, 10 }, { offers.semicolon, offers.unguarded, offers.minus })
      assert.is_nil(offers.worthless)
      expect.has(unset.said, "what it would earn (4): blank, misspelt, semicolon, unguarded")
      expect.has(
        unset.read("report.html"),
        "Would earn 10 with a <code>;</code> on line 5.",
        "Would earn 10 with <code>+</code> for <code>-</code> on line 5."
      )
    end
  )

  it("a slip that does not compile is marked as mended with it, less the penalty", function()
    assert.same(
      { semicolon = 8, unguarded = 6.4, misspelt = 8, pasted = 8, both = 8, equal = 8 },
      column(set, "score")
    )
    local record = set.students.semicolon.precision
    assert.same({ "compile_error", 20, 5 }, { record.status, record.slip_penalty, record.line })
    assert.is_nil(record.would_earn)
    expect.has(set.said, "were mended (5): both, misspelt, pasted, semicolon, unguarded")
  end)

  it("a file that runs, or that leaves the formula to the search, is only ever offered", function()
    local offers = column(set, "would_earn")
    assert.same({ 10, 10, 10 }, { offers.minus, offers.stray, offers.blank })
  end)

  it("a mended version is chosen only with the penalty, and only if it earns more", function()
    local function chosen(graded, id)
      return graded.students[id].precision.file:match("(%a)/precision")
    end
    assert.same(
      { "b", "a", "b" },
      { chosen(unset, "both"), chosen(set, "both"), chosen(set, "equal") }
    )
  end)

  it("code that pasting has spoilt is held either way", function()
    assert.same({ "not_c", "not_c" }, { unset.students.pasted.held, set.students.pasted.held })
  end)

  it("the feedback says how the mark came about, and never has the edit or the offer", function()
    expect.has(
      set.feedback["unguarded/feedback.txt"],
      "6.4/10",
      "less 20%",
      "✗ edge cases",
      "line 4"
    )
    expect.lacks(unset.feedback["semicolon/feedback.txt"], "mended")
    expect.has(set.read("report.html"), "+ " .. FORMULA .. ";")
    for _, graded in ipairs({ set, unset }) do
      for _, id in ipairs({ "semicolon", "minus", "blank" }) do
        expect.has(graded.feedback[id .. "/feedback.txt"], "on line 5")
        expect.lacks(graded.feedback[id .. "/feedback.txt"], FORMULA .. ";", "Would earn")
        expect.lacks(graded.students[id].precision.message, FORMULA .. ";")
      end
    end
  end)

  it(
    "the report teaches a lesson with the line that it quotes, and not what it replaced",
    function()
      local teach = unset.read("report.html"):match("<ol class=ranked>.-</section>")
      expect.has(
        teach:match("wrong operator.-<details>"),
        ">minus</a>, on line 5 of precision",
        "return (double)c.tp / (c.tp - c.fp);",
        "operator in <code>c.tp - c.fp</code>"
      )
      expect.has(teach, "stray semicolon")
      expect.lacks(teach, "constant answer", "{name}")
    end
  )

  it("the penalty can be set afterwards, with nothing run again", function()
    local out = shell.temporary_folder() .. "/marks"
    shell.must("cp -a %s %s", unset.out, out)
    local again = teacher.grade(class, { course = lenient, out = out })
    expect.has(again.said, "this time: 0", "semicolon precision 0 → 8")
    teacher.expect_same(set, again)
  end)

  it("shards of one worker each give the same bytes", function()
    local shards = lists.map({ "1/2", "2/2" }, function(shard)
      local options = { "--shard", shard, "--jobs", "1" }
      local ran, out = teacher.try(class, { course = lenient, options = options })
      return expect.status(0, ran) and out
    end)
    teacher.expect_same(set, teacher.grade(shards, { course = lenient }))
  end)
end)

describe("a slip in late work", function()
  local canvas = workbook.folder({
    ["ann_LATE_4101_1_precision.c"] = SLIP,
    ["bee_4102_2_precision.c"] = SLIP,
    ["bee_LATE_4102_3_main.c"] = teacher.RIGHT,
  })
  local out = shell.temporary_folder()

  local function grade(course, overrides)
    shell.write(out .. "/overrides.csv", HEADINGS .. (overrides or ""))
    return teacher.grade(canvas, { course = course, out = out })
  end

  it("takes both penalties, and one on time may beat a late pass", function()
    local graded = grade(lenient)
    assert.same({ ["4101"] = 4, ["4102"] = 8 }, graded.scores)
    expect.has(graded.feedback["ann_LATE_4101_1_feedback.txt"], "less 20%", "late: 50% off")
  end)

  it("is offered less the late penalty", function()
    local graded = grade(strict)
    assert.same({ ["4101"] = 0, ["4102"] = 5 }, graded.scores)
    assert.equal(5, graded.students["4101"].precision.would_earn)
  end)

  it("keeps its own penalty when the lateness is waived", function()
    local graded = grade(lenient, "4101,*,waive,ill\n4102,*,waive,ill\n")
    assert.same({ ["4101"] = 8, ["4102"] = 10 }, graded.scores)
  end)

  it("takes neither from a mark that the teacher sets", function()
    local record = grade(lenient, "4101,precision,9,appeal\n").students["4101"].precision
    assert.same(
      { 9 },
      { record.score, record.slip_penalty, record.late_penalty, record.would_earn }
    )
  end)
end)

describe("a slip in a private exercise", function()
  -- It has one public case, which can be learnt by heart, and one hidden.
  local private = teacher.private_folder()
  shell.write(
    private .. "/solutions/20_own/specificity.lua",
    [[return { cases = { random_count = 1, random = function()
      return { c = { tp = 1, fp = math.random(1 << 30), fn = 1, tn = math.random(1 << 30) } }
    end } }]]
  )
  local course = teacher.course("slip_penalty = 20%\nprivate = " .. private, "specificity = 10")

  local function grade(files)
    return teacher.grade(workbook.folder(files), { course = course })
  end

  local function answer(body)
    return '#include "metrics.h"\ndouble specificity(struct confusion c)\n{\n' .. body .. "\n}\n"
  end

  it("is marked on the hidden cases too, of which the student learns nothing", function()
    local told = grade({ ["ann/specificity.c"] = answer("return 2;") }).students.ann.specificity
    local public = told.message:match("FP = (%d+)")
    local right = "return (double)c.tn / (c.tn + c.fp)"
    local graded = grade({
      ["honest/specificity.c"] = answer(right),
      ["by_heart/specificity.c"] = answer(("if (c.fp != %s) return 0;\n%s"):format(public, right)),
    })
    assert.same({ honest = 8, by_heart = 0 }, graded.scores)
    for _, feedback in pairs(graded.feedback) do
      expect.has(feedback, "and it passes")
      expect.lacks(feedback, "FP =", "turned_about")
    end
  end)
end)
