-- Across the whole workbook, hidden cases cost a right answer nothing, and earn `return 0` nothing.
local fs = require("linux.fs")
local lists = require("base.lists")
local shell = require("tests.support.shell")
local teacher = require("tests.grading.teacher")
local workbook = require("tests.support.workbook")

local EMPTY_BODIES = { void = "", struct = "return (struct confusion){0};" }

describe("with every exercise assigned", function()
  local files, rivals = {}, 0
  for _, exercise in ipairs(workbook.catalogue.exercises) do
    local name, folder = exercise.name, "tests/attempts/right/" .. exercise.name
    files["zero/" .. name .. ".c"] =
      workbook.attempt(name, EMPTY_BODIES[exercise.prototype:match("%a+")] or "return 0;")
    for number, file in ipairs(fs.list(folder)) do
      files[("right%d/%s.c"):format(number, name)] = shell.read(folder .. "/" .. file)
      rivals = rivals + 1
    end
  end
  local course = teacher.file("course.ini", "seed = " .. teacher.SEED)
  local graded = teacher.grade(workbook.folder(files), { course = course })

  it("answers that are right in another way pass", function()
    local passes = 0
    for id, student in pairs(graded.students) do
      for _, record in ipairs(id ~= "zero" and student.exercises or {}) do
        assert(
          record.status == "pass" or record.status == "missing",
          id .. " " .. record.name .. ": " .. record.message
        )
        passes = passes + (record.status == "pass" and 1 or 0)
      end
    end
    assert.equal(rivals, passes)
  end)

  it("a function that computes nothing earns nothing", function()
    assert.same(
      {},
      lists.map(graded.students.zero.exercises, function(record)
        return (record.score > 0 or not record.groups) and record.name .. " " .. record.score or nil
      end)
    )
  end)
end)
