-- Downloads and worksheets as a real Moodle wrote them: groups, drafts, lateness and online text.
local expect = require("tests.support.expect")
local lists = require("base.lists")
local sheet = require("teacher.roster.sheet")
local shell = require("tests.support.shell")
local teacher = require("tests.grading.teacher")
local workbook = require("tests.support.workbook")

local SAMPLES = shell.top .. "/tests/grading/moodle/"
local PAGE = '<!DOCTYPE html><html><head><meta charset="UTF-8"></head><body>%s</body></html>'
local ONLINE = '<p>ส่งงานครับ</p><p>#include "metrics.h"<br>double recall(struct confusion c)<br>{<br>'
  .. "\u{A0} return c.tp &gt; 0 ? c.tp / (double)(c.tp + c.fn) : 0;<br>}</p>"
local strict = teacher.course("late_penalty = 10%")

--- Everyone is right, but for the owners in `wrong`, and for one whose only work is online text.
local function download(name, wrong)
  local files = {}
  for path in io.lines(SAMPLES .. name .. ".names.txt") do
    if path:find("%.html$") then
      local is_alone = path:find("^มานะ") or path:find("^Participant_47_")
      files[path] = PAGE:format(is_alone and ONLINE or "")
    elseif path:find("%.zip$") then
      files[path] = teacher.zip({ ["precision.c"] = teacher.RIGHT, ["recall.c"] = teacher.RECALL })
    elseif path:find("precision") then
      files[path] = wrong and path:find(wrong) and teacher.ZERO or teacher.RIGHT
    elseif path:find("recall") then
      files[path] = teacher.RECALL
    end
  end
  return files
end

local function grade(files, worksheet, grading)
  grading = lists.merge({ course = strict }, grading or {})
  local path = worksheet:find("^/") and worksheet or SAMPLES .. worksheet .. ".csv"
  grading.options = lists.extend({ "--roster", path }, grading.options or {})
  local graded = teacher.grade(teacher.download(files), grading)
  local rows = sheet.read(graded.out .. "/gradebook.csv").rows
  local _, column = lists.find(rows[1], function(heading)
    return heading == "Grade"
  end)
  graded.cells = table.concat(lists.pluck(lists.slice(rows, 2), column), "|")
  return graded
end

local function edited(worksheet, old, new)
  return teacher.file("w.csv", (shell.read(SAMPLES .. worksheet .. ".csv"):gsub(old, new)))
end

describe("an individual assignment", function()
  -- On time, late, a draft, extended, zipped, right, online text, none, late after an extension,
  -- a namesake, reopened, none.
  local CELLS = "10|9||10|10|10|5||9|10||"

  for _, row in ipairs({
    { "individual", "individual" },
    { "individual-flat", "individual" },
    { "thai", "thai" },
  }) do
    it("gets each mark, with lateness from the worksheet: " .. row[1], function()
      local graded = grade(download(row[1]), row[2])
      assert.equal(CELLS, graded.cells)
      expect.has(graded.said, "is a draft, and was not handed in (1)")
      expect.lacks(graded.said .. graded.read("results.json"), "not used", 'path":"onlinetext')
    end)
  end

  it("is marked blind", function()
    assert.equal("10||10|10|5|10|9|10|9|||", grade(download("blind"), "blind").cells)
  end)

  it("stops at a status that it does not understand, if there is a penalty", function()
    local files = teacher.download(download("individual"))
    for old, new in pairs({ [" late"] = " zu spät", ["Submitted for grading"] = "Abgegeben" }) do
      local options = { "--roster", edited("individual", old, new) }
      expect.has(teacher.refusal(files, { course = strict, options = options }), "line", "English")
      expect.has(teacher.grade(files, { options = options }).said, "Drafts cannot be told")
    end
  end)

  it("says that it needs the worksheet to take a penalty", function()
    local graded = teacher.grade(teacher.download(download("individual")), { course = strict })
    expect.has(graded.said, "No late penalty was taken", "--roster")
  end)

  it("holds work that the worksheet does not know of", function()
    local files = download("individual")
    files["วีระ ไม่ส่ง_10_assignsubmission_file/precision.c"] = teacher.RIGHT
    assert.equal("newer_than_worksheet", grade(files, "individual").students["10"].held)
  end)

  it("holds a draft of which only a part was then e-mailed", function()
    local files = lists.merge(download("individual"), { ["0000000103_recall.c"] = teacher.RECALL })
    assert.equal(CELLS, grade(files, "individual").cells)
  end)

  it("points out who has handed in again, in case the download is older", function()
    local worksheet = edited("individual", " late", "%0 - Follow-up submission received")
    expect.has(grade(download("individual"), worksheet).said, "as new as the worksheet (2)")
  end)

  it("takes files that came by e-mail, by id or by name, and returns their feedback", function()
    local graded = grade(
      lists.merge(download("individual"), {
        ["0000000108_lab1.c"] = teacher.RIGHT,
        ["precision - มานะ ข้อความ.c"] = teacher.RIGHT,
        ["0000000103/lab1.c"] = teacher.RIGHT .. teacher.RECALL,
        ["recall - สมชาย ตรงเวลา.c"] = teacher.RECALL,
      }),
      "individual"
    )
    assert.equal("10|9|10|10|10|10|10|5|9|10||", graded.cells)
    assert.truthy(
      graded.feedback["วีระ ไม่ส่ง_10_assignsubmission_file/feedback.txt"]
    )
    expect.has(graded.said, "not on the roster (1): สมชาย ตรงเวลา")
  end)
end)

