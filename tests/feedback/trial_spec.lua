-- The blind trial of docs/diagnosis.md. labels.tsv has each attempt's file, its faulty lines, its
-- kind and its fault, all model-labelled.
local explanation = require("core.explain.explanation")
local fs = require("linux.fs")
local in_process = require("tests.support.in_process")

local TRIAL = "tests/trial/"

it("the blind attempts all fail, and at least 85% of them get the right line", function()
  local total, missed = 0, {}
  for path, lines in fs.must_read(TRIAL .. "labels.tsv"):gmatch("([^\t\n]+)\t([%d,]+)\t[^\n]*") do
    local verdict = in_process.verdict(fs.parent(path), fs.must_read(TRIAL .. path), true)
    local line = (explanation.place(verdict) or { line = 0 }).line
    assert.not_equal("pass", verdict.status, path)
    total = total + 1
    missed[#missed + 1] = not lines:find("%f[%d]" .. line .. "%f[%D]") and path or nil
  end
  assert.equal(150, total)
  assert.is_true(#missed <= 0.15 * total, table.concat(missed, " "))
end)
