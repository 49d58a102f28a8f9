-- The cases are tight: any small change to a reference that changes its behaviour fails.
local EQUIVALENT = require("tests.exercises.equivalent_mutants")
local in_process = require("tests.support.in_process")
local lists = require("base.lists")
local mutate = require("tests.support.mutate")
local workbook = require("tests.support.workbook")

describe("mutation", function()
  it("changes each operator and constant, and leaves comments and pointers alone", function()
    local text = '#include "x.h"\nint *p = -a[i++] <= 2; /* 1 + 1 */\n'
    assert.same({
      "int *p = -a[i++] < 2; /* 1 + 1 */",
      "int *p = -a[i++] >= 2; /* 1 + 1 */",
      "int *p = -a[i++] <= 3; /* 1 + 1 */",
      "int *p = -a[i++] <= 1; /* 1 + 1 */",
      "int *p = -a[i--] <= 2; /* 1 + 1 */",
      "int *p = a[i++] <= 2; /* 1 + 1 */",
    }, lists.pluck(mutate(text), "line"))
  end)
end)

for _, exercise in ipairs(workbook.catalogue.exercises) do
  local name = exercise.name
  local mutants, excused = mutate(workbook.reference(name)), EQUIVALENT[name] or {}

  describe(name, function()
    if #mutants > 0 then
      it(("fails all of its %d mutants but the equivalent ones"):format(#mutants), function()
        local survivors, compiled = {}, 0
        for _, mutant in ipairs(mutants) do
          local call = in_process.compile(name, mutant.text)
          compiled = compiled + (call and 1 or 0)
          if call and not in_process.first_failure(call) then
            local passes = in_process.verdict(name, mutant.text).status == "pass"
            survivors[#survivors + 1] = passes and mutant.line or nil
          end
        end
        assert(compiled > #mutants * 0.8, "too few mutants compile")
        table.sort(survivors)
        assert.equal(table.concat(lists.sorted_keys(excused), "\n"), table.concat(survivors, "\n"))
      end)
    end
  end)
end