describe("a group assignment", function()
  for _, name in ipairs({ "group", "group-flat" }) do
    it("gives every member the group's mark: " .. name, function()
      local graded = grade(download(name, "^Default"), "group")
      assert.equal("10|10|10|9|9|||||5|5|5", graded.cells)
      assert.same(
        { "Team_B", "draft" },
        { graded.students["57"].group, graded.students["49"].held }
      )
      expect.has(graded.feedback["Team B_2_assignsubmission_file/feedback.txt"], "Mark: 18 of 20")
      expect.has(graded.said, "will not take feedback for these", "52, 54, 55")
    end)
  end

  it("goes by the groups' names, never their numbers, in any language", function()
    local files = download("group-numbered", "^กลุ่ม 1_")
    for _, worksheet in ipairs({ "group-numbered", edited("group-numbered", ",Group,", ",Gruppe,") }) do
      assert.equal("10|10|10|10|10|5|5|||||", grade(files, worksheet).cells)
    end
    local colliding = edited(
      "group-numbered",
      "Participant 13([37])",
      { ["3"] = "Participant 3", ["7"] = "Participant 2" }
    )
    assert.equal("10|10|10|10|10|5|5|||||", grade(files, colliding).cells)
  end)

  it("says when one member's own file sets them apart", function()
    local files =
      lists.merge(download("group", "^กลุ่ม 1_"), { ["0000000101.c"] = teacher.RIGHT })
    local graded = grade(files, "group")
    expect.has(graded.cells, "10|5|5|")
    expect.has(graded.said, "in its folder (1): 60")
  end)

  it("finds a group whose name Moodle has cleaned", function()
    local files = { ["AB 3 amp; co_9_assignsubmission_file/precision.c"] = teacher.RIGHT }
    assert.equal(
      "|||5|5|||||||",
      grade(files, edited("group-numbered", "กลุ่ม 2", "A/B: 3 & co")).cells
    )
  end)

  it("takes an override for a group, or for one member, whom the others are not told of", function()
    local out = workbook.folder({
      ["overrides.csv"] = "student,exercise,mark,reason\nTeam_B,*,waive,trip\n60,recall,2,private\n",
    })
    local graded = grade(download("group"), "group", { out = out })
    assert.equal("6|10|10|10|10|||||10|10|10", graded.cells)
    expect.lacks(
      graded.feedback["กลุ่ม 1_1_assignsubmission_file/feedback.txt"],
      "private"
    )
  end)

  it("keeps the marks of members who have since left their group", function()
    local graded = grade(download("group", "^Default"), "group-two-groups")
    assert.equal("10.00|10.00|10.00|5|5|6.00|6.00|5|5|||", graded.cells)
  end)
end)
