-- The page and the terminal take the same file for an answer.
local lists = require("base.lists")
local recognition = dofile("harness/web/recognition.lua")
local selection = require("workspace.selection")
local workbook = require("tests.support.workbook")

local loaded = workbook.catalogue
local MINE, OTHER = workbook.attempt("recall", "return 1;"), workbook.attempt("recall", "return 2;")
local STUB, OWN_FILE = workbook.stub("recall"), "exercises/05_recall/recall.c"

---@param texts table<string, string> by path
---@return string? text of the version of recall that `grade` tries first
local function graded(texts)
  local entries = lists.map(lists.sorted_keys(texts), function(path)
    local function read()
      return texts[path]
    end
    return { path = path, read = read }
  end)
  local first = selection.choose(entries, loaded, { loaded.by_name.recall }).versions.recall[1]
  return first and first.files[1].text
end

describe("the page, like grade, takes", function()
  for title, texts in pairs({
    ["a learner's own solutions/"] = { [OWN_FILE] = STUB, ["solutions/recall.c"] = MINE },
    ["a learner's own tests/"] = { [OWN_FILE] = STUB, ["tests/recall.c"] = MINE },
    ["none of a whole copy's parts"] = {
      ["copy/" .. OWN_FILE] = STUB,
      ["copy/mine/week/1/work.c"] = MINE,
      ["copy/solutions/05_recall/recall.c"] = OTHER,
      ["copy/docs/recall.c"] = OTHER,
    },
    ["the later copy"] = { ["recall (1).c"] = OTHER, ["recall (2).c"] = MINE },
    ["work before an empty file"] = { ["recall.c"] = "\n", ["week.c"] = MINE },
    ["its own file before another exercise's"] = { ["accuracy.c"] = OTHER, ["week.c"] = MINE },
    ["what Notepad saved"] = { ["Recall.c.txt"] = MINE:gsub("\n", "\r\n") },
  }) do
    it(title, function()
      assert.same({ MINE, MINE }, { recognition.answers(loaded, texts).recall, graded(texts) })
    end)
  end
end)

describe("the page leaves a draft alone for", function()
  it("prose, which no editor can hold", function()
    assert.same({}, recognition.answers(loaded, { ["notes.txt"] = MINE }))
  end)

  it("a stub in another exercise's file", function()
    local both = workbook.reference("precision") .. STUB
    assert.same({ precision = both }, recognition.answers(loaded, { ["precision.c"] = both }))
  end)
end)
