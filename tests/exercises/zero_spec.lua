-- Code that computes nothing earns nothing, though 0 is the right answer at most edges.
local in_process = require("tests.support.in_process")
local workbook = require("tests.support.workbook")

local RETURN_ZERO = { ["void"] = "return;", ["struct confusion"] = "return (struct confusion){0};" }

describe("`return 0`", function()
  for _, exercise in ipairs(workbook.catalogue.exercises) do
    it("earns nothing in " .. exercise.name, function()
      local body = RETURN_ZERO[workbook.catalogue:key(exercise).signature.result] or "return 0;"
      local verdict, message =
        in_process.verdict(exercise.name, workbook.attempt(exercise.name, body))
      assert.equal("wrong", verdict.status, message)
      assert.equal(0, verdict.share, message)
    end)
  end

  for name, output in pairs({
    binarize = "out",
    apply_threshold = "predicted",
    predict = "predicted",
  }) do
    it("earns nothing in " .. name .. " when written to every place", function()
      local body = ("for (size_t i = 0; i < n; i++) %s[i] = 0;"):format(output)
      assert.equal(0, in_process.verdict(name, workbook.attempt(name, body)).share)
    end)
  end
end)
