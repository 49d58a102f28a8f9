-- The attempts of docs/diagnosis.md: every right one passes, and every wrong one fails with the
-- mistake that its "told" line names.
local in_process = require("tests.support.in_process")
local explanation = require("core.explain.explanation")
local fs = require("linux.fs")

local ROOT = "tests/attempts"

describe("the attempt", function()
  fs.walk(ROOT, function(path, kind)
    local verdict_wanted, name = path:match("^(%a+)/([%w_]+)/")
    if kind ~= "file" or verdict_wanted == "slips" then
      return
    end
    it(path, function()
      local text = fs.must_read(ROOT .. "/" .. path)
      local verdict, message = in_process.verdict(name, text)
      assert.are.equal(verdict_wanted == "right", verdict.status == "pass", message)
      if verdict_wanted == "wrong" then
        assert.are.equal(
          text:match("// told: ([%w_]+)"),
          explanation.mistake(verdict) or "nothing",
          message
        )
      end
    end)
  end)
end)
