-- A mark is written only where the grader is sure, and never over one that it did not write.
local expect = require("tests.support.expect")
local lists = require("base.lists")
local shell = require("tests.support.shell")
local teacher = require("tests.grading.teacher")
local workbook = require("tests.support.workbook")

local RIGHT, UNGUARDED, RECALL = teacher.RIGHT, teacher.UNGUARDED, teacher.RECALL
local HEADINGS = "student,exercise,mark,reason\n"

local function versions(count, text)
  local files = {}
  for number = 1, count do
    files[("v%d/precision.c"):format(number)] = text .. "// " .. number
  end
  return files
end

-- stylua: ignore
local STUDENTS = {
  pdf = { "no_function", { ["lab1.pdf"] = "%PDF" } },
  misspelt = { "no_function", { ["precision.c"] = RIGHT:gsub("double precision", "double percision") } },
  damaged = { "unreadable", { ["a.zip"] = "PK", ["recall.c"] = RECALL } },
  picture = { "not_c", { ["precision.png"] = "PNG", ["recall.c"] = RECALL } },
  cpp = { "not_c", { ["a.cpp"] = "double precision(confusion c) { return static_cast<double>(0); }" } },
  rich_text = { "not_c", { ["precision.c"] = "{\\rtf1 double precision}", ["recall.c"] = RECALL } },
  forgetful = { "missing_header", { ["precision.c"] = '#include "my.h"\n' .. RIGHT } },
  prolific = { "too_many_versions", versions(9, UNGUARDED) },
  photo = { "not_c", { ["S__4481027.jpg"] = "JFIF", ["recall.c"] = RECALL } },
  rescued = { "not_c", { ["precision.c"] = "", ["precision.c.save"] = RIGHT, ["recall.c"] = RECALL } },
  fenced = { "not_c", { ["precision.c"] = "```c\n" .. RIGHT .. "```\n" } },
  signed = { "not_c", { ["precision.c"] = "Ann Lee 6501001\n" .. RIGHT } },
  own_type = { "missing_header", { ["precision.c"] = RIGHT:gsub("%(struct confusion", "(CM"), ["metrics.h"] = "typedef struct confusion CM;" } },
  rubbish = { "unreadable", { ["a.zip"] = "Rar!\26\7\1\0" .. ("x"):rep(500), ["recall.c"] = RECALL } },
  chatted = { "not_c", { ["precision.c"] = RIGHT:gsub('"metrics.h"', "“metrics.h”") } },
  slip = { nil, { ["precision.c"] = RIGHT:gsub("#include", "include") } },
  eight = { nil, versions(8, UNGUARDED) },
  all_right_anyway = { nil, { ["a.zip"] = "PK", ["a.c"] = RIGHT .. RECALL } },
  untouched = { nil, { ["precision.c"] = workbook.stub("precision") } },
  with_a_report = { nil, { ["precision.c"] = RIGHT, ["report.pdf"] = "%PDF" } },
}

describe("a student is held", function()
  local files, roster = {}, "id,mark\n"
  for _, id in ipairs(lists.sorted_keys(STUDENTS)) do
    for path, text in pairs(STUDENTS[id][2]) do
      files[id .. "/" .. path] = text
    end
    roster = roster .. id .. ",\n"
  end
  local class, options = workbook.folder(files), { "--roster", teacher.file("r.csv", roster) }
  local graded = teacher.grade(class, { options = options })

  it("not, but pointed out, if nothing of theirs compiles", function()
    expect.has(graded.said, "nothing that they wrote compiles (1): slip")
  end)

  for _, id in ipairs(lists.sorted_keys(STUDENTS)) do
    local reason = STUDENTS[id][1]
    it(("%s: %s"):format(reason and "for " .. reason or "not", id), function()
      local student = graded.students[id]
      assert.equal(reason, student.held)
      local cell = reason and "" or student.score
      assert.truthy(graded.read("gradebook.csv"):find(("\n%s,%s\n"):format(id, cell), 1, true))
      assert.truthy(graded.read("grades.csv"):find(("\n%s,,%s,20"):format(id, cell), 1, true))
      if reason then
        expect.has(graded.said, student.held_message)
        expect.has(graded.read("report.html"), "No mark was written: " .. student.held_message)
        expect.has(graded.feedback[id .. "/feedback.txt"], student.held_message)
        expect.lacks(graded.feedback[id .. "/feedback.txt"], "Mark:")
      end
    end)
  end

  it("until the teacher sets a mark or accepts the one that stands", function()
    local rows = "pdf,recall,7,read by hand\ndamaged,*,accept,asked\npicture,*,waive,ill\n"
    shell.write(graded.out .. "/overrides.csv", HEADINGS .. rows)
    local again = teacher.grade(class, { options = options, out = graded.out })
    expect.has(again.read("gradebook.csv"), "pdf,7 photo, picture, prolific", "damaged,10")
    expect.has(again.said, "pdf recall - → 7")
  end)
end)

describe("a mark in the roster", function()
  local class = workbook.folder({ ["ann/precision.c"] = UNGUARDED })
  local out

  local function cell_after(cell, appeal, option)
    shell.write(
      out .. "/overrides.csv",
      HEADINGS .. (appeal and "ann,recall," .. appeal .. ",x" or "")
    )
    local roster = teacher.file("r.csv", "id,mark,changed\nann," .. cell .. "\n")
    local options = { "--roster", roster, "--column", "mark", option }
    local graded = teacher.grade(class, { out = out, options = options })
    return graded.read("gradebook.csv"):match("ann,([^,]*)"), graded
  end

  before_each(function()
    out = shell.temporary_folder()
  end)

  it("stays if the workbook did not write it, and the run says so", function()
    local cell, graded = cell_after("9.00,")
    assert.same({ "9.00", "marked_by_hand" }, { cell, graded.students.ann.held })
    expect.has(graded.said, "did not write (1): ann", "--replace-marks")
    expect.has(graded.read("grades.csv"), "ann,,8,20")
    assert.equal("absent", (cell_after("absent,")))
  end)

  it("gives way to --replace-marks, unless it excuses the student", function()
    assert.equal("8", (cell_after("9.00,", nil, "--replace-marks")))
    assert.equal("EX", (cell_after("EX,", nil, "--replace-marks")))
  end)

  it("follows an appeal if the workbook wrote it, however often the run is repeated", function()
    assert.equal("8", (cell_after(",")))
    assert.equal("12", (cell_after("8.00,Monday", 4)))
    assert.equal("12", (cell_after("8.00,Monday", 4)))
    assert.equal("13", (cell_after("12.00,Tuesday", 5)))
  end)

  it("stays if the teacher has put an earlier one back", function()
    cell_after(",")
    cell_after("8.00,Monday", 4)
    assert.equal("8.00", (cell_after("8.00,Tuesday", 4)))
  end)

  it("does not become the workbook's by agreeing with it once", function()
    assert.is_nil(select(2, cell_after("8,")).students.ann.held)
    assert.equal("8", (cell_after("8,", 4)))
  end)
end)
