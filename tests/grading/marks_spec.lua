-- Late penalties, overrides, the list of changed marks, and what the outputs may not show.
local expect = require("tests.support.expect")
local fs = require("linux.fs")
local lists = require("base.lists")
local shell = require("tests.support.shell")
local teacher = require("tests.grading.teacher")
local workbook = require("tests.support.workbook")

local RIGHT, UNGUARDED = teacher.RIGHT, teacher.UNGUARDED
local HEADINGS = "student,exercise,mark,reason\n"

local canvas = workbook.folder({
  ["ann_4101_1_precision.c"] = UNGUARDED,
  ["bee_LATE_4102_2_precision.c"] = UNGUARDED,
  ["bee_4102_1_recall.c"] = teacher.RECALL,
})
local strict = teacher.course("late_penalty = 25%")

describe("a late penalty", function()
  it("comes off the files that Canvas calls late", function()
    local graded = teacher.grade(canvas, { course = strict })
    assert.same({ ["4101"] = 8, ["4102"] = 16 }, graded.scores)
    expect.has(graded.feedback["bee_4102_1_feedback.txt"], "late: 25% off")
  end)

  it("comes off an exercise whose helper was late", function()
    local folder = workbook.folder({
      ["ann_4101_880001_precision.c"] = '#include "work.h"\n',
      ["ann_LATE_4101_880022_work.h"] = RIGHT,
    })
    assert.same({ ["4101"] = 7.5 }, teacher.grade(folder, { course = strict }).scores)
  end)

  it("counts in the choice of a version, unless it is waived", function()
    local folder = workbook.folder({
      ["ann_4101_1_precision.c"] = UNGUARDED,
      ["ann_LATE_4101_2_main.c"] = RIGHT,
    })
    assert.equal(8, teacher.grade(folder, { course = strict }).scores["4101"])
    local out = workbook.folder({ ["overrides.csv"] = HEADINGS .. "4101,*,waive,ill\n" })
    assert.equal(10, teacher.grade(folder, { course = strict, out = out }).scores["4101"])
  end)

  it("does not follow from the word LATE in a file's own name", function()
    local folder =
      workbook.folder({ ["anon_Ab3_1_TEMPLATE_1.zip"] = teacher.zip({ ["precision.c"] = RIGHT }) })
    assert.same({ Ab3 = 10 }, teacher.grade(folder, { course = strict }).scores)
  end)

  it("starts after the deadline's last second on myCourseVille, in any time zone", function()
    -- 1790000039 is 2026-09-21 14:13:59 UTC.
    local folder = workbook.folder({
      ["1/precision-1-17900000390000.c"] = RIGHT,
      ["2/precision-2-17900000400000.c"] = RIGHT,
    })
    local course = teacher.course("late_penalty = 10\ndue = 2026-09-21 21:13 +07:00")
    assert.same(
      { ["1"] = 10, ["2"] = 9 },
      teacher.grade(folder, { course = course, env = { TZ = "EST5" } }).scores
    )
  end)

  it("that the download cannot apply is pointed out", function()
    local folder = workbook.folder({ ["ann/precision.c"] = RIGHT })
    expect.has(teacher.grade(folder, { course = strict }).said, "No late penalty was taken")
    expect.lacks(teacher.grade(canvas, { course = strict }).said, "No late penalty was taken")
  end)
end)

describe("the overrides sheet", function()
  local out = shell.temporary_folder()
  local function with(text)
    shell.write(out .. "/overrides.csv", text)
    return canvas, { course = strict, out = out }
  end

  it("keeps a mark with its own reason when the student's lateness is waived later", function()
    local graded = teacher.grade(with(HEADINGS .. "4102,precision,7,appeal\n4102,*,waive,ill\n"))
    assert.same({ mark = 7, reason = "appeal" }, graded.students["4102"].precision.override)
  end)

  it("survives reruns, shows in the report, and its changes are listed once", function()
    teacher.grade(with(HEADINGS))
    local text = HEADINGS .. "4101,precision,9.5,appeal <b>upheld\n4102,*,waive,ป่วย\n"
    local graded = teacher.grade(with(text))
    assert.same({ ["4101"] = 9.5, ["4102"] = 18 }, graded.scores)
    expect.has(
      graded.said,
      "2 marks have changed",
      "4101 precision 8 → 9.5",
      "4102 precision 6 → 8"
    )
    expect.has(graded.read("changes.csv"), "4101,precision,8,9.5")
    expect.has(graded.read("report.html"), "appeal &lt;b&gt;upheld", "ป่วย")
    expect.has(graded.feedback["ann_4101_1_feedback.txt"], "The teacher set this mark: appeal")

    local again = teacher.grade(canvas, { course = strict, out = out })
    assert.same({ graded.scores, text }, { again.scores, again.read("overrides.csv") })
    expect.lacks(again.said, "changed")
    assert.is_nil(fs.kind(out .. "/changes.csv"))
  end)

  it("may come from a spreadsheet", function()
    local text =
      "\u{FEFF}Appeals;;;\r\nReason;Student;Exercise;Mark\r\n;;;\r\nok; 04101 ;Precision;9,5\r\n"
    assert.equal(9.5, teacher.grade(with(text)).scores["4101"])
  end)

  for _, row in ipairs({
    { "4999,precision,1,x", 'no student "4999"' },
    { "4101,presicion,1,x", "Did you mean precision" },
    { "4101,precision,11,x", "from 0 to 10" },
    { "4101,precision,,x", "not a mark" },
    { "4101,precision,9,5,x", "more cells than" },
    { '4101,precision,1,"x', "quotation mark" },
  }) do
    it("is refused, with its line, for " .. row[1], function()
      expect.has(
        teacher.refusal(with(HEADINGS .. "\n" .. row[1] .. "\n")),
        "overrides.csv, line 3",
        row[2]
      )
    end)
  end

  it("is refused without its headings", function()
    expect.has(teacher.refusal(with("4101,precision,1,x\n")), HEADINGS)
  end)
end)

