-- The attempts of docs/diagnosis.md: every right one passes, and every wrong one fails with the
-- mistake that its "told" line names.
local bench = require("tests.support.bench")
local explanation = require("report.explanation")
local fs = require("base.fs")

local ROOT = "tests/attempts"

describe("the attempt", function()
  fs.walk(ROOT, function(path, kind)
    local verdict_wanted, name = path:match("^(%a+)/([%w_]+)/")
    if kind ~= "file" then
      return
    end
    it(path, function()
      local text = fs.must_read(ROOT .. "/" .. path)
      local verdict, message = bench.verdict(name, text)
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
