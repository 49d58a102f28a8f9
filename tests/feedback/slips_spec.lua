-- A remark is made where the file bears it out, and nowhere else.
local expect = require("tests.support.expect")
local explanation = require("core.explain.explanation")
local in_process = require("tests.support.in_process")
local lists = require("base.lists")
local messages = require("core.messages")
local slips = require("tests.feedback.slips")
local workbook = require("tests.support.workbook")

---@param finding Finding
---@return string
local function gist(finding)
  local ids = lists.extend({ finding.id }, lists.pluck(finding.remarks or {}, "id"))
  return (table.concat(ids, " "):gsub("remark%.", ""))
end

describe("the slip", function()
  after_each(function()
    messages.wishes.option = "en"
  end)

  for _, slip in ipairs(slips) do
    it(("%s is told as %s"):format(slip.label, slip.told), function()
      local verdict, message = in_process.verdict(slip.name, slip.text)
      local finding = slip.told:find("^warn_") and (verdict.warnings or {})[1] or verdict.finding
      assert.equal(slip.told, finding and gist(finding), message)

      messages.wishes.option = "th"
      local loaded = workbook.catalogue
      local thai = explanation.sentence(loaded, loaded.by_name[slip.name], finding)
      assert.matches("\xE0\xB8", thai)
      assert.is_nil(thai:match("{[%l_]+}"), thai)
    end)
  end
end)

describe("a file made to slow the clues down", function()
  for what, body in pairs({
    brackets = ("for ("):rep(100000),
    declarations = "return x;" .. ("int a,"):rep(100000),
    ["a long name"] = "return " .. ("x"):rep(500000) .. ";",
  }) do
    it("is explained quickly: " .. what, function()
      local started = os.clock()
      local _, message = in_process.verdict("recall", workbook.attempt("recall", body))
      expect.has(message, "recall.c")
      assert.is_true(os.clock() - started < 5)
    end)
  end
end)
