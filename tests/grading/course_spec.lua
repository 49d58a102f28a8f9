-- The course file: what it sets, and each mistake in it with its line.
local expect = require("tests.support.expect")
local shell = require("tests.support.shell")
local teacher = require("tests.grading.teacher")
local workbook = require("tests.support.workbook")

local class =
  workbook.folder({ ["ann/precision.c"] = teacher.UNGUARDED, ["ann/recall.c"] = teacher.RECALL })

describe("workbook course", function()
  local function generate(language)
    local path = shell.temporary_folder() .. "/course.ini"
    expect.status(0, workbook.run({ "course", path, "--lang", language }))
    return path, shell.read(path)
  end

  it("writes every exercise and a new seed, for the teacher's eyes only, and only once", function()
    local path, text = generate("en")
    for name in pairs(workbook.catalogue.by_name) do
      assert.truthy(text:find("\n" .. name .. " = %d"), name)
    end
    assert.not_equal(text:match("\nseed = %x+"), select(2, generate("en")):match("\nseed = %x+"))
    assert.equal("600", shell.must("stat -c %%a %s", path))
    expect.has(expect.status(2, workbook.run({ "course", path })).stderr, "already exists")
    assert.equal(text, shell.read(path))
  end)

  it("gives a file that grade takes, in the language that it was asked in", function()
    local text = select(2, generate("th")):match("^.*\nprecision = %d+\n")
    local graded = teacher.grade(class, { course = teacher.file("course.ini", text) })
    assert.near(0.8 * workbook.catalogue.by_name.precision.points, graded.scores.ann, 0.005)
    expect.has(graded.feedback["ann/feedback.txt"], "สูตรถูกแล้ว")
  end)
end)

describe("a course file", function()
  it("assigns chapters and exercises, and a later line wins", function()
    local course = teacher.course("", "4 = 5\n05_recall = 1\nrecall = 2,5 # a comma")
    local ann = teacher.grade(class, { course = course }).students.ann
    assert.same({ 4, 2.5, 7.5 }, { ann.precision.score, ann.recall.score, ann.max_score })
  end)

  it("sets the feedback's language apart from the screen's", function()
    local graded = teacher.grade(
      class,
      { course = teacher.course("language = th"), options = { "--lang", "en" } }
    )
    expect.has(graded.said, "Graded 1 student")
    expect.has(graded.read("report.html"), 'lang="th"', "สูตรถูกแล้ว")
  end)

  it("sets the limits, and a change of them is not answered from the cache", function()
    local greedy = teacher.right_after(
      "static int once; if (!once++) { void *volatile p = malloc(100 << 20); free(p); }"
    )
    local folder = workbook.folder({ ["ann/precision.c"] = greedy })
    local roomy = teacher.grade(folder)
    assert.equal(10, roomy.scores.ann)
    local tight = teacher.grade(folder, { course = teacher.course("memory = 64"), out = roomy.out })
    expect.has(tight.students.ann.precision.message, "more than 64 MB")
  end)

  it("may come from Notepad", function()
    local text = "Seed = 12345678\r\n\r\n[Exercises]\r\n  Precision\t= 10  \r\n"
    for _, bytes in ipairs({
      "\u{FEFF}" .. text,
      "\xFF\xFE" .. text:gsub(".", "%0\0"),
      "# \xA7\xD2\xB9\r\n" .. text,
    }) do
      assert.equal(8, teacher.grade(class, { course = teacher.file("c.ini", bytes) }).scores.ann)
    end
  end)

  it("adds the teacher's own exercise, with its diagnoses", function()
    local graded = teacher.grade(
      workbook.folder({
        ["ann/specificity.c"] = teacher.specificity("c.tn + c.fp"),
        ["bee/specificity.c"] = teacher.specificity("c.tn + c.fn"),
      }),
      { course = teacher.course("private = " .. teacher.private_folder(), "specificity = 4") }
    )
    assert.same({ ann = 4, bee = 0 }, graded.scores)
    expect.has(graded.feedback["bee/feedback.txt"], "Divide by TN + FP.", "chapters/en/20_own.md")
  end)

  it("names a private exercise that is at fault", function()
    local private = teacher.private_folder()
    shell.write(private .. "/solutions/20_own/specificity.lua", "return {\n cases = = 1 }")
    local course = teacher.course("private = " .. private, "specificity")
    expect.has(teacher.refusal(class, { course = course }), "specificity.lua:2:")
  end)

  for _, row in ipairs({
    { "langauge = th", nil, "line 2", "Did you mean language" },
    { "language = fr", nil, "line 2", "language = th" },
    { "seed = another-seed", nil, "line 2", "already set on line 1" },
    { "\n\nhints = 4", nil, "line 4", "hints = 0, 1, 2, 3" },
    { "hints", nil, "line 2", "not a value for hints" },
    { "late_penalty = 110%", nil, "line 2", "late_penalty = 10%" },
    { "due = 2027-02-30 10:00 +07:00", nil, "line 2", "due = 2027" },
    { "due = 2027-02-15 10:00", nil, "line 2", "+07:00" },
    { "due = 2570-02-15 10:00 +07:00", nil, "line 2", "due = 2027" },
    { "seconds = 0", nil, "line 2", "seconds = 1" },
    { "memory = 1.5", nil, "line 2", "memory = 32" },
    { "private = nowhere", nil, "line 2", "nowhere/solutions" },
    { "precision = 3", nil, "line 2", "below a line [exercises]" },
    { "", "recall\npresicion = 3", "line 5", "Did you mean precision" },
    { "", "99", "line 4", "no chapter 99" },
    { "", "recall = -1", "line 4", "recall = 3" },
    { "", "recall = 1,000", "line 4", "recall = 3" },
    { "", "= 3", "line 4" },
    { "", "# none", "lists nothing" },
  }) do
    it(("is refused for %q"):format((row[2] or row[1]):gsub("\n", " ")), function()
      expect.has(
        teacher.refusal(class, { course = teacher.course(row[1], row[2]) }),
        "course.ini",
        table.unpack(row, 3, 4)
      )
    end)
  end

  it("is refused without a seed, with a short one, or if it is missing", function()
    expect.has(
      teacher.refusal(class, { course = teacher.file("c.ini", "hints = 1") }),
      "has no seed"
    )
    expect.has(teacher.refusal(class, { course = teacher.file("c.ini", "seed = 1") }), "line 1")
    expect.has(teacher.refusal(class, { course = "none.ini" }), "none.ini")
  end)
end)
