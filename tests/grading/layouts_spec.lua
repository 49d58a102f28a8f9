-- Each platform's download is recognised, and its feedback goes back under the platform's names.
local expect = require("tests.support.expect")
local lists = require("base.lists")
local shell = require("tests.support.shell")
local teacher = require("tests.grading.teacher")
local workbook = require("tests.support.workbook")

local RIGHT, UNGUARDED, RECALL = teacher.RIGHT, teacher.UNGUARDED, teacher.RECALL

local function wrapped(files)
  local moved = {}
  for path, text in pairs(files) do
    moved["Lab 1/" .. path] = text
  end
  return moved
end

local function moodle(joint)
  return {
    platform = "Moodle",
    files = {
      ["สมชาย ใจดี_5012_assignsubmission_file" .. joint .. "precision.c"] = RIGHT,
      ["สมชาย ใจดี_5012_assignsubmission_file" .. joint .. "recall.c"] = RECALL,
      ["Student B_5013_assignsubmission_file" .. joint .. "a.zip"] = teacher.zip({
        ["precision.c"] = UNGUARDED,
      }),
      ["Student C_5014_assignsubmission_onlinetext" .. joint .. "onlinetext.html"] = "<p>",
    },
    scores = { ["5012"] = 20, ["5013"] = 8, ["5014"] = 0 },
    feedback = "สมชาย ใจดี_5012_assignsubmission_file/feedback.txt",
  }
end

