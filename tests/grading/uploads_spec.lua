-- A bad upload costs that student alone, and no file is dropped in silence.
local expect = require("tests.support.expect")
local fs = require("linux.fs")
local lists = require("base.lists")
local process = require("native.process")
local shell = require("tests.support.shell")
local teacher = require("tests.grading.teacher")
local workbook = require("tests.support.workbook")

local RIGHT, MEBIBYTE = teacher.RIGHT, 1024 * 1024

local function nested(depth)
  return teacher.zip(
    depth == 1 and { ["precision.c"] = RIGHT } or { ["a.zip"] = nested(depth - 1) }
  )
end

local function many(count, pattern, text)
  local files = { ["00/precision.c"] = RIGHT }
  for number = 1, count do
    files[pattern:format(number)] = text
  end
  return teacher.zip(files)
end

--- A zip whose one entry claims another size than it has.
local function claiming(size, name)
  local zip = teacher.zip({ [name] = RIGHT })
  return (
    zip:gsub(
      ("<I4"):pack(#RIGHT):gsub("%p", "%%%0"),
      { [("<I4"):pack(#RIGHT)] = ("<I4"):pack(size) }
    )
  )
end

local function flipped(bytes, at)
  return bytes:sub(1, at - 1) .. string.char(bytes:byte(at) ~ 0x55) .. bytes:sub(at + 1)
end

describe("among bad uploads", function()
  local graded, outside

  setup(function()
    outside = workbook.folder({ ["precision.c"] = RIGHT })
    local linking = shell.temporary_folder()
    shell.must("ln -s %s/precision.c %s/precision.c", outside, linking)
    local class = workbook.folder({
      ["good/precision.c"] = RIGHT,
      ["extras/precision.c"] = RIGHT,
      ["extras/report.pdf"] = "%PDF",
      ["extras/accuracy.c"] = "",
      ["extras/.DS_Store"] = "",
      ["link_in_tar/a.tgz"] = teacher.tarball(linking),
      ["escapes/a.zip"] = teacher.zip({
        ["../../precision.c"] = RIGHT,
        [outside .. "/planted.c"] = RIGHT,
        ["C:\\recall.c"] = RIGHT,
      }),
      ["not_a_zip/a.zip"] = "not a zip",
      ["empty_zip/a.zip"] = "",
      ["flipped/a.zip"] = flipped(
        teacher.zip({ ["precision.c"] = RIGHT, ["recall.c"] = teacher.RECALL }),
        200
      ),
      ["understates/a.zip"] = claiming(10, "precision.c"),
      ["bomb/a.zip"] = claiming(257 * MEBIBYTE, "precision.c"),
      ["three_deep/a.zip"] = nested(3),
      ["four_deep/a.zip"] = nested(4),
      ["crowded/a.zip"] = many(10001, "%05d.txt", ""),
      ["much_code/a.zip"] = many(33, "%02d.h", (" "):rep(MEBIBYTE)),
      ["huge/precision.c"] = RIGHT,
      ["with_venv/a.zip"] = many(10001, ".venv/%05d", ""),
      ["0_empty/precision.c"] = "",
      ["stray.c"] = RIGHT,
    })
    shell.must(
      "cd %s && mkdir nothing link && truncate -s 65M huge/a.zip && mkfifo link/recall.c",
      class
    )
    shell.must(
      "cd %s && ln -s %s/precision.c link && ln -s %s link/more && ln -s %s linked",
      class,
      outside,
      outside,
      outside
    )
    graded = teacher.grade(class)
  end)

  for _, row in ipairs({
    { "good", 10, {} },
    { "extras", 10, { ["report.pdf"] = "not_an_exercise", ["accuracy.c"] = "not_assigned" } },
    { "link", 0, { ["precision.c"] = "link", ["recall.c"] = "link", more = "link" } },
    { "link_in_tar", 0, { ["a.tgz/precision.c"] = "link" } },
    { "not_a_zip", 0, { ["a.zip"] = "damaged" } },
    { "empty_zip", 0, { ["a.zip"] = "damaged" } },
    { "flipped", 10, { ["a.zip/precision.c"] = "damaged" } },
    { "understates", 0, { ["a.zip/precision.c"] = "damaged" } },
    { "bomb", 0, { ["a.zip"] = "too_large" } },
    { "three_deep", 10, {} },
    { "four_deep", 0, { ["a.zip/a.zip/a.zip/a.zip"] = "too_deep" } },
    { "huge", 10, { ["a.zip"] = "too_large" } },
    { "nothing", 0, {} },
    { "with_venv", 10, {} },
    { "0_empty", 0, {} },
  }) do
    it(("%s gets %d, and each unused file its reason"):format(row[1], row[2]), function()
      assert.same(
        { row[2], row[3] },
        { graded.scores[row[1]], teacher.reasons(graded.students[row[1]]) }
      )
    end)
  end

  it("no entry lands outside, or is marked", function()
    assert.equal(0, graded.scores.escapes)
    assert.equal(3, select(2, graded.feedback["escapes/feedback.txt"]:gsub("leads outside", "")))
    assert.same({ "precision.c" }, fs.list(outside))
  end)

  it("what came before a limit is marked, and the limit is stated", function()
    assert.same({ 10, 10 }, { graded.scores.crowded, graded.scores.much_code })
    expect.has(
      graded.feedback["crowded/feedback.txt"],
      "a.zip: past the limit of 10000 files",
      "more"
    )
    expect.has(graded.feedback["much_code/feedback.txt"], "33.h: past the limit", "32 MB of code")
  end)

  it("the teacher is told whom to look at, on the screen and on the page", function()
    assert.same({ ["stray.c"] = "no_owner", linked = "link" }, teacher.reasons(graded))
    expect.has(
      graded.said,
      "could not be read in full",
      "bomb, crowded",
      "is empty (1): nothing",
      "no student (2): linked, stray.c"
    )
    expect.has(graded.read("report.html"), "Before you upload", "stray.c", "report.pdf")
  end)
end)

describe("the download itself", function()
  local files = { ["ann/precision.c"] = RIGHT, ["bee/precision.c"] = RIGHT }

  it("may hold one damaged entry, or an unsafe one", function()
    local zip = teacher.zip({
      ["ann/precision.c"] = RIGHT,
      ["bee/precision.c"] = RIGHT,
      ["bee/../ann/recall.c"] = teacher.RECALL,
    })
    local graded = teacher.grade(teacher.file("a.zip", flipped(zip, 200)))
    assert.same({ ann = 0, bee = 10 }, graded.scores)
    assert.same({ ["precision.c"] = "damaged" }, teacher.reasons(graded.students.ann))
    assert.same({ ["../ann/recall.c"] = "unsafe_path" }, teacher.reasons(graded.students.bee))
  end)

  it("may hold too many files of one student", function()
    local zip = many(10005, "00/z%05d.txt", "")
    local graded = teacher.grade(teacher.file("a.zip", zip))
    assert.same(
      { 10, "too_many_files" },
      { graded.scores["00"], teacher.reasons(graded.students["00"])["z10000.txt"] }
    )
    assert.equal(10000, #graded.students["00"].unused)
  end)

  it("may hold a file or a folder that cannot be read", function()
    local class = workbook.folder(lists.merge(files, { ["cat/precision.c"] = RIGHT }))
    shell.must("chmod 000 %s/ann/precision.c %s/cat", class, class)
    finally(function()
      shell.must("chmod 700 %s/cat", class)
    end)
    -- Without these root could read anything.
    local rights = "-dac_override,-dac_read_search"
    local through = process.is_root() and { "setpriv", "--bounding-set", rights } or nil
    local students = teacher.grade(class, { through = through }).students
    assert.same({ "unreadable", "unreadable" }, { students.ann.held, students.cat.held })
    assert.same({ 10 }, { students.bee.score, students.bee.held })
  end)

  it("may hold an upload that includes one large file from hundreds of places", function()
    local fanned = lists.merge(files, { ["cat/big.h"] = ("/* padding */\n"):rep(70000) })
    for number = 1, 400 do
      fanned[("cat/%d/precision.c"):format(number)] = ('#include "../big.h"\n// %d\n'):format(
        number
      )
    end
    local measured = teacher.file("peak", "")
    local graded =
      teacher.grade(workbook.folder(fanned), { through = { "time", "-f%M", "-o", measured } })
    assert.same({ ann = 10, bee = 10, cat = 0 }, graded.scores)
    assert.is_true(tonumber(shell.read(measured)) < 200 * 1024)
  end)

  it("is refused if it was cut short, missing, or holds no student", function()
    expect.has(
      teacher.refusal(teacher.file("a.zip", teacher.zip(files):sub(1, -200))),
      "not a whole archive"
    )
    expect.has(
      teacher.refusal(shell.temporary_folder() .. "/none.zip"),
      "There is no file or folder"
    )
    expect.has(
      teacher.refusal(workbook.folder({ ["precision.c"] = RIGHT })),
      "No student",
      "check --dir"
    )
  end)

  it("may not hold the marks, nor the marks replace a stranger's file", function()
    local class, other = workbook.folder(files), workbook.folder({ ["grades.csv"] = "mine" })
    expect.has(teacher.refusal(class, { out = class .. "/a/marks" }), "inside the folder")
    expect.has(teacher.refusal(class, { out = other }), "already holds a grades.csv")
    assert.equal("mine", shell.read(other .. "/grades.csv"))
  end)
end)

describe("what comes with the workbook", function()
  local graded

  setup(function()
    local class = shell.temporary_folder()
    for _, student in ipairs({ "folder", "clone", "strays" }) do
      local home = class .. "/" .. student
      expect.status(0, workbook.run({ "init", home }))
      workbook.folder({ precision = teacher.ZERO }, home .. "/exercises")
      expect.status(0, workbook.run({ "reset", "precision", "--dir", home }))
      workbook.folder({ precision = RIGHT }, home .. "/exercises")
    end
    fs.remove_tree(class .. "/folder/chapters")
    shell.must("cp -r Makefile README* LICENSE* setup docs solutions workbook %s/clone", class)
    workbook.folder({
      ["recall.c"] = teacher.RECALL,
      ["exercises/01_accuracy/accuracy.c"] = workbook.reference("accuracy"),
      ["exercises/data/mine.csv"] = "",
    }, class .. "/strays")
    graded = teacher.grade(class)
  end)

  it("raises no warning, while a student's own files among it do", function()
    assert.same({ folder = 10, clone = 10, strays = 20 }, graded.scores)
    expect.has(graded.said, "not used (1): strays")
    expect.has(
      graded.feedback["strays/feedback.txt"],
      "accuracy.c: not assigned",
      "mine.csv: a kind of file that is not read"
    )
  end)

  it("takes one line of each kind in the feedback, and is all in results.json", function()
    local told = graded.feedback["clone/feedback.txt"]:match("Files that were not used\n(.*)")
    assert.equal(4, select(2, told:gsub("\n", "")), told)
    local reasons = teacher.reasons(graded.students.clone)
    assert.same({ "workbook_part", "given", "backup", "unassigned_stub" }, {
      reasons["solutions/"],
      reasons["exercises/support/newton.c"],
      reasons["exercises/04_precision/precision.c.1.bak"],
      reasons["exercises/01_accuracy/accuracy.c"],
    })
  end)
end)
