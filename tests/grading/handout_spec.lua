-- The students' edition builds and checks alone, and gives nothing away.
local expect = require("tests.support.expect")
local fs = require("linux.fs")
local lists = require("base.lists")
local shell = require("tests.support.shell")
local c_reader = require("core.c_reader")
local spec = require("teacher.key.spec")
local teacher = require("tests.grading.teacher")
local workbook = require("tests.support.workbook")

local private = teacher.private_folder()

local function handout(course)
  local home = shell.temporary_folder() .. "/edition"
  expect.status(0, workbook.run({ "handout", home, "--course", course }))
  return home
end

local function squeezed(text)
  return (text:gsub("%s+", ""))
end

describe("a handout of everything", function()
  local course =
    teacher.file("course.ini", ("seed = %s\nprivate = %s\n"):format(teacher.SEED, private))
  local home, files = handout(course), {}
  fs.walk(home, function(path, kind)
    files[path] = kind == "file" and shell.read(home .. "/" .. path) or nil
  end)
  local spaceless = {}
  for path, text in pairs(files) do
    spaceless[path] = squeezed(text)
  end

  local function holders(text, among)
    return lists.filter(lists.sorted_keys(files), function(path)
      return (among or files)[path]:find(text, 1, true)
    end)
  end

  local references = { private .. "/solutions/20_own/specificity" }
  for _, exercise in ipairs(workbook.catalogue.exercises) do
    references[#references + 1] = shell.top
      .. "/solutions/"
      .. workbook.file(exercise.name):sub(1, -3)
  end

  it("holds each stub, and the body of no reference", function()
    for _, path in ipairs(references) do
      local name, text = fs.base(path), shell.read(path .. ".c")
      local open, after = c_reader.mask(text):match(" " .. name .. "%b()%s*()%b{}()")
      assert.same({}, holders(squeezed(text:sub(open + 1, after - 2)), spaceless), name)
      expect.has(files["key/" .. name .. ".stub"], "TODO();")
    end
  end)

  it("holds no file that a student edits", function()
    assert.equal("", shell.must("cd %s && find exercises -path 'exercises/[0-9]*'", home))
  end)

  it("holds no edit that makes a mistake", function()
    local searched = 0
    for _, path in ipairs(references) do
      for _, mistake in ipairs(spec.load(path .. ".lua").mistakes or {}) do
        for _, way in ipairs(mistake.ways) do
          local edit = squeezed(type(way) == "string" and way or way[2])
          -- A shorter one is ordinary C, and the header gives the report's format on purpose.
          if #edit >= 40 and not spaceless["exercises/metrics.h"]:find(edit, 1, true) then
            searched = searched + 1
            assert.same({}, holders(edit, spaceless), edit)
          end
        end
      end
    end
    assert.is_true(searched > 20)
    assert.same({}, holders("turned_about"))
  end)

  it("holds no object code, no grader, and no path of this machine", function()
    assert.same({}, holders("\127ELF"))
    assert.same({}, holders(private))
    assert.same({}, holders(shell.top .. "/harness"))
    for _, path in ipairs({
      "solutions",
      "build",
      "tests",
      "harness/teacher",
      "harness/cases",
    }) do
      assert.is_nil(fs.kind(home .. "/" .. path), path)
    end
  end)

  it("holds neither the seed nor a hidden case", function()
    assert.same({}, holders(teacher.SEED))
    local hidden = teacher.grade(workbook.folder({ ["ann/a"] = "" })).out .. "/.state/hidden/"
    for _, name in ipairs({ "precision.large", "recall.large" }) do
      assert.same({}, holders(("s4"):unpack(shell.read(hidden .. name)), nil))
      assert.same({ "key/" .. name }, holders(shell.read(shell.top .. "/build/key/" .. name)))
    end
  end)

  it("holds no private exercise that is not assigned", function()
    local without = handout(teacher.course("private = " .. private))
    assert.equal(
      1,
      select(2, shell.run("grep -rF 'specificity(' %s/exercises %s/key", without, without))
    )
  end)

  it("does not replace a folder that holds something", function()
    expect.has(expect.status(2, workbook.run({ "handout", home })).stderr, "already exists")
  end)
end)

describe("a handout of a few exercises", function()
  local at = {}

  local function check(name, files)
    workbook.folder(files, at.home .. "/exercises")
    return workbook.check({ name }, at)[name]
  end

  setup(function()
    local own = teacher.private_folder()
    at.home =
      handout(teacher.course("hints = 1\nprivate = " .. own, "precision = 10\nspecificity = 4"))
    fs.remove_tree(own)
    shell.must("make -C %s -j2 CFLAGS=-O0", at.home)
  end)

  it("has those assigned and, for no points, those that they build on", function()
    local results = workbook.check({}, at)
    assert.same({ "precision", "recall", "specificity" }, lists.pluck(results, "name"))
    assert.same({ 10, 0, 4 }, lists.pluck(results, "max_score"))
    assert.same({ "todo", "todo", "todo" }, lists.pluck(results, "status"))
    assert.same(
      { "04_precision.md", "05_recall.md", "20_own.md" },
      fs.list(at.home .. "/chapters/en")
    )
  end)

  it("passes a right answer, and names a mistake", function()
    assert.equal("pass", check("precision", { precision = teacher.RIGHT }).status)
    assert.equal("no_zero_guard", check("precision", { precision = teacher.UNGUARDED }).mistake)
    assert.equal(
      "wrong_side",
      check("specificity", { ["20_own/specificity.c"] = teacher.specificity("c.tn + c.fn") }).mistake
    )
  end)

  it("gives a repair's line, and keeps its edit back with the last hint", function()
    assert.equal(4, check("precision", { precision = teacher.WRONG_FIELD }).line)
    local hinted = workbook.run({ "hint", "precision", "3" }, at).stdout
    expect.has(hinted, "Hint 1/1")
    expect.lacks(hinted, "c.tp + c.fp", "This change")
  end)

  it("calls the learner's own earlier exercises", function()
    local calling =
      { ["20_own/specificity.c"] = shell.read(private .. "/solutions/20_own/specificity.c") }
    expect.has(check("specificity", calling).message, "your `recall`, which does not pass yet")
    assert.equal("pass", check("specificity", { recall = teacher.RECALL }).status)
  end)

  it("says so when an answer calls an exercise that the course leaves out", function()
    local calling = teacher.specificity("accuracy_from_counts(c)")
    local result = check("specificity", { ["20_own/specificity.c"] = calling })
    assert.equal("not_in_course", result.mistake)
  end)

  it("still builds and checks when the student makes a folder called solutions", function()
    shell.write(at.home .. "/solutions/04_precision/precision.c", teacher.RIGHT)
    finally(function()
      fs.remove_tree(at.home .. "/solutions")
    end)
    assert.equal("pass", check("precision", { precision = teacher.RIGHT }).status)
    shell.must("make -C %s CFLAGS=-O0", at.home)
  end)

  it("keeps the answers, and adds the new stubs, when the next is unpacked over it", function()
    workbook.folder({ precision = teacher.RIGHT }, at.home .. "/exercises")
    local next_week = shell.temporary_folder()
    shell.must("cp -a %s/. %s", at.home, next_week)
    shell.must("cp -r %s/. %s", handout(teacher.course("", "precision\nf1_score")), next_week)
    local results = workbook.check({}, { home = next_week })
    assert.same({ "pass", "todo" }, { results.precision.status, results.f1_score.status })
  end)

  it("gives only the hints that the course allows", function()
    expect.has(workbook.run({ "hint", "specificity" }, at).stdout, "First hint.")
    assert.equal(1, select(2, shell.run("grep -r 'Second hint' %s", at.home)))
  end)

  it("has no solutions to show, and no teacher's commands", function()
    expect.has(
      workbook.run({ "solution", "precision", "--anyway" }, at).stderr,
      "holds no solutions"
    )
    expect.has(workbook.run({ "grade", ".", "--out", "x" }, at).stderr, "no grade command")
  end)
end)
