-- A repair as a learner meets it: the line after the verdict, and the edit only in a hint.
local Terminal = require("tests.support.terminal")
local expect = require("tests.support.expect")
local fs = require("linux.fs")
local lists = require("base.lists")
local shell = require("tests.support.shell")
local teacher = require("tests.grading.teacher")
local workbook = require("tests.support.workbook")

local GUARD = "if (c.tp + c.fp == 0)\n    return 0;\n"
local MINUS = workbook.attempt("precision", GUARD .. "return (double)c.tp / (c.tp - c.fp);")
local RECALL = workbook.edited("precision", { "c.tp + c.fp", "c.tp + c.fn" })
local EDIT, CLAIM = "(c.tp + c.fp);", "Change one thing on line 6, and it passes."

---@param text string
---@param part string
---@return integer
local function times(text, part)
  return select(2, text:gsub(part, ""))
end

describe("a repair", function()
  local folder = workbook.folder({ precision = MINUS })

  local function run(...)
    return workbook.run({ "--dir", folder, ... })
  end

  for language, claim in pairs({
    en = CLAIM,
    th = "แก้จุดเดียวในบรรทัด 6 แล้วจะผ่าน",
  }) do
    it("is told by check with its line and lesson, and without its edit: " .. language, function()
      local said = expect.status(1, run("check", "precision", "--lang", language)).stdout
      expect.has(said, "`c.tp - c.fp`", claim, "precision.c:6 │")
      expect.lacks(said, EDIT, "\27", "…")
    end)
  end

  it("is told in a list of exercises too", function()
    expect.has(run("check").stdout, CLAIM)
  end)

  it("sets the line and the mistake for programs, and not the status or the score", function()
    local record = workbook.check({ "precision", "--dir", folder }).precision
    assert.same(
      { "wrong", 0, "wrong_operator", 6 },
      { record.status, record.score, record.mistake, record.line }
    )
    for _, format in ipairs({ "json", "tap", "junit" }) do
      local said = run("check", "precision", "--format", format).stdout
      expect.has(said, CLAIM)
      expect.lacks(said, EDIT)
    end
  end)

  it("leaves a known mistake its name, and gives it a line", function()
    local record =
      workbook.check({ "precision", "--dir", workbook.folder({ precision = RECALL }) })[1]
    assert.equal("recall_instead", record.mistake)
    expect.has(record.message, ("precision.c:%d │ size_t called_positive"):format(record.line))
  end)

  it("blames a crash on the line to change, and shows where it stopped too", function()
    local body =
      "size_t count = 0;\nfor (size_t i = 0; i <= n; i++)\ncount += labels[i] == 1;\nreturn count;"
    local crashing =
      workbook.folder({ count_positives = workbook.attempt("count_positives", body) })
    local record = workbook.check({ "count_positives", "--dir", crashing })[1]
    assert.same({ "crash", 5 }, { record.status, record.line })
    expect.has(record.message, "count_positives.c:5 │", "count_positives.c:6 │")
  end)

  it("is shown by hint, which searches for itself and changes no file", function()
    local text = MINUS .. "// " .. folder
    local unchecked = workbook.folder({ precision = text })
    local said = workbook.run({ "hint", "precision", "--dir", unchecked }).stdout
    expect.has(said, "Hint 1/3", "6 │ - return (double)c.tp / (c.tp - c.fp);", EDIT)
    assert.equal(text, shell.read(unchecked .. "/" .. workbook.file("precision")))
  end)
end)

describe("while the search is under way", function()
  local gate = shell.temporary_folder() .. "/gate"
  local home = workbook.copy_with_search(
    ('while not require("linux.fs").kind(%q) do require("native.process").first_ready({}, 10) end'):format(
      gate
    )
  )
  local terminal

  local function save(text)
    workbook.folder({ precision = text }, home .. "/exercises")
  end

  local function watch_a_search()
    terminal:enter("./workbook watch")
    terminal:shows("Waiting for a save")
    save(MINUS)
    return terminal:shows("precision wrong answer", "yours inf", "Looking for the line")
  end

  before_each(function()
    os.remove(gate)
    fs.remove_tree(home .. "/build/cache")
    save(workbook.stub("precision"))
    terminal = Terminal.open(80, 24)
    terminal:enter("cd %s; clear", home)
  end)

  after_each(function()
    terminal:close()
  end)

  it("check shows the verdict, and then the line in place of the notice", function()
    save(RECALL)
    terminal:enter("./workbook check precision")
    expect.lacks(terminal:shows("wrong answer", "recall", "Looking for the line"), "Change one")
    shell.write(gate, "")
    local screen = terminal:shows("Change one thing", "Stuck?")
    local piped = workbook.run({ "check", "precision" }, { home = home }).stdout
    expect.has(screen, "check precision" .. piped:gsub("`", ""))
  end)

  it("check prints the verdict to a pipe, and in the end what it does from the cache", function()
    save(MINUS)
    terminal:enter("./workbook check precision | tee said")
    expect.lacks(terminal:shows("wrong answer", "yours inf"), "Looking", "Change one")
    shell.write(gate, "")
    local again = workbook.run({ "check", "precision" }, { home = home }).stdout
    Terminal.eventually(function()
      assert.equal(again, shell.read(home .. "/said"))
    end)
  end)

  it("watch shows the verdict, then the line, and the edit only for h", function()
    expect.lacks(watch_a_search(), "Change one")
    shell.write(gate, "")
    expect.lacks(terminal:shows(CLAIM, "Waiting for a save"), EDIT)
    terminal:press("h")
    terminal:shows("precision wrong answer", "Hint 1/3", EDIT, "q quit")
  end)

  it("watch gives it up for a new save", function()
    watch_a_search()
    save(workbook.reference("precision"))
    terminal:shows("✓ precision passes", "Waiting for a save")
    Terminal.eventually(function()
      assert.equal(1, #lists.sorted_keys(terminal:processes()))
    end)
  end)

  it("watch still quits, and leaves nothing running", function()
    watch_a_search()
    terminal:press("q")
    Terminal.eventually(function()
      assert.same({}, terminal:processes())
    end)
  end)

  it("watch in a pipe prints the verdict once more with the line, and no notice", function()
    terminal:enter("./workbook watch | tee log")
    terminal:shows("Waiting for a save")
    save(MINUS)
    terminal:shows("yours inf")
    shell.write(gate, "")
    Terminal.eventually(function()
      expect.has(shell.read(home .. "/log"), CLAIM)
    end)
    assert.equal(2, times(shell.read(home .. "/log"), "wrong answer"))
  end)
end)

describe("a bug in the search", function()
  local at = {
    home = workbook.copy_with_search(
      'require("core.repair.version").of = function() error("lost its way") end'
    ),
  }
  local class = workbook.folder({
    ["ann/precision.c"] = RECALL,
    ["bee/precision.c"] = workbook.reference("precision"),
  })

  it("leaves check its verdict and its status, and is reported", function()
    local ran =
      expect.status(1, workbook.run({ "check", "precision", "--dir", class .. "/ann" }, at))
    expect.has(ran.stdout, "wrong answer", "recall", "Stuck?")
    expect.has(ran.stderr, "bug in the workbook", "lost its way")
  end)

  it("stops no class, and is pointed out", function()
    local out = shell.temporary_folder()
    local course = teacher.course()
    local ran =
      expect.status(0, workbook.run({ "grade", class, "--out", out, "--course", course }, at))
    expect.has(ran.stdout, "met a bug", "(1): ann")
    expect.has(shell.read(out .. "/grades.csv"), "ann,,0,20", "bee,,10,20")
  end)
end)
