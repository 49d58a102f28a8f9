-- The cases are tight: any small change to a reference that changes its behaviour fails.
local EQUIVALENT = require("tests.exercises.equivalent_mutants")
local bench = require("tests.support.bench")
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
          local subject = bench.compile(name, mutant.text)
          compiled = compiled + (subject and 1 or 0)
          if subject and not bench.first_failure(subject) then
            local passes = bench.verdict(name, mutant.text).status == "pass"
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