local DOWNLOADS = {
  ["students' folders"] = {
    platform = "their own folders",
    files = {
      ["007/precision.c"] = RIGHT,
      ["008/a/b/precision.c"] = UNGUARDED,
      ["009.zip"] = teacher.zip({ ["recall.c"] = RECALL }),
    },
    scores = { ["007"] = 10, ["008"] = 8, ["009"] = 10 },
    feedback = "007/feedback.txt",
  },
  clones = {
    platform = "their own folders",
    files = {
      ["lab1-ann/Makefile"] = "",
      ["lab1-ann/docs/example/submissions/A_5011_assignsubmission_file/precision.c"] = RIGHT,
      ["lab1-ann/exercises/04_precision/precision.c"] = UNGUARDED,
      ["lab1-ann/solutions/05_recall/recall.c"] = RECALL,
      ["lab1-bee/exercises/05_recall/recall.c"] = RECALL,
    },
    scores = { ["lab1-ann"] = 8, ["lab1-bee"] = 10 },
    feedback = "lab1-ann/feedback.txt",
  },
  ["Moodle 4.1"] = moodle("/"),
  ["Moodle 3.1"] = moodle("_/"),
  ["Moodle without folders"] = moodle("_"),
  Canvas = {
    platform = "Canvas",
    files = {
      ["astudent_4101_880021_precision.c"] = UNGUARDED,
      ["astudent_4101_880099_precision-1.c"] = RIGHT,
      ["b_student_LATE_4102_880057_precision-2.c"] = UNGUARDED,
      ["cstudent_4103_text.html"] = "<p>",
    },
    scores = { ["4101"] = 10, ["4102"] = 8, ["4103"] = 0 },
    feedback = "b_student_LATE_4102_880057_feedback.txt",
  },
  ["Canvas's groups"] = {
    platform = "Canvas",
    files = {
      ["team_1_4101_880021_precision.c"] = RIGHT,
      ["team_2_LATE_4102_880022_precision.c"] = UNGUARDED,
      ["room_301_4103_880023_6531234501_lab.c"] = RECALL,
      ["room_302_4104_880024_precision.c"] = RIGHT,
    },
    scores = { ["4101"] = 10, ["4102"] = 8, ["4103"] = 10, ["4104"] = 10 },
    feedback = "team1_4101_880021_feedback.txt",
  },
  ["Canvas with renamed helpers, and ids in the files' names"] = {
    platform = "Canvas",
    files = {
      ["ann_4101_880021_6531234501_precision-1.c"] = teacher.right_after(
        "help();",
        '#include "my.h"'
      ),
      ["ann_4101_880010_my.h"] = "#error an older upload\n",
      ["ann_4101_880022_my-1.h"] = "void help(void) {}\n",
      ["ann_4102_880023_6531234502_precision.c"] = UNGUARDED,
      ["cat_4103_880024_recall.c"] = RECALL,
    },
    scores = { ["4101"] = 10, ["4102"] = 8, ["4103"] = 10 },
    feedback = "ann_4102_880023_feedback.txt",
  },
  ["flat files"] = {
    platform = "the names of their files",
    files = {
      ["precision - สมชาย ใจดี.c"] = teacher.right_after(
        "help();",
        '#include "my.h"'
      ),
      ["my - สมชาย ใจดี.h"] = "void help(void) {}\n",
      ["recall(1) - สมชาย ใจดี.c"] = RECALL,
      ["6531234503_precision.c"] = UNGUARDED,
      ["Lab1-b6531234503.txt"] = RECALL,
      ["20270214_bee_precision.c"] = RIGHT,
      ["20270214_cat_precision.c"] = UNGUARDED,
    },
    scores = { ["สมชาย ใจดี"] = 20, ["6531234503"] = 18, bee = 10, cat = 8 },
    feedback = "6531234503/feedback.txt",
  },
  ["flat files that start like Canvas's, or with the course's number"] = {
    platform = "the names of their files",
    files = { ["lab_1_2110101_6401001.c"] = RIGHT, ["lab_1_2110101_6401002.c"] = UNGUARDED },
    scores = { ["6401001"] = 10, ["6401002"] = 8 },
    feedback = "6401001/feedback.txt",
  },
  ["folders that are named like Canvas's files"] = {
    platform = "their own folders",
    files = { ["ann_1_6401001_a/precision.c"] = RIGHT, ["ann_1_6401002_b/precision.c"] = UNGUARDED },
    scores = { ann_1_6401001_a = 10, ann_1_6401002_b = 8 },
    feedback = "ann_1_6401001_a/feedback.txt",
  },
  ["anonymous Canvas"] = {
    platform = "Canvas",
    files = {
      ["anon_Ab3xZ_880021_precision.c"] = RIGHT,
      ["LATE_anon_q9Tt1_880057_precision.c"] = UNGUARDED,
      ["anon_Zz9k2_text.html"] = "<p>",
    },
    scores = { Ab3xZ = 10, q9Tt1 = 8, Zz9k2 = 0 },
    feedback = "anon_Ab3xZ_880021_feedback.txt",
  },
  myCourseVille = {
    platform = "myCourseVille",
    files = {
      ["0000000001/precision-900001-17900000000000.c"] = RIGHT,
      ["0000000001/precision-900007-17900000600000.c"] = UNGUARDED,
      ["0000000002/recall_0a1b2c3d_1790000000.c"] = RECALL,
      ["log.txt"] = "No file for 0000000003\r\n",
    },
    scores = { ["0000000001"] = 8, ["0000000002"] = 10, ["0000000003"] = 0 },
    feedback = "0000000001/feedback.txt",
  },
  Teams = {
    platform = "Teams",
    files = {
      ["Submitted files/Student A/Lab 1/Version 2/precision.c"] = RIGHT,
      ["Submitted files/Student A/Lab 1/Version 10/precision.c"] = UNGUARDED,
      ["Submitted files/Student B/Lab 1/recall.c"] = RECALL,
      ["Working files/Student B/Lab 1/precision.c"] = RIGHT,
      ["Working files/Student C/Lab 1/precision.c"] = RIGHT,
    },
    scores = { ["Student A"] = 8, ["Student B"] = 10, ["Student C"] = 0 },
    feedback = "Student A/feedback.txt",
  },
}

