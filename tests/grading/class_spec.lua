-- A class of 300 that holds every kind of submission, each mark known by construction.
local child = require("linux.child")
local expect = require("tests.support.expect")
local failure = require("base.failure")
local kinds = require("tests.grading.kinds")
local lists = require("base.lists")
local process = require("native.process")
local shell = require("tests.support.shell")
local teacher = require("tests.grading.teacher")
local workbook = require("tests.support.workbook")

local SIZE = 300

-- Their number is prime to that of the kinds, so each kind meets several of them.
local RECALLS = {
  { 10, teacher.RECALL },
  { 8, workbook.attempt("recall", "return (double)c.tp / (double)(c.tp + c.fn);") },
  { 0, workbook.attempt("recall", "return c.tp + c.fn ? c.tp / (c.tp + c.fn) : 0;") },
  { 10, teacher.RECALL },
  { 0, workbook.attempt("recall", "return precision(c);") },
}

local function id_of(number)
  return tostring(6500000 + number)
end

describe("a class of 300", function()
  local download, first
  local marks = {}

  setup(function()
    local files = {}
    for number = 1, SIZE do
      local id, kind, recall =
        id_of(number), kinds[(number - 1) % #kinds + 1], RECALLS[number % #RECALLS + 1]
      for path, text in pairs(kind.files) do
        files[id .. "/" .. path] = text
      end
      files[id .. "/recall.c"] = ("%s/* %d */\n"):format(recall[2], number % 20)
      marks[id] = kind.mark + recall[1]
    end
    download = teacher.download(files)
    first = teacher.grade(download)
  end)

  for number, kind in ipairs(kinds) do
    it(("gives %d for: %s"):format(kind.mark, kind.name), function()
      local record = first.students[id_of(number)].precision
      local outcome = record.status == kind.outcome and record.status or record.mistake
      assert.same({ kind.mark, kind.outcome }, { record.score, outcome }, record.message)
      local feedback = first.feedback[id_of(number) .. "/feedback.txt"]
      expect.has(feedback, table.unpack(kind.told or {}))
      if kind.name:find("^includes") then
        expect.lacks(feedback, "called_positive")
      end
    end)
  end

  it("gives everyone the known mark, whatever their other file does", function()
    assert.same(marks, first.scores)
    for id, mark in pairs(marks) do
      local cell = first.students[id].held and "" or mark
      assert.truthy(first.read("grades.csv"):find(("\n%s,,%s,20,"):format(id, cell), 1, true), id)
    end
  end)

  it("holds only those whose upload could not be read", function()
    for number = 1, SIZE do
      local name = kinds[(number - 1) % #kinds + 1].name
      local is_unread = name == "a damaged zip" or name == "a path that leaves the zip"
      assert.equal(is_unread and "unreadable" or nil, first.students[id_of(number)].held, name)
    end
  end)

  it("writes valid text, whatever was printed", function()
    local texts = lists.merge(first.feedback)
    for _, name in ipairs({ "results.json", "grades.csv", "report.html" }) do
      texts[name] = first.read(name)
    end
    for name, text in pairs(texts) do
      assert.truthy(utf8.len(text) and not text:find("[\0\27]"), name)
    end
    assert.falsy(texts["report.html"]:find("<script"))
  end)

  it("ranks the misconceptions by how many students hold them", function()
    local counts, names = {}, {}
    for count, name in
      first.read("report.html"):gmatch("<li><b>(%d+)</b><div><h3>.- <small>(.-)</small>")
    do
      counts[#counts + 1], names[name] = tonumber(count), tonumber(count)
      assert.is_true(counts[#counts] <= (counts[#counts - 1] or SIZE))
    end
    assert.equal(SIZE // #RECALLS, names.truncated)
  end)

  it("keeps each student's sources for a similarity checker, but no untouched stub", function()
    assert.equal(teacher.RIGHT, first.read("sources/6500001/precision.c"))
    local _, stub = lists.find(kinds, function(kind)
      return kind.name == "the stub"
    end)
    assert.equal("recall.c", shell.must("ls %s/sources/%s", first.out, id_of(stub)))
  end)

  it("comes out the same from one worker", function()
    teacher.expect_same(first, teacher.grade(download, { options = { "--jobs", "1" } }))
  end)

  it("comes out the same while the cores are busy", function()
    local spinning = lists.build(math.min(process.cores(), 8), function()
      return assert(child.start({ argv = { "sh", "-c", "while :; do :; done" } }))
    end)
    local _ <close> = failure.finally(function()
      for _, spinner in ipairs(spinning) do
        spinner:close()
      end
    end)
    teacher.expect_same(first, teacher.grade(download))
  end)
end)
