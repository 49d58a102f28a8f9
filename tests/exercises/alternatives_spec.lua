-- Every correct order of operations passes, on the public cases and on those of any secret seed.
local build = require("teacher.key.build")
local example = require("core.diagnose.example")
local in_process = require("tests.support.in_process")
local keys = require("linux.keys")
local shell = require("tests.support.shell")
local workbook = require("tests.support.workbook")

local loaded = workbook.catalogue
local SEED_COUNT = math.tointeger(os.getenv("SEEDS")) or 3

describe("a second solution", function()
  local hidden = {}

  setup(function()
    for number = 1, SEED_COUNT do
      hidden[number] = shell.temporary_folder()
      build.hidden(loaded, loaded.exercises, hidden[number], "secret " .. number)
    end
  end)

  for _, exercise in ipairs(loaded.exercises) do
    it("of " .. exercise.name .. " passes", function()
      local text = shell.read("tests/alternatives/" .. exercise.name .. ".c")
      local verdict, message = in_process.verdict(exercise.name, text)
      assert(verdict.status == "pass" and not verdict.warnings, message)

      local call = assert(in_process.compile(exercise.name, text))
      for number, folder in ipairs(hidden) do
        local outcome = in_process.first_failure(call, folder)
        if outcome then
          local case = outcome.failed or outcome.leaked
          local shown = example.of(outcome, case, outcome.records[case])
          error(("secret %d fails it with %s"):format(number, table.concat(shown.inputs, ", ")))
        end
      end
    end)
  end

  it("meets other cases under each secret, and the same ones under the same secret", function()
    local exercise, again = loaded.by_name.accuracy, shell.temporary_folder()
    build.hidden(loaded, { exercise }, again, "secret 1")
    local function cases(folder)
      return keys.read(exercise, "ordinary", folder)
    end
    assert.is_true(cases(hidden[1]) == cases(again))
    assert.is_false(cases(hidden[1]) == cases(hidden[2]))
    assert.is_false(cases(hidden[1]) == cases(nil))
  end)
end)