describe("a download", function()
  local course, out = teacher.course(), shell.temporary_folder()

  for _, name in ipairs(lists.sorted_keys(DOWNLOADS)) do
    local download = DOWNLOADS[name]
    for _, form in ipairs({
      { "zipped", teacher.download(download.files) },
      { "unpacked", workbook.folder(download.files) },
      { "zipped in a wrapping folder", teacher.download(wrapped(download.files)) },
    }) do
      it(("of %s, %s"):format(name, form[1]), function()
        local graded = teacher.grade(form[2], { course = course, out = out })
        expect.has(graded.said, "from " .. download.platform)
        assert.same(download.scores, graded.scores)
        assert.same({}, graded.unused)
        assert.truthy(graded.feedback[download.feedback])
      end)
    end
  end

  it("in two wrapping folders, or unpacked with one", function()
    for _, download in ipairs({ DOWNLOADS.clones, DOWNLOADS.Canvas }) do
      assert.same(
        download.scores,
        teacher.grade(teacher.download(wrapped(wrapped(download.files)))).scores
      )
    end
    assert.same(
      DOWNLOADS.Canvas.scores,
      teacher.grade(workbook.folder(wrapped(DOWNLOADS.Canvas.files))).scores
    )
    expect.has(
      teacher.refusal(workbook.folder(wrapped(DOWNLOADS.clones.files))),
      '"Lab 1" seems to hold the work of several people'
    )
  end)

  it("is asked about where its folders are sections", function()
    local sections = workbook.folder({
      ["sec1/6501001/precision.c"] = RIGHT,
      ["sec1/6501002/precision.c"] = UNGUARDED,
      ["sec2/ann/precision.c"] = RIGHT,
      ["sec2/bee/precision.c"] = UNGUARDED,
    })
    expect.has(teacher.refusal(sections), "several people", "--layout folders")
    local told = teacher.grade(sections, { options = { "--layout", "folders" } })
    assert.same({ sec1 = 10, sec2 = 10 }, told.scores)
    workbook.folder({ ["a/old/precision.c"] = RIGHT, ["a/new/precision.c"] = UNGUARDED }, sections)
    workbook.folder({ ["b/precision.c"] = RIGHT, ["c/precision.c"] = RIGHT }, sections)
    workbook.folder(
      { ["d/precision.c"] = RIGHT, ["late/eve.c"] = RIGHT, ["late/fay.c"] = RIGHT },
      sections
    )
    local students = teacher.grade(sections).students
    assert.same(
      { "several_people", "several_people", "several_people" },
      { students.sec1.held, students.sec2.held, students.late.held, students.a.held }
    )
  end)

  it("is asked about where Canvas's names would make one user of several people", function()
    local folder = workbook.folder({
      ["kmutt_2027_6401001_precision.c"] = RIGHT,
      ["kmutt_2027_6401002_precision.c"] = UNGUARDED,
    })
    expect.has(teacher.refusal(folder), "--layout folders")
    local told = teacher.grade(folder, { options = { "--layout", "folders" } })
    assert.same({ ["6401001"] = 10, ["6401002"] = 8 }, told.scores)
  end)

  it("from Canvas gets feedback that opens as the file that it answers", function()
    local tarball = teacher.tarball(workbook.folder({ precision = RIGHT }))
    local feedback = teacher.grade(workbook.folder({
      ["ann_4101_1_report.pdf"] = "%PDF",
      ["ann_4101_2_lab1.zip"] = teacher.zip({ ["precision.c"] = RIGHT }),
      ["bee_4102_3_lab1.tar.gz"] = tarball,
      ["cat_4103_4_a.zip"] = teacher.zip({ ["precision.c"] = RIGHT }),
      ["cat_4103_5_recall.c"] = RECALL,
    })).feedback
    assert.same(
      { "ann_4101_2_lab1.zip", "bee_4102_3_lab1.tar.gz", "cat_4103_5_feedback.txt" },
      lists.sorted_keys(feedback)
    )
    local zip = teacher.file("a.zip", feedback["ann_4101_2_lab1.zip"])
    expect.has(teacher.unzip(zip)["feedback.txt"], "Mark: 10 of 20")
    local packed = teacher.file("a.tar.gz", feedback["bee_4102_3_lab1.tar.gz"])
    expect.has(shell.must("tar -xzOf %s feedback.txt", packed), "Mark: 10 of 20")
  end)

  it("as a tarball", function()
    local tarball = teacher.tarball(workbook.folder(DOWNLOADS.clones.files))
    assert.same(DOWNLOADS.clones.scores, teacher.grade(teacher.file("a.tgz", tarball)).scores)
  end)

  it("from myCourseVille gets its two columns, and tells of the earlier upload", function()
    local graded = teacher.grade(teacher.download(DOWNLOADS.myCourseVille.files))
    assert.equal(
      "0000000001,8\r\n0000000002,10\r\n0000000003,0\r\n",
      graded.read("mycourseville.csv")
    )
    expect.has(graded.said, "Sent nothing, and got 0 (1): 0000000003")
    expect.has(graded.feedback["0000000001/feedback.txt"], "precision.c: a later upload")
  end)

  it("of one student is not taken for a wrapped class", function()
    local files = { ["ann/04_precision/precision.c"] = RIGHT, ["ann/05_recall/recall.c"] = RECALL }
    assert.same({ ann = 20 }, teacher.grade(teacher.download(files)).scores)
    for owner, id in pairs({ Ann_12_assignsubmission_file = "12", ["Submitted files/Ann"] = "Ann" }) do
      files = { [owner .. "/a/precision.c"] = RIGHT, [owner .. "/b/recall.c"] = RECALL }
      assert.same({ [id] = 20 }, teacher.grade(teacher.download(files)).scores)
    end
  end)

  it("keeps a Moodle student whose name starts with a dot", function()
    local files = lists.merge(moodle("/").files, {
      [". Mononym_5015_assignsubmission_file/precision.c"] = RIGHT,
      ["._Student B_5013_assignsubmission_file"] = "\0",
    })
    for _, download in ipairs({ teacher.download(files), workbook.folder(files) }) do
      local graded = teacher.grade(download, { course = course, out = out })
      assert.same({ 10, {} }, { graded.scores["5015"], graded.students["5013"].unused })
    end
  end)

  it("is not taken for another platform's because of one student's names", function()
    local graded = teacher.grade(workbook.folder({
      ["ann/x_7_assignsubmission_file/precision.c"] = RIGHT,
      ["bee/precision.c"] = UNGUARDED,
      ["cat/precision.c"] = RIGHT,
    }))
    assert.same({ ann = 10, bee = 8, cat = 10 }, graded.scores)
  end)

  describe("with names in CP874", function()
    -- Same-length stand-ins, since the zip writer takes only UTF-8.
    local zip = teacher.zip({ ["AAA/CCC\\precision.c"] = RIGHT, ["BBB/precision.c"] = UNGUARDED })
    local path = teacher.file(
      "a.zip",
      (zip:gsub("AAA/CCC", "\xA7\xD2\xB9/\xA1\xD2\xC3"):gsub("BBB/", "\xC1\xD2\xB9/"))
    )

    it("keeps the students apart, and says how to read their names", function()
      local graded = teacher.grade(path)
      assert.same({ ["%A7%D2%B9"] = 10, ["%C1%D2%B9"] = 8 }, graded.scores)
      expect.has(graded.said, "--encoding windows-874")
    end)

    it("reads them when told the encoding", function()
      local graded = teacher.grade(path, { options = { "--encoding", "windows-874" } })
      assert.same({ ["งาน"] = 10, ["มาน"] = 8 }, graded.scores)
    end)

    it("refuses an encoding that does not exist", function()
      expect.has(
        teacher.refusal(path, { options = { "--encoding", "thai-1" } }),
        "no encoding named thai-1"
      )
    end)
  end)
end)
