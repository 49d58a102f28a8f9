-- Makes downloads and courses, grades them with the real ./workbook, and reads what comes out.
local archive = require("native.archive")
local expect = require("tests.support.expect")
local json = require("dkjson")
local lists = require("base.lists")
local shell = require("tests.support.shell")
local workbook = require("tests.support.workbook")

local teacher = {}

teacher.SEED = "seed-0f-the-specs"

-- Answers to precision, which is worth 10 in the specs' course.
teacher.RIGHT = workbook.reference("precision")
teacher.UNGUARDED = workbook.attempt("precision", "return (double)c.tp / (double)(c.tp + c.fp);") -- 8
teacher.ZERO = workbook.attempt("precision", "return 0;")
teacher.WRONG_FIELD =
  workbook.attempt("precision", "return c.tp ? (double)c.tp / (c.tp + c.tn) : 0;")
teacher.RECALL = workbook.reference("recall") -- 10

--- A right answer to precision that does something else first.
---@param statements string
---@param above? string
---@return string
function teacher.right_after(statements, above)
  local formula = "return c.tp + c.fp ? (double)c.tp / (double)(c.tp + c.fp) : 0;"
  return "#include <stdio.h>\n#include <stdlib.h>\n"
    .. (above or "")
    .. "\n"
    .. workbook.attempt("precision", statements .. "\n" .. formula)
end

---@param name string
---@param bytes string
---@return string path in a new folder
function teacher.file(name, bytes)
  local path = shell.temporary_folder() .. "/" .. name
  shell.write(path, bytes)
  return path
end

---@param settings? string lines that go above the exercises
---@param exercises? string
---@return string path
function teacher.course(settings, exercises)
  return teacher.file(
    "course.ini",
    ("seed = %s\n%s\n[exercises]\n%s\n"):format(
      teacher.SEED,
      settings or "",
      exercises or "precision = 10\nrecall = 10"
    )
  )
end

--- The names are written as they are given, however unsafe.
---@param files table<string, string>
---@return string bytes
function teacher.zip(files)
  local path = shell.temporary_folder() .. "/made.zip"
  local zip <close> = assert(archive.create_zip(path))
  for _, name in ipairs(lists.sorted_keys(files)) do
    assert(zip:add(name, files[name]))
  end
  assert(zip:finish())
  return shell.read(path)
end

---@param folder string
---@return string bytes
function teacher.tarball(folder)
  return expect.status(0, shell.execute({ "tar", "-cz", "--sort=name", "-C", folder, "." })).stdout
end

---@param files table<string, string>
---@return string path
function teacher.download(files)
  return teacher.file("download.zip", teacher.zip(files))
end

---@param path string
---@return table<string, string> files
function teacher.unzip(path)
  local zip <close> = assert(archive.open_file(path))
  local files = {}
  for name, _, size in zip.next, zip do
    files[name] = assert(zip:read(size))
  end
  return files
end

---@class Grading: WorkbookSetting
---@field course? string
---@field out? string
---@field options? string[]
---@field through? string[] a program, with its arguments, that starts the workbook

--- Runs grade, or merge if there are several folders, whatever comes of it.
---@param download string|string[]
---@param grading? Grading
---@return Ran ran, string out
function teacher.try(download, grading)
  grading = grading or {}
  local out = grading.out or shell.temporary_folder() .. "/marks"
  local argv = lists.extend(lists.slice(grading.through or {}, 1), { shell.top .. "/workbook" })
  lists.extend(
    argv,
    type(download) == "table" and lists.extend({ "merge" }, download) or { "grade", download }
  )
  lists.extend(argv, { "--out", out, "--course", grading.course or teacher.course() })
  return shell.execute(lists.extend(argv, grading.options or {}), grading), out
end

---@class Graded
---@field out string
---@field said string
---@field students table<string, table> as in results.json, with the exercises also by name
---@field scores table<string, number>
---@field unused Note[] files that are nobody's
---@field feedback table<string, string>
---@field read fun(name: string): string

---@param download string|string[]
---@param grading? Grading
---@return Graded
function teacher.grade(download, grading)
  local ran, out = teacher.try(download, grading)
  local graded = { out = out, said = expect.status(0, ran).stdout, students = {}, scores = {} }
  function graded.read(name)
    return shell.read(out .. "/" .. name)
  end
  local results = assert(json.decode(graded.read("results.json")))
  for _, student in ipairs(results.students) do
    graded.students[student.id], graded.scores[student.id] = student, student.score
    for _, record in ipairs(student.exercises) do
      student[record.name] = record
    end
  end
  graded.unused, graded.feedback = results.unused, teacher.unzip(out .. "/feedback.zip")
  return graded
end

--- What the workbook says as it refuses, which must not be as a bug.
---@param download string|string[]
---@param grading? Grading
---@return string
function teacher.refusal(download, grading)
  local said = expect.status(2, (teacher.try(download, grading))).stderr
  expect.lacks(said, "traceback")
  return said
end

--- Why each file was not used, by its path.
---@param holder { unused: Note[] } a student, or a class
---@return table<string, string>
function teacher.reasons(holder)
  local reasons = {}
  for _, note in ipairs(holder.unused) do
    reasons[note.path] = note.reason
  end
  return reasons
end

--- Fails unless two runs wrote the same bytes.
---@param first Graded
---@param second Graded
function teacher.expect_same(first, second)
  shell.must("diff -r -x .state -x changes.csv %s %s", first.out, second.out)
end

---@param source string a C file
---@param library? string
---@return string path of the program
function teacher.program(source, library)
  local path = shell.temporary_folder() .. "/program"
  local compiler = shell.read(shell.top .. "/build/compiler"):match("%S+")
  shell.must("%s %s -o %s %s", compiler, source, path, library or "-lc")
  return path
end

--- A teacher's own exercise, specificity, with one known mistake.
---@return string folder
function teacher.private_folder()
  return workbook.folder({
    ["solutions/20_own/specificity.c"] = [[
/* The share of the negatives that were called negative; 0 if there are none. */
#include "metrics.h"

double specificity(struct confusion c)
{
    struct confusion turned_about = {c.tn, c.fn, c.fp, c.tp};
    return recall(turned_about);
}
]],
    ["solutions/20_own/specificity.lua"] = [[
return {
  cases = require("cases.counts"),
  is_edge = function(case) return case.c.tn + case.c.fp == 0 end,
  hints = { { en = "First hint." }, { en = "Second hint." } },
  mistakes = {
    { id = "wrong_side", ways = { { "recall(turned_about)", "precision(turned_about)" } }, en = "Divide by TN + FP." },
  },
}
]],
    ["chapters/en/20_own.md"] = "# 20. Specificity\n\n<!-- explains: specificity -->\n",
  })
end

---@param denominator string
---@return string an answer to specificity, right with "c.tn + c.fp"
function teacher.specificity(denominator)
  return ('#include "metrics.h"\ndouble specificity(struct confusion c)\n{\nreturn %s ? (double)c.tn / (%s) : 0;\n}\n'):format(
    denominator,
    denominator
  )
end

return teacher