describe("hidden cases", function()
  -- Each is right on the public cases, and tries to carry a hidden input out in its own way.
  local LEAKS = {
    stdout = 'printf("CARRIED%zu", c.tp); fflush(stdout); return -1;',
    stderr = 'fprintf(stderr, "runtime error: CARRIED%zu", c.tp); abort();',
    result = "return (double)c.tp;",
    address = "return *(volatile char *)c.tp;",
    descriptors = 'for (int fd = 0; fd < 9; fd++) dprintf(fd, "workbook stopped: load CARRIED%zu", c.tp); exit(0);',
  }

  local function large_inputs(folder)
    local exercise = workbook.catalogue.by_name.precision
    local key = workbook.catalogue:key(exercise, folder)
    local group = key.groups[#key.groups]
    return lists.map(group.expected, function(_, number)
      return require("core.wire").decode_case(key.signature, group.cases, number).c.tp
    end)
  end

  it("show neither their input nor what was printed, and depend on the seed", function()
    local files, public = {}, table.concat(large_inputs(), " && c.tp != ")
    for name, leak in pairs(LEAKS) do
      files[name .. "/precision.c"] = teacher.right_after(
        ("if (c.tp > 2000000000 && c.tp != %s) { %s }"):format(public, leak),
        "int dprintf(int, const char *, ...);"
      )
    end
    local folder = workbook.folder(files)
    local graded = teacher.grade(folder)
    local hidden = large_inputs(graded.out .. "/.state/hidden")
    for name in pairs(LEAKS) do
      local told = graded.feedback[name .. "/feedback.txt"]
      assert.equal(9, graded.scores[name], told)
      expect.has(told, "a case that is not shown")
      expect.lacks(
        told .. graded.read("results.json"),
        "CARRIED",
        tostring(hidden[1]),
        ("%x"):format(hidden[1]),
        teacher.SEED
      )
    end
    local other = teacher.grade(
      folder,
      { course = teacher.file("c.ini", "seed = another-seed\n[exercises]\nprecision") }
    )
    assert.not_same(hidden, large_inputs(other.out .. "/.state/hidden"))
  end)

  it("come from a secret seed without a course file too, which stays with the marks", function()
    local folder = workbook.folder({ ["ann/precision.c"] = RIGHT })
    local function drawn(out)
      expect.status(0, workbook.run({ "grade", folder, "--out", out }))
      return shell.read(out .. "/.state/hidden/precision.large")
    end
    local first, second = shell.temporary_folder(), shell.temporary_folder()
    assert.equal(drawn(first), drawn(first))
    assert.not_equal(drawn(first), drawn(second))
  end)
end)

describe("text", function()
  it("stays text in the sheets and on the page, and Thai opens in Excel", function()
    local graded = teacher.grade(teacher.download({
      ["=1+1_1_assignsubmission_file/precision.c"] = RIGHT .. "// </pre><img src=x>\n",
      ['<img src=x> "O\'Neil", Jr_2_assignsubmission_file/<img>.txt'] = "",
      ["สมชาย ใจดี_003_assignsubmission_file/precision.c"] = "#error <img src=x> `<img>`\n",
    }))
    assert.equal(
      "\u{FEFF}id,name,score,max_score,precision,recall\r\n"
        .. "003,สมชาย ใจดี,,20,,\r\n"
        .. '1,"\'=1+1",10,20,10,0\r\n'
        .. '2,"<img src=x> ""O\'Neil"", Jr",,20,,\r\n',
      graded.read("grades.csv")
    )
    expect.lacks(graded.read("report.html"), "<img", "http:", "https:")
    expect.has(graded.read("report.html"), "&lt;img src=x&gt; &quot;O&#39;Neil&quot;")
  end)

  it("as an id never names another folder", function()
    local long = ("ก"):rep(80)
    local graded = teacher.grade(teacher.download({
      ["-rf/precision.c"] = RIGHT,
      ["a:b/precision.c"] = RIGHT,
      ["a%3Ab/precision.c"] = RIGHT,
      [long .. "1/precision.c"] = RIGHT,
      [long .. "2/precision.c"] = RIGHT,
    }))
    assert.equal(5, #fs.list(graded.out .. "/sources"))
  end)
end)
